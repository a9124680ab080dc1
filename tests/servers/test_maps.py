"""Every built-in map against its server's real tool list, as `scripts/record_tools.py` recorded it."""

import json
from functools import cache

import pytest
from mcp_support import RECORDED

from router.catalog.layers import BUILTIN, Site
from router.catalog.loader import Loader
from router.catalog.sources import yaml_files
from router.catalog.tool_arguments import mismatch
from router.core.home import Home
from router.core.types import Effect
from router.store.trust import TrustStore

NOWHERE = BUILTIN / "nowhere"
HOME = Home.locate({"ROUTER_HOME": str(NOWHERE)})
UNCACHED = [lambda site, watch: yaml_files.entries_of(site.layers[0], watch)]
CATALOG = Loader(UNCACHED, TrustStore(HOME)).catalog(Site(HOME, NOWHERE, NOWHERE, NOWHERE))
MAPS = CATALOG.maps
MISMARKED = {"kube.use_context"}
"""Changes made with a tool that calls itself read-only."""


@cache
def tools_of(kind):
    return {tool["name"]: tool for tool in json.loads((RECORDED / f"{kind}.json").read_bytes())}


def test_the_maps_load_and_each_recorded_list_has_one():
    assert CATALOG.problems == ()
    assert {path.stem for path in RECORDED.glob("*.json")} == set(MAPS.known)


@pytest.mark.parametrize("kind", MAPS.known)
def test_a_server_is_recognised_as_its_own_kind_alone(kind):
    found = MAPS.recognise("mine", tools_of(kind), tools_of(kind))
    assert found.kinds == {kind}
    assert found.routes


@pytest.mark.parametrize("kind", MAPS.known)
def test_a_map_fits_the_real_tools(kind):
    tools, faults = tools_of(kind), []
    for capability in MAPS.capabilities.values():
        routes = [route for route in capability.mcp_tools if route.server == kind]
        named = [name for route in routes for name, _ in route.calls]
        named += [one.removeprefix(f"{kind}.") for one in capability.covers if one.startswith(f"{kind}.")]
        if unknown := [name for name in named if name not in tools]:
            faults.append(f"{capability.id}: there is no tool {unknown[0]}")
            continue
        faults += [f"{capability.id}: {why}" for one in routes if (why := mismatch(one, capability.parameters, tools))]
        marks = [tools[route.tool].get("annotations", {}) for route in routes]
        if (
            capability.effect != Effect.SAFE
            and marks
            and all(mark.get("readOnlyHint") for mark in marks)
            and capability.id not in MISMARKED
        ):
            faults.append(f"{capability.id}: it only reads, and isn't safe")
    assert faults == []


@pytest.mark.parametrize("kind", MAPS.known)
def test_no_built_in_takes_the_id_of_a_tool(kind):
    """`router call github.list_issues` must go on meaning the tool, for a server that is called `github`."""
    families = {kind, kind.partition("-")[0]}
    ids = {f"{family}.{tool}" for family in families for tool in tools_of(kind)}
    ids -= {"postgres.query"}  # it goes to the tool of that name, with the same argument
    assert ids.isdisjoint({*CATALOG.capabilities, *CATALOG.dormant})
