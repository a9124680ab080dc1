"""The interactive shell's sessions: what was typed in each, and what a model said."""

import json
import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from router.core.errors import RouterError, closest
from router.core.types import Json
from router.store.history.database import Database, prune, storable
from router.store.history.log import Filter, History, Record, timestamp

LONGEST_NAME = 80


@dataclass
class Turn:
    """One request typed in the shell. It must hold no secret."""

    text: str
    started: float = field(default_factory=time.time)
    ended: float = 0
    messages: list[Json] = field(default_factory=list)
    """What it adds to a model's context."""
    is_summary: bool = False
    """Its messages stand for all that came before."""


@dataclass(frozen=True)
class Summary:
    id: str
    name: str | None
    cwd: str
    started: float
    last_used: float
    turns: int
    first: str

    def to_dict(self) -> Json:
        return vars(self) | {"started": timestamp(self.started), "last_used": timestamp(self.last_used)}


class Sessions:
    def __init__(self, history: History) -> None:
        self._history = history

    def all(self) -> list[Summary]:
        """Those on disk, the most recently used first."""
        query = """
            SELECT sessions.id, name, cwd, sessions.started, coalesce(max(ended), sessions.started), count(turns.id),
                coalesce((SELECT text FROM turns WHERE session = sessions.id ORDER BY id LIMIT 1), '')
            FROM sessions LEFT JOIN turns ON session = sessions.id GROUP BY sessions.id ORDER BY 5 DESC
        """
        with self._history.file.open() as connection:
            return [Summary(*row) for row in connection.execute(query)]

    def named(self, name: str | None, *, other_than: str | None = None) -> Summary:
        """By its name, or the start of its id. None means the last one used."""
        known = [one for one in self.all() if name or one.id != other_than]
        found = [one for one in known if name and name in (one.name, one.id)]
        found = found or [one for one in known if one.id.startswith(name or "") and name != ""]
        if found and (len(found) == 1 or name is None):
            return found[0]
        if name is None:
            raise RouterError("there is no session yet", hint="start one by running `router` on its own")
        hint = closest(name, [one.name or one.id for one in known]) or "`router sessions list` shows them all"
        raise RouterError(
            f"several sessions start with `{name}`" if found else f"there is no session `{name}`", hint=hint
        )

    def typed(self, limit: int) -> list[str]:
        """The latest requests of all sessions, newest first."""
        with self._history.current.open() as connection:
            rows = connection.execute("SELECT text FROM turns WHERE NOT is_summary ORDER BY id DESC LIMIT ?", [limit])
            return list(dict.fromkeys(text for (text,) in rows))


class Session:
    """It is stored only once there is something to keep."""

    def __init__(self, history: History, id: str, cwd: str, database: Database | None = None) -> None:
        self._history, self.id, self._cwd = history, id, storable(cwd)
        self._chosen_database = database
        self.turn = Turn("")
        """The one under way."""

    @property
    def _database(self) -> Database:
        return self._chosen_database or self._history.current

    @property
    def name(self) -> str | None:
        with self._database.open() as connection:
            row = connection.execute("SELECT name FROM sessions WHERE id = ?", [self.id]).fetchone()
        return str(row[0]) if row and row[0] else None

    def rename(self, name: str) -> None:
        if not (name := name.strip()) or len(name) > LONGEST_NAME or not name.isprintable():
            raise RouterError(f"a session's name must be one line of 1 to {LONGEST_NAME} characters")
        with self._database.open() as connection:
            if connection.execute(
                "SELECT 1 FROM sessions WHERE ? IN (name, id) AND id != ?", [name, self.id]
            ).fetchone():
                raise RouterError(f"another session is called `{name}`", hint="choose another name")
        self._update("name = ?", name)

    @property
    def state(self) -> Json:
        """Choices that last as long as the session, such as its model."""
        with self._database.open() as connection:
            row = connection.execute("SELECT state FROM sessions WHERE id = ?", [self.id]).fetchone()
        return dict(json.loads(row[0])) if row else {}

    def remember(self, **state: object) -> None:
        """None removes a choice."""
        self._update("state = json_patch(state, ?)", json.dumps(state))

    def turns(self) -> list[Turn]:
        query = "SELECT text, started, ended, messages, is_summary FROM turns WHERE session = ? ORDER BY id"
        with self._database.open() as connection:
            rows = connection.execute(query, [self.id]).fetchall()
        return [Turn(text, start, end, json.loads(messages), bool(flag)) for text, start, end, messages, flag in rows]

    def messages(self) -> list[Json]:
        """A model's context: the messages since the last summary."""
        messages: list[Json] = []
        for turn in self.turns():
            messages = [*([] if turn.is_summary else messages), *turn.messages]
        return messages

    def records(self, turn: Turn) -> list[Record]:
        wanted = Filter(session=self.id, since=turn.started, until=turn.ended or None)
        return list(self._history.find(wanted, source=self._database))

    def add(self, turn: Turn) -> None:
        turn.ended = time.time()
        row = (self.id, turn.started, turn.ended, storable(turn.text), json.dumps(turn.messages), turn.is_summary)
        with self._database.open() as connection:
            connection.execute(*self._creation())
            newest = connection.execute("INSERT INTO turns VALUES (NULL, ?, ?, ?, ?, ?, ?)", row).lastrowid
            prune(connection, "turns", newest or 0, self._history.settings)
            connection.execute(
                "DELETE FROM sessions WHERE started < (SELECT started FROM turns ORDER BY id LIMIT 1) "
                "AND NOT EXISTS (SELECT 1 FROM turns WHERE session = sessions.id)"
            )

    def rewind(self, count: int) -> Sequence[Turn]:
        """Drop the last turns and return them. The audit log keeps their records."""
        dropped = self.turns()[-count:]
        with self._database.open() as connection:
            last = "SELECT id FROM turns WHERE session = ? ORDER BY id DESC LIMIT ?"
            connection.execute(f"DELETE FROM turns WHERE id IN ({last})", [self.id, len(dropped)])
        return dropped

    def delete(self) -> None:
        """With its records in the audit log."""
        with self._database.open() as connection:
            for table, column in (("sessions", "id"), ("turns", "session"), ("requests", "session")):
                connection.execute(f"DELETE FROM {table} WHERE {column} = ?", [self.id])
        self._database.purge()

    def _update(self, assignment: str, value: str) -> None:
        with self._database.open() as connection:
            connection.execute(*self._creation())
            connection.execute(f"UPDATE sessions SET {assignment} WHERE id = ?", [value, self.id])

    def _creation(self) -> tuple[str, Sequence[object]]:
        return "INSERT OR IGNORE INTO sessions (id, started, cwd) VALUES (?, ?, ?)", (self.id, time.time(), self._cwd)
