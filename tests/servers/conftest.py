import os

import pytest
from mcp_support import Journal

from router.core.context import Context
from router.core.home import Home
from router.servers.config import ServerConfig, resolve
from router.servers.pool import ServerPool


@pytest.fixture
def pool_home(tmp_path):
    return Home.locate({"ROUTER_HOME": str(tmp_path / "home")})


@pytest.fixture
def pool(pool_home):
    pool = ServerPool(pool_home)
    yield pool
    pool.close()


@pytest.fixture
def journal(tmp_path):
    return Journal(tmp_path / "journal")


@pytest.fixture
def resolved(tmp_path, journal):
    def make(entry, name="test", **env):
        config = ServerConfig.model_validate({"env_vars": ["JOURNAL"], "startup_timeout": 60} | entry)
        return resolve(name, config, Context(tmp_path, {**os.environ, "JOURNAL": str(journal.path), **env}))

    return make
