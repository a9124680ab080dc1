"""The vocabulary of plans."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Any

Json = dict[str, Any]


def mapping_in(value: Any) -> Json:
    """For JSON from elsewhere, which may have any shape: what isn't an object counts as an empty one."""
    return dict(value) if isinstance(value, Mapping) else {}


def list_in(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def as_list(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [] if value is None else [value]


class Effect(StrEnum):
    """What running a capability does to the world, mildest first."""

    SAFE = "safe"
    WRITE = "write"
    DESTRUCTIVE = "destructive"

    @classmethod
    def strongest(cls, effects: Iterable["Effect"]) -> "Effect":
        return max(effects, key=list(cls).index, default=cls.SAFE)


class Priority(StrEnum):
    HIGH = "high"
    MEDIUM = "medium"
    LOW = "low"


class Status(StrEnum):
    """What a plan needs before it can run. The first that applies is the plan's."""

    NO_MATCH = "no_match"
    UNSURE = "unsure"
    BLOCKED = "blocked"
    UNAVAILABLE = "unavailable"
    INCOMPLETE = "incomplete"
    CONFIRM = "confirm"
    READY = "ready"

    @classmethod
    def first(cls, statuses: Iterable["Status"]) -> "Status":
        return min(statuses, key=list(cls).index, default=cls.NO_MATCH)
