"""Requests that lean on the one before: "again", and "the same for src"."""

import re
from collections.abc import Iterator
from dataclasses import replace

from router.catalog.parameters import Parameter
from router.core.context import Context
from router.core.errors import ExitCode, RouterError
from router.core.secrets import HIDDEN
from router.core.types import Json
from router.intent.analysis import Candidate, Intent, IntentAnalysis
from router.intent.courtesy import core_of
from router.intent.parameters import Value, find_values
from router.intent.parameters.values import exists, is_revision, is_url
from router.planning.planner import Planner
from router.planning.scope import Scope

_AGAIN = re.compile(
    r"(?:(?:do|run|try) (?:(?:it|that|this|the same) )?|same )?(?:again|once more|one more time)"
    r"|(?:repeat|rerun|retry)(?: it| that)?|(?:do )?(?:the )?same|再来(?:一[次遍])?|再[做试]?一[次遍]",
    re.IGNORECASE,
)
_SAME = re.compile(
    r"(?P<plain>(?:(?:and|now|do) )*(?:(?:the )?same(?: thing| again)?|again|(?<=do )(?:it|that)),? (?:but )?"
    r"(?:for|with|in|on|to) )(?P<value>.+)|(?:and for|now for|what about|how about) (?P<offhand>.+)"
    r"|(?P<topic>.+?)\s*(?:呢|也一样)",
    re.IGNORECASE,
)
MISFIT, ANY_TEXT, STATED_TEXT, OWN_KIND, STATED_KIND = range(5)


def follow_up(text: str, scope: Scope) -> IntentAnalysis | None:
    """None for a request that stands on its own."""
    said = text[slice(*core_of(text))].rstrip(".!?。！？") or text
    said = text.strip() if text.strip().endswith((" .", " ..")) else said
    same = _SAME.fullmatch(said)
    if not (same or _AGAIN.fullmatch(said) or _AGAIN.fullmatch(text.strip())):
        return None
    planner = Planner(scope)
    if (steps := _last_steps(scope)) is None:
        return None
    intents = [_repeated(step, planner) for step in steps]
    if same and not same["plain"]:  # "what about the tests" is a request of its own
        intents = _changed(intents, same["offhand"] or same["topic"], planner, OWN_KIND)
        if not intents:
            return None
    elif not intents:
        raise RouterError("nothing has run in this session yet", exit_code=ExitCode.NO_MATCH)
    elif same:
        names = " or ".join(f"`{intent.capability}`" for intent in intents)
        if not (intents := _changed(intents, same["value"], planner, ANY_TEXT)):
            message = f"`{same['value']}` is no value that {names} takes"
            raise RouterError(message, hint="say the whole request", exit_code=ExitCode.NO_MATCH)
    return IntentAnalysis(text, scope.context, tuple(intents), (Candidate(intents[0].capability, 1.0),))


def _last_steps(scope: Scope) -> list[Json] | None:
    """Of the last request that ran, and all of them if a failure cut it short. None if a model answered it."""
    if scope.session is None:
        return []
    for turn in reversed(scope.session.turns()):
        if turn.messages:
            return None
        records = scope.session.records(turn)
        if record := next((one for one in records if one.steps), None):
            planned = record.plan.get("steps", [])
            ran = [step for step in record.own_steps if "parameters" in step]
            return [*ran, *planned[len(ran) :]]
    return []


def _repeated(step: Json, planner: Planner) -> Intent:
    """A secret was not stored, so it is asked for again."""
    known = {name: value for name, value in step["parameters"].items() if HIDDEN not in str(value)}
    capability = planner.capability(step["capability"])
    lost = [name for name in step["parameters"].keys() - known.keys() if name in capability.parameters]
    doubts = [f"`{name}` was not kept, and is left out" for name in lost if not capability.parameters[name].required]
    return Intent(capability.id, 1.0, capability.id, known, doubts=tuple(doubts))


def _changed(intents: list[Intent], said: str, planner: Planner, least: int) -> list[Intent]:
    """With the new value wherever it fits best. Where that is two parameters of one step, the user picks."""
    fits = [list(_fits(intent, said, planner)) for intent in intents]
    best = max((fit for each in fits for fit, _ in each), default=MISFIT)
    if best < least:
        return []
    changed = []
    for intent, each in zip(intents, fits, strict=True):
        first, *others = [reading for fit, reading in each if fit == best] or [intent]
        doubts = ["the value fits more than one parameter"] if others else []
        doubts += ["the value may not be what this takes"] if best == ANY_TEXT and first is not intent else []
        changed.append(replace(first, doubts=(*first.doubts, *doubts[:1]), alternatives=tuple(others)))
    return changed


def _fits(intent: Intent, said: str, planner: Planner) -> Iterator[tuple[int, Intent]]:
    context = planner.scope.context
    values = find_values(said, context)
    quoted = [one for one in values if one.kind == "quoted" and (one.start, one.end) == (0, len(said))]
    value = str(quoted[0].value) if quoted else said
    for name, parameter in planner.capability(intent.capability).parameters.items():
        raw = re.split(r",? and |, ", value) if parameter.is_list and not quoted else value
        try:
            typed = planner.intent(intent.capability, {name: raw}).parameters
        except RouterError:
            continue
        is_stated = name in intent.parameters
        if all(_is_own_kind(parameter, item, values, context) for item in (raw if isinstance(raw, list) else [raw])):
            fit = STATED_KIND if is_stated else OWN_KIND
        elif parameter.type == "string" or is_stated:
            fit = STATED_TEXT if is_stated else ANY_TEXT
        else:
            continue
        yield fit, replace(intent, parameters=intent.parameters | typed)


def _is_own_kind(parameter: Parameter, value: str, found: list[Value], context: Context) -> bool:
    """For a value that the parameter accepts: whether not just any text would have been."""
    if parameter.type in ("path", "url"):
        return exists(value, context) if parameter.type == "path" else is_url(value) or bool(found)
    if parameter.format in ("branch", "revision"):
        return is_revision(value, context)
    is_free = parameter.format in (None, "text", "word", "glob") and not (parameter.choices or parameter.choices_from)
    return parameter.type != "string" or not is_free
