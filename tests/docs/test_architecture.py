"""The contributor's page names only files and things that exist."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/architecture.md").read_text()
MADE_BY_THE_BUILD = {"router/builtin/"}


def located(path):
    return next((place for place in (ROOT / "router" / path, ROOT / path) if place.exists()), None)


def test_its_paths_exist():
    paths = set(re.findall(r"`([\w./]+(?:\.py|/))`", PAGE)) - MADE_BY_THE_BUILD
    assert paths and [path for path in sorted(paths) if not located(path)] == []


@pytest.mark.parametrize(("name", "path"), re.findall(r"`(\w+)` in\s`([\w/]+\.py)`", PAGE))
def test_a_name_is_defined_where_it_says(name, path):
    assert re.search(rf"^(?:def |class )?{name}\b", located(path).read_text(), re.MULTILINE)
