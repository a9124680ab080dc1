"""The audit log: a record for each request."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from statistics import median_low
from typing import Any

from router.core.home import Home
from router.core.types import Json
from router.store.history.database import Database, HistorySettings, prune, storable

PAGE = 1000
_COLUMNS = "id, started, seconds, session, cwd, text, outcome, detail"


class Outcome(StrEnum):
    OK = "ok"
    FAILED = "failed"
    INTERRUPTED = "interrupted"
    DECLINED = "declined"
    UNFINISHED = "unfinished"
    """A change began, and is still running or its process died."""
    NO_MATCH = "no_match"
    UNSURE = "unsure"
    BLOCKED = "blocked"
    UNAVAILABLE = "unavailable"
    INCOMPLETE = "incomplete"


@dataclass
class Record:
    id: int | None
    started: float
    seconds: float | None
    session: str | None
    cwd: str
    text: str
    outcome: str = Outcome.UNFINISHED
    plan: Json = field(default_factory=dict)
    """As it stood before any answer."""
    answers: list[Json] = field(default_factory=list)
    steps: list[Json] = field(default_factory=list)
    """Those that began. `depth` is above 0 for a step within another."""
    events: list[Json] = field(default_factory=list)
    """Whatever else was published about the request, such as a call to a model."""
    exit_code: int | None = None
    error: str | None = None

    @property
    def own_steps(self) -> list[Json]:
        """What ran, or else what would have."""
        return [step for step in self.steps if not step.get("depth")] or self.plan.get("steps", [])

    def to_dict(self) -> Json:
        return vars(self) | {"started": timestamp(self.started)}


@dataclass(frozen=True)
class Filter:
    id: int | None = None
    text: str | None = None
    capability: str | None = None
    """A glob."""
    outcomes: tuple[str, ...] = ()
    since: float | None = None
    until: float | None = None
    session: str | None = None
    folder: str | None = None
    """With the folders below it."""

    def sql(self) -> tuple[str, list[Any]]:
        conditions = {
            "id = ?": self.id,
            "instr(lower(text), lower(?))": self.text and storable(self.text),
            "EXISTS (SELECT 1 FROM json_each(capabilities) WHERE value GLOB ?)": self.capability,
            "outcome IN (SELECT value FROM json_each(?))": json.dumps(self.outcomes) if self.outcomes else None,
            "started >= ?": self.since,
            "started <= ?": self.until,
            "session = ?": self.session,
            "instr(cwd || '/', ?) = 1": self.folder and storable(f"{self.folder.rstrip('/')}/"),
        }
        stated = {condition: value for condition, value in conditions.items() if value is not None}
        return " AND ".join(stated) or "1", list(stated.values())


class History:
    def __init__(self, home: Home) -> None:
        self.file = Database(home.state / "history.db")
        self.memory = Database(None)
        """Holds the open shells' sessions while the history is off, so that follow-ups still work."""
        self.settings = HistorySettings.model_construct()

    @property
    def current(self) -> Database:
        return self.file if self.settings.enabled else self.memory

    def save(self, record: Record) -> None:
        """Add the record, or replace what was saved of it."""
        detail = {name: getattr(record, name) for name in ("plan", "answers", "steps", "events", "exit_code", "error")}
        capabilities = [step["capability"] for step in record.steps or record.own_steps]
        head = (record.id, record.started, record.seconds, record.session, storable(record.cwd), storable(record.text))
        row = (*head, str(record.outcome), json.dumps(detail, default=str), json.dumps(capabilities))
        with self.current.open() as connection:
            insert = f"INSERT OR REPLACE INTO requests ({_COLUMNS}, capabilities) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
            record.id = connection.execute(insert, row).lastrowid or 0
            prune(connection, "requests", record.id, self.settings)

    def find(self, wanted: Filter, limit: int | None = None, source: Database | None = None) -> Iterator[Record]:
        """The newest `limit`, oldest first. It is read in pages, so a slow reader holds up no request."""
        (where, values), source, after = wanted.sql(), source or self.file, 0
        if limit:
            with source.read() as connection:
                query = f"SELECT id FROM requests WHERE {where} ORDER BY id DESC LIMIT 1 OFFSET ?"
                after = (connection.execute(query, [*values, limit]).fetchone() or [0])[0]
        while True:
            with source.read() as connection:
                query = f"SELECT {_COLUMNS} FROM requests WHERE {where} AND id > ? ORDER BY id LIMIT {PAGE}"
                rows = connection.execute(query, [*values, after]).fetchall()
            yield from (Record(*row[:-1], **json.loads(row[-1])) for row in rows)
            if len(rows) < PAGE:
                return
            after = rows[-1][0]

    def statistics(self, wanted: Filter) -> Json:
        rows = self._select("outcome, capabilities, seconds", wanted)
        ran = [row for row in rows if row[0] in (Outcome.OK, Outcome.FAILED)]
        groups: dict[str, list[tuple[str, float]]] = {}
        names = {listed: set(json.loads(listed)) for listed in {row[1] for row in ran}}
        for outcome, listed, seconds in ran:
            for name in names[listed]:
                groups.setdefault(name, []).append((outcome, seconds))
        capabilities = [
            {
                "capability": name,
                "requests": len(runs),
                "failed": sum(outcome == Outcome.FAILED for outcome, _ in runs),
                "median_seconds": median_low(seconds for _, seconds in runs),
            }
            for name, runs in sorted(groups.items(), key=lambda group: (-len(group[1]), group[0]))
        ]
        outcomes = dict(Counter(row[0] for row in rows).most_common())
        return {"requests": len(rows), "outcomes": outcomes, "capabilities": capabilities}

    def phrases(self, wanted: Filter) -> list[Json]:
        """Each request's text once, the most frequent first, with the capability that came nearest."""
        columns = "text, count(*), json_extract(detail, '$.plan.candidates[0].capability'), max(started)"
        rows = self._select(columns, wanted, "GROUP BY lower(text) ORDER BY 2 DESC, 4 DESC")
        return [{"text": row[0], "count": row[1], "nearest": row[2], "last": timestamp(row[3])} for row in rows]

    def close(self) -> None:
        self.file.close()
        self.memory.close()

    def _select(self, columns: str, wanted: Filter, rest: str = "") -> list[Any]:
        where, values = wanted.sql()
        with self.file.read() as connection:
            return connection.execute(f"SELECT {columns} FROM requests WHERE {where} {rest}", values).fetchall()


def timestamp(moment: float) -> str:
    return datetime.fromtimestamp(moment).astimezone().isoformat(timespec="milliseconds")
