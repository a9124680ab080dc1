"""The one question about a new server's read-only marks."""

from router.cli.invocation import Invocation


def believes_marks(invocation: Invocation, facts: str) -> bool | None:
    """None where nobody is asked: `--yes` gives no standing permission."""
    terminal, options = invocation.terminal, invocation.options
    if not terminal.screen.can_ask or options.yes or options.json or options.dry_run:
        return None
    return terminal.confirm(f"{facts} Run those without asking?", default=False) == "yes"
