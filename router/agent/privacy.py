"""Asks before content first goes to another machine."""

from router.agent.events import ModelError
from router.catalog.settings import ModelSettings
from router.core.terminal import Terminal
from router.planning.scope import Scope
from router.store.preferences import ModelRecords

_SENT = (
    "your request, piped input and the conversation so far",
    "this folder's path, and the persona, rules and skill that apply",
    "the descriptions of capabilities, and the output of those that the model calls, such as files and diffs",
)


def allow_sending(settings: ModelSettings, scope: Scope, terminal: Terminal) -> None:
    """Raises unless the user agrees, or has. `--yes` is no answer to this."""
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
