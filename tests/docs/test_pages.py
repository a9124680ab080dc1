"""The reference is current, and links lead somewhere."""

import re

import pytest
from docs_support import ROOT

from router.core.model import yaml_keys
from router.core.templates import STANDARD
from scripts import reference
from scripts.reference.keys import models
from scripts.reference.markdown import anchor

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), ROOT / "corpus/README.md", *ROOT.glob("router/**/*.md")]


def links(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.DOTALL)
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose)
    return [((page.parent / target).resolve() if target else page, heading) for target, heading in found]


def exists(path, heading):
    if not (heading and path.is_file()):
        return path.exists() and not heading
    return heading in map(anchor, re.findall(r"^#+ (.*)", path.read_text(), re.MULTILINE))


def test_the_reference_is_current():
    stored = {path: path.read_text() for path in reference.FOLDER.rglob("*.md")}
    stale = {path.name for path, _ in stored.items() ^ reference.pages().items()}
    assert not stale, "run `python -m scripts.reference`"


def test_each_yaml_key_is_described():
    keys = [(model.__name__, key, field) for model in models() for key, field in yaml_keys(model).items()]
    assert [(model, key) for model, key, field in keys if not field.description] == []


def test_each_standard_variable_is_in_the_guide():
    guide = (ROOT / "docs/writing-capabilities.md").read_text()
    assert [name for name in STANDARD if f"{{{{{name}}}}}" not in guide] == []


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: str(page.relative_to(ROOT)))
def test_links(page):
    assert [link for link in links(page) if not exists(*link)] == []


def test_the_readme_leads_to_each_guide():
    assert set(ROOT.glob("docs/*.md")) <= {path for path, _ in links(ROOT / "README.md")}


def test_the_pages_that_the_code_names_exist():
    sources = [*ROOT.glob("router/**/*.py"), *ROOT.glob("training/*.py"), *ROOT.glob("scripts/**/*.py")]
    named = {found for path in sources for found in re.findall(r"(docs/[\w/-]+\.md)#?([\w-]*)", path.read_text())}
    assert named and [page for page, heading in named if not exists(ROOT / page, heading)] == []
