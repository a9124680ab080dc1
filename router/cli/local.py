"""Runs a command line in the user's own process."""

import os
from collections.abc import Sequence

from router.cli.main import run
from router.core.terminal import LocalTerminal
from router.runtime import Runtime


def main(argv: Sequence[str], cwd: str | None) -> int:
    runtime = Runtime()
    try:
        return run(argv, cwd, dict(os.environ), LocalTerminal(), runtime)
    finally:
        runtime.close()
