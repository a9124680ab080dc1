"""Unseen maps and MCP servers: plan each request beside the built-ins, and compare the plan with its label.

python benchmarks/requests.py [--misses FILE] [--validate] [SET ...]

Nothing is run: npx and uvx fetch the servers, which are only asked for their tools.
The requests are a model-labelled test set. Don't train on them, or reword one after seeing its result.
"""

import argparse
import json
import os
import re
import sys
from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, ConfigDict
from stage import ROUTER, Stage, print_table, stage

DATA = Path(__file__).resolve().with_suffix("")
SETS = ("maps", "servers")
SURE = ("ready", "confirm")
ASKING = ("unsure", "incomplete")
STARTUP_SECONDS = 300  # the first start installs the server

Json = dict[str, Any]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid")

    say: str
    means: str | None
    """A capability's id, or null where nothing does the job."""
    values: Json = {}
    """Where several spellings are right, a value is `{matches: REGEX}`."""


class Suite(BaseModel):
    """One person's map, or one server, and what is asked of it."""

    model_config = ConfigDict(extra="forbid")

    capabilities: dict[str, Json] = {}
    files: list[str] = []
    server: Json | None = None
    reads: list[str] = []
    """Globs for the server's tools that only read. They sort the mistakes, and the router isn't told."""
    requests: list[Request]

    def only_reads(self, step: Json) -> bool:
        return step["effect"] == "safe" or any(fnmatchcase(step["capability"], glob) for glob in self.reads)


class Outcome(StrEnum):
    DONE = "Done"
    OFFERED = "Offered"
    WRONG_CHANGE = "Wrong change"
    WRONG_READ = "Wrong read"
    NOT_DONE = "Not done"


COLUMNS = ("Right capability", Outcome.DONE, Outcome.OFFERED, Outcome.WRONG_CHANGE, Outcome.WRONG_READ)


def install(place: Stage, name: str, suite: Suite) -> dict[str, Json]:
    """Returns each capability's schema, by id."""
    for file in suite.files:
        place.write(file, "")
    if suite.server is None:
        place.define(f"capabilities/{name}.yaml", {"capabilities": suite.capabilities})
        place.router("capabilities", "check")
        return {key: {"properties": entry.get("parameters", {})} for key, entry in suite.capabilities.items()}
    place.env["PATH"] += os.pathsep + str(Path(ROUTER).parent)  # for uvx
    place.define("config.yaml", {"mcpServers": {name: suite.server | {"startup_timeout": STARTUP_SECONDS}}})
    return {
        tool["id"]: tool["inputSchema"] for tool in json.loads(place.router("mcp", "tools", name, "--json"))["tools"]
    }


def check_label(request: Request, schemas: dict[str, Json]) -> None:
    if request.means is None:
        return
    if not (schema := schemas.get(request.means)):
        sys.exit(f"{request.say}: there is no {request.means}")
    fields = schema.get("properties", {})
    required = {*schema.get("required", []), *(key for key, field in fields.items() if field.get("required") is True)}
    if not required <= request.values.keys() <= fields.keys():
        sys.exit(f"{request.say}: the values don't fit {request.means}")


def agrees(wanted: Any, got: Any, schema: Json) -> bool:
    """A value that is left out stands for its default."""
    wanted, got = (schema.get("default") if value is None else value for value in (wanted, got))
    if isinstance(wanted, dict) and wanted.keys() == {"matches"}:
        return isinstance(got, str) and re.fullmatch(wanted["matches"], got) is not None
    if isinstance(wanted, dict) and isinstance(got, dict):
        fields = schema.get("properties", {})
        return all(agrees(wanted.get(key), got.get(key), fields.get(key, {})) for key in wanted | got)
    return bool(wanted == got)


def judge(suite: Suite, request: Request, plan: Json, schemas: dict[str, Json]) -> tuple[bool, Outcome]:
    """Whether the first reading has the right capability, and what came of the request."""
    is_sure = plan["status"] in SURE
    steps = plan.get("steps", [])
    if request.means is None:
        is_right = not is_sure
        if is_right:
            return True, Outcome.DONE
    else:
        is_right = [step["capability"] for step in steps] == [request.means]
        if is_right and agrees(request.values, steps[0]["parameters"], schemas[request.means]):
            return True, Outcome.DONE if is_sure else Outcome.OFFERED if plan["status"] in ASKING else Outcome.NOT_DONE
    if not is_sure:
        return is_right, Outcome.NOT_DONE
    return is_right, Outcome.WRONG_READ if all(map(suite.only_reads, steps)) else Outcome.WRONG_CHANGE


def prepared(group: str) -> Iterator[tuple[Stage, Suite, dict[str, Json]]]:
    """Each suite of a set in turn, alone with the built-ins."""
    for path in sorted((DATA / group).glob("*.yaml")):
        suite = Suite.model_validate(yaml.safe_load(path.read_bytes()))
        with stage() as place:
            schemas = install(place, path.stem, suite)
            for request in suite.requests:
                check_label(request, schemas)
            yield place, suite, schemas


def measure(group: str, misses: list[Json]) -> list[object]:
    counts, total = Counter[str](), 0
    for place, suite, schemas in prepared(group):
        lines = place.router("--batch", stdin="".join(f"{request.say}\n" for request in suite.requests)).splitlines()
        for request, plan in zip(suite.requests, map(json.loads, lines), strict=True):
            if "status" not in plan:
                sys.exit(f"Could not plan {request.say!r}: {plan}")
            is_right, outcome = judge(suite, request, plan, schemas)
            counts.update({"Right capability": is_right, outcome: 1})
            total += 1
            if outcome is not Outcome.DONE:
                misses.append({"set": group, **request.model_dump(), "outcome": outcome, "plan": plan})
    return [group, total, *(100 * counts[column] / total for column in COLUMNS)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sets", nargs="*", default=SETS, metavar="SET", help=f"any of {', '.join(SETS)}")
    parser.add_argument("--misses", type=Path, metavar="FILE", help="save what was not done, as JSON Lines")
    parser.add_argument(
        "--validate", action="store_true", help="check the labels against the schemas, and plan nothing"
    )
    options = parser.parse_args()
    if unknown := [group for group in options.sets if group not in SETS]:
        parser.error(f"no set {unknown[0]}: choose from {', '.join(SETS)}")
    if options.validate:
        valid = [[group, sum(len(suite.requests) for _, suite, _ in prepared(group))] for group in options.sets]
        print_table(["Set", "Valid requests"], valid)
        return
    misses: list[Json] = []
    rows = [measure(group, misses) for group in options.sets]
    print_table(["Set", "Requests", *(f"{column}, %" for column in COLUMNS)], rows)
    if options.misses:
        options.misses.write_text("".join(json.dumps(miss, ensure_ascii=False) + "\n" for miss in misses), "utf-8")


if __name__ == "__main__":
    main()
