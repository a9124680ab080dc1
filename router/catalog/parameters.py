"""A capability's parameters."""

import re
import shlex
from collections.abc import Mapping
from operator import not_
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from router.catalog.commands import Argv
from router.core.model import FreeForm, Many, Model, Regex
from router.core.templates import WHOLE

ValueType = Literal["string", "integer", "number", "boolean", "path", "url", "object"]
_LIST_TYPE = re.compile(r"(?:list|array)(?:\[(\w+)\]| of (\w+?)s?)?|(\w+)\[\]")


class Parameter(Model):
    """One value that a request can carry. A plain string is short for its type."""

    type: ValueType = Field("string", description="For a list, write `list[path]` or `[path]`.")
    is_list: bool = Field(False, alias="list", description="It takes several values.")
    description: str = Field(
        "", description="What it is. Its words, units, layouts and sample values guide the reader."
    )
    required: bool = Field(False, description="It is asked for if it wasn't said.")
    default: Any = Field(None, description="The value if none was said. It may hold placeholders.")
    format: str | None = Field(
        None,
        description="For a string: `text` (free text), `word`, `glob`, `email`, `date`, `time`, `date-time`, `period`,"
        " `timezone`, `branch` (one that exists), `revision` or `persona`. For an integer: `size` or "
        "`duration`.",
    )
    choices: dict[str, Many[str]] = Field(
        {}, description="The allowed values: a list, or each with other names for it."
    )
    choices_from: Argv | None = Field(
        None, description="A command that prints the allowed values, one a line. Cached for up to five seconds."
    )
    exists: Literal["true", "false", "file", "folder"] | None = Field(None, description="What a path must be.")
    usually_exists: bool = Field(
        False,
        description="It may be new, but a name without an ending, such as `changelog`, means the file that has it.",
        exclude_if=not_,
    )
    among: Argv | None = Field(
        None,
        description="A command that lists paths, such as `git ls-files`. A missing name means the path that ends with "
        "it.",
        exclude_if=not_,
    )
    output: bool = Field(
        False,
        description="The script creates this file, which is private if another of its paths is. If it fails or is "
        "interrupted, the partial file is removed.",
        exclude_if=not_,
    )
    extensions: Many[str] = Field(
        (), description="The usual endings of a path. They tell two paths apart, and refuse nothing."
    )
    pattern: Regex | None = Field(
        None, description="The value must contain a match. A named group becomes `{{name.group}}`."
    )
    expects: str = Field("", description="What fits `pattern`, in words, for the error message.", exclude_if=not_)
    minimum: float | None = Field(None, description="A smaller value is refused.")
    maximum: float | None = Field(None, description="A larger value is refused.")
    unit: Literal["seconds", "minutes", "hours", "days"] = Field(
        "seconds", description="What a duration counts.", exclude_if=lambda unit: unit == "seconds"
    )
    flag: str | dict[str, str] | None = Field(
        None,
        description="In a command: the words that stand for true, the option that comes before a value, "
        "or the words for each choice.",
    )
    matters_if: dict[str, str] = Field(
        {},
        description='A sentence fills it only if another parameter matches a glob: `{source: "*/*"}`. `""` means '
        "absent.",
        exclude_if=not_,
    )
    secret: bool = Field(
        False,
        description="Keep the value out of plans, history and logs. True for text named like `password` or `api_key`.",
    )
    secret_if: dict[str, Regex] = Field(
        {}, description="It is secret if another parameter matches: `{target: password}`."
    )
    private: bool = Field(
        False,
        description="Show the value, but keep it out of the history.",
        exclude_if=not_,
    )
    any_type: bool = Field(False, description="Text that is valid JSON is sent with its JSON type.")
    json_schema: FreeForm | None = Field(None, description="The whole schema, for a parameter that came from a tool.")

    @model_validator(mode="before")
    @classmethod
    def _short_forms(cls, value: Any) -> Any:
        if isinstance(value, Parameter):
            return value
        fields = dict(value) if isinstance(value, Mapping) else {"type": value}
        kind = fields.get("type")
        if isinstance(kind, list) and len(kind) == 1:
            fields |= {"type": kind[0], "list": True}
        elif isinstance(kind, str) and (spelt := _LIST_TYPE.fullmatch(kind)):
            fields |= {"type": spelt[1] or spelt[2] or spelt[3] or "string", "list": True}
        if isinstance(choices := fields.get("choices"), list | tuple | str):
            fields["choices"] = dict.fromkeys(map(str, [choices] if isinstance(choices, str) else choices), ())
        if isinstance(flag := fields.get("flag"), Mapping) and fields.get("type") != "boolean":
            fields.setdefault("choices", dict.fromkeys(flag, ()))
        if isinstance(fields.get("exists"), bool):
            fields["exists"] = str(fields["exists"]).lower()
        return fields

    @model_validator(mode="after")
    def _flag_fits(self) -> Self:
        if isinstance(self.flag, dict):
            values = {"true", "false"} if self.type == "boolean" else set(self.choices)
            if unknown := self.flag.keys() - values:
                raise ValueError(f"`flag` has `{min(unknown)}`, which is no choice\nuse {', '.join(sorted(values))}")
            if self.type != "boolean" and (lacking := values - self.flag.keys()):
                raise ValueError(f'`flag` has nothing for `{min(lacking)}`\ngive its words, or "" for none')
        for words in self.flag.values() if isinstance(self.flag, dict) else [self.flag or ""]:
            try:
                shlex.split(words)
            except ValueError as error:
                raise ValueError(f"`flag` has {str(error).lower()}\nclose the quote, or escape it") from None
        return self

    @property
    def parts(self) -> set[str]:
        """What can follow its name and a dot in a placeholder."""
        return {WHOLE, *re.compile(self.pattern or "").groupindex}

    @property
    def must_be_given(self) -> bool:
        return self.required and self.default is None
