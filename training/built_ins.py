"""The built-in capabilities, which the corpus names and doesn't define."""

import tempfile
from pathlib import Path

from router.catalog.definitions import Capability
from router.catalog.layers import Site
from router.catalog.loader import Loader
from router.catalog.sources import SOURCES
from router.core.context import Context
from router.core.home import Home
from router.store.trust import TrustStore


def built_ins() -> dict[str, Capability]:
    with tempfile.TemporaryDirectory() as empty:
        env = {"ROUTER_HOME": empty, "HOME": empty}
        home = Home.locate(env)
        catalog = Loader(list(SOURCES), TrustStore(home)).catalog(Site.of(Context(Path(empty), env), home))
        return {one.id: one for one in catalog.speakable}
