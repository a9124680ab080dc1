"""One clause taken to mean one capability."""

from dataclasses import dataclass, field
from functools import cached_property

from router.intent.analysis import Intent, Span
from router.intent.clause import Clause, blanked
from router.intent.leftovers import Leftovers
from router.intent.mood import mood_doubt
from router.intent.parameters import Filling
from router.intent.patterns import Pattern
from router.intent.scoring import FLOOR
from router.intent.scoring.text import split_identifiers
from router.intent.vocabulary import Profile
from router.intent.wording import content_of, listed, stem

UNRELATED_FLOOR = 0.2
MAX_NAMED = 5
MAX_SHOWN = 80


@dataclass(eq=False)
class Reading:
    """Belongs to one request. Its scores and confidence are set as the evidence comes in."""

    profile: Profile
    clause: Clause
    filling: Filling = field(default_factory=Filling)
    leftovers: Leftovers = field(default_factory=Leftovers)
    guesses: list[Span] = field(default_factory=list)
    """Values that may not have been meant as values."""
    pattern: Pattern | None = None
    """The example that the clause follows word for word."""
    has_own_choice: bool = False
    """The clause names one of its choices, and no other capability uses that word."""
    score: float = 0.0
    """The scorer's log odds."""
    masked_score: float | None = None
    """The same once this reading's own values were masked, where that was needed."""
    reworded_score: float | None = None
    """The same once its own words were put in for their synonyms."""
    confidence: float = 0.0

    @property
    def capability(self) -> str:
        return self.profile.capability.id

    @property
    def is_example(self) -> bool:
        """An example as its author wrote it, with nothing but plain values in its placeholders."""
        return self.pattern is not None and not self.swallowed and not self.guesses

    @property
    def is_reworded(self) -> bool:
        """It has synonyms of the capability's words, and nothing else speaks against it."""
        return bool(self.leftovers.paraphrase.synonyms) and not self.doubts and len(self.leftovers.unknown) < 2

    @property
    def is_in_own_words(self) -> bool:
        """Few examples leave the scorer unsure of any new sentence, even of one that has only their words."""
        if not self.profile.is_sketched or self.doubts or self.filling.missing:
            return False
        wording = blanked(self.clause.wording, ((span.start, span.end) for span in self.filling.spans))
        unknown = {stem(word.text) for word in self.leftovers.unknown}
        telling = set(content_of(wording)) - listed("general")
        has_action = self.leftovers.paraphrase.has_own_action or not self.profile.changes
        return has_action and bool(telling) and telling.isdisjoint(unknown)

    @property
    def says_tools_name(self) -> bool:
        capability = self.profile.capability
        if capability.examples or capability.threshold is not None or not capability.mcp_tools or self.filling.missing:
            return False
        name = content_of(split_identifiers(capability.mcp_tools[0].tool).casefold())
        wording = blanked(self.clause.text, ((span.start, span.end) for span in self.filling.spans))
        return bool(name) and set(name) <= set(content_of(wording.casefold()))

    @cached_property
    def swallowed(self) -> list[str]:
        """The ordinary words that its parameters took as free text."""
        parameters, clause = self.profile.capability.parameters, self.clause
        # Where any text will do, only quotes show that a name is meant as text.
        unquoted = blanked(clause.text, ((value.start, value.end) for value in clause.quotations))
        return [
            root
            for span in self.filling.spans
            if self.profile.takes_any_word(span.parameter)
            for root in content_of(
                (unquoted if parameters[span.parameter].format == "text" else clause.without_values)[
                    span.start : span.end
                ]
            )
        ]

    @property
    def fits(self) -> bool:
        """Whether it is worth offering. With no word in common, that takes more confidence."""
        is_related = not self.profile.stems.isdisjoint(content_of(self.clause.text))
        return self.confidence >= (FLOOR if is_related else UNRELATED_FLOOR)

    @cached_property
    def ignored(self) -> tuple[str, ...]:
        return () if self.profile.capability.open_ended else self.leftovers.named(self.clause.text)

    @cached_property
    def mood(self) -> str | None:
        return None if self.is_example else mood_doubt(self.clause, self.filling.spans, self.profile)

    @property
    def doubts(self) -> list[str]:
        """What speaks against it, apart from its confidence."""
        guesses = (
            f"`{self.clause.text[each.start : each.end]}` may not be meant as the {each.parameter}"
            for each in self.guesses
        )
        ignored = [would_ignore(*self.ignored)] if self.ignored else []
        return list(filter(None, (self.mood, *self.filling.problems, *ignored, *guesses)))

    def as_intent(self) -> Intent:
        filling = self.filling
        return Intent(
            self.capability, self.confidence, self.clause.text, filling.parameters, filling.spans, self.ignored
        )


def would_ignore(*phrases: str) -> str:
    shown = (each.strip("`") if len(each) <= MAX_SHOWN else f"{each[:MAX_SHOWN]}…" for each in phrases[:MAX_NAMED])
    return "this would ignore " + " and ".join(f"`{each}`" for each in shown) + " and more" * (len(phrases) > MAX_NAMED)
