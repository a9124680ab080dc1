"""Chooses how the wheel provides the `router` command.

Before 25.2, pip's wrapper for an entry point imports `re`, which costs as much as planning a request. `bin/router`
doesn't, but pip gives it a plain `#!` line, which can't hold a long path or one with a space.
"""

import os
import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface

LONGEST_INTERPRETER = 124
LAUNCHER = "_intent_router_launcher"
"""`bin/router` as a module for the entry point, under a name that no project on PYTHONPATH has."""


def fits_a_script(root: str) -> bool:
    """pip builds a clone with the interpreter that it installs for. A wheel made from an sdist may go anywhere."""
    path = os.fsencode(sys.executable)
    is_sdist = os.path.exists(os.path.join(root, "PKG-INFO"))
    return len(path.split()) == 1 and len(path) <= LONGEST_INTERPRETER and not is_sdist


class EntryPoint(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        metadata["scripts"] = {} if fits_a_script(self.root) else {"router": f"{LAUNCHER}:main"}


class Script(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if fits_a_script(self.root):
            build_data["shared_scripts"]["bin/router"] = "router"
        else:
            build_data["force_include"]["bin/router"] = f"{LAUNCHER}.py"
