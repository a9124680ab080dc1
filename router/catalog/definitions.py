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

    when: When | None = Field(None, description="Of several, the first is taken that holds and whose copies fit.")
    paths: Many[str] = Field((), description="Files and folders to put back as they were. What is new there goes.")
    keeps_copies: bool = Field(
        True, alias="copy", description="False for a step that only creates, or changes modes and owners."
    )
    depth: int | None = Field(None, ge=0, description="How far below `paths` it reaches. The default is all the way.")
    git: Literal["refs", "tracked", "untracked", "ignored"] | None = Field(
        None,
        description="The repository's refs, index, stashes and settings. Each word after `refs` adds those files "
        "of the working tree.",
    )
    within: Many[str] = Field((), description="The only paths of the working tree that it touches.")
    reported: bool = Field(False, description="Its preview and its script say what they change, in ROUTER_REPORT.")
    command: Command | None = Field(None, description="It does the opposite, with the step's values.")
    skip: bool = Field(False, description="Nothing that it does is worth undoing, so undo passes over it.")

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
        return [self.paths, self.within, *([command.commands, command.cwd, command.env] if command else [])]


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

    description: str = ""
    disabled: bool = False


class ToolCall(Model):
    tool: str
    arguments: FreeForm = {}


class Lookup(ToolCall):
    """A tool of the same server that only reads, and lists labelled things."""

    patterns: Many[Regex] = Field(description="With the groups `label` and `value`. Earlier ones win.")
    ignore: Many[str] = Field((), description="Words that people add to a label, such as `button`.")
    partial: bool = Field(False, description="Some of a label's words are enough.")

    @model_validator(mode="after")
    def _has_groups(self) -> Self:
        if not all({"label", "value"} <= re.compile(pattern).groupindex.keys() for pattern in self.patterns):
            raise ValueError("each pattern needs the groups `(?P<label>...)` and `(?P<value>...)`")
        return self


class KnownServer(Definition):
    """A kind of server. A route that names it goes to whichever configured server is one."""

    tools: Many[str] = Field(min_length=1, description="A server is of this kind if it lists all of these.")
    only: bool = Field(False, description="It must also list no others, since these names are common.")

    def fits(self, listed: Collection[str]) -> bool:
        return set(listed) == set(self.tools) if self.only else set(listed) >= set(self.tools)


class Show(Model):
    """What to print of a JSON result. A plain list is short for `fields`."""

    source: str = Field("", alias="from", description="The path of the list or object, inside the result.")
    fields: Many[str] = Field(min_length=1, description="Paths such as `user.login`, or `*` for every field.")

    _short_form = short_for("fields", list, str)


class McpTool(Binding):
    server: str = Field(description="A configured server, or a kind under `knownServers`.")
    tool: str
    arguments: FreeForm | None = Field(None, description="The default passes each parameter under its own name.")
    priority: Priority | None = None
    when: When | None = None
    timeout: float | None = Field(None, gt=0)
    first: Many[ToolCall] = Field((), description="Calls to the same server that prepare for this one.")
    lookup: dict[str, Lookup] = Field({}, description="Arguments that are said as a label, and sent as its id.")
    unless: Regex | None = Field(None, description="If a safe step's answer matches, the next route runs.")
    save_to: str | None = Field(
        None, description="A folder or a new file, for the files that it returns.", exclude_if=not_
    )
    files_only: bool = Field(False, description="Print the names of the files that it returns, and not its text.")
    rewrite: dict[Regex, str] = Field({}, description="Replacements for its text, made in order.")
    defaults: FreeForm = Field({}, description="Values for parameters that weren't said.", exclude_if=not_)
    values: dict[str, FreeForm] = Field(
        {}, description="For a parameter, what this tool calls its values. `[]` sends none.", exclude_if=not_
    )
    split: Many[str] = Field((), description="Parameters that are sent as a list of words.", exclude_if=not_)
    show: Show | None = Field(None, description="The fields to print, of a JSON result.", exclude_if=not_)
    if_named: bool = Field(False, description="Take it only if the request names the server.", exclude_if=not_)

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

    output: Regex = Field(description="A regular expression, sought in all that the program printed.")
    message: str


class Script(Command):
    when: When | None = None
    fail_if: FailIf | None = Field(None, exclude_if=not_)


class Hooks(Model):
    before: Many[str] = ()
    after: Many[str] = ()
    on_error: Many[str] = ()


class Example(Model):
    """A phrase and what it should mean. A plain string is short for `say`."""

    say: str
    parameters: dict[str, Any] | None = None
    match: bool = Field(True, description="False for a phrase that must not run this capability.")

    _short_form = short_for("say", str)


class Capability(Definition, Supplied):
    extends: bool | None = Field(
        None, description="Keep the other fields of the built-in with this id, though it has a route.", exclude=True
    )
    examples: Many[str] = ()
    counter_examples: Many[str] = Field((), description="Phrases that sound alike and mean something else.")
    spoken: bool = Field(True, description="False keeps sentences from it. It runs by its id, or as a model's tool.")
    secondary: bool = Field(False, description="Match it only by name, or where no other capability is sure.")
    cues: Many[str] = Field((), description="Phrases that ask for a secondary capability, and rule out the others.")
    open_ended: bool = Field(False, description="It takes a task in any words, so none is left over.")
    threshold: float | None = Field(None, ge=0, le=1, description="The confidence below which the router asks.")
    parameters: dict[str, Parameter] = {}
    open_parameters: bool = Field(False, description="A call may give values under other names too, as text.")
    effect: Effect = Effect.WRITE
    priority: Priority = Priority.HIGH
    when: When | None = Field(None, description="Where it can run at all. Also breaks ties between capabilities.")
    hint: str | None = Field(None, description="How to get what is missing, when no route can run.")
    preview: Command | None = Field(
        None,
        description="A command that only reads, shown with the confirmation. Exit status 3 demands a yes in person.",
    )
    finds: Literal["reported"] | Command | None = Field(
        None,
        description="The paths that it lists, which `them` then means: `reported` by its script, or a command that "
        "prints them.",
        exclude_if=not_,
    )
    undo: Many[Undo] = Field((), description="How `router undo` takes its change back.", exclude_if=not_)
    native: Argv | None = Field(None, description="The usual command for the job, which is only shown, to teach it.")
    runs_project_code: bool = Field(False, description="Ask once in a folder that isn't trusted.")
    in_project: bool = Field(False, description="Run its scripts in the project's root, with the project's own tools.")
    mcp_tools: Many[McpTool] = ()
    covers: Many[str] = Field((), description="Tools, as server.tool, that do its job too, and so get its guards.")
    skills: Many[str] = ()
    scripts: Many[Script] = ()
    workflows: Many[str] = ()
    prompt: str | None = Field(None, description="A task for the configured model.")
    attach: Many[str] = Field((), description="Safe capabilities whose output goes to the model with the prompt.")
    as_tool: Literal["matching", "always", "confirm", "never"] = Field(
        "matching", description="When a model is offered it. With `confirm`, each of its calls needs a yes in person."
    )
    unattended: bool = Field(False, description="A model or a client may run it unasked, whatever its commands reach.")
    rules: Many[str] = ()
    hooks: Hooks = Hooks.model_construct()
    tests: Many[Example] = ()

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
        return {key for key in ACTION_KEYS if getattr(self, key)}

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
    greeting: str = ""
    done: str = ""
    failed: str = ""


class BareWords(Model):
    call: str = Field(description="The id of a safe capability.")
    parameter: str = Field(description="The parameter that takes the words.")


class Briefing(Model):
    """A read that a persona greets with. A plain string is short for `call`."""

    call: str = Field(description="The id of a safe capability.")
    parameters: dict[str, Any] = Field({}, alias="with")

    _short_form = short_for("call", str)


class Persona(Definition):
    name: str = ""
    nicknames: Many[str] = ()
    domains: Many[str] = Field((), description="Globs of the capabilities that it prefers, and is picked by.")
    bare_words: BareWords | None = Field(None, description="What a lone word or quotation asks of it.")
    briefing: Many[Briefing] = Field((), description="Reads whose first lines follow its greeting.")
    explain: bool = Field(False, description="Show and explain the command behind each step.")
    quiet: bool = Field(False, description="Say nothing that isn't a question or an error.")
    confirm: bool = Field(False, description="Ask before every step, safe or not.")
    voice: Voice = Voice.model_construct()
    prompt: str = ""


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
