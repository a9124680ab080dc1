"""The interactive shell.

Its front (`start`, `loop`, `editor` and `link`) runs in the user's process and imports none of the engine, so the
prompt appears at once. Each line, preview and completion is a request that `service` answers in the resident process,
so the shell shares its model and MCP connections with every other request.
"""

OPTION = "--shell"
"""Starts the arguments of a request from the front, or from a system shell's integration."""
REPLY = -1
"""The stream on which the front gets its answer, as JSON, while the usual two stay the user's."""
QUIT = ("/quit", "/exit", "quit", "exit")
