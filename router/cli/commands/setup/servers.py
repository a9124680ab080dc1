"""MCP servers: those of other clients, new ones, and the browser."""

import os
import sys

from router.catalog.catalog import Catalog
from router.catalog.layers import config_path
from router.catalog.server_entries import save_entry
from router.cli.commands.mcp.editing import add_server, check_name, target_entry
from router.cli.commands.mcp.importing import copy_servers, importable
from router.cli.commands.setup.wizard import Wizard
from router.core.context import Context
from router.core.errors import RouterError
from router.core.types import Json

BROWSER = "playwright"
PLAYWRIGHT = "@playwright/mcp@0.0.88"
CHROMES = (
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
)


def servers(wizard: Wizard) -> None:
    router, paint = wizard.invocation.router, wizard.terminal.paint
    for path, names in importable(router.context(), wizard.terminal).items():
        new = [name for name in names if name not in router.catalog.servers]
        if new and wizard.agrees(f"Import {paint(', '.join(new), 'bold')} from {paint(path)}?", default=True):
            copy_servers(wizard.for_commands, str(path), new)
    while target := wizard.ask("Add a server by its command or URL, or press Enter: "):
        if name := wizard.ask("Its name: "):
            try:
                check_name(name)
                add_server(wizard.for_commands, name, target_entry([target], None, router.context(), None))
            except RouterError as error:
                wizard.terminal.report(error)
    wizard.done(", ".join(router.catalog.servers) or "no servers")


def has_browser(catalog: Catalog) -> bool:
    opener = catalog.capabilities.get("browser.open")
    return BROWSER in catalog.servers or any(route.kind for route in (opener.mcp_tools if opener else ()))


def browser(wizard: Wizard) -> None:
    scope = wizard.invocation.router.scope()
    chrome = next(filter(None, map(scope.context.which, CHROMES)), None)
    path = config_path(scope.services.home.config)
    if has_browser(scope.catalog):
        wizard.done("a browser server is configured")
    elif not (chrome and scope.context.which("npx")):
        wizard.note(f"install {'Node.js' if chrome else 'Chromium or Chrome'}, then run `router setup browser`")
    elif wizard.agrees(f"Add the Playwright server to {wizard.terminal.paint(path)}?", default=True):
        save_entry(path, BROWSER, _playwright(chrome, str(scope.services.home.cache / "browser"), scope.context))
        wizard.done(f"npx fetches {PLAYWRIGHT} when a page is first opened")


def _playwright(chrome: str, output: str, context: Context) -> Json:
    has_display = sys.platform == "darwin" or context.env.get("DISPLAY") or context.env.get("WAYLAND_DISPLAY")
    arguments = ["-y", PLAYWRIGHT, "--isolated", "--codegen", "none", "--snapshot-mode", "none"]
    arguments += ["--output-dir", output, "--executable-path", chrome, *([] if has_display else ["--headless"])]
    arguments += ["--no-sandbox"] if os.geteuid() == 0 else []  # Chromium refuses to sandbox itself as root
    return {"command": "npx", "args": tuple(arguments), "expose": False, "startup_timeout": 60}
