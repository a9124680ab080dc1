"""The shell's commands for the model. Its context is the session's, so rewinding and resuming restore it."""

import json
from dataclasses import replace

from router.cli import requests
from router.cli.shell.slash import Shell
from router.core.errors import ExitCode, RouterError, closest
from router.core.text import counted
from router.core.types import Json
from router.execution.routes.model import ModelRoute, usable_model
from router.store.history import Session

SUMMARY_REQUEST = (
    "Summarise our conversation so that it can go on from the summary alone. Keep the goal, the decisions, "
    "the files that were changed, and what is left to do."
)
CHARACTERS_IN_TOKEN = 4
MODELS_SHOWN = 20


def ask(shell: Shell, request: str) -> int:
    if not request:
        raise RouterError("there is no request", hint="try `/ask what does this project do`")
    return requests.answer(shell.invocation, shell.invocation.router.plan_ask(request))


def model(shell: Shell, name: str) -> None:
    scope, terminal = shell.invocation.router.scope(), shell.invocation.terminal
    settings = usable_model(scope)
    from router.agent.provider import Provider

    try:
        served = Provider(settings, scope.context.env, terminal).models()
    except RouterError as error:  # not every endpoint lists its models
        served = []
        terminal.warn(error.message)
    if name:
        configured = scope.catalog.settings.model
        shell.session.remember(model=None if configured and name == configured.name else name)
        if served and name not in served:
            terminal.report(RouterError(f"`{name}` is not among its models", hint=closest(name, served)), "warning")
        terminal.say(f"this session now asks {terminal.paint(name, 'bold')}")
        return
    more = f", and {len(served) - MODELS_SHOWN} more" if len(served) > MODELS_SHOWN else ""
    facts = {"model": settings.name, "address": settings.base_url, "it serves": ", ".join(served[:MODELS_SHOWN]) + more}
    shell.invocation.print_facts((label, fact) for label, fact in facts.items() if fact)


def context(shell: Shell, _: str) -> None:
    usable_model(shell.invocation.router.scope())
    messages, calls = shell.session.messages(), _calls(shell.session)
    latest = next((turn for turn in reversed(shell.session.turns()) if turn.messages), None)
    # The server's last count is of what a summary has just replaced.
    total = calls[-1]["usage"].get("total_tokens") if calls and latest and not latest.is_summary else None
    estimate = len(json.dumps(messages, ensure_ascii=False)) // CHARACTERS_IN_TOKEN
    sent, received = (
        sum(call["usage"].get(f"{kind}_tokens", 0) for call in calls) for kind in ("prompt", "completion")
    )
    shell.invocation.print_facts(
        [
            ("messages", len(messages)),
            ("tokens", f"{total:,}, with the prompt and tools" if total else f"about {estimate:,}"),
            ("this session", f"{counted(len(calls), 'call')}, {sent:,} tokens in, {received:,} out"),
        ]
    )


def summary(shell: Shell, _: str) -> int:
    invocation, turn = shell.invocation, shell.session.turn
    plan, earlier = invocation.router.plan_ask(SUMMARY_REQUEST), len(shell.session.messages())
    selection = plan.steps[0].selection
    if isinstance(route := selection.route, ModelRoute):
        if not earlier:
            raise RouterError("nothing has been said to the model yet")
        selection.route = replace(route, settings=route.settings.model_copy(update={"max_tools": 0}))
    try:
        status = requests.answer(invocation, plan)
    finally:
        said, turn.messages = turn.messages, []
    if status == ExitCode.OK and said and said[-1]["content"].strip():
        turn.messages = [{"role": "user", "content": "Summarise our conversation so far."}, said[-1]]
        turn.is_summary = True
        note = f"The summary now stands for {earlier} messages. /rewind brings them back."
        invocation.terminal.say(invocation.terminal.paint(note, "dim"))
    return status


def _calls(session: Session) -> list[Json]:
    records = (record for turn in session.turns() for record in session.records(turn))
    return [event for record in records for event in record.events if event["event"] == "model_called"]
