"""Keeps catalogs, and builds one anew as soon as a file that it came from changes."""

import threading
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from router.catalog.assembly import Assembly
from router.catalog.catalog import Catalog
from router.catalog.layers import Entry, Site
from router.catalog.review import review
from router.catalog.sources import Source
from router.catalog.validation import validate
from router.core.errors import Location, RouterError
from router.core.watch import Watch
from router.store.trust import TrustStore

MAX_SITES = 16
MAX_READS = 50
MAX_DEFINITIONS = 8192


@dataclass
class _Loaded:
    watch: Watch
    entries: list[Entry]
    approved: Mapping[str, str] | None
    catalog: Catalog
    extended: tuple[Sequence[Entry], Catalog] | None = None


class Loader:
    def __init__(self, sources: Sequence[Source], trust: TrustStore) -> None:
        self._sources, self._trust = sources, trust
        self._loaded: dict[Site, _Loaded] = {}
        self._lock = threading.Lock()
        # The same entries give the same objects, so that what is built on them lasts too.
        self._validate = lru_cache(MAX_DEFINITIONS)(validate)

    def catalog(self, site: Site) -> Catalog:
        """What the files define."""
        loaded = self._loaded.get(site)
        if loaded is None or not loaded.watch.is_fresh() or loaded.approved != self._trust.approved(site.project):
            with self._lock:
                self._loaded.pop(site, None)
                loaded = self._loaded[site] = self._load(site)
                if len(self._loaded) > MAX_SITES:
                    del self._loaded[next(iter(self._loaded))]
        return loaded.catalog

    def extended(self, site: Site, extra: Sequence[Entry]) -> Catalog:
        """The catalog that was just asked for, with entries that come from something running, such as a server."""
        loaded = self._loaded.get(site) or self._load(site)
        extended = loaded.extended
        if extended is None or extended[0] != extra:
            assembly = Assembly(site.project, loaded.approved, loaded.watch, self._validate)
            with self._lock:
                extended = loaded.extended = extra, assembly.catalog([*loaded.entries, *extra])
        return extended[1]

    def as_if_trusted(self, site: Site) -> Catalog:
        """For showing and checking a project's definitions. Nothing may run from it."""
        watch, approved = Watch(), self._trust.approved(site.project) or {}
        return Assembly(site.project, approved, watch, self._validate).catalog(list(self._entries(site, watch)))

    def review(self, site: Site, *, as_if_trusted: bool = False) -> list[RouterError]:
        """Every mistake in the files, with those that another one hides. It is slower than `Catalog.problems`."""
        approved = self._trust.approved(site.project)
        approved = (approved or {}) if as_if_trusted else approved

        def problems_of(entries: list[Entry]) -> Sequence[RouterError]:
            try:
                return Assembly(site.project, approved, Watch(), self._validate).catalog(entries).problems
            except RouterError as error:
                return [error]

        try:
            return review(site, list(self._entries(site, Watch())), problems_of)
        except RouterError as error:
            return [error]

    def _load(self, site: Site) -> _Loaded:
        # Half of a file that is being saved may parse, and lack the very rule that guards a step.
        for _ in range(MAX_READS):
            watch = Watch()
            entries, approved = list(self._entries(site, watch)), self._trust.approved(site.project)
            if watch.is_fresh():
                break
        catalog = Assembly(site.project, approved, watch, self._validate).catalog(entries)
        return _Loaded(watch, entries, approved, catalog)

    def _entries(self, site: Site, watch: Watch) -> Iterator[Entry]:
        for source in self._sources:
            try:
                yield from source(site, watch)
            except OSError as error:
                where = Location(Path(error.filename)) if error.filename else None
                raise RouterError(f"can't be read: {str(error.strerror).lower()}", where=where) from None
