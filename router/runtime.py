"""What requests share: catalogs, parsers, connections and stores. The resident process holds one."""

import threading
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from importlib import import_module
from pathlib import Path

from router.catalog.catalog import Catalog
from router.catalog.definitions import Capability, Persona
from router.catalog.layers import Entry, Site
from router.catalog.loader import Loader
from router.catalog.sources import SOURCES, Source
from router.core.context import Context
from router.core.events import Events
from router.core.home import Home
from router.core.secrets import Secrets, in_environment
from router.core.terminal import Terminal
from router.execution.routes import ROUTE_KINDS
from router.intent.parser import Parser
from router.planning.resource_source import ResourceSource
from router.planning.scope import Scope, Services
from router.planning.tool_source import ToolSource
from router.servers.pool import ServerPool
from router.store.conversation import Conversations
from router.store.history import History, Recorder
from router.store.preferences import Preferences
from router.store.trust import TrustStore

MAX_PARSERS = 3
EXTENSIONS: tuple[str, ...] = ("router.vcp.registration",)
"""Modules of higher layers, each with `register(runtime)`. They must be quick to import."""

LiveSource = Callable[[Scope], Iterable[Entry]]
"""Definitions from something that is running. It is asked at each request, with the catalog of the files."""

LIVE_SOURCES: list[Callable[[], LiveSource]] = [ToolSource, ResourceSource]
"""Each makes one for a runtime."""

_ParserKey = tuple[tuple[Capability, ...], tuple[Persona, ...], dict[str, bool]]


class Runtime:
    """Safe to use from several threads."""

    def __init__(
        self, home: Home | None = None, sources: Sequence[Source] | None = None, *, is_resident: bool = False
    ) -> None:
        self.home = home = home or Home.locate()
        self.services = Services(
            home,
            ServerPool(home),
            TrustStore(home),
            Preferences(home),
            Events(),
            list(ROUTE_KINDS),
            [],
            {},
            is_resident,
        )
        self.sources = list(SOURCES if sources is None else sources)
        self.live_sources: list[LiveSource] = [make() for make in LIVE_SOURCES] if sources is None else []
        self.loader = Loader(self.sources, self.services.trust)
        self.history = History(home)
        self.recorder = Recorder(self.history)
        self.conversations = Conversations(home, self.history)
        self.last_capability: dict[Path, str] = {}
        self.on_close: list[Callable[[], None]] = [self.history.close, self.services.pool.close]
        if sources is None:
            self.services.events.subscribe(self.recorder)
        self._parsers: list[tuple[_ParserKey, Parser]] = []
        self._building = threading.Lock()
        for name in EXTENSIONS if sources is None else ():
            import_module(name).register(self)

    def scope(self, context: Context, terminal: Terminal) -> Scope:
        """Begin a request, on the files as they are now."""
        site = Site.of(context, self.home)
        context.is_trusted = self.services.trust.allows_code(context.code_root)
        scope = Scope(
            self.services, self.loader.catalog(site), context, terminal, lambda: self.parser(scope.catalog, terminal)
        )
        scope.secrets = Secrets(in_environment(context.env), terminal.secrets)
        self.history.settings = scope.catalog.settings.history
        scope.read_files = partial(self.loader.catalog, site)
        scope.reload = partial(self._extend, scope, site, scope.catalog)
        scope.reload()
        return scope

    def _extend(self, scope: Scope, site: Site, of_files: Catalog) -> None:
        scope.catalog = of_files
        if live := [entry for source in self.live_sources for entry in source(scope)]:
            scope.catalog = self.loader.extended(site, live)

    def close(self) -> None:
        for close in reversed(self.on_close):
            close()

    def parser(self, catalog: Catalog, terminal: Terminal) -> Parser:
        """Folders whose catalogs say the same share a parser."""
        servers = {name: one.expose for name, one in catalog.servers.items() if not one.disabled}
        key = (catalog.speakable, tuple(catalog.personas.values()), servers)
        if parser := self._known_parser(key):
            return parser
        with self._building:
            if not (parser := self._known_parser(key)):
                del self._parsers[MAX_PARSERS - 1 :]
                parser = Parser(*key, self.home.cache / "index", terminal.progress)
                self._parsers = [(key, parser), *self._parsers]
            return parser

    def _known_parser(self, key: _ParserKey) -> Parser | None:
        known = self._parsers
        parser = next((parser for other, parser in known if other == key), None)
        if parser and known is self._parsers:
            # The newest key is kept, since comparing it with itself costs nothing.
            self._parsers = [(key, parser), *(entry for entry in known if entry[1] is not parser)]
        return parser
