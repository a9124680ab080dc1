"""A `shell:` line for a reader, with values in place of the variables that carry them. It is never run."""

import re
import shlex
from collections.abc import Collection, Mapping

_VARIABLE = r"\$(?:(?P<bare>\w+)|\{(?P<braced>\w+)\})"
_WHOLE = re.compile(rf'"{_VARIABLE}"')
_TOKEN = re.compile(rf"\\.|{_VARIABLE}|\$\(|.", re.DOTALL)
_LITERAL = re.compile(r"'[^']*'|(?<![^\s;])#[^\n]*")


def quoted(word: str) -> str:
    """In double quotes where that means the same, and spares the reader escaped apostrophes."""
    return f'"{word}"' if "'" in word and not re.search(r'["$`\\!]', word) else shlex.quote(word)


def with_values(line: str, values: Mapping[str, str], passed_on: Collection[str]) -> str:
    """A variable that can't be shown in place is assigned before the line, as are those in `passed_on`."""
    # Quotes mean something else inside a here-document or backticks, and an assignment changes what follows.
    is_plain = "<<" not in line and "`" not in line
    fixed = {name: value for name, value in values.items() if not re.search(rf"(?<![\w${{]){name}\b", line)}
    line = _substituted(line, fixed) if is_plain else line
    left = [name for name, value in values.items() if name in passed_on or (value and re.search(rf"\b{name}\b", line))]
    return " ".join([*(f"{name}={shlex.quote(values[name])};" for name in left), line])


def _substituted(line: str, values: Mapping[str, str]) -> str:
    shown, nesting, at = "", ["("], 0
    while token := _TOKEN.match(line, at):
        in_quotes, text = nesting[-1] == '"', token[0]
        if not in_quotes and (literal := _LITERAL.match(line, at)):
            token, text = literal, literal[0]
        elif not in_quotes and (whole := _WHOLE.match(line, at)) and _name(whole) in values:
            token, text = whole, quoted(values[_name(whole)])
        elif (value := values.get(_name(token))) is not None:
            if in_quotes:
                text = f'"{shlex.quote(value)}"' if re.search(r'["$`\\]', value) else value
            elif not value or shlex.quote(value) == value:  # the shell would split or expand any other
                text = value
        elif text == '"' and in_quotes:
            nesting.pop()
        elif text in ('"', "$(") or (text == "(" and not in_quotes):
            nesting.append(text)
        elif text == ")" and not in_quotes and len(nesting) > 1:
            nesting.pop()
        shown, at = shown + text, token.end()
    return shown


def _name(found: re.Match[str]) -> str:
    return found["bare"] or found["braced"] or ""
