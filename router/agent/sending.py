"""Sends content to the model: only to an address that the user allows, without secrets, and with an audit event."""

import time
from collections.abc import Iterator

from router.agent.events import Event, ModelError
from router.agent.provider import Provider, cut_off, not_a_model
from router.agent.reply import Reply
from router.catalog.settings import ModelSettings
from router.core.chat import without_secrets
from router.core.terminal import Terminal
from router.core.types import Json
from router.planning.scope import Scope
from router.store.preferences import ModelRecords

_SENT = (
    "your request, piped input and the conversation so far",
    "this folder's path, and the persona, rules and skill that apply",
    "the descriptions of capabilities, and the output of those that the model calls, such as files and diffs",
)


def allow_sending(settings: ModelSettings, scope: Scope, terminal: Terminal) -> None:
    """Ask before content first goes to another machine, and raise on a no. `--yes` doesn't answer this."""
    records = ModelRecords(scope.services.home)
    if settings.is_loopback or settings.allow_remote or records.is_allowed(settings.origin):
        return
    where = terminal.paint(settings.origin, "bold") + (", unencrypted" if settings.origin.startswith("http:") else "")
    lines = [f"{terminal.paint(settings.name)} is not on this machine. The router would send to {where}:"]
    lines += [f"  - {what}" for what in _SENT]
    if not terminal.screen.can_ask:
        terminal.say("\n".join(lines))
        hint = "allow it once on a terminal, or set `model.allow_remote: true`"
        raise ModelError("not_allowed", f"nothing was sent: {settings.origin} isn't allowed yet", hint=hint)
    answer = terminal.confirm("\n".join([*lines, "Allow this from now on?"]), default=False)
    scope.emit("answered", question="send", answer=answer)
    if answer == "no":
        raise ModelError("not_allowed", "nothing was sent")
    records.allow(settings.origin)


def receive(
    reply: Reply, fields: Json, settings: ModelSettings, scope: Scope, terminal: Terminal, round_number: int = 1
) -> Iterator[Event]:
    """Send a request with these `fields`, less its secrets, and fill `reply` as the answer arrives."""
    fields = fields | {"messages": without_secrets(fields["messages"], scope.secrets)}
    started, first_token, outcome = time.monotonic(), None, "interrupted"
    try:
        for chunk in Provider(settings, scope.context.env, terminal).chunks(fields):
            first_token = first_token or round(time.monotonic() - started, 4)
            yield from reply.add(chunk)
        yield from reply.finish()
        _check_ending(reply, settings)
        outcome = str(reply.finish_reason)
    except ModelError as error:
        outcome = error.code
        raise
    finally:
        scope.emit(
            "model_called",
            model=settings.name,
            address=settings.origin,
            round=round_number,
            outcome=outcome,
            usage=reply.usage,
            seconds=round(time.monotonic() - started, 4),
            first_token_seconds=first_token,
        )


def _check_ending(reply: Reply, settings: ModelSettings) -> None:
    """Raise unless the model finished the reply. Otherwise its calls may be incomplete."""
    if not reply.has_begun:
        raise not_a_model(settings)
    if reply.finish_reason is None:
        raise cut_off(settings)
    if reply.finish_reason == "length":
        hint = "raise `max_tokens` in `model.options`, or the server's context size"
        raise ModelError("truncated", "the reply was cut off at the model's limit of tokens", hint=hint)
    if reply.finish_reason in ("content_filter", "error"):
        raise ModelError("failed", f"{settings.origin} stopped the reply: {reply.finish_reason}")
