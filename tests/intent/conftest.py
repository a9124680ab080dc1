from pathlib import Path

import pytest
import yaml
from harness import Box

from router import Router
from router.catalog.definitions import Capability, Origin
from router.core.context import Context
from router.intent.parser import Parser

KNOWN_MISREADINGS = Path(__file__).with_name("known_misreadings.txt")
FILES = ("a.txt", "b.txt", "my notes.txt", "people.csv", "config.json", "bundle.zip", "src/one.py", "src/two.py")


def pytest_collection_modifyitems(items):
    known = set(KNOWN_MISREADINGS.read_text(encoding="utf-8").splitlines())
    for item in items:
        if item.nodeid.removeprefix("tests/intent/") in known:
            item.add_marker(pytest.mark.xfail(reason="the shipped model misreads it"))


class Listener:
    """A parser in a folder."""

    def __init__(self, parser, folder):
        self.parser, self.folder = parser, folder

    def __call__(self, request, **context):
        return self.parser.parse(request, Context(self.folder, **context))

    def sure(self, request, **context):
        """The steps, which must leave no doubt."""
        intents = self(request, **context).intents
        assert [intent.doubts for intent in intents if intent.doubts] == []
        return [(intent.capability, intent.parameters) for intent in intents]

    def steps(self, request):
        return [capability for capability, _ in self.sure(request)]

    def doubts(self, request):
        return " ".join(doubt for intent in self(request).intents for doubt in intent.doubts)

    def holds_back(self, request):
        return not self(request).intents or bool(self.doubts(request))


@pytest.fixture(scope="session")
def checkout(tmp_path_factory):
    root = tmp_path_factory.mktemp("language")
    box = Box(root / "home", root / "work", root)
    for name in FILES:
        box.write(name, "text\n")
    box.make_repository()
    box.git("commit", "--quiet", "--allow-empty", "--message=second")
    for branch in ("release", "topic/menu", "hermes"):
        box.git("branch", branch)
    return box


@pytest.fixture(scope="session")
def built_in(checkout):
    with Router(checkout.folder, env=checkout.env) as router:
        return router.scope().catalog


@pytest.fixture(scope="session")
def with_built_ins(built_in, checkout, _builtin_home):
    def listener(text=""):
        capabilities = [*built_in.speakable, *capabilities_in(text)]
        cache = _builtin_home.home / "cache/index"
        servers = {name: one.expose for name, one in built_in.servers.items()}
        return Listener(Parser(capabilities, list(built_in.personas.values()), servers, cache), checkout.folder)

    return listener


@pytest.fixture(scope="session")
def hear(with_built_ins):
    return with_built_ins()


@pytest.fixture(scope="session")
def only(checkout):
    """A listener that knows only the given map."""
    return lambda text: Listener(Parser(capabilities_in(text)), checkout.folder)


def capabilities_in(text):
    return [Capability(id=name, origin=Origin("user"), **own) for name, own in (yaml.safe_load(text) or {}).items()]
