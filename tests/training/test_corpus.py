import ast
import json
from collections import Counter
from pathlib import Path

import pytest

from router.intent.model import SHIPPED
from training.built_ins import built_ins
from training.corpus import Part, read_corpus
from training.split import part_of

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def known():
    return built_ins(ROOT)


@pytest.fixture(scope="module")
def corpus(known):
    return read_corpus(ROOT / "corpus", known)


def read(tmp_path, text):
    (tmp_path / "servers").mkdir()
    (tmp_path / "servers/shop.txt").write_text(
        "== shop\n# pay | Pay\n- to: string!\n- fast: boolean\n- by: card/cash\n" + text
    )
    return read_corpus(tmp_path, {})


def test_every_line_parses_and_there_are_enough(corpus):
    assert corpus.faults == []
    assert len(corpus.tools) >= 3000 and sum(len(tool.lines) for tool in corpus.tools) >= 40_000


def test_servers_are_held_out_whole(corpus):
    parts = [part_of(corpus.tools, part) for part in ("train", "calibrate", "test")]
    servers = Counter(server for tools in parts for server in {tool.server for tool in tools})
    assert all(parts) and [server for server, count in servers.items() if count > 1] == ["builtin"]


def test_no_known_misreading_is_trained_on(corpus):
    tested = ast.parse((ROOT / "tests/intent/test_misreadings.py").read_text())
    sentences = {node.value for node in ast.walk(tested) if isinstance(node, ast.Constant) and " " in str(node.value)}
    said = {line.text for tool in corpus.tools for line in tool.lines}
    assert sentences & (said | {"".join(part.text for part in parts) for parts in corpus.steps}) == set()


def test_the_shipped_model_is_small_and_says_what_it_was_trained_on():
    assert sum(path.stat().st_size for path in SHIPPED.iterdir()) <= 30_000_000
    assert json.loads((SHIPPED / "run.json").read_text())["corpus"] in (SHIPPED / "README.md").read_text()


def test_a_value_may_hold_brackets_and_bars(tmp_path):
    (line,) = read(tmp_path, "~ pay [a[0] | b|to] in [notes|by=cash] {twice}").tools[0].lines
    assert line.parts[1:4] == (Part("a[0] | b", "to"), Part(" in "), Part("notes", "by", "cash"))
    assert line.parts[-1] == Part("twice", is_unaccounted=True)


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("pay [Ada|too]", "there is no parameter `too`"),
        ("pay by [cheque|by=cheque]", "`by` is one of card, cash, not `cheque`"),
        ("pay [quickly|fast]", "say which: `fast=true` or `fast=false`"),
        ("pay Ada|to]", "a mark has no `[`"),
        ("~ pay twice", "a `~` line needs words in `{}`"),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, line, fault):
    (found,) = read(tmp_path, line).faults
    assert f"shop.txt:6: {fault}" in found
