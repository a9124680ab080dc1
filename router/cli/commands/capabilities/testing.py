"""`router capabilities test`."""

from collections import Counter
from typing import Annotated

import typer

from router.catalog.definitions import Capability, Example
from router.cli.commands.capabilities.drafts import Drafts, line_with
from router.cli.commands.capabilities.listing import matches
from router.cli.invocation import Invocation
from router.core.errors import ExitCode, RouterError
from router.core.templates import as_text
from router.core.types import Json
from router.intent.analysis import Intent
from router.intent.parameters import convert

NOTHING = "nothing"


def test(
    context: typer.Context,
    capabilities: Annotated[list[str] | None, typer.Argument(metavar="[GLOB]...", show_default=False)] = None,
) -> int:
    """Read each `tests:` phrase, and show what is confused with what. Runs nothing, and exits 1 on a failure.

    Without a glob it tests your own and the project's capabilities. '*' adds the built-ins.
    """
    invocation: Invocation = context.obj
    terminal, drafts = invocation.terminal, Drafts(invocation)
    for problem in drafts.catalog.problems:
        terminal.report(problem)
    cases = [
        (one, case)
        for one in _chosen(drafts, capabilities)
        for case in one.tests
        if capabilities or _has_own_tests(one)
    ]
    failures = []
    for done, (capability, case) in enumerate(cases, 1):
        if terminal.cancelled.is_set():
            raise KeyboardInterrupt
        if failure := _failure(capability, case, drafts):
            failures.append(failure)
        terminal.progress("testing", done, len(cases))
    confusions = Counter((one["expected"], one["got"]) for one in failures if one["expected"] != one["got"])
    if invocation.options.json:
        pairs = [{"expected": meant, "got": got, "count": count} for (meant, got), count in confusions.most_common()]
        invocation.print_json({"tests": len(cases), "failures": failures, "confusions": pairs})
    else:
        _report(invocation, len(cases), failures, confusions)
    return ExitCode.USAGE if drafts.catalog.problems else ExitCode.FAILED if failures else ExitCode.OK


def _chosen(drafts: Drafts, globs: list[str] | None) -> list[Capability]:
    known = drafts.catalog.capabilities
    for glob in globs or ():
        if not any(matches(name, glob) for name in known):
            raise RouterError(f"no capability's id matches `{glob}`", hint="`router capabilities list` shows them all")
    return [one for name, one in known.items() if any(matches(name, glob) for glob in globs)] if globs else drafts.own


def _has_own_tests(capability: Capability) -> bool:
    """A built-in that is only amended keeps its own tests, which expect certain files."""
    return bool(line_with("tests", capability))


def _failure(capability: Capability, case: Example, drafts: Drafts) -> Json | None:
    intents = drafts.parser.parse(case.say, drafts.context).intents
    got = " then ".join(one.capability for one in intents) or NOTHING
    if not case.match:
        is_taken = any(one.capability == capability.id and not one.doubts for one in intents)
        reason = f"would run `{capability.id}`, and must not" if is_taken else None
    elif got != capability.id:
        reason = f"is read as `{got}`, not `{capability.id}`" if intents else f"matches nothing, not `{capability.id}`"
    elif intents[0].doubts:
        reason = f"would ask, as {'; '.join(intents[0].doubts)}"
        got = next((one.capability for one in intents[0].alternatives if one.capability in reason), got)
    else:
        reason = _wrong_values(capability, case, intents[0], drafts)
    if reason is None:
        return None
    where = line_with(case.say, capability) or capability.origin.where
    expected = capability.id if case.match else f"not {capability.id}"
    return {"where": str(where), "say": case.say, "expected": expected, "got": got, "reason": reason}


def _wrong_values(capability: Capability, case: Example, intent: Intent, drafts: Drafts) -> str | None:
    """A value that the test doesn't name must be left out, if it names any."""
    if case.parameters is None:
        return None
    for name in sorted(case.parameters.keys() | intent.parameters.keys()):
        if not (parameter := capability.parameters.get(name)):
            return f"expects `{name}`, which is no parameter"
        got, wanted = intent.parameters.get(name), case.parameters.get(name)
        try:
            lenient = parameter.model_copy(update={"exists": None})
            wanted = convert(name, lenient, wanted, drafts.context, drafts.catalog.nicknames)
        except RouterError as error:
            return f"expects a value that can't be: {error.message}"
        if _shown(parameter.default if got is None else got) != _shown(parameter.default if wanted is None else wanted):
            return f"gives {name} {_shown(got)}, not {_shown(wanted)}"
    return None


def _shown(value: object) -> str:
    return NOTHING if value is None else f"`{as_text(value)}`"


def _report(invocation: Invocation, count: int, failures: list[Json], confusions: Counter[tuple[str, str]]) -> None:
    terminal = invocation.terminal
    for one in failures:
        finding = terminal.paint(f"“{one['say']}” {one['reason']}")
        terminal.out(f"{terminal.paint(one['where'], 'dim', 1)}: {finding}")
    if confusions:
        terminal.write(1, b"\n")
        invocation.print_table(
            ["meant", "confused with", "times"], [(*pair, n) for pair, n in confusions.most_common()]
        )
    if count:
        terminal.say(terminal.paint(f"{count - len(failures)} of {count} passed", "red" if failures else "green"))
    else:
        terminal.say("there are no tests: list phrases under a capability's `tests:`, or name built-ins by a glob")
