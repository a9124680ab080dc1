"""A module for each of `options.COMMANDS`, with a typer `app`.

Its functions find the `Invocation` in `context.obj`, with the common options such as `--json`.
A group's first subcommand runs when none is named.
"""
