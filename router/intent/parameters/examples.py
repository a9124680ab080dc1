"""What a capability's examples teach: whole patterns, and the words that stand beside each placeholder."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations, islice, pairwise

from router.core.templates import PLACEHOLDER
from router.intent.parameters.lexicon import ARTICLES, POLITE
from router.intent.parameters.values import QUOTES
from router.intent.parameters.words import END, START, keys_of, tokens_of

STRONG = 0.5
"""The share from which a cue is reliable."""
MAX_STEPS = 200
MAX_ALIGNMENTS = 6

_UNSAID = {*QUOTES, *QUOTES.values(), *"?!.,", *POLITE}

Alignment = tuple[tuple[str, int, int], ...]
"""Each placeholder's name, its first token, and the token after its last."""


@dataclass
class Cues:
    """For each neighbour of a placeholder, the share of its appearances in which it is one."""

    before: dict[str, float] = field(default_factory=dict)
    after: dict[str, float] = field(default_factory=dict)
    pairs_before: set[tuple[str, str]] = field(default_factory=set)
    precedes: Counter[str] = field(default_factory=Counter)
    """How often it comes before each other placeholder."""


@dataclass(frozen=True)
class Pattern:
    items: tuple[str, ...]
    """Keys, and placeholders as `{name}`."""
    literals: frozenset[str]

    def alignments(self, keys: Sequence[str]) -> Iterator[Alignment]:
        """The ways in which the whole sentence is this pattern, give or take articles and punctuation."""
        stack: list[tuple[int, int, Alignment]] = [(0, 0, ())]
        for _ in range(MAX_STEPS):
            if not stack:
                return
            item, at, found = stack.pop()
            wanted = self.items[item] if item < len(self.items) else END
            said = keys[at] if at < len(keys) else END
            if said == wanted == END:
                yield found
            elif _is_placeholder(wanted):
                start = at + (said == ",")
                stack += [
                    (item + 1, end, (*found, (wanted[1:-1], start, end))) for end in self._ends(item, start, keys)
                ]
            elif said == wanted:
                stack.append((item + 1, at + 1, found))
            elif said in ARTICLES or said in _UNSAID:
                stack.append((item, at + 1, found))
            elif wanted in ARTICLES:
                stack.append((item + 1, at, found))

    def _ends(self, item: int, start: int, keys: Sequence[str]) -> list[int]:
        if item + 1 == len(self.items):
            return [len(keys)] if start < len(keys) else []
        following = self.items[item + 1]
        is_free = _is_placeholder(following) or following in ARTICLES
        ends = (end for end in range(len(keys) - 1, start, -1) if is_free or keys[end] == following)
        return [end - (keys[end - 1] == "," and end - 1 > start) for end in islice(ends, MAX_ALIGNMENTS)]


class Examples:
    def __init__(self, examples: Sequence[str], names: Collection[str]) -> None:
        read = dict.fromkeys(_items(example, names) for example in examples)
        patterns = [
            Pattern(items, frozenset(item for item in items if not _is_placeholder(item)) - ARTICLES) for items in read
        ]
        self._patterns = sorted((one for one in patterns if one.literals), key=lambda one: -len(one.literals))
        self.vocabulary = frozenset(key for example in examples for key in _carrier_keys(example))
        self.cues = _cues([[START, *(item for item in items if item not in ARTICLES), END] for items in read])

    def alignments(self, keys: Sequence[str]) -> Iterator[Alignment]:
        """Those of the pattern with the most words come first."""
        said = set(keys)
        for pattern in self._patterns:
            if pattern.literals <= said:
                yield from islice(pattern.alignments(keys), MAX_ALIGNMENTS)


def _is_placeholder(item: str) -> bool:
    return len(item) > 2 and item[0] == "{"


def _items(example: str, names: Collection[str]) -> tuple[str, ...]:
    items = []
    for index, part in enumerate(PLACEHOLDER.split(example)):
        items += [f"{{{part}}}"] if index % 2 and part in names else keys_of(part)
    return tuple(item for item in items if item not in _UNSAID)


def _carrier_keys(example: str) -> list[str]:
    """A capital inside an example is more likely a sample value than part of the request's wording."""
    tokens = tokens_of(PLACEHOLDER.sub(" ", example))
    pairs = [one.text + other.text for one, other in pairwise(tokens) if one.is_han and other.is_han]
    own = [token for index, token in enumerate(tokens) if not (index and token.text.istitle())]
    return [*pairs, *(token.key for token in own), *(token.plain for token in own if token.plain.endswith("ed"))]


def _cues(examples: list[list[str]]) -> dict[str, Cues]:
    seen = Counter(item for items in examples for item in items)
    cues: dict[str, Cues] = defaultdict(Cues)
    for items in examples:
        for index, item in enumerate(items):
            if _is_placeholder(item):
                own, before, after = cues[item[1:-1]], items[index - 1], items[index + 1]
                own.before[before] = own.before.get(before, 0) + 1 / seen[before]
                own.after[after] = own.after.get(after, 0) + 1 / seen[after]
                own.pairs_before.add((items[max(index - 2, 0)], before))
        for one, other in combinations(filter(_is_placeholder, items), 2):
            cues[one[1:-1]].precedes[other[1:-1]] += 1
    return dict(cues)
