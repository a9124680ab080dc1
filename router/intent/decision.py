"""Which reading is meant, and the chance that its whole call is right. Training fits the weights of both."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from router.catalog.definitions import Capability
from router.core.types import Effect
from router.intent.assignment import Assignment
from router.intent.features import Mood

THRESHOLDS = {Effect.SAFE: 0.6, Effect.WRITE: 0.75, Effect.DESTRUCTIVE: 0.75}
FAMILIAR_THRESHOLD = 0.65
"""The most that a familiar capability needs: the corpus asks for it in harder ways than people do."""
PLAUSIBLE = 0.1
"""With less chance than this of being the capability that is meant, a reading is not offered."""
UNRELATED = 0.3
"""Under this cosine, two texts are seldom about the same thing."""
OFF_TOPIC = 3.0
FLOOR = -8.0
"""Log chances are cut off here, so that one wild figure can't outweigh all the rest."""

Evidence = dict[str, float]


@dataclass
class Reading:
    """One clause, taken for one capability."""

    capability: Capability
    evidence: Evidence
    assignment: Assignment = field(default_factory=Assignment)
    moods: Sequence[float] = (1.0, 0.0, 0.0, 0.0)
    odds: float = FLOOR
    """The log odds that the capability is meant, whatever else is in the catalog."""
    preference: float = 0.0
    """Added to its log odds against other readings, and not against none."""
    can_run: bool = True
    is_example: bool = False
    share: float = 0.0
    """The chance that the capability is meant, among the others."""
    confidence: float = 0.0

    @property
    def is_sure(self) -> bool:
        own = self.capability.threshold
        usual = min(THRESHOLDS[self.capability.effect], FAMILIAR_THRESHOLD if self.evidence.get("familiar") else 1)
        return self.confidence >= (usual if own is None else own)

    @property
    def is_plausible(self) -> bool:
        return self.share >= PLAUSIBLE

    @property
    def is_order(self) -> float:
        return self.moods[Mood.ORDER] + self.moods[Mood.FOLLOW_UP]


def evidence_of(
    capability: Capability, fit: float, figures: Evidence, assignment: Assignment, *, is_familiar: bool
) -> Evidence:
    """The more examples a capability has, the more they count. The networks have learnt the familiar ones."""
    examples = 0.0 if is_familiar else math.log1p(min(len(capability.examples), 10)) / math.log1p(10)
    evidence = {
        "unrelated": -10 * max(0, UNRELATED - figures["general nearness"]) * (not is_familiar),
        "examples": examples,
        "familiar": is_familiar,
        "marking": _softened(assignment.marking),
        "accounting": _softened(assignment.accounting),
        "invalid": bool(assignment.problems),
        "missing": min(assignment.missing, 2),
        "unused values": min(assignment.unused_values, 2),
        "values": min(len({span.parameter for span in assignment.spans}), 3),
    }
    shares = {"familiar": is_familiar, "by examples": examples, "by description": 1 - examples - is_familiar}
    for name, figure in (figures | {"fit": max(FLOOR, fit) / 10}).items():
        evidence |= {f"{name}, {kind}": figure * share for kind, share in shares.items() if share}
    return evidence


def _softened(log_chance: float) -> float:
    """A first doubt says much, and further ones little."""
    return -math.sqrt(-max(min(log_chance, 0), FLOOR))


def off_topic(reading: Reading, behind: float, length: int) -> float:
    """What comes off its log odds for being so far behind the nearest in topic.

    The corpus is mostly short commands. Where a capability is only a subject, and the request a description, the head
    has little to go by, and likeness decides.
    """
    return behind * (OFF_TOPIC + (0 if reading.capability.parameters else min(length, 24)))


def evidence_for_call(reading: Reading) -> Evidence:
    """Its share stands for all that is known of the other readings."""
    return reading.evidence | {"share": _logit(reading.share), "order": math.log(reading.is_order + 1e-3)}


def weighed(evidence: Evidence, weights: Mapping[str, float]) -> float:
    return weights["bias"] + sum(weights.get(name, 0) * figure for name, figure in evidence.items())


def decide(readings: list[Reading], weights: Mapping[str, float]) -> list[Reading]:
    """Gives each its share and its confidence, and sorts them."""
    total = sum(math.exp(one.odds) for one in readings)
    preferred = sum(math.exp(one.odds + one.preference) for one in readings)
    for one in readings:
        # Being preferred to a likely reading must not make an unlikely one sure.
        one.share = min(math.exp(one.odds + one.preference) / preferred * total / (1 + total), _chance(one.odds + 1))
        is_right = one.share if one.is_example else _chance(weighed(evidence_for_call(one), weights))
        one.confidence = min(is_right, one.share)
    return sorted(readings, key=lambda one: -one.share)


def _chance(odds: float) -> float:
    return 1 / (1 + math.exp(-odds))


def _logit(chance: float) -> float:
    return max(FLOOR, min(-FLOOR, math.log((chance + 1e-9) / (1 - chance + 1e-9))))
