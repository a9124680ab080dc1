"""`among`: a bare file name stands for the one listed path that has it."""

import os
from collections.abc import Mapping, Sequence
from typing import Any

from router.catalog.definitions import Capability
from router.core.context import Context
from router.core.errors import RouterError

MAX_SHOWN = 5


def with_full_paths(capability: Capability, stated: Mapping[str, Any], context: Context) -> dict[str, Any]:
    values = dict(stated)
    for name, parameter in capability.parameters.items():
        if parameter.among and isinstance(said := stated.get(name), list):
            values[name] = [_full_path(one, parameter.among, context) for one in said]
        elif parameter.among and isinstance(said, str):
            values[name] = _full_path(said, parameter.among, context)
    return values


def _full_path(said: str, command: Sequence[str], context: Context) -> str:
    if os.path.lexists(context.cwd / said):
        return said
    listed = context.lines_of(command)
    found = sorted({path for path in listed if path.endswith(f"/{said}")})
    if said in listed or not found:
        return said
    if len(found) > 1:
        shown = ", ".join(found[:MAX_SHOWN]) + (", …" if len(found) > MAX_SHOWN else "")
        raise RouterError(f"{len(found)} files are called `{said}`", hint=f"say which: {shown}")
    return found[0]
