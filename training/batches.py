"""Draws batches: some tools that are easy to confuse, and labelled requests to them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

import numpy as np

from router.core.context import Context
from router.core.templates import PLACEHOLDER
from router.intent.features import Floats, Label, Profile, Sentence
from router.intent.parameters import Value, find_values
from router.intent.tokens import Tokeniser
from training.corpus import BUILTIN, POINTER, Part, Tool
from training.variation import Variant, Variation

IGNORED = -100
SERVER_TOOLS = 9
SERVER_LINES = 4
NEIGHBOURS = 11
NEIGHBOUR_LINES = 5
DRILLED = 3
"""So many more tools bring their opposites. The base model puts "over" next to "under", so these need repeating."""
STEP_SENTENCES = 9
LONGEST = 44
"""In tokens. A longer request would make every row of its batch as long."""
SAME_JOB = 0.55
"""Tools of two servers whose headings are this alike may both be right, so neither counts against the other."""
_FOLDERS = {"src", "test", "tests", "build", "docs", "data", "logs", "config", "scripts", "dist", "images", "backup"}


@dataclass(frozen=True)
class Request:
    variant: Variant
    sentence: Sentence
    parts: list[Part]
    """The one that each token is in."""
    tool: int | None = None
    kind: str = ""


@dataclass(frozen=True)
class Batch:
    profiles: list[Profile]
    requests: list[Request]
    rivals: Floats
    """For each two tools, 1 where a request to one is known not to be for the other."""
    familiar: list[int]
    """Each tool's place among the built-ins, or one past the last."""
    familiar_rivals: Floats
    """For each tool, 1 for the built-ins that its requests are known not to be for."""


@dataclass(frozen=True)
class Targets:
    labels: list[int]
    begins: list[int]
    truth: list[tuple[int, int, bool]]
    choices: list[tuple[int, int, int]]
    """A token, its field, and the option that it selects, or -1 for none."""


class Batches:
    def __init__(
        self, tools: Sequence[Tool], headings: Floats, variation: Variation, tokenise: Tokeniser, random: Random
    ) -> None:
        self._tools, self._headings, self._variation = tools, headings, variation
        self._tokenise, self._random = tokenise, random
        self._nowhere = Context(Path("/nonexistent"), {"HOME": "/nonexistent"})
        self._built_ins = [number for number, tool in enumerate(tools) if tool.folder == BUILTIN]
        servers = defaultdict(list)
        for number, tool in enumerate(tools):
            if tool.folder != BUILTIN:
                servers[tool.folder, tool.server].append(number)
        self._servers = list(servers.values())
        self._unsaid: dict[tuple[int, bool], list[int]] = defaultdict(list)
        self._opposites = [number for number, tool in enumerate(tools) for line in tool.lines if line.is_opposite]
        self._seen = np.array([random.random() for _ in tools])

    def __iter__(self) -> Iterator[Batch]:
        """Each has part of two servers, which are often about the same subject, and some built-ins."""
        centres = np.array([self._headings[server].mean(axis=0) for server in self._servers])
        sizes = [len(server) for server in self._servers]
        while True:
            first, second = self._random.choices(range(len(sizes)), sizes, k=2)
            if self._variation.chance(0.5):
                second = self._random.choice(np.argsort(-(centres @ centres[first]))[:30].tolist())
            chosen = [self._least_seen(self._servers[number]) for number in dict.fromkeys((first, second))]
            usual = [*(tool for some in chosen for tool in some), *self._neighbours(chosen[0])]
            drilled = self._random.sample(self._opposites, min(DRILLED, len(self._opposites)))
            yield self._batch(list(dict.fromkeys([*usual, *drilled])), set(drilled))

    def _least_seen(self, server: list[int]) -> list[int]:
        """Tools that are written side by side are the most alike, so a run of them is taken."""
        start = min(range(len(server)), key=lambda place: self._seen[server[place]] + self._random.random())
        chosen = (server[start:] + server[:start])[:SERVER_TOOLS]
        self._seen[chosen] += 1
        return chosen

    def _neighbours(self, server: list[int]) -> list[int]:
        """Built-ins that are like each other, or like the server's tools. Those seen least go first."""
        if not self._built_ins:
            return []
        need = np.array([len(self._tools[number].lines) ** 0.5 for number in self._built_ins])
        behind = self._seen[self._built_ins] / np.maximum(need, 1)
        seeds = server if self._variation.chance(0.25) else [self._built_ins[int(behind.argmin())]]
        likeness = (self._headings[self._built_ins] @ self._headings[seeds].T).max(axis=1)
        likeness += np.array([self._random.gauss(0, 0.09) for _ in self._built_ins]) - 0.03 * (behind - behind.mean())
        chosen = [self._built_ins[place] for place in np.argsort(-likeness)[:NEIGHBOURS]]
        self._seen[chosen] += 1
        return chosen

    def _batch(self, numbers: list[int], drilled: set[int]) -> Batch:
        profiles, requests = [], []
        for place, number in enumerate(numbers):
            tool = self._tools[number]
            count = NEIGHBOUR_LINES if tool.folder == BUILTIN else SERVER_LINES
            said = self._next_lines(number, count, only_opposites=number in drilled)
            spare = [line for row, line in enumerate(tool.lines) if row not in said and not line.kind]
            spare = [line for line in spare if PLACEHOLDER.sub("", line.as_example).strip()]
            # People write their plainest phrases as examples.
            spare.sort(
                key=lambda line: len(line.as_example) * self._random.uniform(0.5, 1.5) * (2 - line.text.isascii())
            )
            profiles.append(profile := Profile(self._variation.capability(tool, spare), self._tokenise))
            for line in (tool.lines[row] for row in said):
                request = self._request(self._variation.request(tool, line), profile)
                requests.append(replace(request, tool=place, kind=line.kind))
        requests += [self._request(self._variation.steps(), None) for _ in range(STEP_SENTENCES)]
        servers = np.array([self._tools[number].server for number in numbers])
        # The corpus's shell programs do many of the built-ins' jobs, under other names.
        limits = np.array([SAME_JOB / (1 + (self._tools[number].folder == "programs")) for number in numbers])[:, None]
        likeness = self._headings[numbers] @ self._headings[numbers].T
        rivals = (servers[:, None] == servers) | (likeness < np.minimum(limits, limits.T))
        np.fill_diagonal(rivals, False)
        requests = [one for one in requests if 0 < len(one.sentence.tokens) <= LONGEST]
        places = {number: place for place, number in enumerate(self._built_ins)}
        familiar = [places.get(number, len(places)) for number in numbers]
        apart = (self._headings[numbers] @ self._headings[self._built_ins].T < limits) | (servers == BUILTIN)[:, None]
        return Batch(profiles, requests, rivals.astype(np.float32), familiar, apart.astype(np.float32))

    def _next_lines(self, number: int, count: int, *, only_opposites: bool) -> list[int]:
        """Each line comes once before any comes again."""
        unsaid = self._unsaid[number, only_opposites]
        if len(unsaid) < count:
            rows = [row for row, line in enumerate(self._tools[number].lines) if line.is_opposite or not only_opposites]
            unsaid += [row for row in self._random.sample(rows, len(rows)) if row not in unsaid]
        said, unsaid[:] = unsaid[:count], unsaid[count:]
        return said

    def _request(self, variant: Variant, profile: Profile | None) -> Request:
        text, owners, here = variant.text, list[Part](), list[Value]()
        for part in variant.parts:
            start = len(owners)
            owners += [part] * len(part.text)
            here += self._existing(part, start, profile)
        found = [one for one in find_values(text, self._nowhere) if one.kind == "quoted" or not _overlaps(one, here)]
        values = sorted([*found, *(one for one in here if not _overlaps(one, found))], key=lambda one: one.start)
        tokens = self._tokenise(text, values)
        parts = [owners[(token.start + token.end - 1) // 2] for token in tokens]
        return Request(variant, Sentence(text, values, tokens), parts)

    def _existing(self, part: Part, start: int, profile: Profile | None) -> Iterator[Value]:
        """There is no folder here to look in, so what would exist in one is drawn by chance."""
        one = profile.fields.get(part.name) if profile and part.name and not part.choice else None
        chance, end = self._variation.chance, start + len(part.text)
        if one is None:
            for word in re.finditer(r"\b[a-z]+\b(?![./-]\w)", part.text):
                if (word[0] in _FOLDERS and chance(0.4)) or (word[0] == "main" and chance(0.9)) or chance(0.004):
                    kind = "branch" if word[0] == "main" or chance(0.2) else "path"
                    yield Value(kind, start + word.start(), start + word.end(), word[0], True)  # type: ignore[arg-type]
        elif " " in part.text or part.text[0] in "\"'" or "*" in part.text or part.text.isdecimal():
            return
        elif one.format in {"branch", "revision"}:
            if chance(0.9 if one.format == "branch" else 0.75):
                is_branch = one.format == "branch" or not re.search(r"\d|HEAD", part.text)
                yield Value("branch" if is_branch else "revision", start, end, part.text, True)
        elif one.type == "path":
            if chance({None: 0.55, "false": 0.03}.get(one.exists, 0.85)):
                yield Value("path", start, end, part.text, True)
        elif part.text.isalpha() and chance(0.9 if part.text == "main" else 0.03):
            yield Value("branch" if part.text == "main" else "path", start, end, part.text, True)


def _overlaps(value: Value, others: Sequence[Value]) -> bool:
    return any(other.start < value.end and value.start < other.end for other in others)


def targets(request: Request, profile: Profile) -> Targets:
    found, names = Targets([], [], [], []), list(profile.fields)
    for number, part in enumerate(request.parts):
        field = names.index(part.name) if part.name in profile.fields and part.choice != POINTER else None
        if field is None:
            is_unaccounted = part.is_unaccounted or (part.name is not None and part.choice != POINTER)
            found.labels.append(Label.UNACCOUNTED if is_unaccounted else Label.WORDING)
            found.begins.append(IGNORED)
            continue
        found.labels.append(Label.FIELD + field)
        found.begins.append(number == 0 or request.parts[number - 1] is not part)
        one, said = profile.fields[names[field]], part.choice or part.text.strip("\"'")
        if one.type == "boolean":
            found.truth.append((number, field, said == "true"))
        elif one.choices and (part.choice or said in one.choices):
            places = (place for place, option in enumerate(profile.options) if option[:2] == (field, said))
            if (place := next(places, -1)) >= 0 or said not in one.choices:
                found.choices.append((number, field, place))
    return found
