"""`router capabilities`."""

import typer

from router.cli.commands.capabilities import adding, checking, lessons, listing, testing

app = typer.Typer(add_completion=False, help="What can be asked here, and how to add to it.")

app.command("list")(listing.list_capabilities)
app.command()(listing.show)
app.command()(adding.add)
app.command()(lessons.teach)
app.command()(lessons.taught)
app.command()(lessons.forget)
app.command()(lessons.always)
app.command()(checking.check)
app.command()(testing.test)
app.command()(listing.schema)
