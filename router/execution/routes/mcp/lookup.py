"""The calls ahead of a tool's own: `first`, and `lookup`, which finds the id behind a label that a person said."""

import re
from collections.abc import Callable, Iterable, Iterator

from router.catalog.definitions import Lookup, McpTool
from router.catalog.tool_arguments import typed_as
from router.catalog.tool_schemas import Schema
from router.core.errors import ExitCode, RouterError, closest
from router.core.templates import Variables, as_text
from router.core.types import Json
from router.servers.calls import ToolResult

Send = Callable[[str, Json], ToolResult]
MOST_LISTED = 8


def prepare(
    tool: McpTool, first: Iterable[tuple[str, Json]], arguments: Json, variables: Variables, schema: Schema, send: Send
) -> Json:
    """Returns the id for each argument that is a label. A lookup can be sent the id that another has found."""

    def answer(name: str, sent: Json) -> str:
        result = send(name, sent)
        if result.is_error:
            raise RouterError(f"`{name}` failed: {result.text}", exit_code=ExitCode.FAILED)
        return result.text

    for call in first:
        answer(*call)
    found: Json = {}
    for name, lookup in sorted(tool.lookup.items(), key=lambda item: len(item[1].arguments.keys() & tool.lookup)):
        if name in arguments:
            sent = {key: found.get(key, value) for key, value in variables.data(lookup.arguments).items()}
            value = look_up(as_text(arguments[name]), lookup, answer(lookup.tool, sent))
            found[name] = typed_as(value, schema.field(name))
    return found


def look_up(said: str, lookup: Lookup, listing: str) -> str:
    """The value of the one thing in a tool's listing that has this label. It never picks among several."""
    tiers = [{match["value"]: match["label"] for match in re.finditer(one, listing)} for one in lookup.patterns]
    for fits in _readings(said, lookup):
        for choices in tiers:
            found = {value: label for value, label in choices.items() if fits(label)}
            if len(found) == 1:
                return next(iter(found))
            if found:
                listed = ", ".join(f"{value} ({label})" for value, label in list(found.items())[:MOST_LISTED])
                raise _refusal(f"{len(found)} things are labelled `{said}`", f"name one of {listed}")
    if any(said in choices for choices in tiers):
        return said
    labels = list(dict.fromkeys(label for choices in tiers for label in choices.values() if label))
    known = f"the labels are {', '.join(labels[:MOST_LISTED])}{', …' * (len(labels) > MOST_LISTED)}" if labels else None
    raise _refusal(f"nothing is labelled `{said}`", closest(said, labels) or known)


def _readings(said: str, lookup: Lookup) -> Iterator[Callable[[str], bool]]:
    """From the strictest to the loosest."""
    yield lambda label: label.casefold() == said.casefold()
    if not (words := _words(said)):
        return
    core = " ".join(word for word in words.split() if word not in lookup.ignore) or words
    yield lambda label: _words(label) == words
    yield lambda label: _words(label) == core
    if lookup.partial:
        yield lambda label: f" {core} " in f" {_words(label)} "


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))


def _refusal(message: str, hint: str | None) -> RouterError:
    return RouterError(message, hint=hint, exit_code=ExitCode.FAILED)
