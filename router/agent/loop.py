"""One request to a model: rounds of replies and calls, until a reply calls nothing."""

import time
from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace

from router.agent.calls import Calls
from router.agent.events import Complete, Error, Event, Executing, ModelError, ToolCall
from router.agent.functions import protocol_named
from router.agent.gate import Gate
from router.agent.prompt import Prompt
from router.agent.reply import Reply
from router.agent.sending import allow_sending, receive
from router.agent.toolbox import Tool, Toolbox
from router.catalog.settings import ModelSettings
from router.core.chat import ToolAnswer, ToolRequest
from router.core.errors import ExitCode, RouterError
from router.core.terminal import Terminal
from router.core.text import counted
from router.core.types import Json
from router.planning.scope import Caller, Scope

WORDS_SEARCHED = 200
"""So many words of a request are searched for the names of files."""
_MAY_HOLD_SECRETS: dict[type[Event], tuple[str, ...]] = {
    ToolCall: ("arguments",),
    Executing: ("arguments",),
    Error: ("message", "hint"),
}
"""The fields of events that may hold a secret. The model's own words can't, as it is sent none."""


@dataclass(frozen=True)
class Task:
    """What a model is asked to do, and what it may do."""

    prompt: Prompt
    messages: Sequence[Json]
    """The history, with the request last."""
    request: str
    """The user's own words, which pick the tools."""
    tools: Sequence[Tool] = ()
    attachments: dict[str, Json] = field(default_factory=dict)
    """Capabilities, with their values, whose output goes with the request."""
    named_paths: Sequence[str] = ()
    """Paths that the request is about, and that may be read wherever they are."""
    may_change: bool = True
    is_guarded: bool = False
    """The persona asks before every change."""
    yes: bool = False


class Turn:
    """Works on one `Task`. However that ends, `messages` is a valid history to continue from."""

    def __init__(self, settings: ModelSettings, task: Task, scope: Scope, terminal: Terminal) -> None:
        self._settings, self._task, self._scope, self._terminal = settings, task, scope, terminal
        self._protocol = protocol_named(settings.protocol, scope)
        self._toolbox = Toolbox(scope, task.request, task.tools, limit=settings.max_tools, may_change=task.may_change)
        caller = Caller(
            "model", named=tuple((scope.context.cwd / one).resolve() for one in task.named_paths), request=task.request
        )
        gate = Gate(scope, terminal, caller, yes=task.yes, may_change=task.may_change, is_guarded=task.is_guarded)
        self._gate, self._calls = gate, Calls(self._toolbox, gate, scope)
        self._usage = Counter[str]()
        self.messages = list(task.messages)
        task.prompt.mention([*task.request.split()[:WORDS_SEARCHED], *task.named_paths])

    def events(self) -> Generator[Event, None, None]:
        with closing(self._events()) as events:
            for event in events:
                fields = _MAY_HOLD_SECRETS.get(type(event), ())
                yield replace(event, **self._scope.redact({name: getattr(event, name) for name in fields}))

    def _events(self) -> Generator[Event, None, None]:
        try:
            allow_sending(self._settings, self._scope, self._terminal)
            yield from self._attach()
            yield from self._rounds()
        except RouterError as error:
            code = error.code if isinstance(error, ModelError) else "refused"
            yield Error(code, error.message, error.hint, self.messages)

    def _attach(self) -> Iterator[Event]:
        parts = []
        for name, values in self._task.attachments.items():
            try:
                output = yield from self._calls.call(name, ToolRequest(name, name, values))
            except RouterError as error:
                code = "not_allowed" if error.exit_code == ExitCode.UNANSWERED else "refused"
                raise ModelError(code, error.message, hint=error.hint) from None
            parts.append(f'<output of="{name}">\n{output}\n</output>')
        if parts:
            request = self.messages[-1]
            self.messages[-1] = request | {"content": "\n\n".join([request["content"], *parts])}

    def _rounds(self) -> Iterator[Event]:
        started, limit = time.monotonic(), self._settings.max_rounds
        for number in range(1, limit + 1):
            reply = Reply(self._protocol)
            yield from self._receive(reply, number)
            message = reply.message()
            requests = self._protocol.requests(message)
            self.messages.append(message)
            if not requests:
                seconds = round(time.monotonic() - started, 4)
                usage, not_confirmed = dict(self._usage), self._gate.not_confirmed
                yield Complete(reply.text, self.messages, number, usage, seconds, not_confirmed)
                return
            self._task.prompt.mention(value for request in requests for value in request.arguments.values())
            answers: list[ToolAnswer] = []
            try:
                # In the last round nothing runs, since the model would never see the results.
                yield from self._calls.answer(requests if number < limit else (), answers)
            finally:
                cause = "the limit of rounds was reached, so it was not run" if number == limit else "interrupted"
                answers += [ToolAnswer(request, f"error: {cause}", True) for request in requests[len(answers) :]]
                self.messages += self._protocol.answer(answers)
        problem = f"the model was stopped at the limit of {counted(limit, 'round')}, with its work unfinished"
        raise ModelError("round_limit", problem, hint="raise `model.max_rounds`, or split the task")

    def _receive(self, reply: Reply, number: int) -> Iterator[Event]:
        messages = [{"role": "system", "content": self._task.prompt.text(self._toolbox.offered())}, *self.messages]
        fields = self._protocol.offer(messages, self._toolbox.specs())
        try:
            yield from receive(reply, fields, self._settings, self._scope, self._terminal, round_number=number)
        except BaseException:
            if reply.text:  # the user has seen it
                self.messages.append({"role": "assistant", "content": reply.text})
            raise
        finally:
            self._usage.update(reply.usage)
