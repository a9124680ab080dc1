"""One request: where it was made, what is defined there, and how far planning may go."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from router.catalog.catalog import Catalog, Change
from router.catalog.definitions import Capability, Origin
from router.catalog.layers import Key, Site
from router.catalog.loader import Loader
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

CODE: Key = ("project", "code")
"""Stands for a project's own code, among the definitions that can be approved."""


class Mode(IntEnum):
    """How much planning may do to learn whether a step can run. Each mode does less than the one before."""

    NOW = 1
    """The step is the next to run, so everything is checked."""
    LATER = 2
    """Another step comes first, so the rules that look at files or run a check wait."""
    TENTATIVE = 3
    """Nothing is probed, and what is missing is assumed to turn up: an earlier step or an approval may bring it."""
    PREVIEW = 4
    """The user is still typing, so no server and no command is started at all."""

    @property
    def may_probe(self) -> bool:
        return self < Mode.TENTATIVE


@dataclass(frozen=True)
class Caller:
    """A program that asks for steps in the person's place, and what it was given. Make one for each call."""

    kind: Literal["model", "client", "hub"]
    shared: tuple[Path, ...] | None = None
    """The folders that it has in place of the project."""
    named: tuple[Path, ...] = ()
    """Files and folders that the person's own request is about. It may read them wherever they are."""
    request: str = ""
    """The person's own words. It may fetch the addresses in them."""
    allowed: set[str] = field(default_factory=set)
    """The concerns that the person has said yes to."""


@dataclass(frozen=True)
class Services:
    """What outlives a request."""

    home: Home
    pool: ServerPool
    trust: TrustStore
    preferences: Preferences
    events: Events
    loader: Loader
    parser: Callable[[Catalog, Terminal], Parser]
    with_live_sources: Callable[["Scope"], "Scope"]
    """Adds the tools of servers and nodes to the catalog of the files."""
    route_kinds: list[Callable[[Capability, "Scope"], Iterable[Any]]]
    """Each yields `Offer`s. An optional part adds its own to those of `execution/routes`."""
    providers: list[Callable[["Scope"], Provider]] = field(default_factory=list)
    """Each makes a request's provider of further variables."""
    tool_protocols: dict[str, Callable[["Scope"], ToolProtocol]] = field(default_factory=dict)
    """Alternatives to function calling, by the name that `model.protocol` gives."""
    is_resident: bool = False
    """The process stays, so what it starts in the background can serve a later request."""


@dataclass(frozen=True)
class Scope:
    """All that one request is planned and run against. What it learns on the way gives a new `Scope`.

    Only `secrets` and `approved` grow, and all the scopes of one request share them.
    """

    services: Services
    site: Site
    files: Catalog
    """What the files defined when the request began."""
    catalog: Catalog
    """The same, with the tools of servers and nodes."""
    context: Context
    terminal: Terminal
    secrets: Secrets
    """Add any value that must not leave. The terminal, events, plans and models then never get it."""
    mode: Mode = Mode.NOW
    """The most that any of its steps may do."""
    session: Session | None = None
    """The interactive shell's, if the request was typed there."""
    conversation: Conversation | None = None
    """The earlier requests of this terminal. None for a request that stands alone."""
    caller: Caller | None = None
    """The program that makes the request. Each step is then put to the policy. None for the person."""
    id: str = field(default_factory=lambda: os.urandom(8).hex())
    """Names the request in events, in the history and for undo."""
    approved: set[Key] = field(default_factory=set)
    """The definitions that the user has approved during this request, and perhaps `CODE`."""
    unlisted: tuple[str, ...] = ()
    """The servers whose tools would be capabilities, if they were known."""
    tools_version: int = -1
    """The `ServerPool.version` that `catalog` was made for."""
    output: Path | None = None
    """Where the user wants the files that servers send."""
    on_model_event: Callable[[Json], None] | None = None
    """Takes a model's events, which are then not drawn."""

    def with_listed_tools(self) -> "Scope":
        """With the tools that servers have listed since this scope was made."""
        if self.tools_version == self.services.pool.version:
            return self
        return self.services.with_live_sources(replace(self, catalog=self.files))

    def afresh(self) -> "Scope":
        """With the folder looked at again, since a step or the user may have changed it."""
        context = replace(self.context)  # which drops what it had looked up
        context.is_trusted = self.services.trust.allows_code(context.code_root)
        return replace(self, context=context)

    @cached_property
    def parser(self) -> Parser:
        return self.services.parser(self.catalog, self.terminal)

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
        self.services.events.emit(Event(name, self.id, self.redact(data)))
