"""Plugins written to VCP's contract, and hubs and nodes as processes of their own."""

import json
import re
import subprocess

from harness import DEADLINE, ROUTER, eventually

KEY = "correct/horse+battery"
ECHO = """
import json, os, sys
text = sys.stdin.read()
seen = {"stdin": text, "cwd": os.getcwd(), "env": {k: v for k, v in os.environ.items() if k.startswith("ECHO_")}}
print(json.dumps({"status": "success", "result": seen}))
"""
READER = """
import json, sys, urllib.request
print(json.dumps({"status": "success", "result": urllib.request.urlopen(json.load(sys.stdin)["url"]).read().decode()}))
"""
SLOW = """
import json, os, sys, time, urllib.error, urllib.request
def post(base, message):
    url = f"{base}/{os.environ['PLUGIN_NAME_FOR_CALLBACK']}/t1"
    return urllib.request.urlopen(url, json.dumps({"message": message}).encode())
json.load(sys.stdin)
print(json.dumps({"status": "success", "result": "started t1"}))
deadline = time.time() + 60
while not os.path.exists("go") and time.time() < deadline:
    time.sleep(0.01)
base = os.environ["CALLBACK_BASE_URL"]
try:
    post("/".join([*base.split("/")[:3], "plugin-callback"]), "without the secret")
except urllib.error.HTTPError as refusal:
    post(base, f"rendered after a {refusal.code}")
"""


def manifest(name, kind="synchronous", **fields):
    return {"name": name, "pluginType": kind, "entryPoint": {"command": "python main.py"}} | fields


def plugin(box, name, code, kind="synchronous", file="main.py", project=False, **fields):
    """Returns its folder."""
    if kind not in ("synchronous", "asynchronous", "static"):
        fields = {"entryPoint": {"script": file}, "communication": {"protocol": "direct"}} | fields
    elif file.endswith(".js"):
        fields = {"entryPoint": {"command": f"node {file}"}} | fields
    for path, text in {file: code, "plugin-manifest.json": json.dumps(manifest(name, kind, **fields))}.items():
        path = f"plugins/{name}/{path}"
        written = box.write(f".router/{path}", text) if project else box.define(text, path)
    return written.parent


def placeholders(*names):
    return {"systemPromptPlaceholders": [{"placeholder": name} for name in names]}


def commands(description, **fields):
    return {"invocationCommands": [{"commandIdentifier": "Run", "description": description} | fields]}


def printing(box, template):
    """Define `show`, which prints a template."""
    script = {"run": ["printf", "%s", template]}
    box.define(json.dumps({"capabilities": {"show": {"description": "Show", "effect": "safe", "scripts": [script]}}}))
    return lambda: box.run("call", "show")


class Served:
    """`router serve`, with what it says in a file."""

    def __init__(self, box, *arguments, key=KEY):
        self.box, self._log = box, box.folder.parent / "serve.log"
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [ROUTER, "--no-daemon", "serve", *map(str, arguments)],
                cwd=box.folder,
                env=box.env | {"ROUTER_VCP_KEY": key},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    def says(self, pattern):
        eventually(lambda: self.process.poll() is not None or re.search(pattern, self._log.read_text()), DEADLINE)
        found = re.search(pattern, self._log.read_text())
        assert found, self._log.read_text()
        return found[0]

    def stop(self):
        self.process.terminate()
        self.process.wait(DEADLINE)
        assert "Traceback" not in self._log.read_text(), self._log.read_text()
