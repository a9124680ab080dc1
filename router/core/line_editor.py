"""Edits one line on the terminal."""

from prompt_toolkit import PromptSession
from prompt_toolkit.input import create_input
from prompt_toolkit.output.vt100 import Vt100_Output


def edit_line(tty: int, prompt: str, text: str) -> str | None:
    """Closes `tty`. Ctrl-C raises KeyboardInterrupt."""
    with open(tty, encoding="utf-8") as keys, open(tty, "w", encoding="utf-8", closefd=False) as screen:
        session = PromptSession[str](input=create_input(keys), output=Vt100_Output.from_pty(screen, enable_bell=False))
        session.output.enable_cpr = False  # type: ignore[attr-defined]
        try:
            return session.prompt(prompt, default=text)
        except EOFError:
            return None
