"""Workflows as YAML spells them."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any, Self

from pydantic import Field, field_validator, model_validator

from router.catalog.commands import Argv
from router.catalog.conditions import When
from router.catalog.definitions import Script
from router.catalog.routines import Routine
from router.core.model import Many, Model, short_for, typed
from router.core.templates import capability_id, names_in
from router.core.types import Effect, Json

MAX_STEPS = 1000
RESULT = re.compile(r"steps\.([\w.-]+?)\.(output(?:\.[\w:-]+)*|exit_code|status)")
_IN_SHELL = re.compile(r"ROUTER_ARG_STEPS[_.]\w+[_.]|\{\{\s*steps\.")

Trail = tuple[str | int, ...]


class Action(Model):
    """A capability to call or a command to run. A plain string is short for `run`."""

    call: str | None = Field(
        None, description="The id of any capability or `server.tool`. Its own rules and hooks apply."
    )
    parameters: dict[str, Any] = Field({}, alias="with", description="The values for `call`.")
    run: Argv | None = Field(None, description="A program and its arguments. No shell sees it.")
    shell: str | None = Field(None, description="A line for `sh`. Values arrive as ROUTER_ARG_<NAME> variables.")
    cwd: str | None = Field(None, description="The folder for a command.")
    env: dict[str, str] = Field({}, description="More environment variables for a command.")
    effect: Effect | None = Field(None, description="A command's is `write` unless set. A call's can only be raised.")
    when: When | None = Field(
        None, description="It is skipped unless this holds when its turn comes. A skipped step holds up no other."
    )
    timeout: float | None = Field(None, gt=0, description="Seconds, for each attempt.")
    retries: int = Field(0, ge=0, le=100, description="Further attempts after a failure.")
    backoff: float = Field(
        1, ge=0, description="Seconds before the first retry. Each later wait doubles, up to a minute."
    )

    _short_form = short_for("run")

    @field_validator("call")
    @classmethod
    def _by_id(cls, value: str | None) -> str | None:
        return value and capability_id(value)

    @field_validator("parameters")
    @classmethod
    def _objects_typed(cls, values: Json) -> Json:
        # A scalar stays as written until its parameter's type is known, so that version 1.10 isn't 1.1.
        return {name: typed(value) if isinstance(value, dict) else value for name, value in values.items()}

    @model_validator(mode="after")
    def _one_form(self) -> Self:
        if sum(form is not None for form in (self.call, self.run, self.shell)) != 1:
            raise ValueError("a step needs exactly one of `call`, `run` and `shell`")
        if self.call is not None and (self.cwd or self.env):
            raise ValueError("`cwd` and `env` are for a command\nset them in the capability that is called")
        if self.shell and _IN_SHELL.search(self.shell):
            hint = 'add `env: {RESULT: "{{steps.ID.output}}"}`, and write "$RESULT"'
            raise ValueError(f"a step's result reaches a shell only through `env:`\n{hint}")
        if self.script and self.parameters:
            raise ValueError("`with` is for `call`\nput the values in the command, or under `env:`")
        return self

    @property
    def is_optional(self) -> bool:
        """Whether the workflow can succeed without it."""
        return self.when is not None

    @cached_property
    def script(self) -> Script | None:
        return None if self.call is not None else Script(run=self.run, shell=self.shell, cwd=self.cwd, env=self.env)

    @cached_property
    def names(self) -> frozenset[str]:
        """The values that it reads."""
        return frozenset(names_in([self.parameters, self.run, self.cwd, self.env]) | _tested(self.when))

    @cached_property
    def results(self) -> dict[str, tuple[str, str]]:
        """The step and the field behind each name that stands for another step's result."""
        return {name: (found[1], found[2]) for name in sorted(self.names) if (found := RESULT.fullmatch(name))}


class WorkflowStep(Action):
    id: str | None = Field(None, pattern=r"^[\w.-]+$", description="The default is what it calls or runs.")
    description: str = Field("", description="What it does.")
    needs: Many[str] | None = Field(None, description="The steps that must finish first.")
    on_failure: Many[Action] = Field(
        (), description="`stop` (the default), `continue`, something to run, or a list: `[./report.sh, continue]`."
    )
    undo: Many[Action] = Field((), description="What takes it back, if it succeeds and the workflow fails.")

    @property
    def continues(self) -> bool:
        """Whether the workflow goes on after it fails."""
        return any(action.run == ("continue",) for action in self.on_failure)

    @property
    def is_optional(self) -> bool:
        return super().is_optional or self.continues

    @property
    def handlers(self) -> tuple[Action, ...]:
        return _without_keywords(self.on_failure)


class Workflow(Routine):
    steps: Many[WorkflowStep] = Field(
        min_length=1,
        max_length=MAX_STEPS,
        description="Up to 1,000, with those of the workflows that it calls. Workflows nest 10 deep.",
    )
    on_failure: Many[Action] = Field((), description="What to run after a failure, once the steps are undone.")
    timeout: float | None = Field(None, gt=0, description="Seconds for all steps together, without cleaning up.")
    parallel: int = Field(8, ge=1, le=64, description="How many steps may run at once.")

    _short_form = short_for("steps", list)

    @field_validator("on_failure")
    @classmethod
    def _only_actions(cls, actions: tuple[Action, ...]) -> tuple[Action, ...]:
        if any(action.run == ("continue",) for action in actions):
            raise ValueError("`continue` is for a step\nput `on_failure: continue` on each step that may fail")
        return _without_keywords(actions)

    @classmethod
    def route(cls, name: str) -> Json:
        return {"workflows": [name]}

    def actions(self) -> Iterator[tuple[Trail, Action]]:
        """All that it may run, each with the keys that lead to it."""
        for index, step in enumerate(self.steps):
            yield ("steps", index), step
            for key, actions in (("on_failure", step.handlers), ("undo", step.undo)):
                yield from ((("steps", index, key, at), action) for at, action in enumerate(actions))
        yield from ((("on_failure", at), action) for at, action in enumerate(self.on_failure))


def _without_keywords(actions: tuple[Action, ...]) -> tuple[Action, ...]:
    return tuple(action for action in actions if action.run not in (("stop",), ("continue",)))


def _tested(when: When | None) -> set[str]:
    if when is None:
        return set()
    return {*when.parameter, *names_in(when.command)}.union(*map(_tested, (*when.any_of, *when.none_of)))
