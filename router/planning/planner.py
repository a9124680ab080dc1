"""Turns intents into steps."""

import subprocess
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, get_args

from router.catalog.catalog import Catalog, without_probes
from router.catalog.definitions import Capability, Origin
from router.catalog.guards import Moment
from router.catalog.parameters import Parameter
from router.catalog.tool_schemas import means_null
from router.core.context import Context
from router.core.errors import ExitCode, RouterError, Unavailable, closest
from router.core.templates import capability_id
from router.core.text import counted
from router.core.types import Effect, Priority, Status
from router.intent.analysis import Intent, IntentAnalysis
from router.intent.parameters import convert
from router.planning.approvals import always_digest, fits_always, has_strays, needs_code_approval, pending_for
from router.planning.call import (
    Call,
    secrets_among,
    unread_secrets,
    variables_of,
    with_defaults,
    with_full_paths,
    with_parts,
)
from router.planning.edits import SHELL, Edited, verdicts_on_words, with_line
from router.planning.personas import chosen_persona
from router.planning.plan import CapabilitySet, ExecutionPlan, Selection, Step
from router.planning.policy import names_guarded_file, policy, takes_command
from router.planning.routes import select
from router.planning.rules import judge
from router.planning.scope import Mode, Scope
from router.planning.server_choice import SERVER, check_named, for_request, with_server_parameter
from router.planning.tool_guards import guarded
from router.planning.tool_lookup import (
    ambiguous,
    find_tool,
    list_servers,
    may_need_servers,
    refresh_stale,
    server_of,
    tools_called,
)
from router.planning.tool_source import owner_of

ASK = Capability.model_construct(
    id="ai.ask",
    origin=Origin("builtin", author="builtin"),
    description="Hand a request to the model",
    parameters={"request": Parameter.model_construct(format="text", required=True)},
    effect=Effect.SAFE,  # each call that the model makes is confirmed for itself
    priority=Priority.LOW,
    prompt="{{request}}",
)
"""The step behind `--ask`. It is in no layer, so that it works without the built-ins too."""


class _Unprobed(Context):
    """Runs no command that YAML names, and takes each to succeed."""

    @classmethod
    def of(cls, context: Context) -> "_Unprobed":
        return cls(context.cwd, context.env, is_trusted=context.is_trusted)

    def probe(self, argv: Sequence[str]) -> subprocess.CompletedProcess[str]:
        return subprocess.CompletedProcess(argv, 0, "", "")

    @cached_property
    def branch(self) -> str | None:
        return Context(self.cwd, self.env).branch


class Planner:
    """Plans the steps of one request."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope

    @property
    def scope(self) -> Scope:
        """The request, with the tools that servers have listed so far."""
        self._scope = self._scope.with_listed_tools()
        return self._scope

    def afresh(self) -> "Planner":
        """For planning on the folder as it is now."""
        return Planner(self.scope.afresh())

    def plan(self, analysis: IntentAnalysis, *, is_explicit: bool = False) -> ExecutionPlan:
        return self.arrange(self.capabilities(analysis), is_explicit=is_explicit)

    def capabilities(self, analysis: IntentAnalysis) -> CapabilitySet:
        found = tuple(map(self._capability_of, analysis.intents))
        return CapabilitySet(analysis, found, self.scope)

    def arrange(self, capabilities: CapabilitySet, *, is_explicit: bool = False) -> ExecutionPlan:
        """A step for each capability, with the values of the intent at its place."""
        analysis, steps = capabilities.analysis, list[Step]()
        if len(capabilities) != len(analysis.intents):
            counts = f"{counted(len(analysis.intents), 'intent')}, and the set has {len(capabilities)}"
            raise RouterError(f"each intent needs one capability: the analysis has {counts}")
        chosen = chosen_persona(self.scope, analysis.persona)
        if analysis.candidates and not analysis.intents:
            nearest = self.scope.catalog.capabilities.get(analysis.candidates[0].capability)
            self.scope.secrets.update(unread_secrets(nearest, analysis.text) if nearest else ())
        for intent, capability in zip(analysis.intents, capabilities, strict=True):
            step = self._step(intent, capability, Mode.LATER if steps else Mode.NOW)
            if step.status == Status.UNAVAILABLE and any(earlier.effect != Effect.SAFE for earlier in steps):
                step = self._step(intent, capability, Mode.TENTATIVE)
            steps.append(replace(step, is_guarded=True) if chosen and chosen.confirm else step)
        persona = chosen or (self.scope.catalog.persona_for(steps[0].capability.id) if steps else None)
        return ExecutionPlan(analysis, tuple(steps), self.scope, persona, chosen is not None, is_explicit)

    def replan(self, plan: ExecutionPlan, intents: Iterable[Intent]) -> ExecutionPlan:
        """The same request, with the intents that the user's answers have given it."""
        analysis = replace(plan.analysis, intents=tuple(intents))
        found = tuple(
            step.given if step.given and intent.capability == step.intent.capability else self._capability_of(intent)
            for step, intent in zip(plan.steps, analysis.intents, strict=True)
        )
        return self.arrange(CapabilitySet(analysis, found, self.scope), is_explicit=plan.is_explicit)

    def step(self, intent: Intent, mode: Mode = Mode.NOW) -> Step:
        return self._step(intent, self._capability_of(intent), mode)

    def again(self, step: Step, mode: Mode = Mode.NOW, *, skip: Collection[str] = ()) -> Step:
        """The same step, on the folder as it is now. `skip` has the labels of routes that were tried."""
        capability = step.given or self._capability_of(step.intent)
        fresh = self.afresh()._step(step.intent, capability, mode, skip)
        return replace(fresh, is_guarded=step.is_guarded)

    def _step(self, intent: Intent, capability: Capability, mode: Mode, skip: Collection[str] = ()) -> Step:
        scope = self.scope
        catalog, stated = scope.catalog, intent.parameters
        given = None if capability is catalog.capabilities.get(intent.capability) else capability
        capability = capability.taking(stated)
        if isinstance(intent, Edited):
            capability = with_line(capability, intent.line, catalog)
        else:
            capability, stated = for_request(capability, intent, catalog)
        scope.secrets.update(secrets_among(capability, intent.parameters))
        for other in intent.alternatives:
            known = catalog.capabilities.get(other.capability) or self.capability(other.capability)
            scope.secrets.update(secrets_among(known, other.parameters))

        approvals, is_stray = pending_for(capability, scope), has_strays(capability, scope)
        needs_code = is_stray or needs_code_approval(capability, scope)
        mode = max(mode, scope.mode, Mode.TENTATIVE if approvals or is_stray else Mode.NOW)
        variables = with_parts(capability, variables_of(scope, None if mode.may_probe else _Unprobed.of(scope.context)))
        call, selection = _routed(Call(scope, capability, stated, variables, mode, intent.text), skip)

        # The check of a step that can't run here at all would only mislead.
        verdicts = judge(call, call.mode if selection.route and not needs_code else Mode.LATER)
        if isinstance(intent, Edited) and mode.may_probe and not any(one.outcome == "block" for one in verdicts):
            verdicts = (*verdicts, *verdicts_on_words(call, intent.line))
        if route := selection.route:
            verdicts = (*verdicts, *route.verdicts)
            needs_code = needs_code or any(inner.needs_code_approval for inner in route.steps)
        effect, hooks = _effect(capability, selection), _hook_names(capability, catalog)
        step = Step(intent, call, selection, effect, verdicts, hooks, approvals, needs_code, given=given)

        if scope.caller:
            return replace(step, selection=_unless_masked(step), concerns=policy(step, scope.caller))
        allowed = scope.services.preferences.allowed_digest(capability.id, scope.project)
        is_allowed = allowed and allowed == always_digest(step) and fits_always(step)
        return replace(step, is_always_allowed=True) if is_allowed else step

    def _capability_of(self, intent: Intent) -> Capability:
        is_typed = isinstance(intent, Edited) and intent.capability == SHELL.id
        if is_typed and ("capabilities", SHELL.id) not in self.scope.catalog.origins:
            return SHELL
        return self.capability(intent.capability)

    def capability(self, name: str) -> Capability:
        """By its id, which may be that of a tool that its server has yet to list."""
        if may_need_servers(name, self.scope):
            list_servers(self.scope)
        catalog = self.scope.catalog
        if dormant := catalog.dormant.get(name):
            raise _no_server(dormant)
        if name in catalog.disabled:
            hint = f"remove `disabled` at {catalog.origins['capabilities', name].where}"
            raise RouterError(f"`{name}` is disabled", hint=hint, exit_code=ExitCode.REFUSED)
        if found := catalog.capabilities.get(name) or find_tool(name, self.scope):
            return guarded(found, catalog)
        if name == ASK.id:
            return ASK
        hint = closest(name, catalog.capabilities) or "`router capabilities list` shows them all"
        if fault := catalog.task_faults.get(name.partition(".")[0]):
            hint = str(fault)
        elif catalog.is_inert:
            hint += "; this project's own are off until `router trust`"
        raise RouterError(f"there is no capability `{name}`", hint=hint, exit_code=ExitCode.NO_MATCH)

    def intent(self, name: str, values: Mapping[str, Any]) -> Intent:
        """A capability named by its id, with its values checked and typed."""
        name = capability_id(name)
        if SERVER in values and name in self.scope.catalog.maps.capabilities:
            list_servers(self.scope)
        if owner := owner_of(name, self.scope.catalog):
            list_servers(self.scope, [owner])
        if (server := server_of(name, self.scope)) and self.scope.catalog.servers[server].expose:
            refresh_stale(self.scope, [server], may_start=True)
        if name not in self.scope.catalog.capabilities and (ids := tools_called(name, self.scope)):
            return self._intent_among(ids, values)
        capability, catalog = self.capability(name).taking(values), self.scope.catalog
        if ("capabilities", name) in catalog.broken:
            return Intent(name, 1.0)
        capability = with_server_parameter(capability, catalog) if SERVER in values else capability
        parameters = capability.parameters
        if any(map(self.scope.unapproved, (("capabilities", name), *capability.routines))):
            parameters = without_probes(capability).parameters
        for key in values.keys() - parameters.keys():
            hint = closest(key, parameters) or f"it takes {', '.join(parameters) or 'no parameters'}"
            raise RouterError(f"`{name}` has no parameter `{key}`", hint=hint, error_code="invalid_arguments")
        nulls = {key: None for key, value in values.items() if means_null(parameters[key], value)}
        typed = {
            key: convert(key, parameters[key], value, self.scope.context, catalog.nicknames)
            for key, value in values.items()
            if value is not None and key not in nulls
        }
        return Intent(name, 1.0, name, typed | nulls)

    def _intent_among(self, ids: Sequence[str], values: Mapping[str, Any]) -> Intent:
        """For a tool's bare name. If several servers have it, the user is asked which."""
        fitting = [one for one in ids if values.keys() <= self.capability(one).parameters.keys()] or ids[:1]
        first, *others = (self.intent(one, values) for one in fitting)
        return ambiguous(first, others, [one for one in ids if one != first.capability])


def _routed(call: Call, skip: Collection[str]) -> tuple[Call, Selection]:
    """The call with its defaults filled in, and its route. Any mistake on the way leaves it without one."""
    scope, capability = call.scope, call.capability
    try:
        if error := scope.catalog.broken.get(("capabilities", capability.id)):
            raise RouterError(f"`{capability.id}` is broken: {error}", hint=error.hint)
        check_named(capability, call.stated)
        stated = with_full_paths(capability, call.stated, call.variables.context)
        values = with_defaults(capability, stated, call.variables)
        scope.secrets.update(secrets_among(capability, {n: v for n, v in values.items() if v != f"<{n}>"}))
        call = replace(call, stated=stated, variables=call.variables.with_values(values))
        if names_guarded_file(call):  # no probe may look into it before the user agrees
            unprobed = replace(call.variables, context=_Unprobed.of(scope.context))
            call = replace(call, variables=unprobed, mode=max(call.mode, Mode.LATER))
        return call, select(call, skip)
    except RouterError as error:
        refused = RouterError(error.message, hint=error.hint, where=error.where, exit_code=ExitCode.REFUSED)
        return call, Selection(error=refused)


def _hook_names(capability: Capability, catalog: Catalog) -> dict[str, list[str]]:
    hooks = {moment: [hook.id for hook in catalog.hooks_for(capability, moment)] for moment in get_args(Moment)}
    return {moment: names for moment, names in hooks.items() if names}


def _no_server(dormant: Capability) -> RouterError:
    kinds = dict.fromkeys(route.server for route in dormant.mcp_tools)
    hint = "add one with `router mcp add`, or see what `router doctor` says of yours"
    return Unavailable(f"`{dormant.id}` needs a {' or '.join(kinds)} server that has its tool", hint=hint)


def _unless_masked(step: Step) -> Selection:
    """Refuses a program's command that holds a credential: it would be masked, and the user must see all of it."""
    is_command = step.route and takes_command(step.capability, step.route.commands)
    if is_command and step.call.scope.secrets.are_in(step.parameters):
        message = "part of this command looks like a credential, so the user can't be shown all of it"
        return Selection(error=Unavailable(message, hint="take it from an environment variable"))
    return step.selection


def _effect(capability: Capability, selection: Selection) -> Effect:
    """A route with an effect of its own, such as a workflow, can be made stricter by YAML and never milder."""
    if selection.route and selection.route.only_adds and capability.effect == Effect.DESTRUCTIVE:
        return Effect.WRITE
    own = selection.route.effect if selection.route else None
    if own is None:
        return capability.effect
    return Effect.strongest([own, capability.effect]) if "effect" in capability.model_fields_set else own
