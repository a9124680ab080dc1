"""What YAML files define: capabilities with their routes, personas and variables."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from operator import not_
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from router.catalog.commands import Argv, Command
from router.catalog.conditions import When
from router.catalog.parameters import Parameter
from router.core.errors import Location
from router.core.model import FreeForm, Internal, Many, Model, Regex, short_for
from router.core.types import Effect, Priority

_UNDO_WORDS = ("reported", "skip")
LayerName = Literal["builtin", "user", "project"]
LAYER_ORDER: tuple[LayerName, ...] = ("builtin", "user", "project")
ACTION_KEYS = ("mcp_tools", "skills", "scripts", "workflows", "prompt", "provided")
"""The keys of a capability that give it something to run."""


class Undo(Model):
    """Its keys combine. The plain words `reported` and `skip` are short for those keys."""

    when: When | None = Field(
        None, description="In a list of undos, the first is used whose `when` holds and whose copies fit."
    )
    paths: Many[str] = Field((), description="Files and folders to restore. Anything new in them is removed.")
    keeps_copies: bool = Field(
        True,
        alias="copy",
        description="False keeps no copies of `paths`: the step only creates, or changes modes and owners.",
    )
    depth: int | None = Field(None, ge=0, description="How many levels below `paths` to look. The default is all.")
    git: Literal["refs", "tracked", "untracked", "ignored"] | None = Field(
        None,
        description="`refs` restores refs, HEAD, the index, stashes, settings and a merge or rebase under way. Each "
        "later choice also restores those files of the working tree, and includes the one before.",
    )
    within: Many[str] = Field((), description="Pathspecs that narrow the working tree for `git`.")
    without: Many[str] = Field(
        (), description="Files and folders that the step leaves alone, of which `git` needs no copy.", exclude_if=not_
    )
    reported: bool = Field(False, description="The preview and the script list their changes in `ROUTER_REPORT`.")
    command: Command | None = Field(
        None,
        description="Reverses the step, with its values and in its folder. It must check for later changes itself.",
    )
    skip: bool = Field(False, description="Undo passes over the step, as for a build.")

    @model_validator(mode="before")
    @classmethod
    def _from_word(cls, value: Any) -> Any:
        if isinstance(value, str) and value not in _UNDO_WORDS:
            raise ValueError(f"`{value}` is no kind of undo\nfor a command, write `undo: {{command: {value}}}`")
        return {str(value): True} if isinstance(value, str) else value

    @model_validator(mode="after")
    def _has_a_kind(self) -> Self:
        if not (self.paths or self.git or self.reported or self.command or self.skip):
            raise ValueError("an undo needs one of `paths`, `git`, `reported`, `command` and `skip`")
        if self.within and self.git in (None, "refs"):
            raise ValueError("`within` narrows a working tree\nadd `git: tracked`, or use `paths`")
        return self

    @property
    def templates(self) -> list[Any]:
        command = self.command
        own = [self.paths, self.within, self.without]
        return [*own, *([command.commands, command.cwd, command.env] if command else [])]


@dataclass(frozen=True)
class Origin:
    """The highest layer that has a say in a definition."""

    layer: LayerName = "user"
    where: Location | None = None
    root: Path | None = None
    """The folder from which a relative program is found. None means the caller's."""
    author: LayerName = "user"
    """The highest layer that says what it runs."""


class Identity(Internal):
    id: str = ""
    origin: Origin = Field(Origin(), exclude=True)


class Binding(Internal):
    """What the loader knows of a route to a server."""

    kind: str = Field("", exclude=True)
    """The known server that the map names, once `server` is a configured one."""
    is_builtin: bool = Field(False, exclude=True)


class Supplied(Internal):
    """What a source other than YAML gives a capability."""

    provided: Mapping[str, Any] = Field({}, exclude=True)
    """Routes, by the name of their kind."""
    other_parameter: Parameter | None = Field(None, exclude=True)
    """What a value under an unlisted name is, where a tool's schema says."""


class Definition(Identity):
    """A named entry in a layer."""

    description: str = Field("", description="What it does, in plain words. Requests are matched against it.")
    disabled: bool = Field(False, description="Removes it, also where a lower layer defines it.")


class ToolCall(Model):
    tool: str = Field(description="The tool's name on the same server.")
    arguments: FreeForm = Field({}, description="Templates of its arguments.")


class Lookup(ToolCall):
    """A tool of the same server that only reads, and lists labelled things."""

    patterns: Many[Regex] = Field(
        description="Find the items in its answer, with the groups `label` and `value`. Earlier ones win."
    )
    ignore: Many[str] = Field((), description="Words that people add to a label, such as `button`.")
    partial: bool = Field(False, description="Part of a label is enough.")

    @model_validator(mode="after")
    def _has_groups(self) -> Self:
        if not all({"label", "value"} <= re.compile(pattern).groupindex.keys() for pattern in self.patterns):
            raise ValueError("each pattern needs the groups `(?P<label>...)` and `(?P<value>...)`")
        return self


class KnownServer(Definition):
    """A kind of server. A route that names it goes to whichever configured server is one."""

    tools: Many[str] = Field(min_length=1, description="A server is of this kind if it lists all of these.")
    only: bool = Field(False, description="It must also list no other tools.")

    def fits(self, listed: Collection[str]) -> bool:
        return set(listed) == set(self.tools) if self.only else set(listed) >= set(self.tools)


class Show(Model):
    """What to print of a JSON result. A plain list is short for `fields`."""

    source: str = Field("", alias="from", description="Where the list or object is, inside the result.")
    fields: Many[str] = Field(min_length=1, description="Paths such as `user.login`, or `*` for every field.")

    _short_form = short_for("fields", list, str)


class McpTool(Binding):
    server: str = Field(description="A configured server, or a kind under `knownServers`.")
    tool: str = Field(description="The tool's name.")
    arguments: FreeForm | None = Field(
        None, description="Templates, nested like the schema. Without it, each parameter is sent under its own name."
    )
    priority: Priority | None = Field(None, description="Overrides the capability's `priority`.")
    when: When | None = Field(None, description="The route is taken only if this holds.")
    timeout: float | None = Field(None, gt=0, description="Seconds. Overrides the server's.")
    first: Many[ToolCall] = Field((), description="Calls to make before this one. The plan shows them.")
    lookup: dict[str, Lookup] = Field(
        {},
        description="Arguments that are said as a label and sent as an id. The step fails unless exactly one item "
        "fits.",
    )
    unless: Regex | None = Field(None, description="If a `safe` step's answer matches, the next route runs.")
    save_to: str | None = Field(
        None, description="A folder or a new file, for the files that it returns.", exclude_if=not_
    )
    files_only: bool = Field(False, description="Print the paths of the files that it returns, and not its text.")
    rewrite: dict[Regex, str] = Field(
        {}, description="Patterns and their replacements, applied in order to what would be printed."
    )
    defaults: FreeForm = Field(
        {}, description="Values for parameters that weren't said, on this route only.", exclude_if=not_
    )
    values: dict[str, FreeForm] = Field(
        {},
        description="The tool's names for a parameter's values: `{state: {open: OPEN}}`. `[]` sends none.",
        exclude_if=not_,
    )
    split: Many[str] = Field((), description="Parameters that are sent as a list of words.", exclude_if=not_)
    show: Show | None = Field(
        None,
        description="The fields to print of a JSON result. A result of another shape is printed whole.",
        exclude_if=not_,
    )
    if_named: bool = Field(
        False,
        description="For a kind of server: take this route only if the request names the server.",
        exclude_if=not_,
    )

    @model_validator(mode="after")
    def _has_valid_replacements(self) -> Self:
        try:
            self.rewritten("")
        except (re.error, IndexError) as error:
            raise ValueError(f"a replacement under `rewrite` doesn't fit its pattern: {error}") from None
        return self

    @property
    def calls(self) -> list[tuple[str, Mapping[str, Any] | None]]:
        """Each tool that it calls, with the templates of its arguments."""
        others = (*self.first, *self.lookup.values())
        return [(self.tool, self.arguments), *((call.tool, call.arguments) for call in others)]

    def rewritten(self, text: str) -> str:
        for pattern, replacement in self.rewrite.items():
            text = re.sub(pattern, replacement, text)
        return text


class FailIf(Model):
    """For a program that exits with 0 though it didn't do its job."""

    output: Regex = Field(
        description="Sought in the first and last million characters of each stream, which then goes through a pipe."
    )
    message: str = Field(description="The error to show.")
    command: Argv | None = Field(
        None,
        description="A command that only reads. It runs afterwards, and its output is searched instead.",
        exclude_if=not_,
    )
    keeps_terminal: bool = Field(
        False,
        description="On a terminal, the program gets one instead of a pipe, and only its standard output is searched.",
        exclude_if=not_,
    )


class Script(Command):
    when: When | None = Field(None, description="The route is taken only if this holds.")
    fail_if: FailIf | None = Field(None, exclude_if=not_, description="Output that means failure.")
    only_adds: bool = Field(
        False, description="On this route nothing is lost, so a `destructive` capability is a `write`.", exclude_if=not_
    )
    preview: Argv | None = Field(
        None,
        description="This route's own `preview`, run with its `cwd` and `env`. Not for a program's calls.",
        exclude_if=not_,
    )


class Hooks(Model):
    before: Many[str] = Field((), description="Run before the step. A failure stops it.")
    after: Many[str] = Field((), description="Run after it succeeds.")
    on_error: Many[str] = Field((), description="Run after it fails.")


class Example(Model):
    """A phrase and what it should mean. A plain string is short for `say`."""

    say: str = Field(description="The phrase. It must be read as this capability, with no question asked.")
    parameters: dict[str, Any] | None = Field(None, description="Exactly the values that it must give.")
    match: bool = Field(True, description="False for a phrase that must not run this capability.")

    _short_form = short_for("say", str)


class Capability(Definition, Supplied):
    extends: bool | None = Field(
        None,
        description="Keep the other fields of the built-in with this id, although this entry has a route.",
        exclude=True,
    )
    examples: Many[str] = Field(
        (), description="Ways to ask for it. `{{name}}` marks a value, and declares that parameter."
    )
    counter_examples: Many[str] = Field(
        (), description="Look-alike phrases. A request nearer to one than to the examples doesn't run it."
    )
    spoken: bool = Field(True, description="False hides it from sentences. It still runs by id, or as a model's tool.")
    secondary: bool = Field(False, description="Match it only by name, or where no other capability is sure.")
    cues: Many[str] = Field(
        (),
        description="For a secondary capability: phrases of two words or more, such as `on lab`. If the request has "
        "one, no capability without it is sure.",
    )
    open_ended: bool = Field(False, description="Words that no parameter takes raise no doubt.")
    threshold: float | None = Field(None, ge=0, le=1, description="The confidence below which the router asks.")
    parameters: dict[str, Parameter] = Field({}, description="The values that it takes, by name.")
    open_parameters: bool = Field(False, description="A call by id may give undeclared values too, as text.")
    effect: Effect = Field(
        Effect.WRITE, description="`safe` runs at once, `write` asks, and `destructive` asks with no as the default."
    )
    offers_always: bool = Field(
        True, description='False asks each time, where one "always" would cover too much.', exclude_if=bool
    )
    priority: Priority = Field(
        Priority.HIGH, description="`high` tries its MCP tools before the other routes. The others try them last."
    )
    when: When | None = Field(None, description="Where it can run at all. Also breaks ties between capabilities.")
    hint: str | None = Field(None, description="What to tell the user when no route can run.")
    preview: Command | None = Field(
        None,
        description="A read-only command whose output the confirmation shows. Exit status 3 demands a yes in person.",
    )
    if_empty: str | None = Field(
        None,
        description="What a terminal is told if a safe script prints nothing. To find out, a quick one is run again.",
        exclude_if=not_,
    )
    if_done: str | None = Field(
        None, description="What to say after a script that succeeds in silence. It is a template.", exclude_if=not_
    )
    finds: Literal["reported"] | Command | None = Field(
        None,
        description="What a later `them` means: a command that prints paths, one a line or ended by NUL, or `reported`"
        " if the script lists them in `ROUTER_REPORT`.",
        exclude_if=not_,
    )
    undo: Many[Undo] = Field((), description="How `router undo` takes its change back.", exclude_if=not_)
    amend: str | None = Field(
        None,
        description="The capability that changes what this one did. A correction runs that, with the new values.",
        exclude_if=not_,
    )
    native: Argv | None = Field(
        None, description="The usual command for the job. The mentor and Alt-G show it, and it is never run."
    )
    runs_project_code: bool = Field(False, description="Ask once in a folder that isn't trusted.")
    in_project: bool = Field(
        False, description="Run its scripts in the project's root, with the project's tools first on PATH."
    )
    mcp_tools: Many[McpTool] = Field((), description="Routes to MCP tools.")
    covers: Many[str] = Field(
        (), description="Other tools, as `server.tool`, that do its job. They get its rules and hooks."
    )
    skills: Many[str] = Field((), description="Routes to skills, by name.")
    scripts: Many[Script] = Field((), description="Routes to commands.")
    workflows: Many[str] = Field((), description="Routes to workflows, which get its parameters.")
    prompt: str | None = Field(None, description="A task for the configured model.")
    attach: Many[str] = Field(
        (),
        description="Safe capabilities to run first, with any parameters of the same name. Their output joins the "
        "prompt.",
    )
    as_tool: Literal["matching", "always", "confirm", "never"] = Field(
        "matching", description="When a model is offered it. With `confirm`, each call needs a yes in person."
    )
    unattended: bool = Field(
        False,
        description="Models and clients may run its commands unasked, with any address. Paths are still checked, and a"
        " change still asks.",
    )
    rules: Many[str] = Field((), description="Rules that guard it, by name.")
    hooks: Hooks = Field(Hooks.model_construct(), description="Hooks that run around it, by name.")
    tests: Many[Example] = Field((), description="Phrases for `router capabilities test`. They are not examples.")

    def taking(self, names: Collection[str]) -> "Capability":
        """With a parameter for each of these names, if it takes any. In a batch, `path1` is one more `path`."""
        if not self.open_parameters or not (others := [name for name in names if name not in self.parameters]):
            return self
        if self.other_parameter:
            return self.model_copy(update={"parameters": self.parameters | dict.fromkeys(others, self.other_parameter)})
        optional = {"required": False, "default": None}
        own = {
            name: one.model_copy(update=optional) if f"{name}1" in others else one
            for name, one in self.parameters.items()
        }
        added = {
            name: self.parameters.get(name.rstrip("0123456789"), Parameter()).model_copy(update=optional)
            for name in others
        }
        return self.model_copy(update={"parameters": own | added})

    @property
    def actions(self) -> set[str]:
        """The keys under which it has something to run."""
        return set(filter(vars(self).get, ACTION_KEYS))

    @property
    def has_route(self) -> bool:
        """Rules and hooks count, since they can be all that it does."""
        return bool(self.actions or self.rules or self.hooks.before or self.hooks.after or self.hooks.on_error)

    @property
    def routines(self) -> list[tuple[str, str]]:
        """The section and the id of each skill, workflow and tool script that it runs."""
        skills = [("skills", name.removeprefix("@skill://")) for name in self.skills]
        tools = [("tools", self.provided["tool"])] if "tool" in self.provided else []
        return [*skills, *(("workflows", name) for name in self.workflows), *tools]


class Voice(Model):
    greeting: str = Field("", description="Said when it is chosen.")
    done: str = Field("", description="Said after a success.")
    failed: str = Field("", description="Said after a failure.")


class BareWords(Model):
    call: str = Field(description="The id of a safe capability.")
    parameter: str = Field(description="The parameter that takes the words.")


class Briefing(Model):
    """A read that a persona greets with. A plain string is short for `call`."""

    call: str = Field(description="The id of a safe capability.")
    parameters: dict[str, Any] = Field({}, alias="with", description="The values for `call`.")

    _short_form = short_for("call", str)


class Persona(Definition):
    name: str = Field("", description="Its full name.")
    nicknames: Many[str] = Field((), description="Words that address it. Choose ones that no request starts with.")
    domains: Many[str] = Field(
        (), description="Globs of the capabilities that it prefers. With no persona chosen, the closest glob picks one."
    )
    bare_words: BareWords | None = Field(None, description="What to run for a lone word or quotation.")
    briefing: Many[Briefing] = Field(
        (), description="Reads that follow its greeting, five lines each. One that would ask or fails is left out."
    )
    explain: bool = Field(
        False, description="Explain each step, and show the capability's `native` command or else its script."
    )
    quiet: bool = Field(False, description="Say nothing that isn't a question or an error.")
    confirm: bool = Field(False, description="Ask before every step, safe or not.")
    voice: Voice = Field(Voice.model_construct(), description="Its own lines.")
    prompt: str = Field("", description="Added to a model's instructions.")


class Variable(Definition):
    """Text, or what a command prints. A plain string is short for `value`."""

    value: str | None = Field(None, description="It may name other variables.")
    run: Argv | None = Field(None, description="A command that only reads.")
    shell: str | None = Field(None, description="The same, as a line for `sh`.")
    timeout: float = Field(10, gt=0, description="Seconds.")
    secret: bool = Field(False, description="Keep the value out of plans, history and logs.")

    _short_form = short_for("value")

    @model_validator(mode="after")
    def _one_form(self) -> Self:
        if (self.value is None) == (self.command is None):
            raise ValueError("a variable needs one of `value`, `run` and `shell`")
        return self

    @property
    def command(self) -> Command | None:
        if self.run is None and self.shell is None:
            return None
        return Command(run=self.run, shell=self.shell, timeout=self.timeout)
