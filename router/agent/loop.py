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
from router.agent.privacy import allow_sending
from router.agent.prompt import Prompt
from router.agent.provider import Provider, cut_off, not_a_model
from router.agent.reply import Reply
from router.agent.toolbox import Tool, Toolbox
from router.catalog.settings import ModelSettings
from router.core.chat import ToolAnswer, ToolRequest, without_secrets
from router.core.errors import ExitCode, RouterError
from router.core.terminal import Terminal
from router.core.text import counted
from router.core.types import Json
from router.planning.scope import Caller, Scope

WORDS_SEARCHED = 200
"""Of a request, for the names of files."""
_MAY_HOLD_SECRETS: dict[type[Event], tuple[str, ...]] = {
    ToolCall: ("arguments",),
    Executing: ("arguments",),
    Error: ("message", "hint"),
}
"""The fields of events that may hold a secret. The model's own words can't, as it is sent none."""


@dataclass(frozen=True)
class Task:
    prompt: Prompt
    messages: Sequence[Json]
    """The history, with the request last."""
    request: str
    """The user's own words, which pick the tools."""
    tools: Sequence[Tool] = ()
    attachments: dict[str, Json] = field(default_factory=dict)
    """Capabilities, with their values, whose output goes with the request."""
    granted: Sequence[str] = ()
    """Paths that the request is about, and that may be read wherever they are."""
    may_change: bool = True
    is_guarded: bool = False
    yes: bool = False


class Turn:
    """`messages` is a history that can be continued, however the turn ends."""

    def __init__(self, settings: ModelSettings, task: Task, scope: Scope, terminal: Terminal) -> None:
        self._settings, self._task, self._scope, self._terminal = settings, task, scope, terminal
        self._protocol = protocol_named(settings.protocol, scope)
        self._toolbox = Toolbox(scope, task.request, task.tools, limit=settings.max_tools, may_change=task.may_change)
        caller = Caller(
            "model", named=tuple((scope.context.cwd / one).resolve() for one in task.granted), request=task.request
        )
        gate = Gate(scope, terminal, caller, yes=task.yes, may_change=task.may_change, is_guarded=task.is_guarded)
        self._calls = Calls(self._toolbox, gate, scope)
        self._usage = Counter[str]()
        self.messages = list(task.messages)
        task.prompt.mention([*task.request.split()[:WORDS_SEARCHED], *task.granted])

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
            yield Error(code, self._scope.redact(error.message), self._scope.redact(error.hint), self.messages)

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
        provider = Provider(self._settings, self._scope.context.env, self._terminal)
        for number in range(1, limit + 1):
            reply = Reply(self._protocol)
            yield from self._receive(provider, reply, number)
            message = reply.message()
            requests = self._protocol.requests(message)
            self.messages.append(message)
            if not requests:
                seconds = round(time.monotonic() - started, 4)
                usage, not_confirmed = dict(self._usage), self._calls.not_confirmed
                yield Complete(reply.text, self.messages, number, usage, seconds, not_confirmed)
                return
            self._task.prompt.mention(value for request in requests for value in request.arguments.values())
            answers: list[ToolAnswer] = []
            try:
                # No change is made whose result the model would never see.
                yield from self._calls.answer(requests if number < limit else (), answers)
            finally:
                cause = "the limit of rounds was reached, so it was not run" if number == limit else "interrupted"
                answers += [ToolAnswer(request, f"error: {cause}", True) for request in requests[len(answers) :]]
                self.messages += self._protocol.answer(answers)
        problem = f"the model was stopped at the limit of {counted(limit, 'round')}, with its work unfinished"
        raise ModelError("round_limit", problem, hint="raise `model.max_rounds`, or split the task")

    def _receive(self, provider: Provider, reply: Reply, number: int) -> Iterator[Event]:
        settings = self._settings
        messages = [{"role": "system", "content": self._task.prompt.text(self._toolbox.offered())}, *self.messages]
        fields = self._protocol.offer(messages, self._toolbox.specs())
        fields["messages"] = without_secrets(fields["messages"], self._scope.secrets)
        started, first_token, outcome = time.monotonic(), None, "interrupted"
        try:
            for chunk in provider.chunks(fields):
                first_token = first_token or round(time.monotonic() - started, 4)
                yield from reply.add(chunk)
            yield from reply.finish()
            check_ending(reply, settings)
            outcome = str(reply.finish_reason)
        except ModelError as error:
            outcome = error.code
            raise
        finally:
            if outcome != reply.finish_reason and reply.text:
                self.messages.append({"role": "assistant", "content": reply.text})
            self._usage.update(reply.usage)
            self._scope.emit(
                "model_called",
                model=settings.name,
                address=settings.origin,
                round=number,
                outcome=outcome,
                usage=reply.usage,
                seconds=round(time.monotonic() - started, 4),
                first_token_seconds=first_token,
            )


def check_ending(reply: Reply, settings: ModelSettings) -> None:
    """The calls of a reply that didn't end by itself may be incomplete."""
    if not reply.has_begun:
        raise not_a_model(settings)
    if reply.finish_reason is None:
        raise cut_off(settings)
    if reply.finish_reason == "length":
        hint = "raise `max_tokens` in `model.options`, or the server's context size"
        raise ModelError("truncated", "the reply was cut off at the model's limit of tokens", hint=hint)
    if reply.finish_reason in ("content_filter", "error"):
        raise ModelError("failed", f"{settings.origin} stopped the reply: {reply.finish_reason}")
