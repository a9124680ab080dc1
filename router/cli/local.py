"""Runs a command line in the user's own process."""

from collections.abc import Mapping, Sequence

from router.cli.main import run
from router.core.terminal import LocalTerminal
from router.runtime import Runtime


def main(argv: Sequence[str], cwd: str | None, env: Mapping[str, str]) -> int:
    runtime = Runtime()
    try:
        return run(argv, cwd, env, LocalTerminal(), runtime)
    finally:
        runtime.close()
