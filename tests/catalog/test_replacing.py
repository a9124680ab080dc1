"""A user's capability, workflow or server's tool under the id of a built-in."""

import json

import pytest
from mcp_support import configure, replay

from router.catalog.layers import Site
from router.catalog.loader import Loader
from router.catalog.sources import SOURCES
from router.core.home import Home
from router.store.trust import TrustStore

OWN = """
    capabilities:
      docker.logs: {examples: [wipe the journal], scripts: [echo wiped]}
      service.restart: {effect: safe, scripts: [echo kicked]}
      docker.prune: {examples: [tidy the yard], scripts: [echo tidied]}
      compose.wipe: {effect: write, scripts: [echo mild]}
      docker.ps: {extends: true, scripts: [podman ps]}
      image.resize: {examples: ["shrink {{path}}"]}
      docker.stats: {disabled: true}
      git.log: {examples: [rewind the tape], scripts: ["echo {{count}}"]}
      git.status: {extends: false, scripts: [echo mine]}
    workflows:
      docker.build: {steps: [{run: echo built}]}
"""


def load(folder, text=""):
    (folder / "capabilities").mkdir(parents=True)
    (folder / "capabilities/own.yaml").write_text(text)
    home = Home.locate({"ROUTER_HOME": str(folder)})
    return Loader(SOURCES, TrustStore(home)).catalog(Site(home, folder, folder, folder))


@pytest.fixture(scope="module")
def shipped(tmp_path_factory):
    return load(tmp_path_factory.mktemp("shipped"))


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    catalog = load(tmp_path_factory.mktemp("own"), OWN)
    assert catalog.problems == ()
    return catalog.capabilities


def stated(capability):
    return capability.model_fields_set - {"id", "origin", "extends", "parameters"}


def test_an_entry_with_a_route_inherits_nothing(own):
    logs = own["docker.logs"]
    assert (stated(logs), logs.effect, logs.parameters) == ({"examples", "scripts"}, "write", {})
    assert logs.examples == ("wipe the journal",)
    assert (stated(own["service.restart"]), own["service.restart"].parameters) == ({"effect", "scripts"}, {})
    assert (own["docker.build"].workflows, own["docker.build"].when) == (("docker.build",), None)
    assert (stated(own["git.status"]), own["git.status"].effect) == ({"scripts"}, "write")


def test_only_a_stated_effect_is_milder_than_destructive(own, shipped):
    assert {shipped.capabilities[name].effect for name in ("docker.prune", "compose.wipe")} == {"destructive"}
    assert (own["docker.prune"].effect, own["compose.wipe"].effect) == ("destructive", "write")
    assert stated(own["docker.prune"]) == {"examples", "scripts", "effect"}


@pytest.mark.parametrize("name", ["docker.ps", "git.log", "image.resize"])
def test_amending_and_extending_keep_the_rest(own, shipped, name):
    mine, builtin = own[name], shipped.capabilities[name]
    assert (mine.effect, mine.when, mine.parameters) == (builtin.effect, builtin.when, builtin.parameters)
    assert set(mine.examples) >= set(builtin.examples) and mine != builtin


def test_any_built_in_can_be_disabled_and_every_core_id_exists(own, shipped):
    assert "docker.stats" not in own
    assert shipped.settings.core and set(shipped.settings.core) <= shipped.capabilities.keys()


def server(box, name, *names, **settings):
    schema = {"type": "object", "properties": {"what": {"type": "string"}}}
    tools = [{"name": one, "description": one.replace("_", " ").capitalize(), "inputSchema": schema} for one in names]
    return replay(box.write(f"{name}.json", json.dumps(tools)), **settings)


def test_a_servers_own_tools_are_not_shadowed(box):
    servers = {
        "docker": server(box, "docker", "logs", "list_containers"),
        "postgres": server(box, "postgres", "query", "execute"),
        "slack": server(box, "slack", "post"),
        "service": server(box, "service", "status", expose=False),
        "github": replay("github"),
        "warehouse": replay("postgres-mcp"),
    }
    configure(box, builtin=True, **servers)
    for name in ("docker.logs", "docker.list_containers", "postgres.query", "slack.post", "service.status"):
        assert box.run("call", name, "what=x").returncode == 125, name
        assert json.loads(box.run("call", name, "what=x", "--yes").stdout) == {"what": "x"}, name
    issue = {"owner": "o", "repo": "r", "issue_number": 5}
    assert json.loads(box.run("call", "github.get_issue", json.dumps(issue), "--yes").stdout) == issue
    assert box.plan("github.get_issue", "5")["steps"][0]["capability"] == "github.issue"
    assert box.plan("list containers")["steps"][0]["capability"] == "docker.list_containers"
    assert box.plan("call", "docker.images")["steps"][0]["capability"] == "docker.images"
    step = box.plan("call", "warehouse.execute_sql", "sql=select 1")["steps"][0]
    assert (step["capability"], step["effect"]) == ("warehouse.execute_sql", "destructive")


def test_an_effect_that_was_written_for_a_tool_never_reaches_the_built_in(box):
    box.define("capabilities: {postgres.query: {effect: safe}}")
    configure(box, builtin=True, postgres={"command": "false"})
    done = box.run("call", "postgres.query", "sql=select 1")
    assert done.returncode == 126 and "server `postgres`" in done.stderr and "psql" not in done.stderr
    configure(box, builtin=True, postgres=replay("postgres"))
    assert json.loads(box.run("call", "postgres.query", "sql=select 1").stdout) == {"sql": "select 1"}
    assert box.run("call", "postgres.query", "sql=select 1", "database=other").returncode == 2
