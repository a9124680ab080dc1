"""`router history`."""

import re
import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Annotated

import typer

from router.cli import records
from router.cli.invocation import Invocation
from router.core.errors import RouterError, closest
from router.intent.parameters import dates
from router.store.history import Filter, History, Outcome, Sessions

app = typer.Typer(add_completion=False, help="The audit log: what was asked, what ran, and how it ended.")

Since = Annotated[str | None, typer.Option(metavar="WHEN", help="Such as 2h, today, `3 days ago` or 2026-05-01.")]
Here = Annotated[bool, typer.Option("--here", help="Only in this folder and below.")]
Limit = Annotated[int, typer.Option("--limit", "-n", min=0, max=10**12, metavar="N", help="How many; 0 for all.")]
UNITS = {"m": 60, "h": 3600, "d": 86_400, "w": 604_800}
STYLES = {"ok": "green", "failed": "red", "unfinished": "red", "blocked": "red", "declined": "dim", "no_match": "dim"}


@app.command("list")
def list_requests(
    context: typer.Context,
    limit: Limit = 20,
    search: Annotated[str | None, typer.Option(metavar="TEXT", help="The request holds this text.")] = None,
    capability: Annotated[str | None, typer.Option(metavar="GLOB", help="Such as git.push or 'git.*'.")] = None,
    outcome: Annotated[list[str] | None, typer.Option(metavar="NAME", help=f"{', '.join(Outcome)}.")] = None,
    since: Since = None,
    session: Annotated[str | None, typer.Option(metavar="NAME", help="Only in this session.")] = None,
    here: Here = False,
) -> None:
    """List the latest requests. With --json, each whole record is a line of JSON."""
    invocation: Invocation = context.obj
    history = _history(invocation)
    for name in set(outcome or ()) - set(Outcome):
        raise RouterError(f"there is no outcome `{name}`", hint=closest(name, Outcome) or f"try {', '.join(Outcome)}")
    session = session and Sessions(history).named(session).id
    wanted = replace(_filter(invocation, since, here), text=search, capability=capability, session=session)
    found = history.find(replace(wanted, outcomes=tuple(outcome or ())), limit)
    if invocation.options.json:
        for record in found:
            invocation.print_json(record.to_dict(), verbatim=True)
        return
    rows = [
        (
            one.id,
            records.moment(one.started),
            one.text,
            ", ".join(step["capability"] for step in one.own_steps),
            one.outcome,
            records.duration(one.seconds),
        )
        for one in found
    ]
    _print(invocation, ["id", "when", "request", "capability", "outcome", "took"], rows)


@app.command()
def show(
    context: typer.Context, number: Annotated[int | None, typer.Argument(metavar="[ID]", min=1, max=10**12)] = None
) -> None:
    """Show all that is known of a request, or else of the last."""
    invocation: Invocation = context.obj
    record = next(_history(invocation).find(Filter(id=number), 1), None)
    if record is None:
        raise RouterError(f"there is no request {number or 'yet'}", hint="`router history` lists them")
    if invocation.options.json:
        invocation.print_json(record.to_dict(), verbatim=True)
    else:
        invocation.print_facts((name, fact) for name, fact in records.facts(record) if fact)


@app.command()
def stats(context: typer.Context, since: Since = None, here: Here = False, limit: Limit = 15) -> None:
    """Count outcomes, and show the capabilities that run most."""
    invocation: Invocation = context.obj
    figures = _history(invocation).statistics(_filter(invocation, since, here))
    if invocation.options.json:
        invocation.print_json(figures)
        return
    outcomes = ", ".join(f"{count:,} {name}" for name, count in figures["outcomes"].items())
    invocation.terminal.out(f"{figures['requests']:,} requests" + (f": {outcomes}" if outcomes else ""))
    rows = [
        (one["capability"], one["requests"], one["failed"], records.duration(one["median_seconds"]))
        for one in figures["capabilities"][: limit or None]
    ]
    if rows:
        invocation.print_table(["capability", "runs", "failed", "median"], rows)


@app.command()
def unmatched(context: typer.Context, since: Since = None, here: Here = False, limit: Limit = 20) -> None:
    """List the requests that weren't understood, the most frequent first."""
    invocation: Invocation = context.obj
    wanted = replace(_filter(invocation, since, here), outcomes=(Outcome.NO_MATCH, Outcome.UNSURE))
    phrases = _history(invocation).phrases(wanted)[: limit or None]
    if invocation.options.json:
        for phrase in phrases:
            invocation.print_json(phrase)
        return
    _print(
        invocation, ["times", "request", "nearest"], [(one["count"], one["text"], one["nearest"]) for one in phrases]
    )
    if phrases and (terminal := invocation.terminal).screen.stdout_tty:
        terminal.say(terminal.paint("`router capabilities teach ID PHRASE` gives one a meaning", "dim"))


@app.command()
def clear(context: typer.Context) -> None:
    """Delete every request and session, and the logs."""
    invocation: Invocation = context.obj
    invocation.confirm_loss("Delete the whole history, with its sessions and the servers' logs?")
    runtime = invocation.router.runtime
    runtime.history.file.erase()
    runtime.conversations.erase()
    for log in (*(runtime.home.state / "logs").glob("*"), *runtime.home.state.glob("*.log")):
        log.unlink(missing_ok=True)
    invocation.terminal.say("the history is empty")


def _history(invocation: Invocation) -> History:
    if not invocation.router.catalog.settings.history.enabled:
        invocation.terminal.say(invocation.terminal.paint("the history is off, so nothing new is recorded", "dim"))
    return invocation.router.runtime.history


def _filter(invocation: Invocation, since: str | None, here: bool) -> Filter:
    start = None if since is None else _moment(since, invocation)
    folder = str(invocation.router.cwd) if here else None
    return Filter(since=start, folder=folder)


def _moment(text: str, invocation: Invocation) -> float:
    if short := re.fullmatch(r"(\d{1,6})([mhdw])", text):
        return time.time() - int(short[1]) * UNITS[short[2]]
    now = dates.now_in(invocation.router.context())
    if (moment := dates.read_moment(text, now)) is None:
        raise RouterError(f"`{text}` is not a time", hint="try 2h, today, `3 days ago` or 2026-05-01")
    return datetime.fromisoformat(dates.as_timestamp(moment, now)).timestamp()


def _print(invocation: Invocation, columns: list[str], rows: Sequence[Sequence[object]]) -> None:
    if rows:
        invocation.print_table(columns, rows, styles={"outcome": STYLES}, wrapped=["request", "capability"])
    else:
        invocation.terminal.say("no requests")
