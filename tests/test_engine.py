"""The Python API."""

import inspect
import json
import sys
from dataclasses import FrozenInstanceError, fields, is_dataclass, replace

import pytest

import router
from router import Router, RouterError, Status

PROMISED = {
    "CapabilitySet": "analysis capabilities primary",
    "Effect": "SAFE WRITE DESTRUCTIVE",
    "ExecutionPlan": "status steps effect persona exit_code to_dict",
    "ExecutionResult": "plan results error success exit_code output to_dict",
    "Intent": "capability confidence parameters text",
    "IntentAnalysis": "primary_intent secondary_intents confidence parameters context candidates persona",
    "Router": "catalog events",
    "RouterError": "",
    "Status": "NO_MATCH UNSURE BLOCKED UNAVAILABLE INCOMPLETE CONFIRM READY",
    "Step": "capability parameters route effect status to_dict",
    "StepResult": "capability route exit_code seconds output stderr data error files to_dict",
}
SIGNATURES = {
    "__init__": "(self, cwd=None, *, env=None, persona=None, terminal=None, runtime=None)",
    "from_tools": "(tools)",
    "parse_intent": "(self, request)",
    "map_capabilities": "(self, intent)",
    "orchestrate_execution": "(self, capabilities)",
    "execute_plan": "(self, plan, *, yes=False)",
    "plan": "(self, request)",
    "plan_call": "(self, capability, parameters=None, *, is_explicit=True, scope=None)",
    "run": "(self, plan, *, yes=False, capture=None)",
    "add_variables": "(self, provider)",
    "close": "(self)",
}
COUNTING = """
capabilities:
  count:
    examples: ["count to {{limit}}", count upwards]
    parameters: {limit: integer}
    effect: safe
    scripts: ["seq {{limit}}"]
  countdown: {parameters: {limit: integer}, effect: safe, scripts: ["seq {{limit}} -1 1"], spoken: false}
  note: {examples: [make a note], scripts: [touch note]}
"""


def test_the_package_exports_these_names_and_no_others():
    assert sorted(router.__all__) == sorted(PROMISED)
    with pytest.raises(AttributeError, match=r"^module 'router' has no attribute 'Planner'$"):
        _ = router.Planner


@pytest.mark.parametrize("name", PROMISED)
def test_each_class_has_what_is_promised(name):
    exported = getattr(router, name)
    members = {*dir(exported), *(field.name for field in (fields(exported) if is_dataclass(exported) else ()))}
    assert exported.__name__ == name and not set(PROMISED[name].split()) - members


@pytest.mark.parametrize("name", SIGNATURES)
def test_signatures(name):
    parameters = inspect.signature(getattr(Router, name)).parameters.values()
    assert str(inspect.Signature([one.replace(annotation=one.empty) for one in parameters])) == SIGNATURES[name]


def test_the_four_stages(local, library):
    local.define(COUNTING)
    intent = library.parse_intent("count to 3 then make a note")
    assert (intent.primary_intent.capability, intent.parameters) == ("count", {"limit": 3})
    capabilities = library.map_capabilities(intent)
    assert [capability.id for capability in capabilities] == ["count", "note"]
    plan = library.orchestrate_execution(capabilities)
    assert library.execute_plan(plan).exit_code == 125 and not (local.folder / "note").exists()
    assert library.execute_plan(plan, yes=True).output == "1\n2\n3\n" and (local.folder / "note").exists()


def test_each_stage_works_on_what_it_is_given(local, library):
    local.define(COUNTING)
    analysis = library.parse_intent("count to 3")

    def output(capabilities):
        return library.execute_plan(library.orchestrate_execution(capabilities)).output

    other_value = replace(analysis, intents=(replace(analysis.primary_intent, parameters={"limit": 2}),))
    assert output(library.map_capabilities(other_value)) == "1\n2\n"

    found, countdown = library.map_capabilities(analysis), library.catalog.capabilities["countdown"]
    assert output(replace(found, capabilities=(countdown,))) == "3\n2\n1\n"
    careful = found.primary.model_copy(update={"effect": router.Effect.WRITE})
    plan = library.orchestrate_execution(replace(found, capabilities=(careful,)))
    assert plan.status == Status.CONFIRM and library.execute_plan(plan).exit_code == 125
    with pytest.raises(RouterError) as refusal:
        library.orchestrate_execution(replace(found, capabilities=()))
    assert str(refusal.value) == "each intent needs one capability: the analysis has 1 intent, and the set has 0"

    plan = library.plan("count to 2 then make a note")
    assert library.execute_plan(replace(plan, steps=plan.steps[:1])).output == "1\n2\n"
    assert not (local.folder / "note").exists()


def test_listing_a_server_gives_a_new_scope_and_leaves_the_old_one(local, library):
    local.define(json.dumps({"mcpServers": {"clock": {"command": sys.executable, "args": ["-m", "mcp_server_time"]}}}))
    before = library.scope()
    plan = library.plan_call("clock.get_current_time", {"timezone": "UTC"}, scope=before)
    assert (before.unlisted, plan.scope.unlisted) == (("clock",), ())
    assert plan.scope.catalog.capabilities.keys() - before.catalog.capabilities.keys() >= {"clock.get_current_time"}
    assert plan.scope.id == before.id
    with pytest.raises(FrozenInstanceError):
        before.catalog = plan.scope.catalog
