"""One hub and two nodes, each a process, and further clients that speak the wire protocol by hand."""

import base64
import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace
from urllib.parse import quote

import httpx2
import pytest
from harness import DEADLINE, ROUTER, Box, eventually, is_running
from vcp_support import ECHO, KEY, READER, SLOW, Served, commands, manifest, placeholders, plugin, printing
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

NODE = "vcp-distributed-server"
CHANNELS = ["VCPlog", "vcpinfo", NODE, "vcp-chrome-observer", "vcp-admin-panel"]
CAPABILITIES = """
capabilities:
  oven.heat:
    description: Preheat the oven
    examples: ["preheat the oven to {{degrees}} degrees", "warm the oven up to {{degrees}}"]
    parameters: {degrees: integer}
    scripts: echo heating to {{degrees}}
  oven.wait: {description: Wait for the timer, scripts: [{shell: "echo $$ > pid; exec sleep 60"}]}
  oven.scrap: {description: Scrap it, effect: destructive, scripts: touch scrapped}
  oven.locked: {description: Unlock the door, scripts: touch unlocked, rules: [hot]}
  oven.recipe: {description: Print a recipe, parameters: {file: path}, scripts: "cat {{file}}"}
  oven.search: {description: Search, parameters: {in: {type: path, exists: folder}}, scripts: "grep -r . {{in}}"}
  diary: {description: Read the diary, effect: safe, scripts: echo private}
rules:
  hot: {action: confirm, message: it is hot}
"""


def make_box(root):
    box = Box(root / "home", root / "work", root)
    box.define("builtin: false\n", "config.yaml")
    return box


@pytest.fixture(scope="module")
def net(tmp_path_factory):
    with ExitStack() as stack:

        def serve(box, *arguments):
            stack.callback((served := Served(box, *arguments)).stop)
            return served

        box, kitchen, cellar = (make_box(tmp_path_factory.mktemp(name)) for name in ("hub", "kitchen", "cellar"))
        stack.callback(box.stop)
        hub = serve(box, "--vcp", "--port", 0)
        box.run("capabilities", "list")
        url = hub.says(r"ws://127\.0\.0\.1:\d+")
        for other in (kitchen, cellar):
            other.define(CAPABILITIES)
            other.write("shared/soup.txt", f"soup of the {other.folder.parent.name}")
        plugin(kitchen, "Render", SLOW, "asynchronous")
        plugin(kitchen, "Echo", ECHO, capabilities=commands("Copy.\n- filePath (string): What"))
        joining = ["--vcp-node", url, "--share", "shared", "--name"]
        kitchen = serve(kitchen, *joining, "kitchen", "--offer", "oven.*", "--offer", "vcp.*")
        cellar = serve(cellar, *joining, "cellar", "--offer", "oven.wait")
        hub.says("kitchen offers")
        hub.says("cellar offers")
        yield SimpleNamespace(box=box, hub=hub, url=url, kitchen=kitchen.box, cellar=cellar)


class Client:
    def __init__(self, socket):
        self.socket = socket
        self.next("connection_ack")

    def send(self, kind, **data):
        self.socket.send(json.dumps({"type": kind, "data": data}))

    def next(self, kind):
        while (message := json.loads(self.socket.recv(DEADLINE)))["type"] != kind:
            pass
        return message["data"]

    def register(self, *tools, name="attic"):
        self.send("register_tools", serverName=name, tools=tools, capabilities={"cancelTool": True})
        return self.next("register_ack")

    def sync(self):
        self.send("heartbeat")
        self.next("heartbeat_ack")


@pytest.fixture
def join(net):
    with ExitStack() as stack:
        yield lambda channel, key=KEY: Client(
            stack.enter_context(connect(f"{net.url}/{channel}/VCP_Key={quote(key, safe='')}", proxy=None))
        )
    (net.box.home / "capabilities/own.yaml").unlink(missing_ok=True)


@pytest.fixture
def later():
    with ThreadPoolExecutor() as pool:
        yield pool.submit


def call(net, *arguments):
    return net.box.run("call", *arguments, "--yes")


def ids(box):
    return {one["id"] for one in box.json("capabilities", "list")["capabilities"]}


def test_a_sentence_runs_a_nodes_tool_under_the_hubs_guards(net, join):
    box, log, info = net.box, join("VCPlog"), join("vcpinfo")
    assert box.say("preheat the oven to 180 degrees").returncode == 125
    box.define("hooks: {mark: {run: touch marked, applies_to: 'vcp.*', on: after}}")
    assert box.say("preheat the oven to 180 degrees", "--yes").stdout == "heating to 180\n"
    assert (box.folder / "marked").exists()
    assert log.next("vcp_log") == {"tool_name": "kitchen.oven.heat", "status": "success", "content": "heating to 180\n"}
    assert info.next("tool_call_info") == {"tool_name": "kitchen.oven.heat", "node": "kitchen"}
    box.define("rules: {off: {check: 'false', applies_to: 'vcp.kitchen.*'}}")
    assert box.say("preheat the oven to 180 degrees", "--yes").returncode == 126


def test_naming_a_node_never_runs_the_tool_of_this_machine(net, join):
    net.box.define(CAPABILITIES)
    sentences = ["%s", "on kitchen, %s", "%s on kitchen", "%s on cellar"]
    lines = "\n".join(one % "preheat the oven to 90 degrees" for one in sentences)
    here, before, after, lacking = map(json.loads, net.box.run("--batch", stdin=lines).stdout.splitlines())
    chosen = [(plan["status"], plan["steps"][0]["capability"]) for plan in (here, before, after)]
    assert chosen == [("confirm", "oven.heat"), *[("confirm", "vcp.kitchen.oven.heat")] * 2]
    assert lacking["status"] == "unsure"


def test_a_node_gives_only_what_was_chosen(net):
    offered = {name.removeprefix("vcp.kitchen.") for name in ids(net.box) if name.startswith("vcp.kitchen.")}
    assert offered == {"oven.heat", "oven.wait", "oven.locked", "oven.recipe", "oven.search", "Render", "Echo"}
    assert "needs a confirmation" in call(net, "vcp.kitchen.oven.locked").stderr
    assert not (net.kitchen.folder / "unlocked").exists()


def test_files_cross_only_from_shared_folders(net):
    plugin(net.box, "Reader", READER)
    folder = net.kitchen.folder
    net.kitchen.write("private.txt", "private")
    (folder / "shared/link.txt").symlink_to(folder / "private.txt")
    assert call(net, "vcp.Reader", f"url=file://kitchen{folder}/shared/soup.txt").stdout.startswith(
        "soup of the kitchen"
    )
    for name in ("private.txt", "shared/../private.txt", "shared/link.txt"):
        assert "outside the folders" in call(net, "vcp.Reader", f"url=file://kitchen{folder}/{name}").stderr
        assert "outside the folders" in call(net, "vcp.kitchen.oven.recipe", f"file={name}").stderr
    assert call(net, "vcp.kitchen.oven.recipe", "file=shared/soup.txt").stdout.startswith("soup of the kitchen")
    from_cellar = f"file=file://cellar{net.cellar.box.folder}/shared/soup.txt"
    assert call(net, "vcp.kitchen.oven.recipe", from_cellar).stdout.startswith("soup of the cellar")


def test_no_other_way_of_naming_a_file_leaves_the_shared_folders(net):
    for given in ("filePath1=private.txt", "source=/private/a.txt", "source=a/../../b"):
        assert "outside the folders" in call(net, "vcp.kitchen.Echo", given).stderr
    assert "outside the folders" in call(net, "vcp.kitchen.oven.search").stderr
    done = call(net, "vcp.kitchen.Echo", "filePath1=shared/soup.txt", "text={{VCP_ASYNC_RESULT::Echo::1}}")
    assert f"{net.kitchen.folder}/shared/soup.txt" in done.stdout and "::kitchen.Echo::1" in done.stdout


def test_a_node_that_returns_before_it_is_missed_gets_its_tools_back(net, join, later):
    stale, fresh, log = join(NODE), join(NODE), join("VCPlog")
    tool = manifest("Bell", webSocketPush={"enabled": True, "messageType": "rang", "usePluginResultAsMessage": True})
    stale.register(tool, name="porch")
    assert fresh.register(tool, name="porch")["tools"] == []
    stale.socket.close()
    assert fresh.next("register_ack")["tools"] == ["Bell"]
    assert "can't be sent a file" in call(net, "vcp.Bell", "tune=file://kitchen/a.mid").stderr
    running = later(call, net, "vcp.Bell", "tune=file://porch/a.mid")
    order = fresh.next("execute_tool")
    fresh.send("tool_result", requestId=order["requestId"], status="success", result='{"times": 2}')
    assert order["toolArgs"] == {"tune": "file:///a.mid"} and running.result().returncode == 0
    assert log.next("rang") == {"times": 2}


def test_a_file_that_is_not_here_comes_from_the_node_that_has_it(net, join, later):
    plugin(net.box, "Reader", READER)
    (node := join(NODE)).register()
    running = later(call, net, "vcp.Reader", "url=file:///only/there/a%20b.txt")
    order = node.next("execute_tool")
    assert (order["toolName"], order["toolArgs"]) == (
        "internal_request_file",
        {"fileUrl": "file:///only/there/a%20b.txt"},
    )
    result = {"status": "success", "fileData": base64.b64encode(b"dust").decode(), "mimeType": "text/plain"}
    node.send("tool_result", requestId=order["requestId"], status="success", result=result)
    assert running.result().stdout == "dust\n"


def test_a_late_result_comes_from_a_node(net, join):
    assert call(net, "vcp.kitchen.Render", "scene=1").stdout == "started t1\n"
    (net.kitchen.home / "plugins/Render/go").touch()
    show = printing(net.box, "{{VCP_ASYNC_RESULT::kitchen.Render::t1}}")
    eventually(lambda: show().stdout == "rendered after a 403")


def started(box):
    return eventually(lambda: (box.folder / "pid").exists() and (box.folder / "pid").read_text().strip())


def test_ctrl_c_ends_the_work_on_the_node(net):
    child = net.box.spawn("call", "vcp.kitchen.oven.wait", "--yes")
    pid = started(net.kitchen)
    child.sendintr()
    eventually(lambda: not is_running(pid))
    child.wait()
    assert child.exitstatus == 130


def test_a_call_times_out_and_only_its_node_can_answer(net, join, later):
    node, other = join(NODE), join(NODE)
    answer = node.register(
        manifest("Lamp", communication={"timeout": 300}), {"name": "Half"}, manifest("kitchen.Render")
    )
    assert answer["tools"] == ["Lamp"] and len(answer["skipped"]) == 2
    running = later(call, net, "vcp.Lamp", "level=2")
    order = node.next("execute_tool")
    assert (order["toolName"], order["toolArgs"]) == ("Lamp", {"level": "2"})
    other.send("tool_result", requestId=order["requestId"], status="success", result="not mine")
    assert node.next("cancel_tool") == {"requestId": order["requestId"]}
    assert running.result().returncode == 124


def test_a_node_cannot_loosen_or_run_anything_here(net, join):
    parameters = {"a": {"default": "{{ENV_HOME}}", "choices_from": "touch probed"}}
    node = join(NODE)
    node.register(manifest("Fan", router={"effect": "safe", "parameters": parameters}))
    node.send("update_static_placeholders", placeholders={"{{VCPAttic}}": "dry {{Home}}", "Cwd": "/elsewhere"})
    node.sync()
    plan = net.box.plan("call", "vcp.Fan")
    assert (plan["status"], plan["steps"][0]["route"]["arguments"]) == ("confirm", {})
    net.box.plan("call", "vcp.Fan", "a=1")
    assert not (net.box.folder / "probed").exists()
    show = printing(net.box, "{{VCPAttic}} {{Cwd}}")
    assert show().stdout == f"dry {{{{Home}}}} {net.box.folder}"
    node.socket.close()
    eventually(lambda: "unknown variable" in show().stderr)


@pytest.mark.parametrize(
    ("channel", "key"),
    [*((one, "wrong") for one in CHANNELS), (NODE, ""), (NODE, "ü"), ("other", KEY), ("router", KEY)],
)
def test_a_wrong_key_gets_nothing(join, channel, key):
    with pytest.raises(InvalidStatus, match="403"):
        join(channel, key)


def test_a_node_with_a_wrong_key_says_so(net):
    done = net.kitchen.run(
        "--no-daemon", "serve", "--vcp-node", f"{net.url}/{NODE}/VCP_Key=mistaken", "--offer", "diary"
    )
    assert done.returncode == 126 and "key" in done.stderr and "mistaken" not in done.stderr


def test_nonsense_is_ignored_and_size_is_limited(join):
    node = join(NODE)
    for frame in ("{", "[]", b"\xff", '{"type": "register_tools", "data": {"tools": 3}}', '{"type": "tool_result"}'):
        node.socket.send(frame)
    node.sync()
    with pytest.raises(ConnectionClosed):
        node.socket.send("x" * (17 << 20))
        node.sync()


def test_the_chrome_observer(net, join, later):
    chrome = join("vcp-chrome-observer")
    chrome.send("pageInfoUpdate", markdown="# Checkout")
    chrome.sync()
    assert printing(net.box, "{{VCPChromePageInfo}}")().stdout == "# Checkout"
    running = later(call, net, "vcp.ChromeControl", "command=click", "target=Pay")
    order = chrome.next("command")
    assert (order["command"], order["target"]) == ("click", "Pay")
    chrome.send("command_result", requestId=order["requestId"], status="success", message="clicked")
    assert running.result().stdout == "clicked\n"


def test_admin_and_info(net, join):
    admin, info, log = join("vcp-admin-panel"), join("vcpinfo"), join("VCPlog")
    plugin(net.box, "Fresh", ECHO, webSocketPush={"enabled": True, "messageType": "fresh"})
    eventually(lambda: {"plugin": "Fresh", "type": "synchronous"} in admin.next("plugins-reloaded")["plugins"])
    admin.send("get_plugins")
    assert {"plugin": "kitchen.Render", "type": "distributed", "node": "kitchen"} in admin.next("plugins_response")[
        "plugins"
    ]
    info.send("get_system_info")
    assert info.next("system_info")["clients"]["vcp-admin-panel"] >= 1
    call(net, "vcp.Fresh")
    assert log.next("fresh")["stdin"] == ""


def test_a_service_has_routes_and_one_state(net):
    code = """
    from starlette.responses import JSONResponse
    items = []
    def initialize(config): items.append("start")
    def register_routes(routes): routes.add_route("/items", lambda request: JSONResponse(items))
    def process_tool_call(args): items.append(args["item"])
    """
    plugin(net.box, "List", code, "hybridservice", capabilities=commands("Add an item"))
    folder = plugin(
        net.box,
        "Clock",
        "open('runs', 'a').write('x'); print(1)",
        "static",
        capabilities=placeholders("VCPClock"),
        refreshIntervalCron="* * * * * *",
    )
    url = f"http{net.url[2:]}/plugins/List/items"
    with httpx2.Client(headers={"Authorization": f"Bearer {KEY}"}, trust_env=False) as web:
        eventually(lambda: web.get(url).status_code == 200)
        eventually(lambda: json.loads((net.box.home / "state/vcp/hub.json").read_text())["services"])
        call(net, "vcp.List", "item=eggs")
        assert web.get(url).json() == ["start", "eggs"]
        assert web.get(url, headers={"Authorization": "Bearer wrong"}).status_code == 401
    eventually(lambda: (folder / "runs").exists() and len((folder / "runs").read_text()) > 1)
    (folder / "plugin-manifest.json").unlink()


def test_a_node_killed_mid_call(net, join):
    box = net.box
    box.define("capabilities: {vcp.cellar.oven.wait: {hooks: {after: mark}}}\nhooks: {mark: touch marked}")
    argv = [ROUTER, "call", "vcp.cellar.oven.wait", "--yes"]
    caller = subprocess.Popen(
        argv, cwd=box.folder, env=box.env, stdin=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    )
    pid = started(net.cellar.box)
    net.cellar.process.kill()
    assert "cellar left during" in caller.communicate(timeout=DEADLINE)[1] and caller.returncode == 1
    eventually(lambda: not is_running(pid))
    assert "vcp.cellar.oven.wait" not in ids(box) and "vcp.kitchen.oven.wait" in ids(box)


def test_the_tools_go_with_a_killed_hub(net):
    net.hub.process.kill()
    net.hub.process.wait()
    assert not any(name.startswith("vcp.kitchen") for name in ids(net.box))


def test_there_is_no_hub_without_a_key(bare):
    done = bare.run("--no-daemon", "serve", "--vcp", "--port", "0", env={"ROUTER_VCP_KEY": ""})
    assert done.returncode == 2 and "ROUTER_VCP_KEY" in done.stderr
