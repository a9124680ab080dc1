"""The command line: the names of the commands, and the options that they and every request take."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from router.core.errors import RouterError, closest

COMMANDS = {
    "call": "run a capability, or an MCP tool as server.tool, by its id",
    "undo": "take back the last change",
    "capabilities": "list, write, teach and check what can be asked",
    "personas": "list and choose personas",
    "mcp": "add, import and inspect MCP servers",
    "history": "show what was asked, what ran, and how it ended",
    "sessions": "list, resume and export sessions of the interactive shell",
    "setup": "set up servers, your shell and a persona",
    "doctor": "check each part, and say how to fix it",
    "completion": "print the integration for bash, zsh or fish",
    "serve": "offer the router to an agent, as an MCP server",
    "trust": "let this project's definitions and code run",
    "daemon": "show or stop the resident process",
}
FLAGS = (
    "--dry-run",
    "--json",
    "--batch",
    "--yes",
    "--explain",
    "--ask",
    "--events",
    "--no-daemon",
    "--help",
    "--version",
)
VALUED = {"--as": "persona", "-C": "folder", "--session": "session"}
_DASHES = "-–—"
USAGE = """\
usage: router [OPTIONS] REQUEST...     say what you want: router show the last 3 commits
       router [OPTIONS] COMMAND ...    `router COMMAND --help` says more
       router                          the interactive shell

commands:
{commands}

options:
  --dry-run       print the plan, and run no step and no hook
  --json          print one JSON object, and never prompt
  --batch         plan each line of standard input as JSON, and run nothing
  --yes           confirm a change; a destructive one only with `router call`
  --explain       show scores, values, rules, and why each route was taken or not
  --ask           hand the request to the configured model
  --events        print a model's work as JSON Lines, and never prompt
  --as NICKNAME   use this persona for the request
  -C DIR          work in this folder
  --no-daemon     work in this process, without the resident one
  --version       print the version""".format(
    commands="\n".join(f"  {name:<16}{summary}" for name, summary in COMMANDS.items())
)


@dataclass
class Options:
    dry_run: bool = False
    json: bool = False
    batch: bool = False
    yes: bool = False
    explain: bool = False
    ask: bool = False
    events: bool = False
    no_daemon: bool = False
    help: bool = False
    version: bool = False
    persona: str | None = None
    folder: str | None = None
    session: str | None = None
    """How the interactive shell says which session a line belongs to."""
    arguments: list[str] = field(default_factory=list)
    """What is left, with any other options and a bare `--`, for a command to parse."""

    @classmethod
    def parse(cls, argv: Sequence[str], standing: "Options | None" = None) -> "Options":
        """`standing` has options that hold unless these say otherwise."""
        options = replace(standing, arguments=[], folder=None) if standing else cls()
        rest = iter(["--help"] if list(argv) == ["-h"] else argv)
        for word in rest:
            name, equals, value = word.partition("=")
            if word == "--":
                options.arguments += [word, *rest]
            elif word in FLAGS:
                setattr(options, word[2:].replace("-", "_"), True)
            elif word in VALUED or (name == "--as" and equals):
                if not (value := value or next(rest, "")):
                    raise RouterError(f"`{name}` needs a {VALUED[name]}")
                setattr(options, VALUED[name], value)
            else:
                options.arguments.append(word)
        return options

    def to_argv(self) -> list[str]:
        """The flags and the persona, as a command line has them."""
        flags = [flag for flag in FLAGS if getattr(self, flag[2:].replace("-", "_"))]
        return [*flags, "--as", self.persona] if self.persona else flags

    def words(self, *, is_prose: bool = False) -> list[str]:
        """The arguments as a request. Prose may name another program's options, but a slip must not run anything."""
        end = self.arguments.index("--") if "--" in self.arguments else len(self.arguments)
        for number, word in enumerate(self.arguments[:end]):
            if _looks_like_option(word) and not (is_prose and number and _is_foreign(word)):
                hint = closest(word, [*FLAGS, *VALUED]) or "if it is text, put `--` before it"
                raise RouterError(f"unknown option `{word}`", hint=hint)
        return self.arguments[:end] + self.arguments[end + 1 :]


def _looks_like_option(word: str) -> bool:
    # Editors and chat programs turn two hyphens into a dash, and `—dry-run` must not run anything.
    is_mangled = word.startswith(tuple(_DASHES)) and f"--{word.lstrip(_DASHES)}" in FLAGS
    return is_mangled or (word.startswith("--") and not any(map(str.isspace, word)))


def _is_foreign(option: str) -> bool:
    return option.startswith("--") and not closest(option, ["--dry-run", "--explain", "--help"])
