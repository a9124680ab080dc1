"""The interactive shell's prompt. It imports none of the engine, so that it appears at once."""

import os

from router.cli.options import Options
from router.client.shell.link import Forward, Link
from router.core.errors import RouterError


def start(argv: list[str], forward: Forward) -> int | None:
    """Open the shell, if the command line asks for nothing else. None leaves it to the engine."""
    try:
        options = Options.parse(argv)
        if options.arguments or options.json or options.batch or options.events:
            return None
        if options.folder:
            os.chdir(os.path.expanduser(options.folder))
        os.environ["PWD"] = os.getcwd()
    except (RouterError, OSError):
        return None
    from router.client.shell.loop import converse

    return converse(Link(forward, options.to_argv(), options.session or os.urandom(4).hex()))
