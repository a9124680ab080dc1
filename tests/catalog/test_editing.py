from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from router.catalog.editing import Document, edit_yaml
from router.core.errors import RouterError

CONFIG = """\
# My settings
mcpServers:   # in no order
    a: {command: one, args: [010, 3.10, on]}
    # b is slow
    b:
        command: "two"   # quoted

# The model
model: {name: qwen}
"""


def edited(text, method, keys, *value):
    document = Document(text, Path("config.yaml"))
    getattr(document, method)(keys.split("/"), *value)
    return document.text


def test_adding_leaves_every_other_byte():
    added = edited(CONFIG, "set", "mcpServers/c", {"command": "x", "args": ("-y", "no")})
    assert added == CONFIG.replace("# quoted\n", "# quoted\n    c:\n      command: x\n      args: [-y, 'no']\n")
    assert edited(added, "remove", "mcpServers/c") == CONFIG


def test_removing_keeps_the_comments_around_the_entry():
    assert edited(CONFIG, "remove", "mcpServers/b") == CONFIG.replace('    b:\n        command: "two"   # quoted\n', "")


@pytest.mark.parametrize(
    ("before", "method", "keys", "value", "after"),
    [
        ("", "set", "a/b", [1], "a:\n  b: 1\n"),
        ("# only this", "set", "a", [True], "# only this\na: true\n"),
        ("---\n", "set", "a", [1], "---\na: 1\n"),
        ("{}\n", "set", "a", [1], "a: 1\n"),
        ("a:  # none yet\nz: 1", "set", "a/b", [1], "a:  # none yet\n  b: 1\nz: 1"),
        ("a: {}\n", "set", "a/b", [1], "a:\n  b: 1\n"),
        ("a: 1 # one\n", "set", "a", [2], "a: 2 # one\n"),
        ("a: {b: 1,}\n", "set", "a/c", ["x, y"], "a: {b: 1, c: 'x, y',}\n"),
        ("a: |\n  text\n\n# end\n", "set", "b", [1], "a: |\n  text\nb: 1\n\n# end\n"),
        ("a: &x [1]\nb: *x\n", "set", "c", [1], "a: &x [1]\nb: *x\nc: 1\n"),
        ("a:\n- x # first\nb: 1\n", "append", "a", ["{{y}} z"], "a:\n- x # first\n- '{{y}} z'\nb: 1\n"),
        ("a: [x]\n", "append", "a", ["师傅"], "a: [x, 师傅]\n"),
        ("a: x\n", "append", "a", ["y"], "a:\n  - x\n  - y\n"),
        ("", "append", "a/b.c", ["y"], "a:\n  b.c:\n    - y\n"),
        ("a: {b: 1, c: 2}\n", "remove", "a/b", [], "a: {c: 2}\n"),
        ("a: {b: 1, c: 2}\n", "remove", "a/c", [], "a: {b: 1}\n"),
        ("a: # c\n  # old: 1\n  b: 1\n", "remove", "a/b", [], "a: {} # c\n  # old: 1\n"),
        ("a: 1\n", "remove", "b/c", [], "a: 1\n"),
    ],
)
def test_edits(before, method, keys, value, after):
    assert edited(before, method, keys, *value) == after


@pytest.mark.parametrize("text", ["a: &x {b: 1}\nc: *x\n", "a: text\n", "- a\n", "a: [\n"])
def test_an_edit_that_would_change_more_is_refused(text):
    with pytest.raises(RouterError, match=r"config\.yaml"):
        edited(text, "set", "a/b", 2)


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.text(min_size=1), st.text(), st.sampled_from(["mcpServers", "model"]))
def test_any_text_is_read_back_as_it_was_given(key, value, section):
    document = Document(CONFIG, Path("config.yaml"))
    document.set([section, f"x{key}"], value)
    assert Document(document.text, Path("config.yaml")).get([section, f"x{key}"]) == value


def test_the_file_keeps_its_link_mode_and_line_ends(tmp_path):
    real, link = tmp_path / "real.yaml", tmp_path / "config.yaml"
    real.write_bytes(b"\xef\xbb\xbfa: 1\r\n")
    real.chmod(0o640)
    link.symlink_to(real)
    with edit_yaml(link) as document:
        document.set(["b"], 2)
    assert real.read_bytes() == b"\xef\xbb\xbfa: 1\r\nb: 2\r\n"
    assert link.is_symlink()
    assert real.stat().st_mode & 0o777 == 0o640


def test_a_failed_block_saves_nothing(tmp_path):
    with pytest.raises(KeyError), edit_yaml(tmp_path / "config.yaml") as document:
        document.set(["a"], 1)
        raise KeyError
    assert list(tmp_path.iterdir()) == []


def test_editors_at_once_lose_nothing(tmp_path):
    def add(number):
        with edit_yaml(tmp_path / "new" / "config.yaml") as document:
            document.append(["items"], number)

    with ThreadPoolExecutor(8) as threads:
        list(threads.map(add, range(8)))
    with edit_yaml(tmp_path / "new" / "config.yaml") as document:
        assert sorted(document.get(["items"])) == list("01234567")
