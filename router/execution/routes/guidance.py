"""The routes of a capability that has only rules, which are printed, or only hooks, which are fired."""

from collections.abc import Iterator
from dataclasses import dataclass

from router.catalog.definitions import Capability, Hooks
from router.core.terminal import printable
from router.core.types import Effect, Json
from router.execution.results import Outcome
from router.execution.run import Run, Runnable
from router.planning.routes import Call, Offer, Rank
from router.planning.scope import Scope


@dataclass(frozen=True)
class RuleRoute(Runnable):
    kind = "rule"
    rules: tuple[str, ...]

    @property
    def effect(self) -> Effect:
        return Effect.SAFE

    def details(self) -> Json:
        return {"rules": list(self.rules)}

    def describe(self) -> str:
        return f"show {', '.join(self.rules)}"

    def run(self, run: Run) -> Outcome:
        for verdict in run.step.verdicts:
            if verdict.rule in self.rules and verdict.outcome in ("guide", "pass"):
                run.terminal.out(printable(verdict.message or f"{verdict.rule}: passed", lines=True))
        return Outcome()


@dataclass(frozen=True)
class HookRoute(Runnable):
    kind = "hook"
    hooks: tuple[str, ...]

    def details(self) -> Json:
        return {"hooks": list(self.hooks)}

    def describe(self) -> str:
        return f"fire {', '.join(self.hooks)}"

    def run(self, run: Run) -> Outcome:
        return Outcome()  # hooks fire around every route


def offers(capability: Capability, scope: Scope) -> Iterator[Offer]:
    if not capability.actions:
        yield Offer("its rules and hooks", Rank.GUIDANCE, _prepare)


def _prepare(call: Call) -> Runnable:
    hooks = call.capability.hooks
    return RuleRoute(call.capability.rules) if hooks == Hooks() else HookRoute((*hooks.before, *hooks.after))
