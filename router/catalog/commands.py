"""Commands as YAML spells them. All but `shell` are split into arguments before any value is seen."""

import re
import shlex
from operator import not_
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from router.core.model import Many, Model, short_for
from router.core.templates import PLACEHOLDER

QUOTED = re.compile(r"""'[^']*'|"(?:\\.|[^"\\])*"|\\.""", re.DOTALL)
_SHELL_SYNTAX = re.compile(r"&&|\|\||[|;<>`*]|&(?=\s|$)|\$(?:\w+|[({])|\n(?=\s*\S)|^\w+=|^(?:cd|export|source)(?= )")
_HOME = re.compile(rf"(?P<quoted>{QUOTED.pattern})|(?<=\s)~(?![^/\s])", re.DOTALL)


def needs_shell(command: str) -> str | None:
    """The first thing in it that only a shell would understand."""
    syntax = _SHELL_SYNTAX.search(QUOTED.sub("_", command))
    return None if syntax is None else "a second line" if syntax[0] == "\n" else f"`{syntax[0]}`"


def _split(command: Any) -> Any:
    if not isinstance(command, str):
        return command
    command = PLACEHOLDER.sub(r"{{\1}}", command.strip())
    if found := needs_shell(command):
        form = {"`|`": "`pipe:` or ", "`&&`": "`chain:` or "}.get(found, "")
        hint = f"use {form}`shell:`, or quote it if it is text"
        if re.fullmatch(r"`\$[a-z_]+`", found):
            hint = f"for a parameter's value, write `{{{{{found[2:-1]}}}}}`"
        raise ValueError(f"{found} needs a shell, and none sees this command\n{hint}")
    if command.startswith("@tool://"):
        raise ValueError("a tool script is called, not run\nuse `call:` and `with:` in a workflow's step")
    try:
        return shlex.split(_HOME.sub(lambda found: found["quoted"] or "{{Home}}", command))
    except ValueError as error:
        raise ValueError(f"this command has {str(error).lower()}\nclose the quote, or escape it") from None


Argv = Annotated[tuple[str, ...], Field(min_length=1), BeforeValidator(_split, json_schema_input_type=str | list[str])]


class Command(Model):
    """A program to run. A plain string is short for `run`."""

    run: Argv | None = Field(
        None, description="A program and its arguments. No shell sees it. An unquoted `~` is your home folder."
    )
    # Left out of dumps where unused, so that the digests of stored approvals still match.
    pipe: Many[Argv] = Field(
        (),
        description="Commands joined as by `|`. It fails if any fails, unless a later one, such as `head`, cut it "
        "short.",
        exclude_if=not_,
    )
    chain: Many[Argv] = Field((), description="Commands joined as by `&&`.", exclude_if=not_)
    shell: str | None = Field(
        None, description="A line for `sh`. Parameters arrive as `ROUTER_ARG_<NAME>`, and variables through `env`."
    )
    cwd: str | None = Field(None, description="The folder to run in. The default is the caller's.")
    env: dict[str, str] = Field({}, description="More environment variables. Their values are templates.")
    timeout: float | None = Field(None, gt=0, description="Seconds. After that, the exit status is 124.")

    _short_form = short_for("run")

    @model_validator(mode="after")
    def _one_form(self) -> Self:
        if [self.run is not None, bool(self.pipe), bool(self.chain), self.shell is not None].count(True) != 1:
            raise ValueError("a command needs one of `run`, `pipe`, `chain` and `shell`")
        if self.shell and (placeholder := PLACEHOLDER.search(self.shell)):
            name = placeholder[1]
            raise ValueError(
                f"`{placeholder[0]}` would put a value into shell code\n"
                f'write "$ROUTER_ARG_{name.upper()}" for a parameter, or pass a variable through `env:`'
            )
        return self

    @property
    def commands(self) -> tuple[tuple[str, ...], ...]:
        """The arguments of each program that it starts. A `shell` line has none."""
        return (self.run,) if self.run else self.pipe or self.chain

    @property
    def separator(self) -> str:
        return " | " if self.pipe else " && "

    @property
    def text(self) -> str:
        """For searching: it isn't quoted."""
        return self.shell or self.separator.join(map(" ".join, self.commands))
