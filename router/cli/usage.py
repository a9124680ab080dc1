"""The text of `router --help`."""

from router.cli.commands import COMMANDS

_USAGE = """\
usage: router [OPTIONS] REQUEST...     say what you want: router show the last 3 commits
       router [OPTIONS] COMMAND ...    `router COMMAND --help` says more
       router                          the interactive shell

commands:
{commands}

options:
  --dry-run       print the plan, and run no step and no hook
  --json          print one JSON object, and never prompt
  --batch         plan each line of standard input as JSON, and run nothing
  --yes           confirm a change; a destructive one only with `router call`
  --explain       show scores, values, rules, and why each route was taken or not
  --ask           hand the request to the configured model
  --events        print a model's work as JSON Lines, and never prompt
  --as NICKNAME   use this persona for the request
  -C DIR          work in this folder
  --no-daemon     work in this process, without the resident one
  --version       print the version"""


def usage() -> str:
    return _USAGE.format(commands="\n".join(f"  {name:<16}{summary}" for name, summary in COMMANDS.items()))
