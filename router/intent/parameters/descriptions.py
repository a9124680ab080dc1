"""What a parameter's name and description say about its values."""

import re
from collections.abc import Iterator

from router.intent.parameters.lexicon import FUNCTION_WORDS, PREPOSITIONS
from router.intent.parameters.words import parts_of, stem

MAX_DESCRIPTION = 1500
_ENDS_SUBJECT = PREPOSITIONS | {"that", "which", "where", "whose", "if"}

# In order of precedence: a `country_name` is a country.
_CONCEPTS = {
    "email": "email mail",
    "url": "url uri link website endpoint host hostname domain",
    "id": "id ids identifier uuid sku token password key hash ticker symbol username",
    "date": "date day datetime timestamp deadline birthday dob since until",
    "year": "year",
    "currency": "currency",
    "language": "language lang locale",
    "country": "country nation",
    "state": "state province",
    "place": "location loc city place address area region town county district destination origin airport venue",
    "unit": "unit",
    "time": "time",
    "query": "query q question prompt search keyword topic",
    "text": "message msg text content body comment note description summary caption sentence reason command sql",
    "formula": "function expression equation formula",
    "person": "person people passenger singer employee contact author artist user owner customer "
    "player actor director recipient sender assignee who",
    "count": "count number num n limit top quantity max total",
    "kind": "type kind category genre style mode method format status level color",
    "title": "title subject label headline task",
    "name": "name",
}
_CONCEPT_KEYS = {concept: {stem(word) for word in words.split()} for concept, words in _CONCEPTS.items()}
_ROLES = {
    "source": "from source src origin start starting begin departure depart initial old base min minimum lower since "
    "after input pickup",
    "target": "to target destination dest dst end ending arrival arrive final new max maximum upper until before "
    "output return limit",
}
_ROLE_OF = {word: role for role, words in _ROLES.items() for word in words.split()}

_QUOTED = re.compile(r"""(?<!\w)['"`‘“]([^'"`‘’“”]{1,60})['"`’”](?!\w)""")
_LISTED = re.compile(
    r"(?:\be\.?g\b\.?|\bi\.e\b\.?|such as|for (?:example|instance)|\bexamples?\b|\blike\b|\b(?:can|could) be|\beither"
    r"|\bone of|\b(?:options|values|choices)(?: are| include|:)|\bdefaults?(?: value)?(?: is| to|:))"
    r"[ ,:]*([^.;()'\"`]{1,200})",
    re.IGNORECASE,
)
_ASIDE = re.compile(r"[.(;]|\b(?:such as|for example|e\.?g|in the format|default)", re.IGNORECASE)
_MEANING = re.compile(
    r"""(?<![\w.])['"]?(\w{1,20})['"]?(?: (?:for|means|represents|indicates|is for|stands for) | ?[:=] ?)"""
    r"([^\W\d][\w -]{1,40})"
)


def gist(description: str) -> str:
    """The description up to its first aside."""
    return _ASIDE.split(re.sub(r"^\W*(?:optional|required)\W+", "", description, flags=re.IGNORECASE))[0]


def concept_of(name: str, description: str) -> str:
    named = {stem(part) for part in parts_of(name)} - ({"bod"} if name[-1:].isdigit() else set())
    concept = next((concept for concept, keys in _CONCEPT_KEYS.items() if keys & named), "")
    if concept not in {"", "name"}:
        return concept
    described = (found for key in _subject(description) for found, keys in _CONCEPT_KEYS.items() if key in keys)
    return next((found for found in described if found not in {"name", "query", "title", "text"}), concept)


def _subject(description: str) -> Iterator[str]:
    """The words that say what the value is: `the age of the author` is no author, and `the name of the author` is."""
    previous = ""
    for word in parts_of(gist(description)):
        if word in _ENDS_SUBJECT and not (word == "of" and previous in {"name", "names", "list", "array"}):
            return
        previous = word
        yield stem(word)


def role_of(name: str, description: str) -> str:
    """Whether the value is where something starts or where it ends."""
    words = [*parts_of(name), *(word for word in parts_of(gist(description)) if word not in FUNCTION_WORDS)]
    last = parts_of(gist(description))[-1:]
    return next((_ROLE_OF[word] for word in (*words, *last) if word in _ROLE_OF), "")


def samples_in(description: str) -> list[str]:
    """The values that a description gives as examples."""
    samples = _QUOTED.findall(description)
    for listed in _LISTED.findall(description):
        items = re.split(r",(?! [A-Z]{2}\b)|\bor\b|\band\b|\betc\b|\bif\b.*", listed)
        samples += [item.strip() for item in items if 0 < len(item.split()) <= 3]
    return [sample for sample in dict.fromkeys(samples) if sample not in FUNCTION_WORDS and sample.strip(" ,")]


def meanings_in(description: str) -> dict[str, str]:
    """What each code stands for, from a legend such as `1 for low, 2 for high`."""
    found = {code: re.split(r"\b(?:and|or)\b", meaning)[0].strip() for code, meaning in _MEANING.findall(description)}
    return found if len(found) > 1 else {}
