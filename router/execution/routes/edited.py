"""Runs a command line that the person edited, or took from a model."""

import re
import shlex
import sys
from collections.abc import Iterator
from functools import partial

from router.catalog.definitions import Capability
from router.core.terminal import Process
from router.execution.routes.script import ScriptRoute
from router.planning.edits import KIND, Line
from router.planning.routes import Call, Offer, Rank
from router.planning.scope import Scope

OWN_PYTHON = re.compile(r"(?:^|(?<=[|&;] ))python (?=-m router\b)")
"""How the router's own interpreter is shown."""


def offers(capability: Capability, scope: Scope) -> Iterator[Offer]:
    if line := capability.provided.get(KIND):
        yield Offer("the edited command", Rank.SCRIPT, partial(_prepare, line))


def _prepare(line: Line, call: Call) -> ScriptRoute:
    context = call.scope.context
    text = OWN_PYTHON.sub(lambda _: f"{shlex.quote(sys.executable)} -EP ", line.text)
    process = Process(["/bin/sh", "-c", "--", text], line.cwd, {**context.command_env, **line.env})
    return ScriptRoute(process, line.text, None if line.cwd == context.cwd else str(line.cwd))
