"""Telling text from binary, and how it is encoded."""

import codecs
import re

SAMPLE_BYTES = 4096
OR_WINDOWS = "windows-1252-fallback"
"""An error handler that reads what isn't UTF-8 as Windows-1252."""

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
# In Western text, accented letters stand among plain ones. Other scripts come in runs, or as a rare sign and a letter.
_NOT_WESTERN = re.compile(rb"[\x80-\xff]{3,}|[\x81-\x83\x86-\x89\x8d\x8f\x90\x95\x98\x9d](?=[@-~])")


def encoding_of(path: str, *, padded: bool = False) -> str | None:
    """None for a binary file, and UTF-8 for any 8-bit text. A byte order mark is left in the text.

    `padded` allows the runs of NULs that a crash or a rotation leaves in a log.
    """
    with open(path, "rb") as file:
        start = file.read(SAMPLE_BYTES)
        if padded and start and not start.strip(b"\0"):
            start = next((some for some in iter(lambda: file.read(SAMPLE_BYTES), b"") if some.strip(b"\0")), start)
    if marked := next((name for mark, name in _MARKS.items() if start.startswith(mark)), None):
        return marked
    if b"\0" not in start:
        return None if start.startswith(b"%PDF-") else "utf-8"
    # Without a mark, UTF-16 shows in Latin text as a zero in every other byte.
    for name, high in (("utf-16-le", start[1::2]), ("utf-16-be", start[::2])):
        if 2 * high.count(0) > len(high) and "".join(start.decode(name, "ignore").split()).isprintable():
            return name
    text = re.sub(rb"\0{4,}|\0+\Z", b"", start)
    return "utf-8" if padded and b"\n" in text and not re.search(rb"[\0-\6\x10-\x19]", text) else None


def guessed_encoding(data: bytes) -> str | None:
    """Of 8-bit text. None for one such as GBK or Shift-JIS, which can't be told apart."""
    text = data.decode(errors="surrogateescape")
    if not (strays := len(re.findall("[\udc80-\udcff]", text))):
        return "utf-8"
    if len(re.findall("[^\0-\x7f\udc80-\udcff]", text)) > 2 * strays:  # a few bytes are damaged
        return "utf-8"
    return None if 2 * sum(map(len, _NOT_WESTERN.findall(data))) >= strays else "cp1252"


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(OR_WINDOWS, _as_windows)
