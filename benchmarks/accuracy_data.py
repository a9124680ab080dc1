"""The public data sets, as catalogs and labelled requests. docs/scoring.md describes the folder."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from router.catalog.definitions import Capability
from router.catalog.tool_schemas import capability_from_tool
from router.core.types import Effect

INTENT_SETS = ("clinc150", "banking77")


@dataclass(frozen=True)
class Request:
    say: str
    capability: str | None
    """None if the catalog has nothing for it."""
    masked: str | None = None

    @property
    def variants(self) -> tuple[str, ...]:
        return (self.say, self.masked) if self.masked and self.masked != self.say else (self.say,)


@dataclass(frozen=True)
class Task:
    name: str
    catalog: list[Capability]
    requests: list[Request]


def rows(path: Path) -> list[dict[str, Any]]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def intents(data: Path, name: str, shots: int = 10) -> Task:
    examples: dict[str, list[str]] = {}
    for row in rows(data / name / f"train_{shots}.jsonl"):
        examples.setdefault(_identifier(row["capability"]), []).append(row["say"])
    catalog = [Capability(id=key, examples=tuple(own), effect=Effect.SAFE) for key, own in examples.items()]
    requests = [
        Request(row["say"], row["capability"] and _identifier(row["capability"]))
        for row in rows(data / name / "eval.jsonl")
    ]
    return Task(name if shots == 10 else f"{name}, {shots} examples", catalog, requests)


def tools(data: Path) -> Task:
    catalog = [capability_from_tool(tool, None) for tool in rows(data / "toole/tools.jsonl")]
    return Task("toole", catalog, [Request(row["say"], row["capability"]) for row in rows(data / "toole/eval.jsonl")])


def function_calls(data: Path) -> list[Task]:
    """Each request comes with a few tools of its own."""
    return [
        Task(
            "bfcl",
            [capability_from_tool(tool, None) for tool in row["tools"]],
            [Request(row["say"], row["capability"])],
        )
        for row in rows(data / "bfcl.jsonl")
    ]


def mcp_tools(data: Path) -> list[Capability]:
    found = (capability_from_tool(row, re.sub(r"\W", "", row["server"])) for row in rows(data / "mcp_tools.jsonl"))
    return list({each.id: each for each in found}.values())


def figures(inside: list[bool], right: list[bool], confidences: list[float], acted: list[bool]) -> dict[str, float]:
    """In percent. Each list has an item for each request; `inside` says that the catalog has a capability for it."""
    known, hits, acts = np.array(inside), np.array(right), np.array(acted)
    so_far = hits[np.lexsort((hits, -np.array(confidences)))].cumsum()
    shares = {
        "top-1": hits.sum() / known.sum(),
        "answered at 98%": so_far[so_far >= 0.98 * np.arange(1, len(hits) + 1)].max(initial=0) / known.sum(),
    }
    if acts.any():
        shares |= {"precision": hits[acts].mean(), "acted right": hits[acts].sum() / known.sum()}
        if not known.all():
            shares["out of scope held"] = 1 - acts[~known].mean()
    return {name: round(100 * float(share), 1) for name, share in shares.items()}


def _identifier(label: str) -> str:
    return re.sub(r"\W", "", label).lower()
