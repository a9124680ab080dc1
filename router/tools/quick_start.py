"""Runs an MCP server's package as `python -m` does, with less work before its first answer."""

import gc
import importlib
import importlib.util
import runpy
import sys
from types import ModuleType
from typing import Any

ALLOCATIONS_PER_COLLECTION = 20_000


def load(name: str) -> ModuleType:
    gc.disable()
    defer_model_building()
    _defer_init_of("mcp")  # it loads the SDK's client, which a server doesn't use
    module = importlib.import_module(name)
    gc.freeze()
    gc.set_threshold(ALLOCATIONS_PER_COLLECTION)
    gc.enable()
    return module


def defer_model_building() -> None:
    """Build each pydantic model at its first use. The MCP SDK defines hundreds, and a process uses few."""
    from pydantic import BaseModel

    BaseModel.model_config["defer_build"] = True


def _defer_init_of(name: str) -> None:
    """The package's submodules can be imported, but its `__init__.py` runs only if a name is taken from it."""
    spec = importlib.util.find_spec(name)
    if spec is None or (loader := spec.loader) is None:
        return
    package = sys.modules[name] = importlib.util.module_from_spec(spec)

    def run_init(attribute: str) -> Any:
        del vars(package)["__getattr__"]
        loader.exec_module(package)
        return getattr(package, attribute)

    vars(package)["__getattr__"] = run_init


if __name__ == "__main__":
    del sys.argv[0]
    load(sys.argv[0])
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
