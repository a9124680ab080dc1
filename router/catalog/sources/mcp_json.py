"""A project's `.mcp.json`, the file that several MCP clients share."""

from collections.abc import Iterator

from router.catalog.layers import Entry, Site
from router.catalog.sources.yaml_files import UNKNOWN
from router.core.errors import Location, RouterError
from router.core.watch import Watch


def entries(site: Site, watch: Watch) -> Iterator[Entry]:
    path, layer = site.project / ".mcp.json", site.project_layer
    if not watch.is_file(path):
        return
    from router.servers.clients import own_settings, read_servers

    try:
        servers = read_servers(path, site.project)
    except RouterError as error:
        yield Entry(UNKNOWN, str(path), None, layer, error=error)
        return
    for name, entry in servers.items():
        yield Entry("mcpServers", name, own_settings(entry)[0], layer, Location(path), discovered=True)
