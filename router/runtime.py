"""What requests share: catalogs, parsers, connections and stores. The resident process holds one."""

import threading
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from weakref import ref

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
from router.execution import routes
from router.intent.parser import Parser
from router.planning.scope import Caller, Mode, Scope, Services
from router.planning.tool_source import ToolSource
from router.servers.pool import ServerPool
from router.store.conversation import Conversation, Conversations
from router.store.history import History, Recorder, Session
from router.store.preferences import Preferences
from router.store.trust import TrustStore

MAX_PARSERS = 3
PREPARE_AFTER = 0.3
"""Seconds. The request that needed a new parser is answered first, and then the rest of its catalog is encoded."""
EXTENSIONS: tuple[str, ...] = ("router.vcp.registration",)
"""Modules of higher layers, each with `register(runtime)`. They must be quick to import."""

LiveSource = Callable[[Scope], Iterable[Entry]]
"""Definitions from something that is running. It is asked at each request, so it must be quick."""

_ParserKey = tuple[tuple[Capability, ...], tuple[Persona, ...], dict[str, bool]]


class Runtime:
    """Safe to use from several threads. With `sources` of its own, it has no history and no extensions."""

    def __init__(
        self, home: Home | None = None, sources: Sequence[Source] | None = None, *, is_resident: bool = False
    ) -> None:
        self.home = home = home or Home.locate()
        self.sources = list(SOURCES if sources is None else sources)
        self._tools = ToolSource()
        self.live_sources: list[LiveSource] = []
        self.loader = Loader(self.sources, trust := TrustStore(home))
        self.services = Services(
            home,
            ServerPool(home),
            trust,
            Preferences(home),
            Events(),
            self.loader,
            self.parser,
            self._with_live_sources,
            [routes.offers],
            is_resident=is_resident,
        )
        self.history = History(home)
        self.recorder = Recorder(self.history)
        self.conversations = Conversations(home, self.history)
        self.last_capability: dict[Path, str] = {}
        self.on_close: list[Callable[[], None]] = [self.history.close, self.services.pool.close]
        if sources is None:
            self.services.events.subscribe(self.recorder)
        self._parsers: list[tuple[_ParserKey, Parser, ref[Catalog]]] = []
        self._building = threading.Lock()
        self.idle = threading.Event()
        """The resident process sets this between requests. Work in the background waits for it."""
        for name in EXTENSIONS if sources is None else ():
            import_module(name).register(self)

    def scope(
        self,
        context: Context,
        terminal: Terminal,
        mode: Mode = Mode.NOW,
        session: Session | None = None,
        conversation: Conversation | None = None,
        caller: Caller | None = None,
    ) -> Scope:
        """Begin a request, on the files as they are now."""
        site = Site.of(context, self.home)
        context.is_trusted = self.services.trust.allows_code(context.code_root)
        files = self.loader.catalog(site)
        self.history.settings = files.settings.history
        # The requests of one line in the interactive shell share their secrets.
        secrets = terminal.secrets if session else Secrets(parent=terminal.secrets)
        secrets.update(in_environment(context.env))
        scope = Scope(
            self.services, site, files, files, context, terminal, secrets, mode, session, conversation, caller
        )
        return self._with_live_sources(scope)

    def _with_live_sources(self, scope: Scope) -> Scope:
        version = self.services.pool.version
        tools = self._tools.known(scope)
        live = [*tools.entries, *(entry for source in self.live_sources for entry in source(scope))]
        catalog = self.loader.extended(scope.site, live) if live else scope.files
        return replace(scope, catalog=catalog, unlisted=tuple(tools.unlisted), tools_version=version)

    def close(self) -> None:
        for close in reversed(self.on_close):
            close()

    def parser(self, catalog: Catalog, terminal: Terminal) -> Parser:
        """Folders whose catalogs say the same share a parser."""
        servers = {name: one.expose for name, one in catalog.servers.items() if not one.disabled}
        key = (catalog.speakable, tuple(catalog.personas.values()), servers)
        if parser := self._known_parser(key, catalog):
            return parser
        with self._building:
            if not (parser := self._known_parser(key, catalog)):
                del self._parsers[MAX_PARSERS - 1 :]
                parser = Parser(*key, self.home.cache / "index", terminal.progress)
                # One whose catalog was replaced had to last until now, to lend the new one its encoded phrases.
                self._parsers = [(key, parser, ref(catalog)), *(entry for entry in self._parsers if entry[2]())]
                if self.services.is_resident:
                    preparing = threading.Timer(PREPARE_AFTER, self._prepare, [parser])
                    preparing.daemon = True
                    preparing.start()
            return parser

    def _prepare(self, parser: Parser) -> None:
        for _ in parser.reader.index.prepare():
            self.idle.wait()
            if all(parser is not known for _, known, _ in self._parsers):
                break

    def _known_parser(self, key: _ParserKey, catalog: Catalog) -> Parser | None:
        known = self._parsers
        parser = next((parser for other, parser, _ in known if other == key), None)
        if parser and known is self._parsers:
            # The newest key is kept, since comparing it with itself costs nothing.
            self._parsers = [(key, parser, ref(catalog)), *(entry for entry in known if entry[1] is not parser)]
        return parser
