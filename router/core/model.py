"""The base of everything that users write in YAML."""

from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, TypeAdapter, ValidationError

T = TypeVar("T")


class Model(BaseModel):
    # Deferred, so that starting up pays only for the models that are used.
    model_config = ConfigDict(extra="forbid", frozen=True, populate_by_name=True, defer_build=True)


class Unquoted(str):
    """A YAML scalar without quotes. It stays text, as written, unless a schema asks for something else."""

    __slots__ = ()


_JSON = TypeAdapter[Any](Any)


def typed(value: Any) -> Any:
    """Where no schema gives a type, unquoted `3`, `true` and `null` mean what they do in JSON."""
    if isinstance(value, dict):
        return {str(key): typed(item) for key, item in value.items()}
    if isinstance(value, list):
        return [typed(item) for item in value]
    if not isinstance(value, Unquoted):
        return value
    try:
        return _JSON.validate_json(str(value))
    except ValidationError:
        return str(value)


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


Many = Annotated[tuple[T, ...], BeforeValidator(_as_list)]
"""A list, which may be written as its one item."""

FreeForm = Annotated[dict[str, Any], BeforeValidator(typed)]
"""A mapping that is passed on as JSON."""
