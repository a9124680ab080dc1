"""Collects what a script reports to the router. `tools/report.py` has the format."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from tempfile import NamedTemporaryFile

from router.core.terminal import Process
from router.tools.report import VARIABLE, Entry, entries


@contextmanager
def reporting(process: Process, into: list[Entry]) -> Iterator[Process]:
    """The process, with a file to report in. However it ends, its entries go `into` the list, with whole paths."""
    try:
        file = NamedTemporaryFile(prefix="router-report-")  # noqa: SIM115 - a full disk must not stop the step
    except OSError:
        yield replace(process, env={**process.env, VARIABLE: os.devnull})
        return
    with file:
        try:
            yield replace(process, env={**process.env, VARIABLE: file.name})
        finally:
            for verb, *values in entries(file.read()):
                paths = (os.path.join(process.cwd, value) for value in values)
                into.append((verb, *(values if verb == "refuse" else paths)))
