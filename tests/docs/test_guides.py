"""The guides' examples load, and do what the guides show."""

import subprocess
import sys

import pytest
from docs_support import Reader, blocks


def test_writing_capabilities(repo):
    reader = Reader(repo)
    for block in blocks("docs/writing-capabilities.md"):
        reader.follow(block)
    reader.finish()


def test_scripting(repo):
    reader = Reader(repo)
    for block in blocks("docs/scripting.md"):
        reader.follow(block)
    reader.finish()


def test_the_python_examples(repo):
    found = [*blocks("docs/scripting.md"), *blocks("docs/vcp.md")]
    code = "\n".join(block.text for block in found if block.language == "python")
    done = subprocess.run([sys.executable, "-c", code], cwd=repo.folder, env=repo.env, capture_output=True, text=True)
    assert done.returncode == 0 and "first" in done.stdout and "Forecast" in done.stdout, done.stderr


@pytest.mark.parametrize("page", ["writing-capabilities", "workflows", "mcp", "shell", "model"])
def test_the_yaml_examples_load(repo, page):
    examples = [one.text for one in blocks(f"docs/{page}.md") if one.language == "yaml" and one.text[:3] != "---"]
    for number, text in enumerate(examples):
        repo.define(text, "config.yaml" if text.startswith("model:") else f"capabilities/{number}.yaml")
    checked = repo.run("capabilities", "check")
    assert examples and checked.returncode == 0, checked.stdout + checked.stderr
