"""A session as a document."""

import json
import os
import re
from collections.abc import Iterator
from functools import partial

from router.cli.invocation import Invocation
from router.cli.records import action, duration
from router.core.errors import RouterError
from router.core.terminal import Terminal, printable
from router.core.types import Json
from router.intent.parameters.values import expand_home
from router.store.history import Record, Session, Turn
from router.store.history.log import timestamp

RECALLED = 5


def as_json(session: Session) -> Json:
    turns = [
        {
            "text": turn.text,
            "started": timestamp(turn.started),
            "requests": [record.to_dict() for record in session.records(turn)],
            "messages": turn.messages,
        }
        for turn in session.turns()
    ]
    return {"id": session.id, "name": session.name, "turns": turns}


def as_markdown(session: Session) -> str:
    parts = [f"# Session {_literal(session.name or session.id)}"]
    for turn in session.turns():
        parts += [f"## {_literal(turn.text)}", *_paragraphs(turn, session.records(turn))]
    return printable("\n\n".join(parts), lines=True) + "\n"


def save(session: Session, name: str, invocation: Invocation) -> None:
    """Write it to a new file, as JSON if its name or `--json` says so."""
    context, terminal = invocation.router.context(), invocation.terminal
    path = context.cwd / expand_home(name, context)
    is_json = invocation.options.json or path.suffix.lower() == ".json"
    text = json.dumps(as_json(session), ensure_ascii=False, indent=2) + "\n" if is_json else as_markdown(session)
    try:
        with open(path, "x", encoding="utf-8", errors="replace", opener=partial(os.open, mode=0o600)) as file:
            file.write(text)
    except FileExistsError:
        raise RouterError(f"`{name}` exists, and was left as it is", hint="name another file") from None
    terminal.say(f"saved {terminal.paint(path)}")


def recall(session: Session, terminal: Terminal) -> None:
    """Remind the user of where a session stood."""
    turns = session.turns()
    earlier = f", after {len(turns) - RECALLED} earlier requests" if len(turns) > RECALLED else ""
    terminal.say(f"resumed {terminal.paint(session.name or session.id, 'bold')}{earlier}")
    for turn in turns[-RECALLED:]:
        terminal.say(terminal.paint(f"  ❯ {turn.text}", "dim"))


def _paragraphs(turn: Turn, records: list[Record]) -> Iterator[str]:
    for record in records:
        names = ", ".join(f"`{step['capability']}`" for step in record.own_steps)
        facts = (timestamp(record.started)[:19].replace("T", " "), names, record.outcome, duration(record.seconds))
        yield " · ".join(filter(None, facts))
        if commands := "\n".join(filter(None, map(action, record.steps))):
            yield re.sub(r"(?m)^", "    ", commands)
    for message in turn.messages:
        if (turn.is_summary or message.get("role") == "assistant") and isinstance(message.get("content"), str):
            yield message["content"]


def _literal(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>&#~|]", r"\\\g<0>", " ".join(text.split()))
