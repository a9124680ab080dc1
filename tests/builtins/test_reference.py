"""The built-in YAML as a whole."""

import re
import runpy
from pathlib import Path

from builtin_support import fails
from mcp_support import RECORDED

from scripts.reference.built_ins import capabilities
from training.corpus import BUILTIN, read_corpus

HERE = Path(__file__).parent
FLAGS = runpy.run_path(str(HERE.parents[1] / "scripts/check_flags.py"))
BUILT_INS = {name: one for name, one in capabilities().items() if one.spoken}


def test_each_is_as_short_as_a_users_and_has_lines_in_the_corpus():
    corpus = read_corpus(HERE.parents[1] / "corpus", BUILT_INS)
    lines = {tool.capability.id: len(tool.lines) for tool in corpus.tools if tool.folder == BUILTIN}
    assert [name for name, one in BUILT_INS.items() if not 1 <= len(one.examples) <= 8 or lines.get(name, 0) < 8] == []


def is_checked_elsewhere(capability):
    """tests/servers/test_maps.py checks routes against recorded tools, and check_flags.py a program's options."""
    recorded = all((RECORDED / f"{route.server}.json").exists() for route in capability.mcp_tools)
    programs = {words[0] for words in FLAGS["commands"](capability) if words}
    is_readable = all(script.commands for script in capability.scripts)
    has_known_options = (
        is_readable and programs <= FLAGS["HELP"].keys() and not capability.id.startswith(FLAGS["TESTED"])
    )
    has_no_other_route = capability.actions and capability.actions <= {"mcp_tools", "scripts"}
    return has_no_other_route and recorded and (has_known_options or not capability.scripts)


def test_each_is_named_by_a_test_or_checked_elsewhere():
    sources = {path: path.read_text() for path in HERE.parent.rglob("test_*.py")}
    named = {name for text in sources.values() for name in re.findall(r"\w+(?:\.\w+)+", text)}
    # Git's tables leave out the group.
    for text in (text for path, text in sources.items() if path.name.startswith("test_git")):
        named |= {f"git.{name}" for name in re.findall(r'"(\w+)[" ]', text)}
    assert [name for name, one in BUILT_INS.items() if name not in named and not is_checked_elsewhere(one)] == []


def test_those_that_need_a_model_say_so(repo):
    for name, values in [("ai.explain", {"path": "README.md"}), ("ai.review", {}), ("ai.commit_message", {})]:
        assert "model" in fails(repo, name, status=126, **values)
