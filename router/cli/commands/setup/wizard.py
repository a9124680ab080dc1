"""How a step of `router setup` talks to the user, who may not be there."""

from dataclasses import dataclass, field, replace

from router.cli.invocation import Invocation
from router.cli.options import Options
from router.core.terminal import Terminal


@dataclass
class Wizard:
    invocation: Invocation
    given: dict[str, str] = field(default_factory=dict)
    """Answers from the command line, by step."""
    was_unanswered: bool = False

    @property
    def terminal(self) -> Terminal:
        return self.invocation.terminal

    def agrees(self, question: str, *, default: bool) -> bool:
        """`--yes` takes the default. Otherwise, with nobody to ask, the answer is no."""
        if self.terminal.screen.can_ask and not self.invocation.options.yes:
            return self.terminal.confirm(f"  {question}", default=default) == "yes"
        agreed = default and self.invocation.options.yes
        self.was_unanswered |= default and not agreed
        self.terminal.say(f"  {question} {'yes' if agreed else 'no'}")
        return agreed

    def ask(self, prompt: str) -> str:
        """Empty with `--yes`, or with nobody to ask."""
        return "" if self.invocation.options.yes else (self.terminal.ask(f"  {prompt}") or "").strip()

    def note(self, text: object) -> None:
        self.terminal.say(f"  {self.terminal.paint(text, 'dim')}")

    def done(self, text: object) -> None:
        self.terminal.say(f"  {self.terminal.paint('✓', 'green')} {self.terminal.paint(text)}")

    @property
    def for_commands(self) -> Invocation:
        """For a step that does what a command does. Setup's own `--json` doesn't apply there."""
        return replace(self.invocation, options=Options(yes=self.invocation.options.yes))
