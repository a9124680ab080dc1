"""The built-in YAML as a whole."""

import re
import runpy
from pathlib import Path

from builtin_support import fails

from training.corpus import BUILTIN, read_corpus

HERE = Path(__file__).parent
SCRIPT = runpy.run_path(str(HERE.parents[1] / "scripts/capability_reference.py"))
BUILT_INS = {name: one for name, one in SCRIPT["built_ins"]().items() if one.spoken}


def test_the_reference_is_current():
    assert SCRIPT["PAGE"].read_text() == SCRIPT["page"](), "run `python scripts/capability_reference.py`"


def test_each_is_as_short_as_a_users_and_has_lines_in_the_corpus():
    corpus = read_corpus(HERE.parents[1] / "corpus", BUILT_INS)
    lines = {tool.capability.id: len(tool.lines) for tool in corpus.tools if tool.folder == BUILTIN}
    assert [name for name, one in BUILT_INS.items() if not 1 <= len(one.examples) <= 8 or lines.get(name, 0) < 8] == []


def test_each_is_named_by_a_test_here():
    source = "".join(path.read_text() for path in HERE.glob("test_*.py"))
    unnamed = [name for name in BUILT_INS if not re.search(rf'"({name}|{name.partition(".")[2]})[" ]', source)]
    assert unnamed == []


def test_those_that_need_a_model_say_so(repo):
    for name, values in [("ai.explain", {"path": "README.md"}), ("ai.review", {}), ("ai.commit_message", {})]:
        assert "model" in fails(repo, name, status=126, **values)
