"""The package's optional dependencies."""

import shlex
import sys
from importlib.metadata import requires
from importlib.util import find_spec


def install_hint(extra: str) -> str:
    """A command for this very environment, which needs neither a clone nor the place that the router came from."""
    listed = [requirement.partition(";") for requirement in requires("intent-router") or ()]
    wanted = [name.strip() for name, _, marker in listed if marker.strip().replace('"', "'") == f"extra == '{extra}'"]
    installer = ["pip"] if find_spec("pip") else ["uv", "pip"]
    return f"run `{shlex.join([sys.executable, '-m', *installer, 'install', *wanted])}`"
