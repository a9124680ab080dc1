"""The phrases that stand for a capability, and the tokens that stand for values in them."""

import re

from router.catalog.definitions import Capability
from router.catalog.parameters import Parameter
from router.core.templates import PLACEHOLDER

_TOKENS = {
    "path": "PATH",
    "url": "URL",
    "integer": "NUMBER",
    "number": "NUMBER",
    "branch": "BRANCH",
    "revision": "BRANCH",
}


def value_token(kind: str) -> str:
    """What stands for a value in a masked request. `kind` is a parameter's type or format."""
    return _TOKENS.get(kind, "X")


def token_for(parameter: Parameter | None) -> str:
    """What stands for this parameter's value, in an example and in a masked request alike."""
    if parameter is None:
        return value_token("string")
    return value_token((parameter.type == "string" and parameter.format) or parameter.type)


def masked(example: str, capability: Capability) -> str:
    return PLACEHOLDER.sub(lambda match: token_for(capability.parameters.get(match[1])), example)


def phrases(capability: Capability) -> list[str]:
    name = re.sub(r"[\W_]+|(?<=[a-z])(?=[A-Z])", " ", capability.id)
    return [f"{name} {capability.description}", *(masked(example, capability) for example in capability.examples)]
