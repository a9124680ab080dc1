"""`in_project`: a script runs in the project's root, with the project's own tools."""

import os
from dataclasses import replace
from typing import Any

from router.catalog.definitions import Script
from router.planning.routes import Call

TOOL_FOLDERS = (".venv/bin", "venv/bin", "node_modules/.bin")


def in_project(script: Script, call: Call) -> tuple[Script, Call]:
    """A script's own `cwd` and PATH come first. A path that the user gave goes on meaning the same file."""
    context = call.scope.context
    root = context.project_root
    # A workspace installs its tools once, at the top of the repository.
    tops = dict.fromkeys((root, context.repo_root or root))
    folders = [str(top / name) for top in tops for name in TOOL_FOLDERS if (top / name).is_dir()]
    env = {"PATH": os.pathsep.join([*folders, "{{ENV_PATH}}" if "PATH" in context.env else os.defpath]), **script.env}
    if script.cwd or root == context.cwd:
        return script.model_copy(update={"env": env}), call

    def from_root(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(from_root, value))
        return value if os.path.isabs(value) else os.path.relpath(context.cwd / value, root)

    parameters = call.capability.parameters
    paths = {name: from_root(value) for name, value in call.stated.items() if parameters[name].type == "path"}
    script = script.model_copy(update={"env": env, "cwd": "{{ProjectRoot}}"})
    return script, replace(call, variables=call.variables.with_values(paths))
