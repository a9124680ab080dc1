"""Routes that only print: a capability's rules, and what a project tells coding agents."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from router.catalog.definitions import Capability, Hooks
from router.catalog.documents import read_text
from router.catalog.sources.guidance import AGENTS_FILE, is_guidance
from router.core.errors import Unavailable
from router.core.templates import inside
from router.core.terminal import printable
from router.core.types import Effect, Json
from router.execution.results import Outcome
from router.execution.run import Run, Runnable
from router.planning.call import Call
from router.planning.routes import Offer, Rank
from router.planning.scope import Scope

_ALTERNATIVES = re.compile(r"\{([^{}]*)\}")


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
class TextRoute(Runnable):
    """Prints a text that is known when it is planned."""

    kind: str
    facts: Json
    description: str
    text: str = ""
    own_effect: Effect | None = None

    @property
    def effect(self) -> Effect | None:
        return self.own_effect

    def details(self) -> Json:
        return self.facts

    def describe(self) -> str:
        return self.description

    def run(self, run: Run) -> Outcome:
        run.terminal.out(printable(self.text, lines=True))
        return Outcome()


def offers(capability: Capability, scope: Scope) -> Iterator[Offer]:
    if not capability.actions:
        yield Offer("its rules and hooks", Rank.GUIDANCE, _prepare)
    if "guidance" in capability.provided:
        yield Offer("the project's guidance", Rank.GUIDANCE, _prepare_guidance)


def _prepare(call: Call) -> Runnable:
    hooks = call.capability.hooks
    if hooks == Hooks():
        return RuleRoute(call.capability.rules)
    names = [*hooks.before, *hooks.after]  # they fire around every route, so this one has nothing left to do
    return TextRoute("hook", {"hooks": names}, f"fire {', '.join(names)}")


def _prepare_guidance(call: Call) -> TextRoute:
    wanted = call.capability.provided["guidance"]
    if not call.scope.is_trusted:
        raise Unavailable("this project's guidance is off until it is trusted", hint="run `router trust` here")
    texts = {name: text for name, text in guidance_for(call.scope, None).items() if not wanted or name in wanted}
    if not texts:
        raise Unavailable("its guidance is disabled or can't be read")
    parts = [f"==> {name} <==\n{text}" if len(texts) > 1 else text for name, text in texts.items()]
    return TextRoute("rule", {"rules": list(texts)}, f"show {', '.join(texts)}", "\n\n".join(parts))


def guidance_for(scope: Scope, paths: Sequence[str] | None = ()) -> dict[str, str]:
    """The project's guidance that applies, by name. The most specific comes last.

    `paths` are the files at hand, from the working folder. With None, all guidance applies.
    """
    project, cwd = scope.catalog.project, scope.context.cwd
    files = [path for name in paths or () if (path := inside(project, cwd / name))]
    names = [str(path.relative_to(project.resolve())) for path in files]
    texts = {
        rule.id: rule.text
        for rule in scope.catalog.rules.values()
        if rule.is_guidance and (rule.always or (rule.verbatim and paths is None) or _matches_any(rule.globs, names))
    }
    if scope.is_trusted:
        texts |= dict(_nested(project.resolve(), [cwd.resolve(), *files]))
    return texts


def _nested(project: Path, places: Sequence[Path]) -> Iterator[tuple[str, str]]:
    """The AGENTS.md files below the project's own. They are read only now, so that no request pays to watch them."""
    folders = {folder for place in places for folder in (place, *place.parents) if project in folder.parents}
    for folder in sorted(folders, key=lambda folder: (len(folder.parts), folder)):
        if os.path.isfile(path := folder / AGENTS_FILE) and is_guidance(path, project):
            yield str(folder.relative_to(project) / AGENTS_FILE), read_text(path).strip()


def _matches_any(globs: Sequence[str], names: Sequence[str]) -> bool:
    return any(fnmatchcase(name, spelling) for name in names for glob in globs for spelling in _spellings(glob))


def _spellings(glob: str) -> Iterator[str]:
    """A glob in the forms that `fnmatch` knows: without `{a,b}`, and with `**/` matching no folder too."""
    if found := _ALTERNATIVES.search(glob):
        for option in found[1].split(","):
            yield from _spellings(glob[: found.start()] + option + glob[found.end() :])
    else:
        yield from (glob, glob.replace("**/", ""), glob if "/" in glob else f"*/{glob}")
