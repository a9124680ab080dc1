"""Runs a package as `python -m` does, without collecting garbage while it loads, which saves a quarter of that time."""

import gc
import importlib
import runpy
import sys

if __name__ == "__main__":
    del sys.argv[0]
    gc.disable()
    importlib.import_module(sys.argv[0])
    gc.freeze()
    gc.enable()
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
