"""What a catalog's own words say about how each capability is asked for."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache

from router.catalog.definitions import Capability
from router.core.templates import PLACEHOLDER, names_in
from router.core.types import Effect
from router.intent.scoring import Encoder, token_for
from router.intent.wording import PHRASE, VALUE, content_of, core_of, is_han, listed, phrase, source, spellings, stem

WELL_KNOWN = 20
"""With this many examples, a word that none of them has is a surprise."""
MIN_TOPIC_EXAMPLES = 20
MIN_TOPIC_WORDS = 5
MAX_OWNERS = 4
MAX_COMPARED = 12
SHORT = 3
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])")


class Profile:
    """One capability's wording. Each part is worked out when it is first needed."""

    def __init__(self, capability: Capability, is_topic: bool) -> None:
        self.capability = capability
        self.changes = capability.effect != Effect.SAFE
        self.is_well_known = len(capability.examples) >= WELL_KNOWN
        self.is_sketched = bool(capability.examples) and not self.is_well_known and not is_topic
        """Its few examples can't show all the usual ways to say it."""
        self.has_list = any(parameter.is_list for parameter in capability.parameters.values())
        self.is_topic = is_topic
        """It answers whatever is said on a subject, so the details of a sentence are no instructions to it."""

    @cached_property
    def examples(self) -> list[str]:
        """Without politeness, and with their placeholders blanked."""
        texts = (PLACEHOLDER.sub(VALUE, example) for example in self.capability.examples)
        return [text[slice(*core_of(text))] or text for text in texts]

    @cached_property
    def name(self) -> list[str]:
        return content_of(_CAMEL.sub(" ", self.capability.id))

    @cached_property
    def text(self) -> str:
        return "\n".join(self._sentences()).casefold()

    def _sentences(self) -> Iterator[str]:
        yield from (_CAMEL.sub(" ", self.capability.id), self.capability.description)
        yield from (PLACEHOLDER.sub(VALUE, example) for example in self.capability.examples)
        for name, parameter in self.capability.parameters.items():
            yield f"{_CAMEL.sub(' ', name)} {parameter.description}"

    @cached_property
    def spellings(self) -> frozenset[str]:
        return frozenset(spellings(self.text))

    @cached_property
    def stems(self) -> frozenset[str]:
        return frozenset(map(stem, self.spellings))

    @cached_property
    def commands(self) -> frozenset[str]:
        """The words that ask for it on their own."""
        short = (PLACEHOLDER.sub(" ", each) for each in self.capability.examples if each.count(" ") < SHORT)
        contents = [self.name, self.name[-1:], *map(content_of, short)]
        return frozenset(content[0] for content in contents if len(content) == 1)

    @cached_property
    def openers(self) -> Counter[str]:
        return Counter(root for example in self.examples for root in content_of(example)[:1])

    @cached_property
    def objects(self) -> frozenset[str]:
        """The words that its sentences have anywhere but first."""
        return frozenset(root for line in self.text.splitlines() for root in map(stem, spellings(line)[1:]))

    @cached_property
    def summary(self) -> str:
        """What it says of itself and of its parameters, without its examples."""
        described = (each.description for each in self.capability.parameters.values())
        return " ".join([self.capability.id, self.capability.description, *described]).casefold()

    @cached_property
    def verbs(self) -> frozenset[str]:
        """The words that name its action: those of its id, and those that often open its examples."""
        often = (root for root, count in self.openers.items() if count * 12 >= len(self.examples))
        return frozenset([*self.name[-2:], *often, *self.commands])

    @cached_property
    def _followers(self) -> dict[str, frozenset[str]]:
        return {}

    def after(self, name: str) -> frozenset[str]:
        """The words that its own sentences have soon after a phrase of this list."""
        if name not in self._followers:
            rests = (line[match.end() :] for line in PHRASE.findall(self.text) for match in phrase(name).finditer(line))
            self._followers[name] = frozenset(root for rest in rests for root in content_of(rest)[:3] or [""])
        return self._followers[name]

    @cached_property
    def denied(self) -> frozenset[str]:
        """The words that its sentences have straight after a negation."""
        rests = (self.text[match.end() :].partition("\n")[0] for match in phrase("negation").finditer(self.text))
        return frozenset(root for rest in rests for root in content_of(rest)[:1])

    @cached_property
    def is_asked_about(self) -> bool:
        return any(map(phrase("inquiry").search, self.examples))

    @cached_property
    def is_asked(self) -> bool:
        return sum(bool(phrase("question").search(example)) for example in self.examples) * 5 >= len(self.examples)

    @cached_property
    def cues(self) -> dict[str, tuple[frozenset[str], frozenset[str]]]:
        """For each parameter, the words that its examples have just before it and just after it."""
        found: dict[str, tuple[set[str], set[str]]] = {name: (set(), set()) for name in self.capability.parameters}
        for example in self.capability.examples:
            pieces = PLACEHOLDER.split(example)
            for before, name, after in zip(pieces[::2], pieces[1::2], pieces[2::2], strict=False):
                if name in found:
                    found[name][0].update(map(stem, spellings(before)[-1:]))
                    found[name][1].update(content_of(after)[:1])
        return {name: (frozenset(before), frozenset(after)) for name, (before, after) in found.items()}

    @cached_property
    def excepts(self) -> bool:
        """Whether one of its parameters may be for what to leave out."""
        if not self.examples:
            return bool(phrase("exception").search(self.text))
        return bool(re.search(rf"{source('exception')}\s*{VALUE}", self.text))

    @cached_property
    def reaches_inside(self) -> bool:
        """Whether its examples treat what is in a folder as they treat the folder."""
        return bool(phrase("inside").search(self.text))

    def takes_any_word(self, name: str) -> bool:
        parameter = self.capability.parameters[name]
        return not parameter.choices and not parameter.choices_from and parameter.format not in {"persona", "timezone"}

    def abbreviates(self, word: str) -> bool:
        """Whether a short word without vowels, such as `db`, is short for one of the words of its name."""
        if not re.fullmatch("[b-df-hj-np-tv-z]{2,4}", word):
            return False
        names = spellings(f"{self.capability.id} {self.capability.description}")
        return any(re.match(".*".join(word), name) for name in names)

    def says(self, text: str) -> bool:
        """Whether its own sentences have exactly this."""
        return bool(re.search(rf"(?<![a-z0-9-]){re.escape(text.casefold())}(?![a-z0-9-])", self.text))


class Vocabulary:
    def __init__(self, capabilities: Sequence[Capability], mend: Callable[[str], str], encoder: Encoder | None) -> None:
        self._encoder = encoder
        self._mend = lru_cache(256)(mend)
        layers = defaultdict(list)
        for capability in capabilities:
            layers[capability.origin.layer].append(capability)
        topical = {layer for layer, members in layers.items() if _is_conversation(members)}
        self.profiles = {
            each.id: Profile(each, each.origin.layer in topical and each.effect == Effect.SAFE) for each in capabilities
        }
        self.has_topics = bool(topical)
        self.masks = {token_for(each.parameters.get(name)) for each in capabilities for name in names_in(each.examples)}
        """The tokens that stand for values in the catalog's examples."""

    @cached_property
    def spread(self) -> Counter[str]:
        """How many capabilities use each word."""
        return Counter(root for profile in self.profiles.values() for root in profile.stems)

    @cached_property
    def commands(self) -> dict[str, bool]:
        """The words that ask for something on their own, and whether that may be a change."""
        found: dict[str, bool] = {}
        for profile in self.profiles.values():
            for root in (
                profile.commands - listed("general") if profile.capability.examples and not profile.is_topic else ()
            ):
                found[root] = found.get(root, False) or profile.changes
        return found

    @cached_property
    def _choosers(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for name, profile in self.profiles.items():
            choices = {
                stem(choice.casefold()) for each in profile.capability.parameters.values() for choice in each.choices
            }
            for root in choices if profile.capability.examples else ():
                if self.spread[root] <= (root in profile.stems):
                    found[root].append(name)
        return found

    def owners(self, text: str) -> list[str]:
        """The capabilities with a choice that the text names, and that is no word of any other capability."""
        return [name for root in content_of(text) for name in self._choosers.get(root, ())][:MAX_OWNERS]

    def has(self, name: str) -> bool:
        """Whether a name such as `flake8` is one of the catalog's own words."""
        return stem(name) in self.spread

    def likeness(self, profile: Profile, word: str, *, is_verb: bool = False) -> float:
        """How close in meaning a word is to the nearest of a capability's own. Each new word takes an encoder pass."""
        own = [each for each in dict.fromkeys(spellings(profile.text)) if content_of(each) and not is_han(each)]
        own = [each for each in own if not is_verb or stem(each) in profile.openers]
        if self._encoder is None or not own:
            return 0.0
        vectors = self._encoder.encode([word, *own[:MAX_COMPARED]])
        return float((vectors[1:] @ vectors[0]).max())

    def knows(self, profile: Profile, word: str) -> bool:
        """Whether the capability's sentences have this word, or the one that it is a typo of."""
        return (
            stem(word) in profile.stems
            or profile.abbreviates(word)
            or (stem(word) not in self.spread and stem(self._mend(word)) in profile.stems)
        )


def _is_conversation(capabilities: Sequence[Capability]) -> bool:
    """A map of subjects, like a help desk's, has whole sentences for examples and takes no values."""
    examples = [example for capability in capabilities for example in capability.examples]
    return (
        not any(capability.parameters for capability in capabilities)
        and len(examples) >= MIN_TOPIC_EXAMPLES
        and sum(len(example.split()) for example in examples) >= MIN_TOPIC_WORDS * len(examples)
    )
