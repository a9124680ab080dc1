"""`router capabilities check`."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise, product
from pathlib import Path

import typer

from router.catalog.definitions import Capability
from router.catalog.documents import read_text
from router.catalog.sources.yaml_files import is_read
from router.cli.commands.capabilities.drafts import Drafts, Finding, line_with
from router.cli.commands.capabilities.overlaps import overlaps
from router.cli.invocation import Invocation
from router.cli.mistakes import reviewed
from router.core.errors import ExitCode, Location, RouterError, closest
from router.core.templates import STANDARD, Variables, as_text, names_in, parameters_in
from router.core.text import counted
from router.core.types import Effect, as_list
from router.execution.routes.script import parameters_used
from router.planning.processes import process_for, stranded_options, variable_for

NEAR_MISS = 75
_NEAR_PLACEHOLDER = re.compile(r"\{\{\w+(?: \w+)+\}\}|(?<!\{)\$?\{\w+\}(?!\})|<[a-z_]+>")
_SECTION = re.compile(r'^[{\s]*"?(?:capabilities|personas|workflows)"?:', re.MULTILINE)

Suspect = tuple[str, str, str | None]
"""A text of the YAML, what seems wrong with it, and a hint. It may be meant, so it is only a warning."""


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
        findings += chain(_personas(drafts), _stray_files(drafts))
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
    """What loads, and would then not work."""
    doubts = _missing(capability, drafts), _placeholders(capability, drafts), _scripts(capability), _values(capability)
    for text, message, hint in chain(*doubts):
        if line_with(text, capability):  # else it is inherited, and none of this author's doing
            yield Finding.at(text, capability, message, hint)
    for test in capability.tests:
        for name in (test.parameters or {}).keys() - capability.parameters.keys():
            message = f"a test expects `{name}`, which is no parameter"
            yield Finding.at(test.say, capability, message, closest(name, capability.parameters), "error")
    if not (capability.examples or capability.description):
        hint = "add `examples:` with a phrase or two"
        yield Finding.at(capability.id, capability, f"nothing says how to ask for `{capability.id}`", hint)


def _missing(capability: Capability, drafts: Drafts) -> Iterator[Suspect]:
    """Servers and programs. They may be missing only here."""
    catalog = drafts.catalog
    for tool in capability.mcp_tools:
        if ("mcpServers", tool.server) not in catalog.origins and tool.server not in catalog.maps.known:
            hint = closest(tool.server, catalog.servers) or "add it with `router mcp add`"
            yield tool.server, f"server `{tool.server}` is not configured", hint
    for script in capability.scripts if not capability.in_project else ():
        if script.run and not (script.when or script.cwd or names_in(program := script.run[0])):
            bare = script.model_copy(update={"run": (program,), "env": {}})
            try:
                process_for(bare, Variables(drafts.context), capability.origin.root)
            except RouterError as error:
                is_relative = capability.origin.layer == "user" and program.startswith("./")
                hint = "a relative path starts at the caller's folder; write the full one, or `@user://PATH`"
                yield program, error.message, hint if is_relative else error.hint


def _placeholders(capability: Capability, drafts: Drafts) -> Iterator[Suspect]:
    """Other tools' ways to write one, which are plain text here."""
    for found in filter(None, map(_NEAR_PLACEHOLDER.search, capability.examples)):
        name = "_".join(re.findall(r"\w+", found[0]))
        yield found[0], f"`{found[0]}` is plain text, and takes no value", f"write `{{{{{name}}}}}`"
    for script, name in product(capability.scripts, capability.parameters):
        for other in names_in(script.text) - {*STANDARD, *capability.parameters, *drafts.catalog.variables}:
            if other.lower() == name.lower():
                yield other, f"unknown placeholder `{{{{{other}}}}}`", f"the closest is `{name}`"
        words = re.findall(r"\$?\w+", (script.shell or "").replace("${", "$"))
        if f"${name}" in words and name not in (*words, *script.env):
            yield name, f"nothing sets `${name}` in this shell line", f'write "${variable_for(name)}"'


def _scripts(capability: Capability) -> Iterator[Suspect]:
    for script in capability.scripts:
        tested = script.when.parameters if script.when else ()
        for option, name in stranded_options(script, capability.parameters, tested):
            message = f"where `{{{{{name}}}}}` is left out, `{option}` may take the next argument in its place"
            hint = f'give `{name}` the `flag: {option}` in place of the option, or `flag: ""` if it is a switch'
            yield option, message, hint
    for first, later in pairwise(capability.scripts):
        is_same_program = first.run and later.run and first.run[0] == later.run[0]
        if is_same_program and not (first.when or later.when) and names_in(later.text) <= names_in(first.text):
            message = f"`{later.text}` never runs: scripts are alternatives, and only the first that can run does"
            yield "scripts", message, "to run one after the other, write `scripts: [{chain: [FIRST, SECOND]}]`"


def _values(capability: Capability) -> Iterator[Suspect]:
    parameters = capability.parameters
    for name, one in parameters.items():
        known = {word.lower() for choice, others in one.choices.items() for word in (choice, *others)}
        for default in (as_text(item) for item in as_list(one.default) if known and not names_in(item)):
            if default.lower() not in known:
                yield default, f"the default of `{name}` is none of its choices", f"use {', '.join(one.choices)}"
    uses = [parameters_used(script, capability) for script in capability.scripts]
    if capability.actions == {"scripts"} and None not in uses:
        used = {name for one in uses for name in one or ()} | names_in(
            [(one.flag, one.default) for one in parameters.values()]
        )
        conditions = [capability.when, *(script.when for script in capability.scripts)]
        used |= {name for when in conditions if when for name in when.parameters}
        for name in sorted(parameters_in(capability.examples) - {name.partition(".")[0] for name in used}):
            hint = closest(name, parameters.keys() - {name}) or f"put `{{{{{name}}}}}` in the command"
            yield name, f"an example takes `{name}`, and no script uses it", hint


def _stray_files(drafts: Drafts) -> Iterator[Finding]:
    """Files that look like definitions, and lie where none are read."""
    for layer in drafts.site.layers[1:]:
        misplaced = [*layer.folder.glob("*.y*ml"), *layer.folder.glob("*/*.y*ml")]
        misplaced = [path for path in misplaced if not is_read(path, layer)]
        misnamed = [path for path in layer.folder.glob("capabilities/*") if path.suffix in ("", ".txt", ".json")]
        for path in (path for path in (*misplaced, *misnamed) if _has_definitions(path)):
            hint = f"save it as {layer.folder / 'capabilities' / path.stem}.yaml"
            yield Finding("warning", RouterError("this file is not read", where=Location(path), hint=hint))


def _has_definitions(path: Path) -> bool:
    try:
        return path.is_file() and not path.name.startswith(".") and bool(_SECTION.search(read_text(path)))
    except RouterError:
        return False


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
