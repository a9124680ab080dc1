"""Puts held-out requests to the real reader, each in a folder and beside a catalog that it could have been typed in."""

import os
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from router.catalog.definitions import Capability
from router.core.context import Context, Refs
from router.core.errors import RouterError
from router.intent.assignment import POINTERS
from router.intent.model import Model
from router.intent.parameters.fields import flatten, nest
from router.intent.parameters.spoken import Said, value_of
from router.intent.parser import Parser
from training.corpus import BUILTIN, POINTER, Line, Part, Tool
from training.variation import Variation

SERVERS_TOGETHER = 4
STRANGERS = 8


@dataclass(frozen=True)
class Trial:
    kind: str
    """`servers`, `own`, `builtin` or `unrelated`."""
    parser: Parser
    context: Context
    text: str
    capability: str | None
    call: dict[str, Any] | None
    """None where no call should be made."""


def trials(
    tools: Sequence[Tool], built_ins: Mapping[str, Capability], variation: Variation, model: Model, cache: Path
) -> Iterator[Trial]:
    """Each trial's folder is there only until the next is drawn."""
    anywhere = [one.model_copy(update={"when": None}) for one in built_ins.values()]
    strangers = [tool for tool in tools if tool.folder == "servers"]
    for kind, group in _catalogs(tools):
        own = {tool.capability.id: tool.capability for tool, _ in group if kind != BUILTIN}
        others = [one for one in anywhere if kind == BUILTIN or not (one.id in own or one.actions == {"mcp_tools"})]
        parser = Parser([*others, *own.values()], cache=cache, model=model)
        for tool, lines in group:
            for line in (line for line in lines if line.kind != "+"):
                parts = variation.filled(tool, line)
                with _surroundings(tool.capability, parts) as context, suppress(RouterError):
                    call = None if line.kind else _call(tool.capability, parts, context)
                    meant = None if line.kind == "?" else tool.capability.id
                    yield Trial(kind, parser, context, "".join(part.text for part in parts), meant, call)
        if kind == "own":  # With no built-in to take them, requests about other things must be turned down.
            alone, context = Parser(list(own.values()), cache=cache, model=model), Context(cache, {})
            for tool in Random(len(own)).sample(strangers, min(len(strangers), STRANGERS)):
                yield Trial("unrelated", alone, context, tool.lines[0].text, None, None)


def _catalogs(tools: Sequence[Tool]) -> Iterator[tuple[str, list[tuple[Tool, list[Line]]]]]:
    by_server = defaultdict(list)
    for tool in tools:
        by_server[tool.folder, tool.server].append(tool)
    servers = [group for (folder, _), group in by_server.items() if folder == "servers"]
    for start in range(0, len(servers), SERVERS_TOGETHER):
        yield "servers", [(tool, tool.lines) for group in servers[start : start + SERVERS_TOGETHER] for tool in group]
    for (folder, _), group in by_server.items():
        if folder == "own":
            # Twice, since there are few: with the first lines for examples, and with others.
            yield from (("own", [_with_examples(tool, is_shuffled) for tool in group]) for is_shuffled in (False, True))
        elif folder == BUILTIN:
            yield BUILTIN, [(tool, tool.lines) for tool in group]


def _with_examples(tool: Tool, is_shuffled: bool) -> tuple[Tool, list[Line]]:
    random, plain = Random(tool.capability.id), [line for line in tool.lines if not line.kind and line.text.isascii()]
    if is_shuffled:
        random.shuffle(plain)
    examples = plain[: random.choice((2, 3, 5) if is_shuffled else (1, 2, 2))]
    capability = tool.capability.model_copy(update={"examples": tuple(line.as_example for line in examples)})
    return Tool(tool.server, tool.folder, capability), [line for line in tool.lines if line not in examples]


@contextmanager
def _surroundings(capability: Capability, parts: Sequence[Part]) -> Iterator[Context]:
    """With the files and branches that the request takes for granted."""
    with tempfile.TemporaryDirectory() as folder:
        context, branches = Context(Path(folder), {"HOME": folder}), ["main"]
        for part in parts:
            one = capability.parameters.get(part.name or "")
            if one and one.format in {"branch", "revision"} and " " not in part.text:
                branches.append(part.text)
            elif one and one.exists not in (None, "false") and ".." not in part.text and not os.path.isabs(part.text):
                path = Path(folder, part.text.removeprefix("~/"))
                is_file = one.exists == "file" or (one.exists == "true" and path.suffix)
                with suppress(OSError):
                    (path.parent if is_file else path).mkdir(parents=True, exist_ok=True)
                    path.touch()
        context.refs = Refs(tuple(branches))
        yield context


def _call(capability: Capability, parts: Sequence[Part], context: Context) -> dict[str, Any]:
    """Raises `RouterError` where the marked words give no value here."""
    fields, said = flatten(capability.parameters), defaultdict[str, list[Any]](list)
    for place, part in enumerate(parts):
        if part.name and part.choice != POINTER and part.text.lower() not in POINTERS:
            before, after = ("".join(one.text for one in some) for some in (parts[:place], parts[place + 1 :]))
            words = Said(part.choice or part.text, before, after, before.endswith(('"', "'")))
            value = value_of(part.name, fields[part.name], words, context, {})
            said[part.name] += [value] * (value not in said[part.name] or fields[part.name].is_list)
    return nest(capability.parameters, said)[0]
