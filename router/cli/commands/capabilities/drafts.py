"""The definitions as their author sees them, whether or not the project is trusted. Nothing runs from them."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Self

from router.catalog.catalog import Catalog
from router.catalog.definitions import Capability
from router.catalog.documents import read_text
from router.catalog.layers import Site
from router.catalog.review import hint_and_line
from router.cli.invocation import Invocation
from router.core.context import Context
from router.core.errors import Location, RouterError
from router.core.types import Json
from router.core.watch import Stamp, stamp
from router.intent.parser import Parser


@dataclass(frozen=True)
class Finding:
    severity: str
    error: RouterError

    @classmethod
    def at(cls, text: str, capability: Capability, message: str, hint: str | None, severity: str = "warning") -> Self:
        """On the line where the capability says that text."""
        where = line_with(text, capability) or capability.origin.where
        return cls(severity, RouterError(message, hint=hint, where=where))

    def to_dict(self) -> Json:
        where = self.error.where
        place = {"file": where and str(where.path), "line": where and where.line}
        hint, line = hint_and_line(self.error)
        return {"severity": self.severity, **place, "message": self.error.message, "hint": hint, "corrected": line}


@dataclass
class Drafts:
    invocation: Invocation

    @cached_property
    def context(self) -> Context:
        return Context(self.invocation.router.cwd, self.invocation.router.env)

    @cached_property
    def site(self) -> Site:
        return Site.of(self.context, self.invocation.router.runtime.home)

    @cached_property
    def catalog(self) -> Catalog:
        live = self.invocation.router.catalog
        return self.invocation.router.runtime.loader.as_if_trusted(self.site) if live.is_inert else live

    @cached_property
    def parser(self) -> Parser:
        return self.invocation.router.runtime.parser(self.catalog, self.invocation.terminal)

    @cached_property
    def own(self) -> list[Capability]:
        """Those that the user or the project wrote or changed, and that load."""
        return [
            one
            for one in self.catalog.capabilities.values()
            if one.origin.layer != "builtin"
            and one.origin.where
            and ("capabilities", one.id) not in self.catalog.broken
        ]


def line_with(text: str, capability: Capability) -> Location | None:
    """Where the capability's highest layer says a text, or None if it doesn't."""
    where = capability.origin.where
    if where is None or not where.path.is_file():
        return None
    lines = _lines(where.path, stamp(where.path))
    later = range((where.line or 1) - 1, len(lines))
    return next((Location(where.path, at + 1) for at in later if text in lines[at]), None)


@lru_cache(maxsize=4)
def _lines(path: Path, _stamp: Stamp) -> list[str]:
    return read_text(path).splitlines()
