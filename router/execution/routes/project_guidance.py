"""Prints what a project tells coding agents."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from router.catalog.definitions import Capability
from router.core.errors import Unavailable
from router.core.terminal import printable
from router.core.types import Json
from router.execution.results import Outcome
from router.execution.run import Run, Runnable
from router.planning.guidance import guidance_for
from router.planning.routes import Call, Offer, Rank
from router.planning.scope import Scope


@dataclass(frozen=True)
class GuidanceRoute(Runnable):
    kind = "rule"
    texts: Mapping[str, str]

    def details(self) -> Json:
        return {"rules": list(self.texts)}

    def describe(self) -> str:
        return f"show {', '.join(self.texts)}"

    def run(self, run: Run) -> Outcome:
        parts = [f"==> {name} <==\n{text}" if len(self.texts) > 1 else text for name, text in self.texts.items()]
        run.terminal.out(printable("\n\n".join(parts), lines=True))
        return Outcome()


def offers(capability: Capability, scope: Scope) -> Iterator[Offer]:
    if "guidance" in capability.provided:
        yield Offer("the project's guidance", Rank.GUIDANCE, _prepare)


def _prepare(call: Call) -> GuidanceRoute:
    wanted = call.capability.provided["guidance"]
    if not call.scope.is_trusted:
        raise Unavailable("this project's guidance is off until it is trusted", hint="run `router trust` here")
    texts = {name: text for name, text in guidance_for(call.scope, None).items() if not wanted or name in wanted}
    if not texts:
        raise Unavailable("its guidance is disabled or can't be read")
    return GuidanceRoute(texts)
