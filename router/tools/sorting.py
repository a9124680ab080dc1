"""Orders lines by their keys, through `sort`, which knows the locale and can spill to disk."""

import os
import subprocess
from collections.abc import Iterator
from itertools import chain, islice

from router.tools.program import Failure

SORT_OPTIONS = {"numeric": "-n", "size": "-h", "version": "-V", "ignore_case": "-f", "length": "-sn"}


def in_order(path: str, keyed: Iterator[tuple[str, str]], order: str | None, *, reverse: bool) -> Iterator[str]:
    """`sort` gets each line after its key, with NUL for a break in a cell."""
    keyed = _by_value(path, keyed) if order == "numeric" else keyed
    options = [SORT_OPTIONS[order]] if order else []
    command = ["sort", *options, *["-r"] * reverse, "-t\x1f", "-k1,1"]
    pipe, env = subprocess.PIPE, os.environ | ({"LC_ALL": "C"} if order == "numeric" else {})
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=env) as sort:
        assert sort.stdin and sort.stdout
        try:
            for line, key in keyed:
                key = str(len(key)) if order == "length" else key.replace("\x1f", "")
                sort.stdin.write(os.fsencode(f"{key}\x1f{line}".replace("\n", "\0") + "\n"))
            sort.stdin.close()
            yield from (os.fsdecode(line[:-1]).replace("\0", "\n").partition("\x1f")[2] for line in sort.stdout)
            if sort.wait():
                raise Failure("`sort` failed")
        finally:
            sort.kill()


def _by_value(path: str, keyed: Iterator[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """Writes each key's first number plainly, since `sort -n` stops at a separator, an exponent or a currency sign."""
    from router.tools.data.cells import read_number
    from router.tools.data.columns import decimal_marks
    from router.tools.data.tables import SAMPLE_LINES, Table

    figures = ((line, key, "".join(key.split()[:1])) for line, key in keyed)
    sample = list(islice(figures, SAMPLE_LINES))
    separator = "," if path.lower().endswith(".csv") else " "
    [mark] = decimal_marks(path, Table(["the text"], [[figure] for _, _, figure in sample], separator))
    for line, key, figure in chain(sample, figures):
        number = None if figure.isdecimal() else read_number(figure, mark)
        yield line, key if number is None else f"{number:f}"
