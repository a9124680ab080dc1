"""`router mcp`."""

import typer

from router.cli.commands.mcp import editing, importing, login, reading, status

app = typer.Typer(add_completion=False, help="MCP servers. Their tools answer to sentences, with no YAML.")

app.command("list")(status.servers)
app.command()(status.tools)
app.command()(reading.resources)
app.command()(reading.read)
app.command()(reading.prompts)
app.command()(reading.prompt)
app.command()(reading.complete)
app.command()(reading.info)
app.command(context_settings={"ignore_unknown_options": True})(editing.add)
app.command()(editing.remove)
app.command("import")(importing.import_servers)
app.command()(status.restart)
app.command()(status.logs)
app.command()(login.login)
app.command()(login.logout)
