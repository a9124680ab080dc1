"""Checks a tool script's arguments, and names the ways in which it can fail. Programs rely on those codes."""

import json
from functools import lru_cache
from typing import Any, Literal

from router.catalog.routines import ToolScript
from router.core.errors import ExitCode, RouterError
from router.core.types import Json

Code = Literal[
    "invalid_arguments",
    "invalid_schema",
    "dependencies_failed",
    "sandbox_unavailable",
    "load_failed",
    "validation_failed",
    "init_failed",
    "execution_failed",
    "cleanup_failed",
    "invalid_result",
    "timeout",
    "memory_limit",
    "output_limit",
    "crashed",
]
_EXIT_CODES = {
    "invalid_arguments": ExitCode.USAGE,
    "invalid_schema": ExitCode.USAGE,
    "validation_failed": ExitCode.USAGE,
    "dependencies_failed": ExitCode.REFUSED,
    "sandbox_unavailable": ExitCode.REFUSED,
    "timeout": ExitCode.TIMEOUT,
}


def failure(code: Code, message: str, hint: str | None = None) -> RouterError:
    exit_code = _EXIT_CODES.get(code, ExitCode.FAILED)
    return RouterError(f"{message} [{code}]", hint=hint, exit_code=exit_code, error_code=code)


def with_schema_defaults(tool: ToolScript, values: Json) -> Json:
    properties = tool.input_schema.get("properties")
    fields = properties.items() if isinstance(properties, dict) else ()
    defaults = {name: one["default"] for name, one in fields if isinstance(one, dict) and "default" in one}
    return {name: value for name, value in defaults.items() if value is not None} | {
        name: value for name, value in values.items() if value is not None
    }


def check_arguments(tool: ToolScript, arguments: Json) -> None:
    from jsonschema.exceptions import SchemaError, best_match
    from referencing.exceptions import Unresolvable

    try:
        error = best_match(_validator(json.dumps(tool.input_schema, default=str)).iter_errors(arguments))
    except (SchemaError, Unresolvable, RecursionError) as fault:
        reason = getattr(fault, "message", fault)
        raise failure("invalid_schema", f"the schema in {tool.path} is not valid: {reason}") from None
    if error:
        where = f"`{error.json_path[2:]}`" if error.path else "its arguments"
        raise failure("invalid_arguments", f"`{tool.id}` can't take {where}: {error.message}")


@lru_cache(maxsize=64)
def _validator(text: str) -> Any:
    from jsonschema.validators import Draft202012Validator, validator_for
    from referencing import Registry

    schema = json.loads(text)
    kind = validator_for(schema, Draft202012Validator)
    kind.check_schema(schema)
    return kind(schema, registry=Registry())  # the empty registry fetches nothing
