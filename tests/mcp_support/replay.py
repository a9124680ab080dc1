"""Lists the tools in a JSON file. A call gets the tool's `x-answer`, or else its own arguments."""

import json
import sys
from pathlib import Path

tools = json.loads(Path(sys.argv[1]).read_bytes())


def result(method, parameters):
    if method == "initialize":
        return {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": SERVER}
    if method == "tools/call":
        tool = next(one for one in tools if one["name"] == parameters["name"])
        answer = tool.get("x-answer", parameters.get("arguments"))
        return {"content": [{"type": "text", "text": answer if isinstance(answer, str) else json.dumps(answer)}]}
    return {"tools": tools} if method == "tools/list" else None


SERVER = {"name": "replay", "version": "1"}
for message in map(json.loads, sys.stdin):
    if "id" in message and "method" in message:
        found = result(message["method"], message.get("params"))
        body = {"result": found} if found else {"error": {"code": -32601, "message": "not found"}}
        print(json.dumps({"jsonrpc": "2.0", "id": message["id"], **body}), flush=True)
