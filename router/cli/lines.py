"""What a line that no shell has touched asks for: a slash command, a command or a request."""

import re
import shlex
from dataclasses import replace

from router.cli.options import COMMANDS, Options
from router.cli.subcommands import is_command
from router.core.errors import RouterError

# An apostrophe within a word opens no quotation.
_WORD = re.compile(
    r"""(?:"(?:\\.|[^"\\])*"|(?<!\w)'.*?'(?!\w)|“[^”]*”|‘.*?’(?!\w)|`[^`]*`|「[^」]*」|\S)+""", re.DOTALL
)
_SLASH = re.compile(r"/([a-z-]*)(?:\s+(.*))?", re.DOTALL)
_FOLDER_CHANGE = re.compile(r"(?:!\s*(?!.*[;&|]))?(cd)(?:\s+(.*))?")
_ASSIGNMENT = r"""[A-Za-z_]\w*=(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[^\s"'\\|;&<>()`])*"""
_VARIABLES = re.compile(rf"!?\s*(export(?:\s+{_ASSIGNMENT})+|unset(?:\s+[A-Z_][A-Z\d_]*)+)", re.ASCII)


def variable_setting(line: str) -> str | None:
    """An `export` or an `unset`, which would be lost in a child's shell."""
    match = _VARIABLES.fullmatch(line.strip())
    return match[1] if match else None


def slash_command(line: str) -> tuple[str, str] | None:
    """Its name and the rest of the line."""
    match = _SLASH.fullmatch(line.strip()) or _FOLDER_CHANGE.fullmatch(line.strip())
    return (match[1], match[2] or "") if match else None


def options_of(line: str, standing: Options) -> Options:
    """As if the line were given to `router`, with a request quoted whole. `standing` has the shell's own options."""
    words = _WORD.findall(line)
    words = words[1:] if words[:1] == ["router"] else words
    options = Options.parse(words, standing)
    if options.arguments and options.arguments[0] in COMMANDS:
        try:
            command = Options.parse(split(" ".join(words)), standing)
        except RouterError:
            if options.arguments[0] == "call":
                raise
        else:
            if is_command(command.arguments):
                return command
    request = " ".join(options.words(is_prose=True))
    return replace(options, arguments=["--", request] if request else [])


def split(text: str) -> list[str]:
    try:
        return shlex.split(text)
    except ValueError:
        raise RouterError("a quote is not closed", hint="put a value with an apostrophe in double quotes") from None


def request_in(options: Options) -> str | None:
    """None for a command."""
    return options.arguments[1] if options.arguments[:1] == ["--"] else None
