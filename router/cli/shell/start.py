"""Opens the shell, if a command line asks for nothing else."""

import os

from router.cli.options import Options
from router.cli.shell.link import Forward, Link
from router.core.errors import RouterError


def start(argv: list[str], forward: Forward) -> int | None:
    """None leaves the command line to the engine, which also says what is wrong with it."""
    try:
        options = Options.parse(argv)
        if options.arguments or options.json or options.batch or options.events:
            return None
        if options.folder:
            os.chdir(os.path.expanduser(options.folder))
        os.environ["PWD"] = os.getcwd()
    except (RouterError, OSError):
        return None
    from router.cli.shell.loop import converse

    return converse(Link(forward, options.to_argv(), options.session or os.urandom(4).hex()))
