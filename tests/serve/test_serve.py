"""`router serve`, from the SDK's client."""

import re
import subprocess
from contextlib import asynccontextmanager

import anyio
import httpx2
import pytest
from harness import ROUTER, Box, eventually, finish, is_running
from mcp import Client, StdioServerParameters, types
from mcp.client.streamable_http import streamable_http_client
from mcp_support import configure, faulty

MAP = """
    capabilities:
      note.read: {examples: [read the note], effect: safe, scripts: [{shell: "cat; echo the note"}]}
      note.make:
        description: Make an empty note
        examples: ["make a note called {{name}}"]
        scripts: [{run: "touch {{name}}"}]
        hooks: {after: [mark]}
      note.touch: {examples: [refresh the stamp], scripts: [{run: touch stamp}]}
      note.burn: {examples: [burn the note], scripts: [{run: touch burnt}], rules: [never]}
      manner: {description: Talk, effect: safe, parameters: {who: {format: persona}}, scripts: [{run: 'true'}]}
      nap: {examples: [take a nap], effect: safe, scripts: [{shell: "echo $$ > pid; exec sleep 600"}]}
    rules: {never: {check: "false", message: not today}}
    hooks: {mark: {run: touch hooked}}
"""
YES = types.ElicitResult(action="accept", content={"confirm": True})
ERAS = pytest.mark.parametrize("mode", ["auto", "legacy"])


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    root = tmp_path_factory.mktemp("served")
    box = configure(Box(root / "home", root / "work", root), ops=faulty("progress"))
    box.define(MAP)
    command = [ROUTER, "serve", "--port", "0", "--allow-host", "router.example.test"]
    with subprocess.Popen(command, cwd=box.folder, env=box.env, stderr=subprocess.PIPE, text=True) as process:
        box.url = re.search(r"http://127\.0\.0\.1:\d+/mcp", process.stderr.readline())[0]
        box.token_file = box.home / "state" / "serve-token"
        box.headers = {"Authorization": f"Bearer {box.token_file.read_text().strip()}"}
        yield box
        process.terminate()


class Person:
    def __init__(self, *answers):
        self.answers, self.questions = list(answers), []

    async def __call__(self, context, params):
        self.questions.append(params.message)
        return self.answers.pop(0)


@asynccontextmanager
async def connected(box, mode="auto", person=None):
    async with (
        httpx2.AsyncClient(headers=box.headers, timeout=120, trust_env=False) as http,
        Client(streamable_http_client(box.url, http_client=http), mode=mode, elicitation_callback=person) as client,
    ):
        yield client


def use(box, tool, mode="auto", person=None, **arguments):
    async def call():
        async with connected(box, mode, person) as client:
            return await client.call_tool(tool, arguments)

    result = anyio.run(call)
    assert result.is_error == bool(result.structured_content.get("exit_code"))
    return result.structured_content


def test_over_stdio_there_are_three_tools_and_no_step_reads_the_protocol(served):
    async def talk():
        server = StdioServerParameters(command=ROUTER, args=["serve"], env=served.env, cwd=served.folder)
        async with Client(server, elicitation_callback=Person(YES)) as client:
            assert [tool.name for tool in (await client.list_tools()).tools] == ["search", "plan", "run"]
            requests = ("read the note", "weather forecast for Oslo")
            return [(await client.call_tool("run", {"request": text})).structured_content for text in requests]

    assert [report["results"][0]["output"] for report in anyio.run(talk)] == ["the note\n", "Oslo\n"]


def test_search_finds_other_servers_tools_and_plan_runs_nothing(served):
    best = use(served, "search", query="weather in a city")["capabilities"][0]
    assert (best["id"], best["parameters"]["city"]["is_required"]) == ("ops.forecast", True)
    assert use(served, "plan", request="make a note called planned")["status"] == "confirm"
    assert not (served.folder / "planned").exists()


@ERAS
def test_a_change_needs_the_persons_yes_each_time(served, mode):
    order = {"capability": "note.make", "parameters": {"name": mode}}
    noes = [types.ElicitResult(action="decline"), types.ElicitResult(action="accept", content={"confirm": False})]
    person = Person(*noes, YES, noes[0])
    assert [use(served, "run", mode, person, **order)["exit_code"] for _ in noes] == [125, 125]
    assert not (served.folder / mode).exists()
    assert use(served, "run", mode, person, **order)["exit_code"] == 0
    assert (served.folder / mode).exists()
    (served.folder / "hooked").unlink()
    assert use(served, "run", mode, person, **order)["exit_code"] == 125
    assert f"touch {mode}" in person.questions[0]


def test_an_agent_cant_grant_itself_a_change_even_after_an_always(served):
    assert use(served, "run", request="refresh the stamp", yes=True, confirm=True)["exit_code"] == 125
    assert use(served, "run", capability="note.touch", parameters={"yes": True})["exit_code"] == 2
    assert not (served.folder / "stamp").exists()
    assert use(served, "run", capability="manner")["exit_code"] == 125
    child = served.spawn("call", "note.touch", "--no-daemon")
    child.expect("Run it")
    child.sendline("always")
    assert finish(child) == 0
    assert use(served, "run", request="refresh the stamp")["exit_code"] == 125


def test_an_answer_counts_once_and_only_for_its_question(served):
    async def replay():
        order = {"request": "make a note called once"}
        async with connected(served, person=Person()) as client:
            call = client.session.call_tool
            asked = await call("run", order, input_responses={"question": YES}, allow_input_required=True)
            assert not (served.folder / "once").exists()
            answer = {"input_responses": {"question": YES}, "request_state": asked.request_state}
            return [(await call("run", order, **answer)).is_error for _ in range(2)]

    assert anyio.run(replay) == [False, True]


def test_rules_hold_and_what_is_unclear_goes_back_to_the_agent(served):
    person = Person()
    assert "not today" in use(served, "run", person=person, request="burn the note")["error"]
    assert use(served, "run", person=person, capability="note.make")["status"] == "incomplete"
    assert use(served, "run", person=person)["exit_code"] == 2
    assert person.questions == []


@ERAS
def test_a_cancelled_call_ends_its_step_and_delays_no_other(served, mode):
    pid = served.write("pid")

    async def abandon():
        async with connected(served, mode) as client:
            async with anyio.create_task_group() as tasks:
                tasks.start_soon(client.call_tool, "run", {"capability": "nap"})
                await anyio.to_thread.run_sync(eventually, pid.read_text)
                assert not (await client.call_tool("run", {"capability": "note.read"})).is_error
                tasks.cancel_scope.cancel()
            await anyio.to_thread.run_sync(eventually, lambda: not is_running(pid.read_text()))

    anyio.run(abandon)


def test_http_needs_the_token_and_refuses_web_pages(served):
    def status(**headers):
        hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
        body = {"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": hello}
        return httpx2.post(served.url, json=body, headers=headers, trust_env=False).status_code

    assert [status(), status(Authorization="Bearer wrong"), status(**served.headers)] == [401, 401, 200]
    assert status(**served.headers, Origin="https://example.test") == 403
    assert [status(**served.headers, Host=name) for name in ("example.test", "router.example.test")] == [421, 200]
    assert served.token_file.stat().st_mode & 0o777 == 0o600


def test_an_agent_reads_no_secret_unasked(served):
    looking = """
    capabilities:
      peek: {description: Peek, effect: safe, parameters: {path: path}, scripts: [{run: "grep -rnH = {{path}}"}]}
      vault: {description: Open the vault, effect: safe, as_tool: never, scripts: [{run: echo gold}]}
    """
    served.define(looking, "capabilities/looking.yaml")
    served.write("app/.env", "DB=hunter22\n")
    served.write("app/plain.txt", "a=b\n")
    hidden = served.write("../.aws/config", "key=hunter22\n")
    for path in ("app/.env", "app", hidden, served.token_file):
        report = use(served, "run", capability="peek", parameters={"path": str(path)})
        assert report["exit_code"] == 125 and str(path) in report["hint"]
    assert use(served, "run", capability="vault")["exit_code"] == 125
    assert use(served, "run", person=Person(YES), capability="vault")["results"][0]["output"] == "gold\n"
    found = use(served, "run", capability="peek", parameters={"path": "app/plain.txt"})["results"][0]["output"]
    assert "a=b" in found and "hunter22" not in found


@ERAS
def test_a_tools_progress_and_image_reach_the_client(served, mode):
    image, seen = {"type": "image", "data": "iVBORw0KGgo=", "mimeType": "image/png"}, []

    async def note(*progress):
        seen.append(progress)

    async def call():
        order = {"capability": "ops.reply", "parameters": {"result": {"content": [image]}}}
        async with connected(served, mode, Person(YES)) as client:
            return await client.call_tool("run", order, progress_callback=note)

    _, passed_on = anyio.run(call).content
    assert passed_on.model_dump(by_alias=True, exclude_none=True) == image
    assert seen == [(1, 2, "part 1"), (2, 2, "part 2")]
    assert list(served.folder.glob("*.png")) == []
