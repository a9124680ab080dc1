"""The base of everything that users write in YAML."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, model_validator
from pydantic.fields import FieldInfo
from pydantic_core import from_json

T = TypeVar("T")


class Model(BaseModel):
    # Deferred, so that starting up pays only for the models that are used.
    model_config = ConfigDict(extra="forbid", frozen=True, populate_by_name=True, defer_build=True)


class Internal(Model):
    """A mixin of fields that the loader fills in. They are no part of the YAML, its schema or its error messages."""


def yaml_keys(kind: type[BaseModel]) -> dict[str, FieldInfo]:
    """The fields that users write, as they spell them."""
    internal = internal_keys(kind)
    return {field.alias or name: field for name, field in kind.model_fields.items() if name not in internal}


def internal_keys(kind: type[BaseModel]) -> set[str]:
    return {name for base in kind.__mro__ if Internal in base.__bases__ for name in base.model_fields}  # type: ignore[attr-defined]


def short_for(key: str, *types: type) -> Any:
    """A validator that reads a bare value, of any type or of these, as a mapping with that one key."""

    def expand(value: Any) -> Any:
        is_bare = isinstance(value, types) if types else not isinstance(value, Mapping | BaseModel)
        return {key: value} if is_bare else value

    return model_validator(mode="before")(staticmethod(expand))


class Unquoted(str):
    """A YAML scalar without quotes. It stays text, as written, unless a schema asks for something else."""

    __slots__ = ()


def typed(value: Any) -> Any:
    """Where no schema gives a type, unquoted `3`, `true` and `null` mean what they do in JSON."""
    if isinstance(value, dict):
        return {str(key): typed(item) for key, item in value.items()}
    if isinstance(value, list):
        return [typed(item) for item in value]
    if not isinstance(value, Unquoted):
        return value
    try:
        return from_json(str(value))
    except ValueError:
        return str(value)


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _compiles(pattern: str) -> str:
    try:
        re.compile(pattern)
    except (re.error, OverflowError, RecursionError) as error:
        raise ValueError(f"`{pattern}` is not a regular expression: {error}\nput `\\` before plain brackets") from None
    return pattern


Many = Annotated[tuple[T, ...], BeforeValidator(_as_list)]
"""A list, which may be written as its one item."""

FreeForm = Annotated[dict[str, Any], BeforeValidator(typed)]
"""A mapping that is passed on as JSON."""

Regex = Annotated[str, AfterValidator(_compiles)]
"""It is kept as text, so that loading a cached catalog compiles none."""
