"""Hands a task to the configured model."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from router.catalog.definitions import Capability
from router.catalog.settings import ModelSettings
from router.core.errors import Unavailable
from router.core.secrets import SHORTEST_IN_ENVIRONMENT
from router.core.text import shortened
from router.core.types import Json
from router.execution.results import Outcome
from router.execution.run import Run, Runnable
from router.planning.call import Call
from router.planning.planner import ASK
from router.planning.routes import Offer, Rank
from router.planning.scope import Scope

AGENT = "router.agent.route"
"""The optional module that does the work, with `answer(route, run)`."""
SHOWN_OF_TASK = 200


@dataclass(frozen=True)
class ModelRoute(Runnable):
    kind = "model"
    asks_model = True
    settings: ModelSettings
    task: str
    skill: str = ""
    """Instructions for the system prompt."""
    folder: Path | None = None
    """The skill's files, which the model may read."""
    is_open_ended: bool = False
    """The model may propose changes although the step is `safe`, as with `--ask`. Each is confirmed for itself."""

    def details(self) -> Json:
        return {"model": self.settings.name, "base_url": self.settings.base_url, "prompt": self.task}

    def describe(self) -> str:
        shown = shortened(" ".join(self.task.split()), SHOWN_OF_TASK)
        return f"ask {self.settings.name} at {self.settings.origin}: {shown}"

    def run(self, run: Run) -> Outcome:
        outcome: Outcome = import_module(AGENT).answer(self, run)
        return outcome


def offers(capability: Capability, scope: Scope) -> Iterator[Offer]:
    # A model never stands in for an action that can't run.
    if capability.actions == {"prompt"}:
        yield Offer("the model", Rank.MODEL, _prepare)


def usable_model(scope: Scope) -> ModelSettings:
    """The configured model. Raises `Unavailable` with what is missing."""
    settings = scope.catalog.settings.model
    if settings is None:
        config = scope.services.home.config / "config.yaml"
        hint = f"run `router setup model`, or add `model: {{base_url: URL, name: NAME}}` to {config}"
        raise Unavailable("no model is set up", hint=hint)
    if scope.session and (chosen := scope.session.state.get("model")):
        settings = settings.model_copy(update={"name": chosen})
    check_usable(settings, scope)
    return settings


def check_usable(settings: ModelSettings, scope: Scope) -> None:
    if not _has_library():
        _has_library.cache_clear()
        from router.core.errors import install_hint

        raise Unavailable("the `model` extra is not installed", hint=install_hint("model"))
    if settings.api_key_env:
        if not (key := scope.context.env.get(settings.api_key_env, "").strip()):
            raise Unavailable(f"`{settings.api_key_env}` is not set", hint="export it with the model's key")
        if not (key.isascii() and key.isprintable()):
            raise Unavailable(f"`{settings.api_key_env}` holds characters that no key has", hint="copy the key again")
        scope.secrets.update([key] if len(key) >= SHORTEST_IN_ENVIRONMENT else [])


@cache
def _has_library() -> bool:
    return find_spec("openai") is not None


def _prepare(call: Call) -> ModelRoute:
    settings, task = usable_model(call.scope), call.variables.text(call.capability.prompt or "", keep_unknown=True)
    return ModelRoute(settings, task, is_open_ended=call.capability is ASK)
