"""Context chooses among readings that are tied. It adds no confidence to what they had between them."""

from dataclasses import replace

from router.catalog.conditions import When
from router.core.context import Context
from router.core.templates import Variables
from router.intent.reading import Reading

TIE = 0.6
"""With this share of the best one's confidence, a rival is as good as tied."""


def settled(readings: list[Reading], context: Context) -> list[Reading]:
    tied = [each for each in readings if each.confidence >= TIE * readings[0].confidence]
    if len(tied) < 2:
        return readings
    possible = [each for each in tied if _can_run(each, context)]
    if len(possible) == 1 and all(each.is_example for each in tied):
        winner = replace(possible[0], confidence=sum(each.confidence for each in tied))
        losers = [replace(each, confidence=0.0) for each in tied if each is not possible[0]]
        return [winner, *readings[len(tied) :], *losers]
    family = (context.last_capability or "").rpartition(".")[0]
    first = max(possible or tied, key=lambda each: bool(family) and each.capability.startswith(f"{family}."))
    return [first, *(each for each in readings if each is not first)]


def _can_run(reading: Reading, context: Context) -> bool:
    when = reading.profile.capability.when
    values = dict.fromkeys(reading.profile.capability.parameters) | reading.filling.parameters
    # Only planning knows whether a folder's commands may be run.
    return when is None or _runs_command(when) or when.unmet(Variables(context, values)) is None


def _runs_command(when: When) -> bool:
    return bool(when.command) or any(map(_runs_command, (*when.any_of, *when.none_of)))
