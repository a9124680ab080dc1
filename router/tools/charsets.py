"""Telling text from binary, and how it is encoded."""

import codecs

SAMPLE_BYTES = 4096
OR_WINDOWS = "windows-1252-fallback"
"""An error handler that reads what isn't UTF-8 as Windows-1252."""

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


def encoding_of(path: str) -> str | None:
    """None for a binary file, and UTF-8 for any 8-bit text. A byte order mark is left in the text."""
    with open(path, "rb") as file:
        start = file.read(SAMPLE_BYTES)
    if marked := next((name for mark, name in _MARKS.items() if start.startswith(mark)), None):
        return marked
    if b"\0" not in start:
        return "utf-8"
    # Without a mark, UTF-16 shows in Latin text as a zero in every other byte.
    for name, high in (("utf-16-le", start[1::2]), ("utf-16-be", start[::2])):
        if 2 * high.count(0) > len(high) and "".join(start.decode(name, "ignore").split()).isprintable():
            return name
    return None


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(OR_WINDOWS, _as_windows)
