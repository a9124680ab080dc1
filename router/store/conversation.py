"""The last requests of one terminal, which follow-ups and corrections lean on.

`Scope.conversation` is None for a request that stands alone: a line of `--batch`, a program's, or one with neither a
terminal nor ROUTER_SESSION.
"""

import hashlib
import json
import os
import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from router.core import secrets
from router.core.home import Home, write_private
from router.core.types import Effect, Json, Status
from router.store.history import History
from router.store.history.sessions import Session

VARIABLE = "ROUTER_SESSION"
LAPSE_SECONDS = 30 * 60
KEPT_EXCHANGES = 10
MAX_IN_MEMORY = 64


@dataclass(frozen=True)
class PastStep:
    capability: str
    parameters: Json = field(default_factory=dict)
    """As they were said or answered, without defaults. Paths are seen from the exchange's folder."""
    effect: str = Effect.SAFE
    exit_code: int | None = None
    """None if it never ran."""
    withheld: list[str] = field(default_factory=list)
    """The parameters that were given, and weren't kept because they may be secret."""
    ignored: list[str] = field(default_factory=list)
    """The words that the reading left out."""
    command: str | None = None
    """The line that took the place of the capability's own, if the person edited it or a model wrote it."""
    moved: dict[str, str] = field(default_factory=dict)
    """Where each path that it moved is now."""


@dataclass(frozen=True)
class Exchange:
    """One turn: a request, whether it ran, was declined or wasn't understood, or a command that ran as typed."""

    id: str
    text: str
    cwd: str
    status: str
    """The plan's, after the user's answers."""
    steps: list[PastStep] = field(default_factory=list)
    named: list[str] = field(default_factory=list)
    """The whole paths that its parameters named, in their order."""
    found: list[str] | None = None
    """The whole paths that it listed. None if it is no search. Empty if it found none, or more than are kept."""
    made: list[str] = field(default_factory=list)
    """The whole paths that it created, or moved something to."""
    is_typed: bool = False
    """It was a real command. Its text is never stored, since it may hold a secret that nothing here knows of."""
    is_explicit: bool = False
    """It was a `router call`."""
    asked_model: bool = False
    ended: float = field(default_factory=time.time)

    @property
    def paths(self) -> list[str]:
        """What it found, or else what it named."""
        return self.existing(self.named if self.found is None else self.found)

    def existing(self, whole: Sequence[str]) -> list[str]:
        """Those that still exist, as seen from its folder."""
        paths = map(Path, filter(os.path.lexists, whole))
        return [str(path.relative_to(self.cwd) if path.is_relative_to(self.cwd) else path) for path in paths]


class Conversations:
    """Each has a private folder. With the history off, they are only in this process's memory."""

    def __init__(self, home: Home, history: History) -> None:
        self.folder, self.history = home.state / "conversations", history
        self.memory: dict[str, list[Exchange]] = {}
        """These hold what the disk doesn't get, such as the text of a replacement. Neither holds a known secret."""

    def named(self, name: str) -> "Conversation":
        return Conversation(self, hashlib.sha256(os.fsencode(name)).hexdigest()[:16])

    def erase(self) -> None:
        self.memory.clear()
        shutil.rmtree(self.folder, ignore_errors=True)

    def drop_lapsed(self) -> None:
        for folder in self.folder.glob("*"):
            with suppress(OSError):
                if (folder / "exchanges.json").stat().st_mtime < time.time() - LAPSE_SECONDS:
                    (folder / "exchanges.json").unlink()
            with suppress(OSError):  # it may still hold changes to undo
                folder.rmdir()


class Conversation:
    def __init__(self, store: Conversations, id: str) -> None:
        self._store, self.id = store, id
        self.folder = store.folder / id
        self._file = self.folder / "exchanges.json"

    def recent(self, cwd: Path | None) -> Iterator[Exchange]:
        """The newest first, back to one that is too old or was made outside `cwd`. None takes any folder."""
        for exchange in reversed(self._exchanges()):
            if not 0 <= time.time() - exchange.ended < LAPSE_SECONDS or (cwd and exchange.cwd != str(cwd)):
                return
            yield exchange

    def last(self, cwd: Path | None) -> Exchange | None:
        """What a correction replaces. It may not have run."""
        return next(self.recent(cwd), None)

    def add(self, exchange: Exchange) -> None:
        if not (earlier := self._exchanges()):
            self._store.drop_lapsed()
        self._save([*earlier, exchange][-KEPT_EXCHANGES:])

    def forget(self, since: float = 0) -> None:
        """Drop the exchanges that ended after a moment. Their changes can still be undone."""
        self._save([exchange for exchange in self._exchanges() if exchange.ended < since])

    def _exchanges(self) -> list[Exchange]:
        remembered = self._store.memory.get(self.id, [])
        if not self._store.history.settings.enabled:
            return remembered
        # The file decides, since another process may have added to it.
        fuller = {exchange.id: exchange for exchange in remembered}
        try:
            return [
                fuller.get(one["id"]) or Exchange(**one | {"steps": [PastStep(**step) for step in one["steps"]]})
                for one in self._stored().values()
            ]
        except (TypeError, KeyError):
            return []

    def _stored(self) -> Json:
        try:
            return {one["id"]: one for one in json.loads(self._file.read_bytes())}
        except (OSError, ValueError, TypeError, KeyError):
            return {}

    def _save(self, exchanges: Sequence[Exchange]) -> None:
        memory = self._store.memory
        memory.pop(self.id, None)
        memory[self.id] = list(exchanges)
        for oldest in list(memory)[:-MAX_IN_MEMORY]:
            memory.pop(oldest, None)
        if self._store.history.settings.enabled:
            with suppress(OSError):  # the history has already warned of a folder that can't be written
                self._store.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                stored = self._stored()  # searching for secrets is slow, and was done for these
                content = [stored.get(one.id) or _storable(one) for one in exchanges]
                write_private(self._file, json.dumps(content, default=str).encode())


def recorded_exchanges(session: Session) -> Iterator[Exchange]:
    """What ran in a session, newest first, back to a model's answer. A secret wasn't stored, so it is withheld."""
    for turn in reversed(session.turns()):
        if turn.messages:
            return
        for record in session.records(turn):
            ran = [step for step in record.own_steps if "parameters" in step]
            if record.steps:
                steps = [_recorded_step(step) for step in [*ran, *record.plan.get("steps", [])[len(ran) :]]]
                yield Exchange(str(record.id), record.text, record.cwd, Status.READY, steps)


def _recorded_step(step: Json) -> PastStep:
    known = {name: value for name, value in step["parameters"].items() if secrets.HIDDEN not in str(value)}
    withheld = [name for name in step["parameters"] if name not in known]
    past = PastStep(step["capability"], known, exit_code=step.get("exit_code"), withheld=withheld)
    return replace(past, command=step.get("edited") or None)


def without(exchange: Exchange, hidden: secrets.Secrets) -> Exchange:
    """A value that holds a secret is left out whole, so that no follow-up runs with `***` in its place."""
    steps = []
    for step in exchange.steps:
        kept = {name: value for name, value in step.parameters.items() if not hidden.are_in(value)}
        withheld = [*step.withheld, *(name for name in step.parameters if name not in kept)]
        ignored, command = hidden.redact([step.ignored, step.command])
        moved = {} if hidden.are_in(list(step.moved.items())) else step.moved
        steps.append(replace(step, parameters=kept, withheld=withheld, ignored=ignored, command=command, moved=moved))
    named, made = ([path for path in paths if not hidden.are_in(path)] for paths in (exchange.named, exchange.made))
    return replace(exchange, text=hidden.redact(exchange.text), steps=steps, named=named, made=made)


def _storable(exchange: Exchange) -> Json:
    """Like a record of the history, it lacks what is suspected to be secret, and the text that went into files."""
    exchange = replace(exchange, text="") if exchange.is_typed else exchange
    steps = [vars(step) | {"edited": step.command} for step in exchange.steps]
    is_understood = exchange.status not in (Status.NO_MATCH, Status.UNSURE)
    exchange = without(exchange, secrets.unfit_to_store(exchange.text, steps, is_understood=is_understood))
    return vars(exchange) | {"steps": list(map(asdict, exchange.steps))}
