"""What is said around a plan, never on standard output: each step's command, and on a terminal, a persona's lines."""

import shlex
from contextlib import suppress

from router.core.errors import RouterError
from router.core.terminal import Terminal
from router.core.text import shortened
from router.planning.asking import ASK
from router.planning.plan import ExecutionPlan, Step
from router.planning.selection import select_script

LONGEST_COMMAND = 500


class Voice:
    def __init__(self, plan: ExecutionPlan, terminal: Terminal, *, is_captured: bool = False) -> None:
        self._terminal, self._persona = terminal, plan.persona
        self._is_chosen = plan.is_persona_chosen
        is_quiet = self._is_chosen and plan.persona and plan.persona.quiet
        self._is_heard = terminal.screen.stderr_tty and not is_quiet
        self._shows_commands = not (is_quiet or is_captured)

    def introduce(self, step: Step, *, was_shown: bool) -> None:
        """Say what a request was taken to mean, unless a confirmation has just shown it."""
        if not (self._shows_commands and step.route):
            return
        paint, redact = self._terminal.paint, step.call.scope.redact
        if self._is_heard and self._is_chosen and self._persona and self._persona.explain:
            self._terminal.say(
                paint(f"{self._persona.name or self._persona.id}: {step.capability.description}", "magenta")
            )
            for line in self._native_command(step).split("\n"):
                self._terminal.say(f"  {paint(line, 'cyan')}")
        elif not was_shown and step.capability is not ASK:  # That would only repeat the request.
            by = f" · {self._persona.name}" if self._is_heard and self._persona and self._persona.name else ""
            command = shortened(redact(step.route.summary()), LONGEST_COMMAND)
            self._terminal.say(paint(f"→ {step.capability.id}{by}{f': {command}' if command else ''}", "dim"))

    def conclude(self, *, succeeded: bool) -> None:
        voice = self._persona.voice if self._is_heard and self._is_chosen and self._persona else None
        if voice and (line := voice.done if succeeded else voice.failed):
            self._terminal.say(self._terminal.paint(line, "magenta"))

    def _native_command(self, step: Step) -> str:
        """What the user could type, even where a tool does the work."""
        if step.capability.native:
            with suppress(RouterError):
                return shlex.join(step.call.arguments.command(step.capability.native))
        route = select_script(step.call).route or step.route
        return route.describe() if route else ""
