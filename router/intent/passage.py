"""A request whose stretches are read on demand, each at most once."""

from dataclasses import dataclass, field

from router.core.context import Context
from router.intent.clause import Clause
from router.intent.joints import Part
from router.intent.reader import Reader
from router.intent.reading import Reading, would_ignore


@dataclass
class Step:
    part: Part
    readings: list[Reading]
    doubts: list[str] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)
    """Words outside its own part that should have had a say in it."""

    @property
    def best(self) -> Reading:
        return self.readings[0]

    def ignore(self, text: str) -> None:
        self.ignored.append(text)
        self.doubts.append(would_ignore(text))


class Passage:
    def __init__(self, reader: Reader, request: Clause, context: Context) -> None:
        self.reader, self.request, self.context = reader, request, context
        self.whole = Part("", 0, len(request.text))
        self._clauses = {(0, len(request.text)): request}
        self._readings: dict[str, list[Reading]] = {}

    def clause(self, part: Part) -> Clause:
        if (part.start, part.end) not in self._clauses:
            self._clauses[part.start, part.end] = self.request.cut(part.start, part.end)
        return self._clauses[part.start, part.end]

    def readings(self, clause: Clause) -> list[Reading]:
        if clause.text not in self._readings:
            self._readings[clause.text] = self.reader.read(clause, self.context)
        return self._readings[clause.text]

    def best(self, part: Part) -> Reading:
        return self.readings(self.clause(part))[0]

    def step(self, part: Part) -> Step:
        return Step(part, self.readings(self.clause(part)))
