"""What understanding a request yields."""

from dataclasses import dataclass, field
from typing import Any

from router.core.context import Context
from router.intent.features import Sentence


@dataclass(frozen=True)
class Candidate:
    capability: str
    confidence: float
    nearest_example: str | None = None


@dataclass(frozen=True)
class Span:
    """Where in its clause a parameter's value was said."""

    parameter: str
    start: int
    end: int


@dataclass(frozen=True)
class Intent:
    """One thing to do."""

    capability: str
    confidence: float
    text: str = ""
    parameters: dict[str, Any] = field(default_factory=dict)
    spans: tuple[Span, ...] = ()
    ignored: tuple[str, ...] = ()
    """Values and qualifiers that this reading would drop."""
    doubts: tuple[str, ...] = ()
    """Why the router would ask before acting, in words for the user. Empty when it is sure."""
    alternatives: tuple["Intent", ...] = ()
    """Other readings of the same clause that are worth offering, best first."""
    closest: dict[str, str] = field(default_factory=dict, repr=False)
    """For a parameter whose value seems misspelt, the valid value that is closest to it."""


@dataclass(frozen=True)
class IntentAnalysis:
    text: str
    context: Context
    intents: tuple[Intent, ...] = ()
    """In the order in which they run. Empty when nothing fits."""
    candidates: tuple[Candidate, ...] = ()
    """The best five for the first clause."""
    persona: str | None = None
    """The persona that the request addresses."""
    notes: tuple[str, ...] = ()
    """What the user should know about this reading, such as a clause that was negated."""
    left_out: tuple[tuple[str, str], ...] = field(default=(), repr=False, compare=False)
    """Each clause that no intent stands for, with each capability that it may be about."""
    sentence: Sentence | None = field(default=None, repr=False, compare=False)
    """What was read, without its address and courtesies."""
    is_example: bool = False
    follow_up: float = 0.0
    """The chance that its words only change or add a value of an earlier request."""
    is_aside: bool = False
    """It asks for nothing, or is a follow-up that fits nothing, so it is no turn of the conversation."""
    lesson: Intent | None = None
    """For a correction: the first wording, read as what was meant, if that is worth remembering."""

    @property
    def primary_intent(self) -> Intent | None:
        return self.intents[0] if self.intents else None

    @property
    def secondary_intents(self) -> tuple[Intent, ...]:
        return self.intents[1:]

    @property
    def confidence(self) -> float:
        return min((intent.confidence for intent in self.intents), default=0.0)

    @property
    def parameters(self) -> dict[str, Any]:
        return self.intents[0].parameters if self.intents else {}
