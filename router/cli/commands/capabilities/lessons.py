"""What the user has told the router to remember: phrases, and "always" answers."""

from typing import Annotated

import typer

from router.catalog import teaching
from router.cli.commands.capabilities.listing import Id
from router.cli.invocation import Invocation
from router.core.errors import RouterError, closest
from router.core.templates import PLACEHOLDER, names_in
from router.core.types import Effect
from router.intent.analysis import Intent
from router.planning.approvals import always_digest
from router.planning.planner import Planner
from router.planning.scope import Mode
from router.planning.tool_source import is_only_mapped


def teach(
    context: typer.Context, capability: Id, words: Annotated[list[str], typer.Argument(metavar="PHRASE")]
) -> None:
    """Make a phrase mean a capability. Write {{name}} where a parameter's value goes."""
    invocation: Invocation = context.obj
    router, terminal, phrase = invocation.router, invocation.terminal, " ".join(" ".join(words).split())
    planner = Planner(router.scope())
    found, scope = planner.capability(capability), planner.scope
    if found.id not in scope.catalog.capabilities and not is_only_mapped(found, scope.catalog):
        raise RouterError(f"`{found.id}` answers only to `router call`", hint="teach the capability that maps it")
    said = PLACEHOLDER.sub(r"\1", phrase)
    if found.effect != Effect.SAFE and not scope.parser.is_order(found.id, said, scope.context):
        message = f"“{phrase}” reads as a negation or a question, and `{found.id}` makes a change"
        raise RouterError(message, hint="teach it a phrase that says to do it")
    former = [name for name in teaching.owners_of(phrase, scope.catalog.capabilities) if name != found.id]
    teaching.teach(router.runtime.home, found, phrase)
    terminal.say(f"“{terminal.paint(phrase)}” now means {terminal.paint(found.id, 'bold')}")
    if former:
        terminal.warn(f"it no longer means `{'` or `'.join(former)}`; `router capabilities forget` undoes this")
    if not names_in(phrase):
        intents = router.parse_intent(phrase).intents
        if [one.capability for one in intents] != [found.id] or intents[0].doubts:
            reason = "; ".join(doubt for one in intents for doubt in one.doubts) or "it is read as something else"
            terminal.warn(f"it won't run at once all the same: {reason}")
    if invocation.options.json:
        invocation.print_json({"capability": found.id, "phrase": phrase, "taken_from": former})


def taught(context: typer.Context) -> None:
    """List the phrases that you taught."""
    invocation: Invocation = context.obj
    lessons = teaching.taught(invocation.router.runtime.home)
    if invocation.options.json:
        invocation.print_json({"taught": lessons})
    elif lessons:
        invocation.print_table(["id", "phrase"], [(name, one) for name, phrases in lessons.items() for one in phrases])
    else:
        invocation.terminal.say("nothing has been taught")


def forget(context: typer.Context, words: Annotated[list[str], typer.Argument(metavar="[ID] [PHRASE]")]) -> None:
    """Forget a taught phrase, or all that a capability was taught."""
    invocation: Invocation = context.obj
    home, terminal, said = invocation.router.runtime.home, invocation.terminal, " ".join(words)
    lessons = teaching.taught(home)
    removed = teaching.forget(home, None, said)
    if not removed and words[0] in lessons:
        removed = teaching.forget(home, words[0], " ".join(words[1:]) or None)
    if not removed:
        hint = closest(said, [*lessons, *(one for phrases in lessons.values() for one in phrases)])
        raise RouterError(f"`{said}` was not taught", hint=hint or "`router capabilities taught` lists what was")
    for name, phrase in removed:
        terminal.say(f"forgot that “{terminal.paint(phrase)}” means {terminal.paint(name, 'bold')}")
    if invocation.options.json:
        invocation.print_json({"forgotten": [{"capability": name, "phrase": phrase} for name, phrase in removed]})


def always(
    context: typer.Context,
    capability: Annotated[
        str | None, typer.Option("--revoke", metavar="ID", help="Ask again. Takes `all` too.")
    ] = None,
) -> None:
    """List the capabilities that you said "always" to, or withdraw that."""
    invocation: Invocation = context.obj
    preferences, terminal = invocation.router.runtime.services.preferences, invocation.terminal
    if capability is not None:
        if capability != "all" and capability not in preferences.always:
            hint = closest(capability, preferences.always) or "`router capabilities always` lists those that don't"
            raise RouterError(f"`{capability}` was never told not to ask", hint=hint)
        for name in [capability] if capability in preferences.always else preferences.always:
            preferences.ask_again(name)
            terminal.say(f"{terminal.paint(name, 'bold')} asks again")
    planner = Planner(invocation.router.scope(Mode.PREVIEW))
    projects = preferences.always
    allowed = {name: preferences.allowed_digest(name, planner.scope.project) for name in projects}
    holds = {name: digest is not None and digest == _digest_here(name, planner) for name, digest in allowed.items()}
    if invocation.options.json:
        invocation.print_json({"always": [{"capability": name, "holds_here": value} for name, value in holds.items()]})
    elif holds and capability is None:
        states = {True: "runs without asking", False: "asks"}
        rows = [(name, states[value], ", ".join(projects[name]) or "no project") for name, value in holds.items()]
        invocation.print_table(["id", "here", "said in"], rows)
    elif capability is None:
        terminal.say("every change asks first")


def _digest_here(name: str, planner: Planner) -> str | None:
    """Its route counts too: a workflow's steps are no part of its capability."""
    try:
        return always_digest(planner.step(Intent(name, 1.0), Mode.LATER))
    except RouterError:
        return None
