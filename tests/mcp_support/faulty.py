"""A stdio server with the faults that real ones won't show on demand. Each argument names one.

It notes what it is sent in the file that JOURNAL names. With no SDK, it starts in milliseconds.
"""

import json
import os
import signal
import subprocess
import sys
import time

FAULTS = dict(word.partition("=")[::2] for word in sys.argv[1:])
MODERN = "2026-07-28"


def tool(name, description, **properties):
    schema = {"type": "object", "properties": properties, "required": list(properties)}
    return {"name": name, "description": description, "inputSchema": schema, "annotations": {"readOnlyHint": True}}


TOOLS = [
    tool("echo", "Repeat a text", text={"type": "string"}),
    tool("pid", "Give the identifier of the server's process"),
    tool("fail", "Report a failure"),
    tool("hang", "Never give an answer"),
    tool("die", "Exit without an answer"),
    tool("grow", "Gain another tool"),
    tool("ask", "Put a form to the user"),
    tool("reply", "Send a given result", result={"type": "object"}),
    tool("forecast", "Get the weather forecast for a city", city={"type": "string", "description": "The city's name"}),
]


def send(**message):
    if "chatty" in FAULTS:
        sys.stdout.write('starting up...\n{"level": "info"}\n[1, 2]\nno newline here')
        sys.stderr.write("noise\n" * 50_000)
    print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)


def text(value, **more):
    return {"content": [{"type": "text", "text": str(value)}], **more}


def listing(cursor):
    if "tools" in FAULTS:  # from a file, as it is now
        with open(FAULTS["tools"]) as file:
            return {"tools": json.load(file)}
    if "blank" in FAULTS:
        return {"tools": TOOLS[:1]} if cursor == "" else {"tools": TOOLS[1:], "nextCursor": ""}
    if "paged" in FAULTS:
        return {"tools": TOOLS[:1]} if cursor else {"tools": TOOLS[1:], "nextCursor": "2"}
    if "invalid" in FAULTS:
        odd = [{"name": "untyped", "inputSchema": {}}, {"name": "broken", "inputSchema": {"type": "nonsense"}}, {}, 7]
        return {"tools": odd + TOOLS}
    if "relist" in FAULTS and TOOLS[-1]["name"] == "grown":
        return {"tools": "none"}
    return {"tools": TOOLS, **({"nextCursor": "again"} if "stuck" in FAULTS else {})}


def call(name, arguments):
    if "tools" in FAULTS:
        return text(json.dumps(arguments))
    if name == "reply" and (path := arguments["result"].get("file")):
        with open(path) as file:
            return json.load(file)
    if name == "die":
        os._exit(3)
    if name == "grow":
        TOOLS.append(tool("grown", "Water the garden"))
        send(method="notifications/tools/list_changed")
    if name == "ask":
        form = {"type": "object", "properties": {}} | json.loads(os.environ.get("FORM", "{}"))
        send(id="q", method="elicitation/create", params={"message": "Who goes there?", "requestedSchema": form})
        return text(json.dumps(json.loads(input())["result"]))
    answers = {"pid": text(os.getpid()), "fail": text("the disk is full", isError=True), "hang": None}
    return answers.get(name, arguments.get("result") or text(" ".join(map(str, arguments.values()))))


def answer(method, params):
    if method == "server/discover" and "old" in FAULTS:
        sys.exit("unknown request")
    if method == "initialize" and "modern" not in FAULTS:
        info = {"name": "faulty", "version": "1"}
        return {"protocolVersion": "2024-11-05" if "old" in FAULTS else "2025-06-18", "serverInfo": info} | {
            "capabilities": {"tools": {"listChanged": True}}
        }
    if method == "server/discover" and "modern" in FAULTS:
        return {"supportedVersions": [MODERN], "capabilities": {"tools": {}}}
    if method == "tools/list":
        return listing(params.get("cursor"))
    if method == "tools/call":
        for done in (1, 2) if "progress" in FAULTS else ():
            report = {"progressToken": params["_meta"]["progressToken"], "progress": done, "total": 2}
            send(method="notifications/progress", params=report | {"message": f"part {done}"})
        return call(params["name"], params.get("arguments") or {})
    raise LookupError(method)


def note(line):
    with open(os.environ.get("JOURNAL", os.devnull), "a") as journal:
        journal.write(line + "\n")


def main():
    note(f"started {os.getpid()}")
    if "crash" in FAULTS:
        sys.exit(f"Error: bad token {os.environ.get('API_TOKEN')}\n    at main (server.js:1)\n\nNode.js v20")
    if "stubborn" in FAULTS:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        note(f"started {subprocess.Popen(['sleep', '600']).pid}")
    while "gate" in FAULTS and not os.path.exists(FAULTS["gate"]):
        time.sleep(0.02)
    for line in sys.stdin:
        message = json.loads(line)
        params = message.get("params") or {}
        note(f"{message.get('method')} {params.get('name', '')}".strip())
        if "id" in message and "mute" not in FAULTS:
            try:
                if result := answer(message["method"], params):
                    modern = {"resultType": "complete", "ttlMs": int(FAULTS.get("ttl", 0)), "cacheScope": "private"}
                    send(id=message["id"], result=result | (modern if "modern" in FAULTS else {}))
            except LookupError:
                send(id=message["id"], error={"code": -32601, "message": "Method not found"})
    if "stubborn" in FAULTS:
        time.sleep(600)


main()
