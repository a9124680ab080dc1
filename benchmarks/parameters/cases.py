"""Sentences whose right values are known: made from the built-in examples, from tools.txt, and from BFCL."""

import json
import random
import re
import subprocess
import zlib
from dataclasses import dataclass
from pathlib import Path

import yaml

from router.catalog.definitions import Capability
from router.catalog.tool_schemas import capability_from_tool
from router.core.context import Context
from router.core.errors import RouterError
from router.core.templates import PLACEHOLDER
from router.intent.parameters import Extractor, convert
from router.intent.parameters.lexicon import NAMING, PREPOSITIONS

HERE = Path(__file__).parent
SAMPLES = yaml.safe_load((HERE / "samples.yaml").read_text())
PERSONAS = {name: name for name in SAMPLES["values"]["persona"]}
EXAMPLES_SHOWN = (0, 2, 3, 6, 1000, 1000, 1000, 1000)
SENTENCES_EACH = 9
MARKED = re.compile(r"\[(\w+) ([^\]]+)\]")


@dataclass
class Case:
    part: str
    source: str
    """Cases of one source are held out together."""
    extractor: Extractor
    text: str
    accepted: dict
    """The right values of each parameter. "" among them means that it may be left out."""

    def fold(self, folds):
        return zlib.crc32(self.source.encode()) % folds


def make_project(root):
    for name in SAMPLES["files"]:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).touch()
    commands = ["init -q -b main", "-c user.name=a -c user.email=a@example.org commit -q --allow-empty -m first"]
    commands += [f"branch {name}" for name in SAMPLES["branches"][1:]] + [f"tag {name}" for name in SAMPLES["tags"]]
    for command in [*commands, "remote add origin ../a", "remote add upstream ../b"]:
        subprocess.run(["git", *command.split()], cwd=root, check=True)
    return Context(root)


def bfcl_cases(path):
    for row in map(json.loads, path.read_text().splitlines()):
        if row["capability"]:
            tool = next(tool for tool in row["tools"] if tool["name"] == row["capability"])
            extractor = Extractor(capability_from_tool(tool, None))
            yield Case(row["part"], tool["name"], extractor, row["say"], row["accepted"])


def tool_cases(context):
    for block in (HERE / "tools.txt").read_text().split("\n= ")[1:]:
        heading, *lines = block.strip().splitlines()
        name, description = heading.split(": ")
        fields = [re.fullmatch(r"- (\w+)(!?) ([^:]+): ?(.*)", line).groups() for line in lines if line.startswith("- ")]
        schema = {
            "properties": {field: _schema(kind) | {"description": text} for field, _, kind, text in fields},
            "required": [field for field, mark, _, _ in fields if mark],
        }
        capability = capability_from_tool({"name": name, "description": description, "inputSchema": schema}, None)
        requests = lines[len(fields) :]
        for line in requests:
            text, accepted = MARKED.sub(r"\2", line), _accepted(capability, _marked(line, capability), context)
            yield Case("tools", name, Extractor(capability), text, accepted)
            for other in [other for other in requests if other != line and MARKED.search(other)][:2]:
                yield Case("one example", name, Extractor(_as_a_map(capability, other)), text, accepted)


def _marked(line, capability):
    said = {}
    for field, value in MARKED.findall(line):
        parameter = capability.parameters[field]
        value = parameter.type == "boolean" or value
        said[field] = [*said.get(field, []), value] if parameter.is_list else value
    return said


def _as_a_map(tool, line):
    """The tool as somebody would put it in YAML in a hurry: one example, and no word about the parameters."""
    bare = {"description": "", "json_schema": None}
    parameters = {name: parameter.model_copy(update=bare) for name, parameter in tool.parameters.items()}
    return tool.model_copy(update={"examples": (MARKED.sub(r"{{\1}}", line),), "parameters": parameters})


def _schema(kind):
    if kind.endswith("[]"):
        return {"type": "array", "items": {"type": kind[:-2]}}
    return {"type": "string", "enum": kind.split("|")} if "|" in kind else {"type": kind}


def _accepted(capability, said, context):
    return {name: [convert(name, capability.parameters[name], raw, context, PERSONAS)] for name, raw in said.items()}


def builtin_cases(context):
    """Each capability is shown some of its examples, and is asked others with values put in."""
    for path in sorted((HERE.parents[1] / "capabilities").glob("*.yaml")):
        for name, entry in yaml.load(path.read_text(), yaml.CSafeLoader).get("capabilities", {}).items():
            if entry.get("parameters") and entry.get("examples"):
                whole = Capability(id=name, **{key: entry[key] for key in ("description", "examples", "parameters")})
                yield from _cases_of(whole, context, random.Random(name))


def _cases_of(whole, context, chance):
    for shown in EXAMPLES_SHOWN:
        examples = chance.sample(whole.examples, len(whole.examples))
        asked, known = examples[:SENTENCES_EACH], examples[SENTENCES_EACH - 2 :][:shown]
        capability = whole.model_copy(update={"examples": tuple(known), "parameters": _vaguer(whole, shown, chance)})
        extractor = Extractor(capability, PERSONAS)
        for example in asked if shown else asked[:3]:
            text, said = _sentence(example, whole, chance)
            try:
                accepted = _accepted(capability, said, context)
            except RouterError:
                continue
            # Some examples spell out a value of their own.
            accepted = {
                name: ["", ".", ["."], "HEAD", *_choices(one)] for name, one in whole.parameters.items()
            } | accepted
            yield Case("many examples" if shown > 6 else "few examples", whole.id, extractor, text, accepted)


def _vaguer(capability, shown, chance):
    """People's own maps seldom give a string's format."""
    return {
        name: parameter.model_copy(update={"format": None})
        if shown <= 6 and parameter.format in {"word", "text", "branch", "glob"} and chance.random() < 0.6
        else parameter
        for name, parameter in capability.parameters.items()
    }


def _sentence(example, capability, chance):
    said, is_chinese = {}, not example.isascii()
    if chance.random() < 0.1:
        example = _without_last_value(example)
    if chance.random() < 0.12:
        example = re.sub(r"(?<![{\w])([a-z]{2})([a-z])([a-z])(?=[a-z]{2})", r"\1\3\2", example, count=1)
    if is_chinese and chance.random() < 0.5:
        example = re.sub(r"(?<=[^\x00-\x7f]) | (?=[^\x00-\x7f])", "", example)

    def put(match):
        parameter = capability.parameters[match[1]]
        count = chance.choice((1, 1, 2, 3)) if parameter.is_list else 1
        pool = [value for value in _pool(match[1], parameter, chance) if value not in said.values()]
        values = chance.sample(pool, count)
        said[match[1]] = values if parameter.is_list else values[0]
        odds = 0.35 if parameter.format == "text" else 0.07 * (parameter.type in {"path", "string"})
        mark = '"' if chance.random() < odds and f'"{match[0]}' not in example else ""
        return chance.choice((" ", ", ", " and ")).join(f"{mark}{value}{mark}" for value in values)

    text = PLACEHOLDER.sub(put, example)
    ends_in_text = any(
        text.endswith(value) for name, value in said.items() if capability.parameters[name].format == "text"
    )
    if not is_chinese:
        text = chance.choice(SAMPLES["openings"]) + text if chance.random() < 0.25 else text
        text += chance.choice(SAMPLES["closings"]) if chance.random() < 0.2 and not ends_in_text else ""
    return text, said


def _without_last_value(example):
    words = example.split()
    if len(words) < 3 or not PLACEHOLDER.fullmatch(words[-1]):
        return example
    words.pop()
    while len(words) > 1 and words[-1] in NAMING | PREPOSITIONS | {"the", "a", "is"}:
        words.pop()
    return " ".join(words).rstrip(":,")


def _choices(parameter):
    return ["origin", "upstream"] if parameter.choices_from else list(parameter.choices)


def _pool(name, parameter, chance):
    values = SAMPLES["values"]
    if _choices(parameter):
        return _choices(parameter)
    if parameter.type == "path":
        files = [file for file in SAMPLES["files"] if file.endswith(tuple(parameter.extensions) or "")]
        existing = files + SAMPLES["folders"]
        pools = {"file": files, "folder": SAMPLES["folders"], "false": values["new path"], "true": existing}
        is_new = name == "destination" and chance.random() < 0.7
        return pools.get(parameter.exists, values["new path"] if is_new else existing)
    if parameter.format == "text" and name != "message":
        return values["short text"]
    return values.get(parameter.format) or values.get(parameter.type, values["integer"])


def accepts(wanted, value):
    """BFCL's matching: strings ignore case, spaces and light punctuation."""
    if isinstance(wanted, dict):
        return (
            isinstance(value, dict)
            and set(value) <= set(wanted)
            and all(
                any(accepts(option, value[key]) for option in options) if key in value else "" in options
                for key, options in wanted.items()
            )
        )
    if isinstance(wanted, list):
        return isinstance(value, list) and len(value) == len(wanted) and all(map(accepts, wanted, value))
    if isinstance(wanted, str) and isinstance(value, str):
        return re.sub(r"[ ,./\-_*^]", "", wanted).lower() == re.sub(r"[ ,./\-_*^]", "", value).lower()
    return wanted == value
