"""Finds where a clause says in other words what a capability with few examples says."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from router.intent.vocabulary import Profile
from router.intent.wording import VALUE, Word, listed, lists_in, spellings, stem, words_in

Term = tuple[str, ...]

PARTICLE_REACH = 4
"""How many words may stand between a verb and its particle, as in "shut the web server down"."""


@dataclass(frozen=True)
class Synonym:
    words: tuple[Word, ...]
    own: str
    """What the capability says instead."""


@dataclass(frozen=True)
class Paraphrase:
    synonyms: tuple[Synonym, ...] = ()
    other_action: tuple[Word, ...] = ()
    """The opening verb, if it is known to mean something that the capability never says."""
    has_own_action: bool = False
    has_light_verb: bool = False
    """The opening verb leaves it to the other words to say what is done."""

    @property
    def words(self) -> set[Word]:
        return {word for synonym in self.synonyms for word in synonym.words}

    @property
    def changes(self) -> list[tuple[int, int, str]]:
        """What turns the clause into the capability's own words."""
        return [
            (word.start, word.end, "" if index else synonym.own)
            for synonym in self.synonyms
            for index, word in enumerate(synonym.words)
        ]


def paraphrase(wording: str, words: Sequence[Word], profile: Profile) -> Paraphrase:
    actions, things = _own_terms(profile)
    # In "put X on Y", the particle is rather Y's preposition.
    term, verb = _action([word for word in words if not _leads_value(word, wording, words)])
    found = []
    alike = _nearest(term, "actions", actions)
    if alike and term not in actions:
        found.append(Synonym(verb, alike))
    for thing, said in _things([word for word in words if not (alike and word in verb)]):
        if thing not in things and (own := _nearest(thing, "things", things)):
            found.append(Synonym(said, own))
    is_light = len(term) == 1 and term[0] in listed("filler") | listed("light")
    is_light = is_light or (len(term) == 1 and term[0] in listed("setting") and "to" in _term(words))
    is_known = len(term) == 1 and term[0] in profile.stems
    return Paraphrase(tuple(found), () if alike or is_light or is_known else verb, bool(alike), is_light)


def doers(words: Sequence[Word], profiles: Sequence[Profile]) -> list[str]:
    """The capabilities that have another word for the opening verb."""
    term, _ = _action(words) if profiles else ((), ())
    return [each.capability.id for each in profiles if term and _nearest(term, "actions", _own_terms(each)[0])]


def _leads_value(word: Word, wording: str, words: Sequence[Word]) -> bool:
    return VALUE in wording[words[0].end : word.start] and wording[word.end :].lstrip().startswith(VALUE)


@cache
def _thesaurus() -> dict[str, dict[Term, list[Term]]]:
    """For each term, the terms of all its lines."""
    lists = lists_in("synonyms.yaml")
    found: dict[str, dict[Term, list[Term]]] = {name: defaultdict(list) for name in lists}
    for name, lines in lists.items():
        for line in lines.splitlines():
            terms = [tuple(map(stem, spellings(each))) for each in line.split(",")]
            for term in terms:
                found[name][term] += terms
    return {name: dict(terms) for name, terms in found.items()}


def _nearest(term: Term, name: str, own: dict[Term, str]) -> str | None:
    alike = _thesaurus()[name].get(term, ())
    return own.get(term) or next((said for each, said in own.items() if each in alike), None)


@lru_cache(maxsize=1024)
def _own_terms(profile: Profile) -> tuple[dict[Term, str], dict[Term, str]]:
    """A capability's actions and things, as it spells them."""
    capability = profile.capability
    sentences = [list(words_in(text)) for text in (*profile.examples, capability.description)]
    name = list(words_in(capability.id))
    orders = [words for words in sentences if "of" not in _term(words[1:2])]
    actions = [*map(_action, orders), _action(name[-1:]), _action(name[-2:])]
    things = [thing for sentence in (*sentences, name) for thing in _things(sentence)]
    return _spelt(actions), _spelt(things)


def _spelt(found: list[tuple[Term, tuple[Word, ...]]]) -> dict[Term, str]:
    return {term: " ".join(word.text for word in words) for term, words in found if term}


def _action(words: Sequence[Word]) -> tuple[Term, tuple[Word, ...]]:
    """The verb that the words open with, with its particle."""
    particles = [(words[0], word) for word in words[1 : PARTICLE_REACH + 2] if stem(word.text) in listed("particle")]
    for said in (tuple(words[:3]), tuple(words[:2]), *particles, tuple(words[:1])):
        if (term := _term(said)) in _thesaurus()["actions"]:
            return term, said
    return (), ()


def _things(words: Sequence[Word]) -> Iterator[tuple[Term, tuple[Word, ...]]]:
    for index in range(len(words)):
        for said in dict.fromkeys((tuple(words[index : index + 2]), (words[index],))):
            if (term := _term(said)) in _thesaurus()["things"]:
                yield term, said


def _term(words: Sequence[Word]) -> Term:
    return tuple(stem(word.text) for word in words)
