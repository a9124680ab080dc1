"""`router capabilities check`."""

from collections.abc import Iterator, Sequence
from itertools import chain

import typer

from router.catalog.definitions import Capability
from router.cli.commands.capabilities.drafts import Drafts, Finding, line_with
from router.cli.commands.capabilities.overlaps import overlaps
from router.cli.invocation import Invocation
from router.cli.mistakes import reviewed
from router.core.errors import ExitCode, RouterError, closest
from router.core.templates import Variables, names_in
from router.core.text import counted
from router.core.types import Effect
from router.planning.processes import process_for, stranded_options

NEAR_MISS = 75


def check(context: typer.Context) -> int:
    """Report each mistake in the YAML, and capabilities that take each other's phrases. Runs nothing."""
    invocation: Invocation = context.obj
    terminal, drafts = invocation.terminal, Drafts(invocation)
    try:
        problems: Sequence[RouterError] = drafts.catalog.problems
    except RouterError as error:  # config.yaml is broken, and nothing can be read without it
        findings, count = [Finding("error", one) for one in reviewed([error], invocation, as_if_trusted=True)], 0
    else:
        findings = [Finding("error", one) for one in reviewed(problems, invocation, as_if_trusted=True)]
        findings += chain(*(_faults(one, drafts) for one in drafts.own), overlaps(drafts), _loose_ends(drafts))
        findings += _personas(drafts)
        findings += [Finding("warning", fault) for fault in drafts.catalog.task_faults.values()]
        count = len(drafts.catalog.capabilities)
    findings.sort(key=lambda one: (str((where := one.to_dict())["file"]), where["line"] or 0))
    errors = sum(one.severity == "error" for one in findings)
    if invocation.options.json:
        invocation.print_json({"capabilities": count, "findings": [one.to_dict() for one in findings]})
    else:
        for one in findings:
            terminal.report(one.error, one.severity)
        totals = ((errors, "error"), (len(findings) - errors, "warning"))
        summary = ", ".join(counted(number, noun) for number, noun in totals if number)
        terminal.say(summary or terminal.paint(f"{count} capabilities, and nothing is wrong", "green"))
    return ExitCode.USAGE if errors else ExitCode.OK


def _faults(capability: Capability, drafts: Drafts) -> Iterator[Finding]:
    """What loads, and would then not work. A server or program may be missing only here, so that is a warning."""
    catalog = drafts.catalog
    for tool in capability.mcp_tools:
        is_known = ("mcpServers", tool.server) in catalog.origins or tool.server in catalog.maps.known
        if not is_known and line_with(tool.server, capability):
            hint = closest(tool.server, catalog.servers) or "add it with `router mcp add`"
            yield Finding.at(tool.server, capability, f"server `{tool.server}` is not configured", hint)
    for script in capability.scripts if not capability.in_project else ():
        if script.run and not (script.when or script.cwd or names_in(script.run[0])):
            bare = script.model_copy(update={"run": script.run[:1], "env": {}})
            try:
                process_for(bare, Variables(drafts.context), capability.origin.root)
            except RouterError as error:
                if line_with(script.run[0], capability):
                    yield Finding.at(script.run[0], capability, error.message, error.hint)
    yield from _stranded_options(capability)
    for test in capability.tests:
        for name in (test.parameters or {}).keys() - capability.parameters.keys():
            message = f"a test expects `{name}`, which is no parameter"
            yield Finding.at(test.say, capability, message, closest(name, capability.parameters), "error")
    if not (capability.examples or capability.description):
        hint = "add `examples:` with a phrase or two"
        yield Finding.at(capability.id, capability, f"nothing says how to ask for `{capability.id}`", hint)


def _stranded_options(capability: Capability) -> Iterator[Finding]:
    """Such a route is refused only where the value is left out, so this is a warning."""
    for script in capability.scripts:
        for option, name in stranded_options(
            script, capability.parameters, script.when.parameters if script.when else ()
        ):
            if line_with(option, capability):
                message = f"where `{{{{{name}}}}}` is left out, `{option}` may take the next argument in its place"
                hint = f'give `{name}` the `flag: {option}` in place of the option, or `flag: ""` if it is a switch'
                yield Finding.at(option, capability, message, hint)


def _loose_ends(drafts: Drafts) -> Iterator[Finding]:
    """Overrides and guards that reach nothing. Their target may exist elsewhere, so only a near miss is reported."""
    catalog = drafts.catalog
    ids = [*catalog.capabilities, *catalog.disabled - catalog.unattached]
    for name in catalog.unattached:
        if hint := closest(name, ids, cutoff=NEAR_MISS):
            where = catalog.origins["capabilities", name].where
            yield Finding("warning", RouterError(f"there is no `{name}` to override", where=where, hint=hint))
    listed = {name for one in catalog.capabilities.values() for name in one.rules}
    for rule in catalog.rules.values() if not catalog.broken else ():
        if rule.origin.layer != "builtin" and not (rule.is_guidance or rule.applies_to or rule.id in listed):
            hint = "give it `applies_to`, or list it under a capability's `rules:`"
            yield Finding(
                "warning", RouterError(f"rule `{rule.id}` guards nothing", where=rule.origin.where, hint=hint)
            )


def _personas(drafts: Drafts) -> Iterator[Finding]:
    """A persona passes over a call that it can't make, so only this tells why."""
    capabilities = drafts.catalog.capabilities
    for persona in (one for one in drafts.catalog.personas.values() if one.origin.layer != "builtin"):
        calls = [(read.call, list(read.parameters)) for read in persona.briefing]
        calls += [(persona.bare_words.call, [persona.bare_words.parameter])] if persona.bare_words else []
        for name, values in calls:
            if (called := capabilities.get(name)) is None:
                fault, hint = "is not defined here", closest(name, capabilities)
            elif called.effect != Effect.SAFE:
                fault, hint = "is not `safe`", "a persona only reads"
            elif unknown := [value for value in values if value not in called.parameters]:
                fault, hint = f"has no parameter `{unknown[0]}`", closest(unknown[0], called.parameters)
            else:
                continue
            message = f"persona `{persona.id}` calls `{name}`, which {fault}"
            yield Finding("warning", RouterError(message, where=persona.origin.where, hint=hint))
