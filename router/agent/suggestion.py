"""Asks the model for one shell command, where no capability fits a request."""

import platform
import re
from collections import Counter
from dataclasses import dataclass, field

from router.agent.functions import Functions
from router.agent.reply import Reply
from router.agent.sending import allow_sending, receive
from router.catalog.settings import ModelSettings
from router.planning.scope import Scope

NO_COMMAND = "NONE"
PROMPT = f"""You turn a request into one command line for POSIX sh on {{system}}, to be run in {{folder}}.
The person will read it before it runs. Use common programs, and do nothing beyond what was asked.
Reply with only the command, in a fenced code block. After the block, write a line `name = value` for each value that
the command takes from the request word for word, such as a file, a number or a host, under a short lowercase name.
If it is a question, or needs files to be read or several steps with judgement, reply with only {NO_COMMAND}."""
_FENCED = re.compile(r"```(?:(?:sh|bash|shell|zsh|console)?[ \t]*\n)(.*?)```|\A`+([^`\n]+)`+\Z", re.DOTALL)
_VALUE = re.compile(r"^[-* `]*([a-z][a-z0-9_]{0,30}) *[=:] *(.+?)`?$", re.MULTILINE)
_EVIDENT_VALUE = re.compile(r"""(?<!\w)(["'])(?P<text>.+?)\1|(?P<name>[\w~-]*[./@][\w./@:~-]*\w)|\b(?P<number>\d+)\b""")


@dataclass(frozen=True)
class Suggestion:
    """With neither a command nor an answer, the request needs the model's tools."""

    command: str = ""
    values: dict[str, str] = field(default_factory=dict)
    """What the command takes from the request, by name."""
    answer: str = ""
    """The model's reply, if that is words and no command."""


def suggest(request: str, settings: ModelSettings, scope: Scope) -> Suggestion:
    """It is offered no tool, so nothing runs and nothing is read."""
    allow_sending(settings, scope, scope.terminal)
    prompt = PROMPT.format(system=platform.system().replace("Darwin", "macOS"), folder=scope.context.cwd)
    messages = [{"role": "system", "content": prompt}, {"role": "user", "content": request}]
    reply = Reply(Functions())
    list(receive(reply, {"messages": messages}, settings, scope, scope.terminal))
    return _read(reply.message()["content"].strip(), request, scope)


def _read(text: str, request: str, scope: Scope) -> Suggestion:
    if fenced := _FENCED.search(text):
        command, rest = fenced[1] or fenced[2] or "", text[fenced.end() :]
    else:
        command, _, rest = text.partition("\n")
        program = command.removeprefix("$ ").partition(" ")[0]
        if not (program.islower() and scope.context.which(program)) or _VALUE.sub("", rest).strip():
            return Suggestion(answer="" if text.upper().strip(".") == NO_COMMAND else text)
    command = command.strip().removeprefix("$ ")
    if command.upper() == NO_COMMAND:
        return Suggestion()
    named = {name: value.strip("'\"") for name, value in _VALUE.findall(rest)} or _evident_values(request)
    return Suggestion(command, {name: value for name, value in named.items() if value and value in request})


def _evident_values(request: str) -> dict[str, str]:
    """For a model that names no values: the request's quoted texts, numbers, paths and addresses."""
    values, counts = {}, Counter[str]()
    for found in _EVIDENT_VALUE.finditer(request):
        kind = found.lastgroup or "text"
        counts[kind] += 1
        values[kind if counts[kind] == 1 else f"{kind}{counts[kind]}"] = found[kind]
    return values
