"""How to mend a line that YAML can't read."""

import re
from collections.abc import Sequence

_PARTS = re.compile(r"\s*(?P<lead>(?:- +)?(?:[\w.-]+: +)?)(?P<value>.*)")
_NEEDS_QUOTES = re.compile(r"""^(?:\{\{|[@`*%,])|^[^\[{'"#].*: |^(['"]).*\1\s*[^\s#,\]}]""")
_BRACED = re.compile(r"""(?<=[\[,:])(\s*)([^,:\[\]'"{}]*(?:(?:\$\{[^{}]*\}|\{\{[^{}]*\}\})[^,\[\]'"{}]*)+)""")
_ODD_SPACE = re.compile(r"[:-][\u00a0\u3000]")
_WIDE_COLON = re.compile(r"[\s-]*[\w.-]+：")
LONGEST_LINE = 500


def quoted(text: str) -> str:
    return "'" + text.strip().replace("'", "''") + "'"


def mend(lines: Sequence[str], suspects: Sequence[int]) -> tuple[int, str]:
    """The line at fault among the suspects and the one before them, counted from 0, and what to do about it."""
    for number in (*suspects, suspects[0] - 1):
        if 0 <= number < len(lines) and (hint := _hint(lines[number][:LONGEST_LINE])):
            return number, hint
    return min(suspects[0], len(lines) - 1), "check the indentation, and that quotes and brackets are closed"


def _hint(line: str) -> str | None:
    indent = line[: len(line) - len(line.lstrip())]
    if "\t" in indent:
        return "indent with spaces, not a tab"
    if indent.strip(" ") or _ODD_SPACE.search(line):
        return "use plain spaces: this line has a no-break or wide space"
    if _WIDE_COLON.match(line):
        return "use a plain `:` and a space after the key, not the wide `：`"
    if line.lstrip().startswith("```"):
        return "remove the Markdown fence, at the top and at the bottom"
    parts = _PARTS.match(line)
    if parts is None:
        return None
    lead, value = parts["lead"], parts["value"].rstrip()
    if _NEEDS_QUOTES.search(value):
        return f"put the text in quotes: {lead}{quoted(value)}"
    if value.startswith(("[", "{")) and _BRACED.search(value):
        return f"put the text in quotes: {lead}{_BRACED.sub(lambda found: found[1] + quoted(found[2]), value)}"
    if value.startswith('"') and "\\" in value:
        return f"use single quotes around a backslash: {lead}{quoted(value.strip(chr(34)))}"
    return None
