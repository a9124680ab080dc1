"""Asks the model for one shell command, where no capability fits a request."""

import platform
import re
import time
from dataclasses import dataclass, field

from router.agent.functions import Functions
from router.agent.loop import check_ending
from router.agent.privacy import allow_sending
from router.agent.provider import Provider
from router.agent.reply import Reply
from router.catalog.settings import ModelSettings
from router.core.chat import without_secrets
from router.planning.scope import Scope

NO_COMMAND = "NONE"
PROMPT = f"""You turn a request into one command line for POSIX sh on {{system}}, to be run in {{folder}}.
The person will read it before it runs. Use common programs, and do nothing beyond what was asked.
Reply with only the command, in a fenced code block. After the block, write a line `name = value` for each value that
the command takes from the request word for word, such as a file, a number or a host, under a short lowercase name.
If it is a question, or needs files to be read or several steps with judgement, reply with only {NO_COMMAND}."""
_FENCED = re.compile(r"```(?:(?:sh|bash|shell|zsh|console)?[ \t]*\n)(.*?)```|\A`+([^`\n]+)`+\Z", re.DOTALL)
_VALUE = re.compile(r"^[-* `]*([a-z][a-z0-9_]{0,30}) *[=:] *(.+?)`?$", re.MULTILINE)


@dataclass(frozen=True)
class Suggestion:
    """With neither a command nor an answer, the request needs the model's tools."""

    command: str = ""
    values: dict[str, str] = field(default_factory=dict)
    """What the command takes from the request, by name."""
    answer: str = ""
    """Where it replied in words instead."""


def suggest(request: str, settings: ModelSettings, scope: Scope) -> Suggestion:
    """It is offered no tool, so nothing runs and nothing is read."""
    allow_sending(settings, scope, scope.terminal)
    prompt = PROMPT.format(system=platform.system().replace("Darwin", "macOS"), folder=scope.context.cwd)
    messages = [{"role": "system", "content": prompt}, {"role": "user", "content": request}]
    reply, started = Reply(Functions()), time.monotonic()
    try:
        provider = Provider(settings, scope.context.env, scope.terminal)
        for chunk in provider.chunks({"messages": without_secrets(messages, scope.secrets)}):
            list(reply.add(chunk))
        check_ending(reply, settings)
    finally:
        facts = {"outcome": reply.finish_reason or "failed", "seconds": round(time.monotonic() - started, 4)}
        scope.emit("model_called", model=settings.name, address=settings.origin, round=1, usage=reply.usage, **facts)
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
    """Where the model names none: what is quoted, a number, or shaped like a path or an address."""
    values: dict[str, str] = {}
    for found in re.finditer(
        r"""(?<!\w)(["'])(?P<text>.+?)\1|(?P<name>[\w~-]*[./@][\w./@:~-]*\w)|\b(?P<number>\d+)\b""", request
    ):
        kind = found.lastgroup or "text"
        values[
            next(name for name in (kind, *(f"{kind}{n}" for n in range(2, len(values) + 3))) if name not in values)
        ] = found[kind]
    return values
