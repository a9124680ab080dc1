"""Keeps what a program may not read out of the searches and diffs that it may run, and makes sure that they end."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from tempfile import NamedTemporaryFile

from router.core.terminal import Process, Terminal
from router.core.types import Effect
from router.planning.call import Call
from router.planning.policy import git
from router.planning.policy.commands import commands_in, is_shell
from router.planning.policy.files import Access
from router.tools.withheld import NOTICE, VARIABLE

LONGEST_SECONDS, LONGEST_BUILD_SECONDS = 600, 3600
"""Nobody is there to press Ctrl-C on a log that is followed, or a server."""


@contextmanager
def confined(process: Process, line: str, call: Call, terminal: Terminal) -> Iterator[Process]:
    """The process as it runs for the call's caller. For the person, that is as it is."""
    if call.caller is None:
        yield process
        return
    longest = LONGEST_BUILD_SECONDS if call.capability.runs_project_code else LONGEST_SECONDS
    process = replace(process, timeout=process.timeout or longest)
    access, context, folders = Access(call.scope, call.caller), call.scope.context, []
    for command in commands_in(process, line, Effect.SAFE):
        does = command.form and command.form.does
        if does == "walk":
            paths = [access.located(process.cwd / word) for word in (*command.operands, *command.separated)]
            folders += [path for path in paths if path.exists()] or [access.located(process.cwd)]
        # Where there was an objection, the person has asked for what would be left out.
        elif does == "contents" and not (
            is_shell(process) or any(git.objections(command, process.cwd, context, access))
        ):
            process = git.without_guarded_files(command, process, context, access)
            if not any(":" in word for word in command.operands):  # `HEAD:a.txt` is one whole file
                terminal.say(NOTICE)
    if not folders:
        yield process
        return
    withheld = [path for folder in folders for path in access.withheld(folder)]
    with NamedTemporaryFile(prefix="router-withheld-") as listing:
        listing.write(b"\0".join(map(os.fsencode, withheld)))
        listing.flush()
        yield replace(process, env={**process.env, VARIABLE: listing.name})
