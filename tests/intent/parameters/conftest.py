import subprocess
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from router.catalog.definitions import Capability, Persona
from router.catalog.tool_schemas import capability_from_tool
from router.core.context import Context
from router.intent.parameters import dates
from router.intent.parser import Parser

WEDNESDAY = datetime(2025, 6, 18, 15, 0, tzinfo=ZoneInfo("Europe/Paris"))


@pytest.fixture(scope="session")
def context(tmp_path_factory):
    """A repository with a few files and branches."""
    root = tmp_path_factory.mktemp("values")
    for name in ("README.md", "a.txt", "b.txt", "old plan.txt", "lib/core.py", "manual/intro.md", "报告.md", "-rf"):
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).touch()
    identity = "-c user.name=a -c user.email=a@example.org -c commit.gpgsign=false"
    for command in ("init -q -b trunk", f"{identity} commit -q --allow-empty -m a", "branch preview", "branch ui/menu"):
        subprocess.run(["git", *command.split()], cwd=root, check=True)
    return Context(root)


@pytest.fixture(autouse=True)
def _on_a_wednesday(monkeypatch):
    monkeypatch.setattr(dates, "now_in", lambda _: WEDNESDAY)


@pytest.fixture
def mapped(context):
    """Makes the `fill` of a capability from its examples and parameters."""

    def make(*examples, **parameters):
        return filler(Capability(id="job", examples=examples, parameters=parameters), context)

    return make


@pytest.fixture
def tool(context):
    """Makes the `fill` of a tool from its description and properties."""

    def make(description, properties, required=()):
        schema = {"type": "object", "properties": properties, "required": list(required)}
        tool = {"name": "job", "description": description, "inputSchema": schema}
        return filler(capability_from_tool(tool, None), context)

    return make


def filler(capability, context):
    parser = Parser([capability], [Persona(id="scholar", nicknames=["owl"])])
    return lambda text: parser.fill(capability.id, text, context)
