"""Standard input, as part of a request to a model."""

from router.agent.toolbox import Tool
from router.core.errors import ExitCode, RouterError
from router.core.terminal import Terminal

MAX_BYTES = 1 << 20
GRACE_SECONDS = 0.01
LATE_NOTICE = "(Input may be piped in. If the request is about text that isn't here, call read_input.)"


def read_all(terminal: Terminal, patience: float) -> str:
    """All of it, or what came before the pipe fell silent for `patience` seconds."""
    data = bytearray()
    while terminal.has_input(patience) and (chunk := terminal.read()):
        data += chunk
        if len(data) > MAX_BYTES:
            hint = "send the part that matters, with `head`, `tail` or `grep`"
            raise RouterError(f"the piped input is over {MAX_BYTES >> 20} MB", hint=hint, exit_code=ExitCode.USAGE)
    if b"\0" in data:
        raise RouterError("the piped input is not UTF-8 text")
    return data.decode("utf-8-sig", "replace")


def late_reader(terminal: Terminal, patience: float) -> Tool:
    """For a pipe that has said nothing yet. It may never, so the request doesn't wait for it."""
    return Tool("read_input", "Read the text that the user piped in", lambda: read_all(terminal, patience) or "(empty)")
