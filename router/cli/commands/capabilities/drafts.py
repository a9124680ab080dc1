"""The definitions as their author sees them, whether or not the project is trusted. Nothing runs from them."""

from dataclasses import dataclass
from functools import cached_property

from router.catalog.catalog import Catalog
from router.catalog.definitions import Capability
from router.catalog.documents import read_text
from router.catalog.layers import Site
from router.cli.invocation import Invocation
from router.core.context import Context
from router.core.errors import Location
from router.intent.parser import Parser


@dataclass
class Drafts:
    invocation: Invocation

    @cached_property
    def context(self) -> Context:
        return Context(self.invocation.router.cwd, self.invocation.router.env)

    @cached_property
    def catalog(self) -> Catalog:
        router = self.invocation.router
        live = router.catalog
        return (
            router.runtime.loader.as_if_trusted(Site.of(self.context, router.runtime.home)) if live.is_inert else live
        )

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
    lines = enumerate(read_text(where.path).splitlines(), 1)
    return next((Location(where.path, at) for at, line in lines if at >= (where.line or 0) and text in line), None)
