"""The phrases that stand for a capability, and the tokens that stand for values in them."""

import re

from router.catalog.definitions import Capability
from router.catalog.parameters import Parameter
from router.core.templates import PLACEHOLDER
from router.intent.scoring.text import roots, split_identifiers, words

MAX_DESCRIPTION = 400
"""What a description says past this many characters is seldom what the capability is for."""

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


def headings(capability: Capability) -> list[str]:
    """Its name with its description, its name alone and, where no example shows them, its parameters."""
    name = _spelt_out(capability.id)
    found = [f"{name}: {capability.description[:MAX_DESCRIPTION]}" if capability.description else name]
    if capability.description:
        found.append(name)
    if capability.parameters and not capability.examples:
        each = (f"{_spelt_out(key)} {own.description[:80]}" for key, own in capability.parameters.items())
        found.append(f"{name}: {' '.join(each)}"[:MAX_DESCRIPTION])
    return found


def examples(capability: Capability) -> list[str]:
    return [masked(example, capability) for example in capability.examples]


def name_words(capability: Capability) -> frozenset[str]:
    """The roots of the words in the last part of its id."""
    return roots(words(capability.id.rpartition(".")[2]))


def _spelt_out(identifier: str) -> str:
    return " ".join(re.findall(r"\w+", split_identifiers(identifier))).lower()
