"""What the programs share: their command line, and how they fail."""

import os
import signal
import sys
from collections.abc import Callable
from typing import Any, NoReturn, get_args, is_typeddict

from router.tools.output import note
from router.tools.report import report
from router.tools.withheld import refuse_to_open

Command = Callable[..., None]


class Failure(Exception):
    """What is wrong, and the next step."""

    def __init__(self, message: str, hint: str | None = None) -> None:
        super().__init__(message)
        self.hint = hint


class Refusal(Failure):
    """In a preview, it stops the step even where nobody would be asked."""


def run(*commands: Command) -> NoReturn:
    """Call the command named in `COMMAND [--option=value ...] -- [VALUE ...]`. Options are keyword arguments."""
    # A file's name need not be text, and goes out as the bytes that it came as.
    sys.stdout.reconfigure(errors="surrogateescape")  # type: ignore[union-attr]
    for ending in (signal.SIGTERM, signal.SIGHUP):  # as an exception, so that half-written files are removed
        signal.signal(ending, lambda number, _: sys.exit(128 + number))
    try:
        refuse_to_open()
        _call({command.__name__.strip("_").replace("_", "-"): command for command in commands}, sys.argv[1:])
        sys.stdout.flush()
    except BrokenPipeError:
        os._exit(0)
    except KeyboardInterrupt:
        sys.exit(130)
    except Failure as failure:
        _end("refuse" if isinstance(failure, Refusal) else "fail", str(failure), failure.hint)
    except OSError as error:
        _end("fail", describe(error))
    sys.exit(0)


def _end(verb: str, message: str, hint: str | None = None) -> NoReturn:
    """A preview that fails tells the router that the step would too, so that nobody is asked about it."""
    report(verb, message, hint or "")
    try:
        sys.stdout.flush()
    except OSError:  # what can't be written would fail again in each note, and at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    note(f"error: {message}")
    if hint:
        note(f"hint: {hint}")
    sys.exit(1)


def describe(error: OSError) -> str:
    reason = error.strerror or str(error)
    return f"{os.fsdecode(error.filename)}: {reason}" if isinstance(error.filename, str | bytes) else reason


def _call(commands: dict[str, Command], argv: list[str]) -> None:
    usage = f"the arguments are {'|'.join(commands)} [--option=value ...] -- [VALUE ...]"
    if not argv or argv[0] not in commands:
        raise Failure("no such command", usage)
    command = commands[argv[0]]
    end = argv.index("--") if "--" in argv else len(argv)
    options = _options(command, argv[1:end], usage)
    try:
        command(*argv[end + 1 :], **options)
    except TypeError as error:
        if error.__traceback__ and error.__traceback__.tb_next:
            raise
        raise Failure(str(error), usage) from None


def _options(command: Command, words: list[str], usage: str) -> dict[str, Any]:
    """Each has the type that the command's signature gives it. A list's option is repeated."""
    kinds = dict(command.__annotations__)
    for kind in command.__annotations__.values():  # as in `**filters: Unpack[Filters]`
        for group in filter(is_typeddict, get_args(kind)):
            kinds |= group.__annotations__
    options: dict[str, Any] = {}
    for word in words:
        name, _, value = word.removeprefix("--").partition("=")
        name = name.replace("-", "_")
        try:
            types = (kinds[name], *get_args(kinds[name]))
            if bool in types:
                options[name] = value != "false"
            elif list[str] in types:
                options.setdefault(name, []).append(value)
            else:
                options[name] = int(value) if int in types else value
        except (KeyError, ValueError):
            raise Failure(f"`{word}` is not understood", usage) from None
    return options
