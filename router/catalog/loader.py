"""Keeps catalogs, and builds one anew as soon as a file that it came from changes."""

import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from router.catalog.assembly import Assembly
from router.catalog.catalog import Catalog
from router.catalog.layers import Entry, Site
from router.catalog.sources import Source
from router.core.errors import Location, RouterError
from router.core.watch import Watch
from router.store.trust import TrustStore

MAX_SITES = 16
MAX_READS = 50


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

    def catalog(self, site: Site) -> Catalog:
        """What the files define."""
        loaded = self._loaded.get(site)
        if loaded is None or not loaded.watch.is_fresh() or loaded.approved != self._trust.approved(site.project):
            with self._lock:
                # An edit in the user's layer outdates every site, and each would hold its own copy of the old file.
                kept = [pair for pair in self._loaded.items() if pair[0] != site and pair[1].watch.is_fresh()]
                self._loaded = dict(kept[1 - MAX_SITES :])
                loaded = self._loaded[site] = self._load(site)
        return loaded.catalog

    def extended(self, site: Site, extra: Sequence[Entry]) -> Catalog:
        """The catalog that was just asked for, with entries that come from something running, such as a server."""
        loaded = self._loaded.get(site) or self._load(site)
        extended = loaded.extended
        if extended is None or extended[0] != extra:
            assembly = Assembly(site.project, loaded.approved, loaded.watch)
            with self._lock:
                extended = loaded.extended = extra, assembly.catalog([*loaded.entries, *extra])
        return extended[1]

    def as_if_trusted(self, site: Site) -> Catalog:
        """For showing and checking a project's definitions. Nothing may run from it."""
        watch = Watch()
        return Assembly(site.project, self._trust.approved(site.project) or {}, watch).catalog(self._read(site, watch))

    def review(self, site: Site, *, as_if_trusted: bool = False) -> list[RouterError]:
        """Every mistake in the files, with those that another one hides. It is slower than `Catalog.problems`."""
        from router.catalog.review import review

        approved = self._trust.approved(site.project)
        try:
            return review(site, self._read(site, Watch()), (approved or {}) if as_if_trusted else approved)
        except RouterError as error:
            return [error]

    def _load(self, site: Site) -> _Loaded:
        # Half of a file that is being saved may parse, and lack the very rule that guards a step.
        for _ in range(MAX_READS):
            watch = Watch()
            entries, approved = self._read(site, watch), self._trust.approved(site.project)
            if watch.is_fresh():
                break
        return _Loaded(watch, entries, approved, Assembly(site.project, approved, watch).catalog(entries))

    def _read(self, site: Site, watch: Watch) -> list[Entry]:
        try:
            return [entry for source in self._sources for entry in source(site, watch)]
        except OSError as error:
            where = Location(Path(error.filename)) if error.filename else None
            raise RouterError(f"can't be read: {str(error.strerror).lower()}", where=where) from None
