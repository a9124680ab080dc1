"""All that one request is planned and run against."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from router.catalog.catalog import Catalog, Change
from router.catalog.definitions import Origin
from router.catalog.layers import Key
from router.core.chat import ToolProtocol
from router.core.context import Context
from router.core.events import Event, Events
from router.core.home import Home
from router.core.secrets import Secrets
from router.core.templates import Provider
from router.core.terminal import Terminal
from router.core.types import Json
from router.intent.parser import Parser
from router.servers.config import Server, resolve
from router.servers.pool import ServerPool
from router.store.conversation import Conversation
from router.store.history import Session
from router.store.preferences import Preferences
from router.store.trust import TrustStore

if TYPE_CHECKING:
    from collections.abc import Callable

    from router.planning.routes import RouteKind


@dataclass(frozen=True)
class Services:
    """What outlives a request."""

    home: Home
    pool: ServerPool
    trust: TrustStore
    preferences: Preferences
    events: Events
    route_kinds: list["RouteKind"]
    providers: list["Callable[[Scope], Provider]"]
    """Each makes a request's provider of further variables."""
    tool_protocols: dict[str, "Callable[[Scope], ToolProtocol]"] = field(default_factory=dict)
    """Alternatives to function calling, by the name that `model.protocol` gives."""
    is_resident: bool = False
    """The process stays, so what it starts in the background can serve a later request."""


@dataclass
class Scope:
    services: Services
    catalog: Catalog
    context: Context
    terminal: Terminal
    get_parser: "Callable[[], Parser]"
    request: str = field(default_factory=lambda: os.urandom(8).hex())
    approved: set[Key] = field(default_factory=set)
    """What was approved during this request. `CODE` stands for the project's own code."""
    secrets: Secrets = field(default_factory=Secrets)
    """Add any value that must not leave. The terminal, events, plans and models then never get it."""
    on_model_event: "Callable[[Json], None] | None" = None
    """Takes a model's events, which are then not drawn."""
    session: Session | None = None
    """The interactive shell's, if the request was typed there."""
    conversation: Conversation | None = None
    """The earlier requests of this terminal. None for a request that stands alone."""
    is_preview: bool = False
    """The user is still typing: run no check, start no server, and change nothing."""
    output: Path | None = None
    """Where the user wants the files that servers send."""
    unlisted: tuple[str, ...] = ()
    """The servers whose tools would be capabilities, if they were known."""
    reload: "Callable[[], None]" = lambda: None
    """Bring the catalog up to date with what is running."""
    read_files: "Callable[[], Catalog]" = field(init=False, repr=False)
    """What the files define at this moment."""

    def unapproved(self, key: Key) -> Change | None:
        return None if key in self.approved else self.catalog.unapproved.get(key)

    @property
    def is_trusted(self) -> bool:
        return self.services.trust.approved(self.catalog.project) is not None

    @property
    def may_run_project_code(self) -> bool:
        return CODE in self.approved or self.services.trust.allows_code(self.context.code_root)

    @property
    def project(self) -> Path:
        """What an "always" belongs to."""
        return self.context.repo_root or self.catalog.project

    def server(self, name: str) -> Server:
        """A configured server, with this request's variables."""
        root = self.catalog.origins.get(("mcpServers", name), Origin()).root
        server = resolve(name, self.catalog.servers[name], self.context, root)
        self.secrets.update(server.credentials)
        return server

    def redact(self, value: Any) -> Any:
        return self.secrets.redact(value)

    def emit(self, name: str, **data: Any) -> None:
        self.services.events.emit(Event(name, self.request, self.redact(data)))


CODE: Key = ("project", "code")
