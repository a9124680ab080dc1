"""Runs a skill's entry point, or else hands its instructions to the model or prints them."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from router.catalog.definitions import Capability, Script
from router.catalog.routines import Skill
from router.core.errors import Unavailable
from router.core.templates import PLACEHOLDER, as_text, names_in
from router.core.terminal import Process
from router.core.types import Effect, Json
from router.execution.results import Outcome
from router.execution.routes.guidance import TextRoute
from router.execution.routes.model import ModelRoute, usable_model
from router.execution.routes.script import ScriptRoute, script_route
from router.execution.run import Run, Runnable
from router.planning.call import Call
from router.planning.routes import Offer, Rank
from router.planning.scope import Scope

# Skills are passed around in archives, which lose the executable bit.
_INTERPRETERS = {".py": sys.executable, ".sh": "bash", ".js": "node", ".mjs": "node"}


@dataclass(frozen=True)
class EntryRoute(Runnable):
    kind = "skill"
    skill: Skill
    script: ScriptRoute

    @property
    def effect(self) -> Effect | None:
        return self.skill.effect

    @property
    def commands(self) -> tuple[str, ...]:
        return (" ".join(self.skill.entry or ()),)

    @property
    def processes(self) -> tuple[tuple[Process, str], ...]:
        return self.script.processes

    @property
    def signature(self) -> str:
        return f"{self.skill.home} {self.skill.entry}"

    def details(self) -> Json:
        return {"skill": self.skill.id, "folder": str(self.skill.home)} | self.script.details()

    def describe(self) -> str:
        return self.script.describe()

    def run(self, run: Run) -> Outcome:
        return self.script.run(run)


def offers(capability: Capability, scope: Scope) -> Iterator[Offer]:
    for section, name in capability.routines:
        if section == "skills":
            skill = scope.catalog.section(section).get(name)
            uses = names_in(skill.entry) if skill and skill.entry else None
            yield Offer(f"skill `{name}`", Rank.SKILL, partial(_prepare, name), uses)


def _prepare(name: str, call: Call) -> Runnable:
    skill: Skill = call.scope.catalog.require("skills", name)
    if skill.entry:
        return EntryRoute(skill, _entry(skill, call))
    capability = call.capability
    # A model never stands in for an action that can't run.
    if capability.actions <= {"skills", "prompt"}:
        with suppress(Unavailable):
            settings = usable_model(call.scope)
            values = "".join(f"\n{key}: {as_text(value)}" for key, value in call.stated.items())
            task = (skill.description if call.text in ("", capability.id) else call.text) + values
            instructions = f"{skill.instructions}\n\nThe skill's files are in {skill.home}"
            is_open_ended = skill.effect is None and capability.id == skill.prefix + skill.id
            return ModelRoute(settings, task, instructions, skill.home if skill.folder else None, is_open_ended)
    facts, text = {"skill": skill.id, "folder": str(skill.home)}, skill.instructions or skill.description
    return TextRoute("skill", facts, f"show the instructions of skill {skill.id}", text, Effect.SAFE)


def _entry(skill: Skill, call: Call) -> ScriptRoute:
    def located(word: str) -> str:
        is_own = not (os.path.isabs(word) or PLACEHOLDER.search(word)) and os.path.isfile(skill.home / word)
        return f"@skill://{skill.id}/{word}" if is_own else word

    words = list(skill.entry or ())
    program = skill.home / words[0]
    is_plain_file = os.path.isfile(program) and not os.access(program, os.X_OK)
    interpreter = _INTERPRETERS.get(Path(words[0]).suffix) if is_plain_file else None
    run = (*filter(None, [interpreter]), *map(located, words))
    script = Script(run=run, env={"SKILL_DIR": f"@skill://{skill.id}"}, timeout=skill.timeout)
    return script_route(script, call.with_parameters(skill.parameters), skill.home)
