"""Runs an MCP server's package as `python -m` does, and starts it a third sooner."""

import gc
import importlib
import runpy
import sys
from types import ModuleType


def load(name: str) -> ModuleType:
    gc.disable()
    from pydantic import BaseModel

    BaseModel.model_config["defer_build"] = True  # the SDK defines hundreds of models, and a server uses few
    module = importlib.import_module(name)
    gc.freeze()
    gc.enable()
    return module


if __name__ == "__main__":
    del sys.argv[0]
    load(sys.argv[0])
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
