"""Starting a resident process takes a second or more, so most tests share one, and its home is emptied between them."""

import shutil
import signal
import subprocess
from importlib.metadata import distribution
from zipfile import ZipFile

import pytest
from harness import Box
from scripted_model import ScriptedModel

from router import Router

# A test run in the background inherits these as ignored, and would pass that on to the programs that it interrupts.
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGTSTP, signal.SIG_DFL)

KEPT = {"cache", "state"}


def _shared_home(tmp_path_factory):
    root = tmp_path_factory.mktemp("shared")
    box = Box(root / "home", root / "folder", root)
    box.home.mkdir()
    yield box
    box.stop()


def _borrow(shared, tmp_path):
    for path in shared.home.iterdir():
        if path.name not in KEPT:
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    for name in ("trust.json", "preferences.json"):
        (shared.home / "state" / name).unlink(missing_ok=True)
    return Box(shared.home, tmp_path / "work", shared.env["HOME"])


_builtin_home = pytest.fixture(scope="session", name="_builtin_home")(_shared_home)
_bare_home = pytest.fixture(scope="session", name="_bare_home")(_shared_home)


@pytest.fixture
def box(_builtin_home, tmp_path):
    """The built-ins, in an empty folder. Each change of the catalog costs a refit, so prefer `bare` for your own."""
    return _borrow(_builtin_home, tmp_path)


@pytest.fixture
def repo(box):
    """The built-ins, in a repository with one commit."""
    return box.make_repository()


@pytest.fixture
def bare(_bare_home, tmp_path):
    """No built-ins, in an empty folder."""
    box = _borrow(_bare_home, tmp_path)
    box.define("builtin: false\n", "config.yaml")
    return box


@pytest.fixture
def alone(tmp_path):
    """No built-ins, and a home and resident process of its own."""
    box = Box(tmp_path / "home", tmp_path / "work", tmp_path)
    box.define("builtin: false\n", "config.yaml")
    yield box
    box.stop()


@pytest.fixture
def model():
    server = ScriptedModel()
    yield server
    server.stop()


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


@pytest.fixture(scope="session")
def offline_index(tmp_path_factory):
    """Variables that make uv install the real `packaging` from a folder, and never reach an index."""
    folder, installed = tmp_path_factory.mktemp("wheels"), distribution("packaging")
    with ZipFile(folder / f"packaging-{installed.version}-py3-none-any.whl", "w") as wheel:
        for file in installed.files:
            if file.suffix != ".pyc":
                wheel.write(file.locate(), str(file))
    return {"UV_FIND_LINKS": str(folder), "UV_OFFLINE": "1", "UV_NO_CONFIG": "1", "UV_CACHE_DIR": str(folder / ".uv")}


@pytest.fixture(scope="session")
def bubblewrap():
    trial = ["bwrap", "--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true"]
    if not shutil.which("bwrap") or subprocess.run(trial, capture_output=True).returncode:
        pytest.skip("the sandbox needs bubblewrap and user namespaces")
