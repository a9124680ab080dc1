"""The built-in YAML as a whole."""

import re
import runpy
from pathlib import Path

from builtin_support import fails

HERE = Path(__file__).parent
SCRIPT = runpy.run_path(str(HERE.parents[1] / "scripts/capability_reference.py"))
BUILT_INS = {name: one for name, one in SCRIPT["built_ins"]().items() if one.spoken}


def test_the_reference_is_current():
    assert SCRIPT["PAGE"].read_text() == SCRIPT["page"](), "run `python scripts/capability_reference.py`"


def test_each_has_phrases_of_both_kinds_that_are_not_its_examples():
    for name, capability in BUILT_INS.items():
        assert {test.match for test in capability.tests} == {True, False}, name
        assert not {test.say for test in capability.tests} & set(capability.examples), name


def test_each_is_named_by_a_test_here():
    source = "".join(path.read_text() for path in HERE.glob("test_*.py"))
    unnamed = [name for name in BUILT_INS if not re.search(rf'"({name}|{name.partition(".")[2]})[" ]', source)]
    assert unnamed == []


def test_those_that_need_a_model_say_so(repo):
    for name, values in [("ai.explain", {"path": "README.md"}), ("ai.review", {}), ("ai.commit_message", {})]:
        assert "model" in fails(repo, name, status=126, **values)
