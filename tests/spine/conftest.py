import pytest
from harness import Box

from router import Router


@pytest.fixture
def local(tmp_path):
    """A home without built-ins for the library, which needs no resident process."""
    box = Box(tmp_path / "home", tmp_path / "work", tmp_path)
    box.define("builtin: false\n", "config.yaml")
    return box


@pytest.fixture
def library(local):
    with Router(local.folder, env=local.env) as router:
        yield router
