import json
import socket
import tempfile
import textwrap

import pytest
from harness import finish

NUMBER = {"type": "object", "properties": {"n": {"type": "integer", "minimum": 1}}, "required": ["n"]}


def source(body, *settings, dependencies=(), schema=None):
    lines = ["/// script", f"dependencies = {list(dependencies)}", "[tool.router]", 'effect = "safe"', *settings, "///"]
    head = "".join(f"# {line}\n" for line in lines) + '"""Double a number."""\nimport os, sys\n'
    return head + (f"SCHEMA = {schema}\n" if schema else "") + textwrap.dedent(body)


@pytest.fixture
def shop(bare, offline_index):
    bare.env |= offline_index
    bare.tool = lambda *parts, **keys: bare.define(source(*parts, **keys), "tools/t.py")
    return bare


def test_a_file_becomes_a_capability_without_being_run(shop):
    shop.tool("open('imported', 'w')\ndef execute(arguments): return {'twice': arguments['n'] * 2}", schema=NUMBER)
    step = shop.plan("double", "the", "number", "21")["steps"][0]
    assert (step["capability"], step["route"]["kind"], step["route"]["arguments"]) == ("tool.t", "script", {"n": 21})
    assert not (shop.folder / "imported").exists()
    assert shop.json("call", "@tool://t", "n=4")["results"][0]["data"] == {"twice": 8}


def test_its_dependencies_are_built_once_and_it_sees_no_others(shop):
    body = """
        from importlib.util import find_spec
        def execute(arguments): return " ".join(name for name in ("packaging", "router", "yaml") if find_spec(name))
    """
    shop.tool(body, dependencies=["packaging>=20"])
    first, second = shop.run("call", "tool.t"), shop.run("call", "tool.t")
    assert (first.stdout, second.stdout) == ("packaging\n", "packaging\n") and "installing" not in second.stderr
    assert "installing for t, once: packaging>=20" in first.stderr
    shop.tool(body, dependencies=["packaging<1"])
    assert shop.json("call", "tool.t")["results"][0]["error_code"] == "dependencies_failed"


def test_it_gets_standard_input_and_only_the_variables_that_it_names(shop):
    body = "def execute(arguments): return [sys.stdin.read(), *(name for name in os.environ if 'SHOP' in name)]"
    shop.tool(body, 'env = ["SHOP_OPEN*"]')
    done = shop.run("call", "tool.t", stdin="piped", env={"SHOP_OPENS": "9", "SHOP_TOKEN": "hidden"})
    assert json.loads(done.stdout) == ["piped", "SHOP_OPENS"]


def test_its_functions_are_called_in_order_with_the_schemas_defaults(shop):
    body = """
        def validate(arguments): print("validate")
        async def init(): print("init")
        async def execute(arguments): return arguments["unit"]
        def cleanup(): print("cleanup")
    """
    shop.tool(body, schema={"properties": {"unit": {"type": "string", "default": "{{Home}}"}}})
    assert shop.run("call", "tool.t").stdout.split() == ["validate", "init", "cleanup", "{{Home}}"]


FINE = "def execute(arguments): pass\n"
CLEANUP = "\ndef cleanup(): print('cleaned')"
FAILURES = {
    "load_failed": ["error: `t`: ModuleNotFoundError: No module named 'not_installed' (t.py:10) [load_failed]"],
    "validation_failed": ["error: `t`: `validate` refused the arguments [validation_failed]"],
    "init_failed": ["error: `t`: it exited with `3` [init_failed]"],
    "execution_failed": ["error: `t`: ZeroDivisionError: division by zero (t.py:9) [execution_failed]"],
    "cleanup_failed": ["error: `t`: ZeroDivisionError: division by zero (t.py:10) [cleanup_failed]"],
    "invalid_result": [
        "error: `t`: what it returned is not JSON: Object of type set is not JSON serializable [invalid_result]"
    ],
    "timeout": ["error: `t` was stopped after 0.7 s [timeout]", "hint: raise its `timeout`"],
    "memory_limit": ["error: `t` needs over 100 MB [memory_limit]", "hint: raise its `memory`"],
    "output_limit": ["error: `t` gave over 1,000 bytes [output_limit]", "hint: raise its `max_output`"],
    "crashed": ["error: `t` ended without an answer: exit status 0 [crashed]"],
}


@pytest.mark.parametrize(
    ("code", "status", "body", "setting"),
    [
        ("load_failed", 1, FINE + "import not_installed", ""),
        ("validation_failed", 2, FINE + "def validate(arguments): return False", ""),
        ("init_failed", 1, FINE + "def init(): sys.exit(3)", ""),
        ("execution_failed", 1, "def execute(arguments): 1 / 0" + CLEANUP, ""),
        ("cleanup_failed", 1, FINE + "def cleanup(): 1 / 0", ""),
        ("invalid_result", 1, "def execute(arguments): return {1}", ""),
        ("timeout", 124, "import time\ndef execute(arguments): time.sleep(60)" + CLEANUP, "timeout = 0.7"),
        ("memory_limit", 1, "def execute(arguments): bytearray(200 << 20)" + CLEANUP, "memory = 100"),
        ("output_limit", 1, "def execute(arguments): return 'x' * 2000", "max_output = 1000"),
        ("output_limit", 1, "def execute(arguments):\n    while True: print('x')", "max_output = 1000"),
        ("crashed", 1, "def execute(arguments): os._exit(0)", ""),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isidentifier() else "",
)
def test_each_failure_has_its_code(shop, code, status, body, setting):
    shop.tool(body, setting)
    done = shop.run("call", "tool.t", "--json")
    result = json.loads(done.stdout)["results"][0]
    assert (result["error_code"], done.returncode) == (code, status)
    assert done.stderr.splitlines() == FAILURES[code]
    assert ("cleaned" in result["output"]) == (CLEANUP in body) and len(result["output"]) <= 1000


def test_arguments_are_checked_before_it_starts(shop):
    either = {"properties": {"a": {}, "b": {}}, "oneOf": [{"required": ["a"]}, {"required": ["b"]}]}
    shop.tool("open('imported', 'w')\n" + FINE, schema=NUMBER)
    for value in ("n=0", "n=many", "m=1"):
        assert shop.json("call", "tool.t", value)["error_code"] == "invalid_arguments"
    shop.tool("open('imported', 'w')\n" + FINE, schema=either)
    assert shop.json("call", "tool.t", "a=1", "b=2")["results"][0]["error_code"] == "invalid_arguments"
    shop.tool("open('imported', 'w')\n" + FINE, schema={"type": "thing"})
    assert shop.json("call", "tool.t")["results"][0]["error_code"] == "invalid_schema"
    assert not (shop.folder / "imported").exists()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("def run(): pass", "t.py: a tool script needs an `execute` function"),
        ("\ndef execute(:", "t.py:2: this is not valid Python"),
        ("# /// script\n# [tool.router]\n# sandbox = true\n" + FINE, "t.py:1: the metadata block is malformed"),
        ("# /// script\n# sandbox = true\n# ///\n" + FINE, "unknown key `sandbox` in the script's metadata"),
        ("# /// script\n# [tool.router]\n# sandbox = yes\n# ///\n" + FINE, "t.py:3: the metadata is not valid TOML"),
        (source(FINE, "sandbx = true"), "unknown key `sandbx`\nhint: the closest is `sandbox`"),
        (source(FINE) * 2, "two `# /// script` blocks"),
        (FINE + "SCHEMA = dict(type='object')", "t.py:2: `SCHEMA` must be a plain literal"),
    ],
    ids=range(8),
)
def test_a_faulty_file_is_explained_and_never_run(shop, text, message):
    shop.tool(FINE).write_text(text)
    done = shop.run("call", "tool.t", "--yes")
    assert done.returncode == 126 and message in done.stderr


def test_a_file_needs_no_metadata(shop):
    shop.define("def execute(arguments): return 'plain'", "tools/t.py")
    assert (shop.run("call", "tool.t").returncode, shop.run("call", "tool.t", "--yes").stdout) == (125, "plain\n")


def test_a_file_saved_on_windows_works(shop):
    path = shop.tool("def execute(arguments): return 'é'")
    path.write_bytes(path.read_text().replace("\n", "\r\n").encode("utf-8-sig"))
    assert shop.run("call", "tool.t").stdout == "é\n"


def test_the_sandbox_allows_only_the_writes_that_are_declared(shop, bubblewrap):
    body = """
        import socket
        def works(action):
            try:
                action()
            except OSError:
                return False
            return True
        def execute(arguments):
            return {
                "read": works(lambda: open("kept").read()),
                "declared": works(lambda: open("out/made", "w")),
                "named": works(lambda: open(arguments["report"], "w").write("x")),
                "temporary": works(lambda: open(os.environ["TMPDIR"] + "/x", "w")),
                "other": works(lambda: open("kept", "a")),
                "tcp": works(lambda: socket.create_connection(("127.0.0.1", arguments["port"]))),
                "unix": works(lambda: socket.socket(socket.AF_UNIX).connect(arguments["address"])),
            }
    """
    schema = {"properties": {"port": {"type": "integer"}, "address": {"type": "string"}, "report": {"type": "string"}}}
    shop.write("kept", "text")
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.create_server(f"{folder}/s", family=socket.AF_UNIX),
    ):
        call = ("call", "tool.t", f"port={tcp.getsockname()[1]}", f"address={folder}/s", "report=report.txt")
        shop.tool(body, "sandbox = true", 'writable = ["out", "unused", "{{report}}"]', schema=schema)
        allowed = {name for name, works in json.loads(shop.run(*call).stdout).items() if works}
        assert allowed == {"read", "declared", "named", "temporary"}
        assert {path.name for path in shop.folder.iterdir()} == {"kept", "out", "report.txt"}
        shop.tool(body, schema=schema)
        assert all(json.loads(shop.run(*call).stdout).values())


def test_without_a_working_bubblewrap_it_refuses_to_run(shop):
    shop.tool("open('imported', 'w')\n" + FINE)
    assert shop.plan("call", "tool.t")["status"] == "ready"
    shop.define("tools: {t: {sandbox: true}}")
    missing = shop.run("call", "tool.t", env={"PATH": shop.env["PATH"].partition(":")[0]})
    assert missing.returncode == 126
    assert missing.stderr.splitlines() == [
        "error: `tool.t` can't run: its sandbox needs bubblewrap, and `bwrap` is not installed [sandbox_unavailable]",
        "hint: install it with the system's package manager; it exists only for Linux",
    ]
    shop.write("bin/bwrap", "#!/bin/sh\nexit 1\n", executable=True)
    broken = shop.run("call", "tool.t", env={"PATH": f"{shop.folder}/bin:{shop.env['PATH']}"})
    assert broken.returncode == 126
    assert broken.stderr.splitlines()[1:] == [
        "error: bubblewrap can't make a sandbox here [sandbox_unavailable]",
        "hint: it needs user namespaces",
    ]
    assert not (shop.folder / "imported").exists()


def test_ctrl_c_lets_it_clean_up(shop):
    shop.tool("import time\ndef execute(arguments): print('busy'); time.sleep(60)" + CLEANUP)
    child = shop.spawn("call", "tool.t")
    child.expect_exact("busy")
    child.sendintr()
    child.expect_exact("cleaned")
    assert finish(child) == 130
