"""Records a server's tool list for the tests of its map: names, types, choices and what is required, and no prose.

    python scripts/record_tools.py KIND -- COMMAND...    # starts the server, and only lists its tools
    python scripts/record_tools.py KIND FILE...          # JSON files, each with a tool or a list of them

KIND is the server's name under `knownServers`. The list goes to tests/servers/tools/KIND.json.
"""

import json
import os
import sys
import tempfile
from pathlib import Path
from typing import Any

from router.core.context import Context
from router.core.home import Home
from router.core.types import Json
from router.servers.config import ServerConfig, resolve
from router.servers.pool import ServerPool

FOLDER = Path(__file__).resolve().parent.parent / "tests" / "servers" / "tools"
KEPT = ("type", "enum", "const", "required", "format", "$ref")
SCHEMAS = ("items", "additionalProperties", "anyOf", "oneOf", "allOf")
NAMED_SCHEMAS = ("properties", "$defs", "definitions")
MARKS = ("readOnlyHint", "destructiveHint")


def bare_schema(schema: Any) -> Any:
    if isinstance(schema, list):
        return [bare_schema(one) for one in schema]
    if not isinstance(schema, dict):
        return schema
    named = {key: {n: bare_schema(one) for n, one in schema[key].items()} for key in NAMED_SCHEMAS if key in schema}
    inner = {key: bare_schema(schema[key]) for key in SCHEMAS if key in schema}
    return {key: schema[key] for key in KEPT if key in schema} | named | inner


def bare_tool(tool: Json) -> Json:
    marks = {key: value for key, value in (tool.get("annotations") or {}).items() if key in MARKS}
    bare = {"name": tool["name"], "inputSchema": bare_schema(tool["inputSchema"])}
    return bare | {"annotations": marks} if marks else bare


def listed(command: list[str]) -> list[Json]:
    with tempfile.TemporaryDirectory() as folder:
        entry = {"command": command[0], "args": command[1:], "env_vars": list(os.environ), "startup_timeout": 180}
        pool = ServerPool(Home.locate({"ROUTER_HOME": folder}))
        try:
            return list(pool.tools(resolve("recorded", ServerConfig.model_validate(entry), Context())).values())
        finally:
            pool.close()


def read(paths: list[str]) -> list[Json]:
    contents = [json.loads(Path(path).read_bytes()) for path in paths]
    return [tool for one in contents for tool in (one if isinstance(one, list) else one.get("tools", [one]))]


def main(arguments: list[str]) -> None:
    if len(arguments) < 2 or arguments[1:] == ["--"]:
        sys.exit(__doc__)
    kind, *source = arguments
    tools = listed(source[1:]) if source[0] == "--" else read(source)
    lines = [json.dumps(bare_tool(tool), separators=(",", ":")) for tool in sorted(tools, key=lambda t: t["name"])]
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / f"{kind}.json").write_text("[\n" + ",\n".join(lines) + "\n]\n", "utf-8")
    print(f"recorded {len(tools)} tools of {kind}")


if __name__ == "__main__":
    main(sys.argv[1:])
