"""Catalogs of every size and mix, drawn from the public data and the built-ins, for fitting the judge."""

import string
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

import yaml
from accuracy_data import INTENT_SETS, Request, Task, function_calls, intents, mcp_tools, tools

from router.catalog.definitions import Capability
from router.core.templates import PLACEHOLDER
from router.intent.scoring import token_for
from router.intent.scoring.text import words

BUILT_INS = Path(__file__).parent.parent / "capabilities"
SIZES = (1, 2, 2, 3, 4, 6, 10, 20, 40)
ASIDES = (
    "{} for me", "{} real quick", "{} in this project", "{} on this computer", "{} in the working directory",
    "{} so that I can move on", "{}, if that is possible", "{} from the terminal", "{} before the meeting", "ok {}",
    "quick one: {}", "I was about to leave, but {}", "would you mind: {}", "go ahead and {}", "hmm {} thx",
)  # fmt: skip
CHINESE_ASIDES = ("帮我{}", "请{}吧", "麻烦你{}一下", "{}，谢谢", "现在{}", "我想{}")
VALUES = {
    "PATH": ("lib/parser.c", "report.pdf", "assets/", "main.go", "~/Desktop/draft.md", "settings.toml"),
    "URL": ("https://example.org/news", "example.net"),
    "NUMBER": ("2", "7", "15", "4000"),
    "BRANCH": ("trunk", "release/2.1", "topic-search"),
    "X": ("invoice", "retry_limit", "lodash", "dark mode", "postgres", "Lisbon", "handle empty input", "UserStore"),
}


def built_ins() -> list[Capability]:
    fields = ("description", "examples", "parameters", "effect")
    return [
        Capability(id=key, **{field: own[field] for field in fields if field in own})
        for path in sorted(BUILT_INS.glob("*.yaml"))
        for key, own in yaml.safe_load(path.read_bytes()).get("capabilities", {}).items()
    ]


def draw(data: Path, random: Random) -> Iterator[Task]:
    clinc, banking = (intents(data, name) for name in INTENT_SETS)
    toole, commands = tools(data), built_ins()
    yield from (clinc, banking, toole, *function_calls(data))
    for name in INTENT_SETS:
        few = intents(data, name, shots=5)
        yield replace(few, requests=random.sample(few.requests, 1000))
    strangers = [replace(each, capability=None) for each in clinc.requests if each.capability is None]
    strangers += [Request(_gibberish(random), None) for _ in range(80)]
    servers = mcp_tools(data)
    yield from (_by_name(servers, commands if turn % 10 == 0 else [], strangers, random) for turn in range(60))
    yield Task("toole among thousands", toole.catalog + servers, random.sample(toole.requests, 500))
    for source, count in ((clinc, 250), (banking, 80), (toole, 120)):
        for _ in range(count):
            yield _part_of(source, strangers, random)
    for turn in range(16):
        source = _held_out(commands, random)
        yield _extended(source, (clinc, clinc, toole), strangers, random, thinned=0.25 if turn % 2 else 0.03)
        for _ in range(15):
            yield _part_of(source, strangers, random)


def _part_of(source: Task, strangers: list[Request], random: Random) -> Task:
    """A user's own small map, and requests of which some are for what it lacks."""
    counts = random.choice([(2,), (3,), (5,), (10,), (0, 2, 3), (0, 1, 2, 5, 10), (2, 10, 60)])
    catalog = [
        _thinned(each, random.choice(counts), random) for each in random.sample(source.catalog, random.choice(SIZES))
    ]
    inside = _meant_for(catalog, source.requests)
    requests = random.sample(inside, min(len(inside), 16, 6 * len(catalog)))
    others = len(requests) // 6 + 1
    requests += random.sample(source.requests, others) + random.sample(strangers, others // 2 + 2)
    if foreign := [each for each in source.requests if not each.say.isascii() and each.masked]:
        requests += random.sample(foreign, 2)
    return _task(f"part of {source.name}", catalog, requests)


def _extended(own: Task, others: Sequence[Task], strangers: list[Request], random: Random, thinned: float) -> Task:
    """The built-ins, some missing and some with hardly any examples, beside a few newcomers."""
    catalog = [
        _thinned(each, random.choice((0, 2, 2, 3, 5)), random) if random.random() < thinned else each
        for each in own.catalog
        if random.random() > 0.05
    ]
    requests = own.requests + random.sample(strangers, 30)
    for other in others:
        added = [_thinned(each, 2, random) for each in random.sample(other.catalog, 6)]
        theirs = _meant_for(added, other.requests)
        catalog += added
        requests += random.sample(theirs, min(len(theirs), 90)) + random.sample(other.requests, 6)
    return _task("built-ins and newcomers", catalog, requests)


def _by_name(tools: list[Capability], beside: list[Capability], strangers: list[Request], random: Random) -> Task:
    """A few servers' tools, asked for tersely in the words of their names or descriptions."""
    start = random.randrange(len(tools) - 40)
    catalog = tools[start : start + random.choice((3, 8, 20, 40))]
    requests = random.sample(strangers, 2)
    for each in random.sample(catalog, min(len(catalog), 14)) + random.sample(tools, 2):
        said = words(each.id.rpartition(".")[2]) if random.random() < 0.7 else words(each.description)[:5]
        if len(said) > 1:
            said.insert(1, random.choice(("the", "my", "a", "")))
            value = random.choice(("", "{}", "{}", "for {}", "called {}", "in {}")).format(random.choice(VALUES["X"]))
            requests.append(Request(" ".join(filter(None, [*said, value])), each.id))
    return _task("tools by name", catalog + beside, requests)


def _held_out(commands: list[Capability], random: Random) -> Task:
    """Some of each built-in's examples become requests."""
    catalog, requests = [], []
    for each in commands:
        shuffled = random.sample(each.examples, len(each.examples))
        taken = len(shuffled) // 10
        catalog.append(each.model_copy(update={"examples": tuple(shuffled[taken:])}))
        requests += [_said(example, each, random) for example in shuffled[:taken]]
        requests += [_said(_reworded(example, random), each, random) for example in shuffled[taken:][:2]]
    return Task("built-ins", catalog, requests)


def _reworded(example: str, random: Random) -> str:
    """Examples are written to differ from each other, but a real request is often one of them with more said."""
    said = example.split()
    if len(said) > 4 and random.random() < 0.5:
        del said[random.randrange(1, len(said))]
    return random.choice(ASIDES if example.isascii() else CHINESE_ASIDES).format(" ".join(said))


def _said(example: str, capability: Capability, random: Random) -> Request:
    typed, masked = {}, {}
    for name in PLACEHOLDER.findall(example):
        token = token_for(capability.parameters.get(name))
        typed[name] = random.choice(VALUES[token])
        # Free text without quotes can't be told from the rest of a request, and other values can be missed.
        masked[name] = typed[name] if random.random() < (0.6 if token == "X" else 0.1) else token
    say, hidden = (
        PLACEHOLDER.sub(lambda match, values=values: values[match[1]], example) for values in (typed, masked)
    )
    return Request(say, capability.id, hidden)


def _thinned(capability: Capability, count: int, random: Random) -> Capability:
    kept = random.sample(
        capability.examples, min(count if capability.description else max(1, count), len(capability.examples))
    )
    return capability.model_copy(update={"examples": tuple(kept)})


def _meant_for(catalog: list[Capability], requests: list[Request]) -> list[Request]:
    ids = {each.id for each in catalog}
    return [each for each in requests if each.capability in ids]


def _task(name: str, catalog: list[Capability], requests: list[Request]) -> Task:
    ids = {each.id for each in catalog}
    return Task(
        name, catalog, [each if each.capability in ids else replace(each, capability=None) for each in requests]
    )


def _gibberish(random: Random) -> str:
    alphabet = random.choice([string.ascii_lowercase] * 3 + [[chr(code) for code in range(0x4E00, 0x9FA0)]])
    return " ".join("".join(random.choices(alphabet, k=random.randint(2, 7))) for _ in range(random.randint(1, 3)))
