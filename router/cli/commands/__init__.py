"""A module for each command, with a typer `app`. Its functions find the `Invocation` in `context.obj`.

A group's first subcommand runs when none is named. The common options, such as `--json`, are in `Invocation.options`.
"""

COMMANDS = {
    "call": "run a capability, or an MCP tool as server.tool, by its id",
    "undo": "take back the last change",
    "capabilities": "list, write, teach and check what can be asked",
    "personas": "list and choose personas",
    "mcp": "add, import and inspect MCP servers",
    "history": "show what was asked, what ran, and how it ended",
    "sessions": "list, resume and export sessions of the interactive shell",
    "setup": "set up servers, your shell and a persona",
    "doctor": "check each part, and say how to fix it",
    "completion": "print the integration for bash, zsh or fish",
    "serve": "offer the router to an agent, as an MCP server",
    "trust": "let this project's definitions and code run",
    "daemon": "show or stop the resident process",
}
