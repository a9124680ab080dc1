"""Capabilities for a server's resources, resource templates and prompts."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from router.catalog.definitions import Capability
from router.catalog.parameters import Parameter
from router.core.types import Effect, Json, list_in

KIND = "server"
"""Their key in `Capability.provided`."""
MAX_NAMED = 100
"""Of each kind. Further resources are read by their URIs."""

_EXPRESSION = re.compile(r"\{([+#./;?&]?)([^{}]+)\}")


@dataclass(frozen=True)
class Request:
    server: str
    action: Literal["resources", "read", "prompts", "prompt"]
    target: str = ""
    """A URI, its template, or a prompt's name. Without it, a `read` takes the parameter `uri`."""


def capabilities_of(server: str, lists: Mapping[str, list[Json]]) -> Iterator[Capability]:
    """`lists` has the server's `resources`, `resourceTemplates` and `prompts`, in wire format."""
    taken: set[str] = set()
    resources = [*lists.get("resourceTemplates", [])[:MAX_NAMED], *lists.get("resources", [])[:MAX_NAMED]]
    if resources:
        yield _listing(server, "resources")
        yield _capability(
            f"{server}.resources.read",
            Request(server, "read"),
            f"Read a resource of the {server} server by its URI",
            [f"read the resource {{{{uri}}}} from {server}", f"read {{{{uri}}}} from {server}"],
            {"uri": Parameter(required=True, description="The resource's URI", pattern=r"^[A-Za-z][\w+.-]*:")},
        )
    for one in resources:
        template = one.get("uriTemplate", "")
        request, parameters = Request(server, "read", template or one["uri"]), template_parameters(template)
        yield _named(request, "resource", ("read", "show"), one, parameters, taken)
    if prompts := lists.get("prompts", [])[:MAX_NAMED]:
        yield _listing(server, "prompts")
    for one in prompts:
        request = Request(server, "prompt", one["name"])
        yield _named(request, "prompt", ("get", "show"), one, prompt_parameters(one), taken)


def template_parameters(template: str) -> dict[str, Parameter]:
    """Those of a query may be left out (RFC 6570)."""
    return {
        re.sub(r"\*$|:\d+$", "", variable): Parameter(required=operator not in ("?", "&"), is_list="*" in variable)
        for operator, variables in _EXPRESSION.findall(template)
        for variable in variables.split(",")
    }


def prompt_parameters(prompt: Json) -> dict[str, Parameter]:
    return {
        one["name"]: Parameter(required=bool(one.get("required")), description=one.get("description", ""))
        for one in list_in(prompt.get("arguments"))
    }


def _listing(server: str, action: Literal["resources", "prompts"]) -> Capability:
    examples = [f"list the {action} of {server}", f"list {server} {action}", f"what {action} does {server} have"]
    description = f"List the {action} of the {server} server"
    return _capability(f"{server}.{action}.list", Request(server, action), description, examples, {})


def _named(
    request: Request, noun: str, verbs: tuple[str, str], item: Json, parameters: dict[str, Parameter], taken: set[str]
) -> Capability:
    stem = name = f"{request.server}.{noun}." + (re.sub(r"[^\w.-]+", "_", item["name"]).strip("_.") or noun)
    number = 1
    while name in taken:
        name = f"{stem}_{(number := number + 1)}"
    taken.add(name)
    slots = [f"{{{{{key}}}}}" for key, one in parameters.items() if one.required and key.isidentifier()]
    values = f" for {' and '.join(slots)}" if slots else ""
    examples = []
    for title in filter(None, (item.get("title"), item["name"])):
        words = " ".join(word for word in re.findall(r"[^\W_]+(?:\.\w+)?", title.lower()) if word != noun)
        examples += [f"{verbs[0]} the {words} {noun}{values}", f"{verbs[1]} the {words} {noun}{values}"]
        examples.append(f"{verbs[0]} {words}{values} from {request.server}")
    description = item.get("description") or f"{verbs[0].title()} the {noun} {item.get('title') or item['name']}"
    return _capability(name, request, description, list(dict.fromkeys(examples)), parameters)


def _capability(
    name: str, request: Request, description: str, examples: list[str], parameters: dict[str, Parameter]
) -> Capability:
    # A resource may be any file or record that the server can reach, so a program needs the person's yes.
    guard: dict[str, Any] = {"as_tool": "confirm"} if request.action in ("read", "prompt") else {}
    return Capability(
        id=name,
        description=description,
        examples=tuple(examples),
        secondary=True,
        parameters=parameters,
        effect=Effect.SAFE,
        provided={KIND: request},
        **guard,
    )
