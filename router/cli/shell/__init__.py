"""The engine's side of the interactive shell, whose prompt is `client/shell`.

Each line, preview and completion is a request that `service` answers in the resident process, so the shell shares its
model and MCP connections with every other request.
"""

OPTION = "--shell"
"""Starts the arguments of a request from the prompt, or from a system shell's integration."""
REPLY = -1
"""The stream on which the prompt gets its answer, as JSON, while the usual two stay the user's."""
QUIT = ("/quit", "/exit", "quit", "exit")
