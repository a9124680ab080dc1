"""A plugin in a folder, or a tool of a node."""

import io
import re
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from router.catalog.catalog import Catalog
from router.catalog.documents import read_text
from router.core import secrets
from router.core.types import Json
from router.planning.scope import Scope

if TYPE_CHECKING:
    from router.vcp.manifest import Manifest

KIND = "plugin"
"""The kind of route, and the key of the `Plugin` in `Capability.provided`."""
CONFIG = "config.env"
SUBPROCESS_KINDS = ("synchronous", "asynchronous", "static")


def id_for(name: str) -> str:
    return ".".join(["vcp", *(re.sub(r"[^\w-]+", "-", word) or "-" for word in name.split("."))])


class Plugin:
    """`checksum` changes with its manifest and its code. A node's tool has a `node`, and no folder."""

    def __init__(self, manifest: "Manifest", checksum: str, folder: Path = Path(), node: str | None = None) -> None:
        self.manifest, self.checksum, self.folder, self.node = manifest, checksum, folder, node
        self.name, self.id = manifest.name, id_for(manifest.name)
        self.kind = "distributed" if node else manifest.plugin_type

    def __repr__(self) -> str:
        """As `router trust` shows it."""
        return f"{self.kind}: {self.entry}"

    @property
    def entry(self) -> str:
        point = self.manifest.entry_point
        return point.command if self.is_subprocess else point.script

    @property
    def is_subprocess(self) -> bool:
        return self.kind in SUBPROCESS_KINDS and self.manifest.communication.protocol != "direct"

    @cached_property
    def unsupported(self) -> str | None:
        """Why it can't run on this host."""
        if self.node:
            return None
        if self.kind == "distributed":
            return "a distributed tool is registered by its node"
        if self.is_subprocess:
            return None if self.entry else "its manifest has no `entryPoint.command`"
        if self.entry.endswith((".js", ".mjs", ".cjs", ".ts")):
            return f"it needs a JavaScript host to load {self.entry}"
        if self.kind in ("static", "asynchronous"):
            return f"{self.kind} plugins must use the `stdio` protocol"
        return None if self.entry.endswith(".py") else "its `entryPoint.script` is not a Python file"

    def is_usable(self, scope: Scope) -> bool:
        """Whether it may run outside any step, as static plugins, preprocessors and services do."""
        return not (self.node or self.unsupported or scope.unapproved(("capabilities", self.id)))

    def config(self, scope: Scope) -> dict[str, str]:
        """The declared keys, from `config.env` or else from the environment."""
        from dotenv import dotenv_values

        path = self.folder / CONFIG
        own = dotenv_values(stream=io.StringIO(read_text(path)), interpolate=False) if path.exists() else {}
        values = {**scope.context.env, **own}
        config = {key: value for key in self.manifest.config_schema if (value := values.get(key)) is not None}
        scope.secrets.update(secrets.in_environment(config))
        return config

    def summary(self) -> Json:
        extras = {"node": self.node, "unsupported": self.unsupported}
        return {"plugin": self.name, "type": self.kind} | {key: value for key, value in extras.items() if value}

    def manual(self) -> str:
        """Its description for a model."""
        manifest = self.manifest
        heading = f"{manifest.display_name or self.name} ({self.name}): {manifest.description}"
        commands = manifest.capabilities.invocation_commands
        return "\n".join([heading, *(f"- {one.name}: {one.text}" for one in commands)])


_found: WeakKeyDictionary[Catalog, list[Plugin]] = WeakKeyDictionary()


def plugins_in(catalog: Catalog) -> list[Plugin]:
    if catalog not in _found:
        _found[catalog] = [one.provided[KIND] for one in catalog.capabilities.values() if KIND in one.provided]
    return _found[catalog]
