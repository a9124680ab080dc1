"""The command line, from its own help."""

import re
from collections.abc import Iterator
from typing import Any

import typer

from router.cli.options import COMMANDS, USAGE
from router.cli.shell.slash import SLASH_COMMANDS
from router.cli.subcommands import load_command
from scripts.reference.markdown import table

INTRODUCTION = """\
An option counts wherever it stands, up to a bare `--`. An unknown option is an error. A group such as `history` runs
its first command if you name none. [Scripting](../scripting.md) has the JSON output and the exit statuses."""


def page() -> list[str]:
    blocks = ["# Commands and options", f"```text\n{USAGE}\n```", INTRODUCTION]
    for name in COMMANDS:
        command = load_command(name)
        members = {f"{name} {word}": one for word, one in getattr(command, "commands", {}).items() if not one.hidden}
        blocks += [f"## router {name}", command.help]
        if members:
            rows = [(_usage(title, one), one.help, "<br>".join(_details(one))) for title, one in members.items()]
            blocks.append(table(("Command", "Does", "Takes"), rows))
        else:
            blocks += [_usage(name, command), "\n".join(f"- {line}" for line in _details(command))]
    slash = [(f"`{f'/{name} {one.arguments}'.strip()}`", one.summary) for name, one in SLASH_COMMANDS.items()]
    others = "The commands above work there too, with or without a slash."
    return [*blocks, "## In the interactive shell", table(("Command", "Does"), slash), others]


def _usage(title: str, command: Any) -> str:
    return f"`{' '.join(['router', title, *(_name(one) for one in command.params if _is_argument(one))])}`"


def _is_argument(parameter: Any) -> bool:
    return bool(parameter.param_type_name == "argument")


def _name(argument: Any) -> str:
    name: str = argument.metavar or argument.name.upper()
    return name if argument.required or name.startswith("[") else f"[{name}]"


def _details(command: Any) -> Iterator[str]:
    for parameter in command.params:
        if _is_argument(parameter):
            if parameter.help:
                yield f"`{_name(parameter).strip('[].')}`: {parameter.help}"
        elif record := parameter.get_help_record(typer.Context(command)):
            spelling = re.sub(r"<int[^>]*>", "N", record[0]).replace("<str>", parameter.name.upper())
            default = f" The default is {parameter.default}." if "[default" in record[1] else ""
            yield f"`{spelling}`: {parameter.help or ''}{default}".removesuffix(": ")
