"""The words that ask for a capability by name: its server's name, its id, or one of its `cues`."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from router.catalog.definitions import Capability
from router.core.text import spaced
from router.intent.tokens import Token, key_of

LONGEST_NAME = 5
_INSISTING = {key_of(word) for word in ("in", "on", "via", "with", "using", "from", "through", "用", "在")}


class Naming(NamedTuple):
    tokens: range
    places: frozenset[int]
    is_binding: bool
    """No other capability is sure unless it has a use for these words."""


class Names:
    def __init__(self, capabilities: Sequence[Capability], servers: frozenset[str]) -> None:
        """Only the `servers` that are configured have a name that counts."""
        self._places: dict[str, set[int]] = defaultdict(set)
        self._cues = {_key(cue) for one in capabilities for cue in one.cues}
        for place, one in enumerate(capabilities):
            for name in (*one.cues, *_names(one, servers)):
                self._places[_key(name)].add(place)

    def said_in(self, tokens: Sequence[Token]) -> list[Naming]:
        """Of `github` and `github work`, only the longer counts where both are said."""
        found, first, words = [], 0, [_key(token.text) for token in tokens]
        while first < len(tokens):
            ends = range(min(len(tokens), first + LONGEST_NAME), first, -1)
            keys = ((end, "".join(words[first:end])) for end in ends)
            end, key = next(((end, key) for end, key in keys if key in self._places), (first + 1, None))
            if key and tokens[first].text[0].isalnum():
                is_binding = key in self._cues or (first > 0 and tokens[first - 1].key in _INSISTING)
                found.append(Naming(range(first, end), frozenset(self._places[key]), is_binding))
            first = end if key and tokens[first].text[0].isalnum() else first + 1
        return found


def _names(capability: Capability, servers: frozenset[str]) -> Iterator[str]:
    yield from (tool.server for tool in capability.mcp_tools if tool.server in servers)
    if capability.secondary:
        kind, _, name = capability.id.partition(".")
        yield from (capability.id, f"{name} {kind}")


def _key(name: str) -> str:
    return spaced(name).replace(" ", "")
