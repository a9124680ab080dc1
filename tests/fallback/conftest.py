import shutil
import subprocess
from importlib.metadata import distribution
from zipfile import ZipFile

import pytest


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
