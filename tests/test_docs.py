"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page):
    return re.findall(r"^```(\w+)\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE)


def test_the_capabilities_of_the_guide_do_what_it_shows(repo):
    sessions = 0
    for number, (language, text) in enumerate(blocks(ROOT / "docs/writing-capabilities.md")):
        if language == "yaml":
            repo.define(text, f"capabilities/{number}.yaml")
        elif language == "console":
            command, _, shown = text.partition("\n")
            assert repo.run(*shlex.split(command)[2:]).stdout.startswith(shown)
            sessions += 1
    assert sessions


def test_the_python_examples(repo):
    code = "\n".join(text for language, text in blocks(ROOT / "docs/python.md") if language == "python")
    done = subprocess.run([sys.executable, "-c", code], cwd=repo.folder, env=repo.env, capture_output=True, text=True)
    assert done.returncode == 0 and "first" in done.stdout, done.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.DOTALL)
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
