"""Counting lines of code."""

import os
from collections import Counter
from functools import cache

from pygments.lexers import find_lexer_class_for_filename

from router.tools import output
from router.tools.program import run
from router.tools.walk import lines_of, source_files_in

# Where Pygments would choose a rarer language with the same ending, or name it oddly.
_USUAL = {".h": "C", ".sql": "SQL", ".txt": "Text", ".html": "HTML", ".xml": "XML", ".pl": "Perl", ".r": "R"}
_GENERATED = (".lock", "-lock.json", "-lock.yaml", ".min.js", ".min.css")


def lines(path: str = ".") -> None:
    files: Counter[str] = Counter()
    filled: Counter[str] = Counter()
    total: Counter[str] = Counter()
    for file in source_files_in(path):
        language = None if file.endswith(_GENERATED) else _language(file)
        if language := language or ("Other" if file == path else None):
            blanks = [line.isspace() for line in lines_of(file)]
            files[language] += 1
            filled[language] += blanks.count(False)
            total[language] += len(blanks)
    if not files:
        output.note(f"no source files in {path}")
        return
    rows = [(name, files[name], count, filled[name]) for name, count in total.most_common()]
    if len(rows) > 1:
        rows.append(("Total", files.total(), total.total(), filled.total()))
    headers = ("Language", "Files", "Lines", "Not blank")
    output.table(headers, rows, right=headers[1:])


def _language(file: str) -> str | None:
    stem, ending = os.path.splitext(os.path.basename(file))
    return _USUAL.get(ending.lower()) or _lexer_name(f"any{ending}" if ending else stem)


@cache
def _lexer_name(filename: str) -> str | None:
    lexer = find_lexer_class_for_filename(filename)
    return str(lexer.name) if lexer else None


if __name__ == "__main__":
    run(lines)
