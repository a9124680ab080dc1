"""Encoding and decoding text, and making up random values."""

import base64
import codecs
import html
import json
import os
import re
import secrets
import string
import sys
from collections.abc import Callable
from urllib.parse import quote, unquote_to_bytes

from router.tools import output
from router.tools.program import Failure, run

USUAL_LENGTH = 24
ALPHABETS = {
    "alphanumeric": string.ascii_letters + string.digits,
    "hex": "0123456789abcdef",
    "base64": string.ascii_letters + string.digits + "+/",
    "digits": string.digits,
    "letters": string.ascii_letters,
    "symbols": string.ascii_letters + string.digits + "!#%+,-.:=?@^_~",
}
ENCODERS: dict[str, Callable[[bytes], str]] = {
    "base64": lambda data: base64.b64encode(data).decode(),
    "url": lambda data: quote(data, safe=""),
    "hex": bytes.hex,
    "html": lambda data: html.escape(os.fsdecode(data)),
    "rot13": lambda data: codecs.encode(os.fsdecode(data), "rot13"),
    "upper": lambda data: os.fsdecode(data).upper(),
    "lower": lambda data: os.fsdecode(data).lower(),
}


def encode(path: str | None = None, *, scheme: str, text: str | None = None) -> None:
    print(ENCODERS[scheme](_given(path, text)).removesuffix("\n"))


def decode(path: str | None = None, *, scheme: str | None = None, text: str | None = None) -> None:
    coded = os.fsdecode(_given(path, text)).strip()
    scheme = scheme or _scheme_of(coded)
    decoders: dict[str, Callable[[str], bytes]] = {
        "base64": _from_base64,
        "url": unquote_to_bytes,
        "hex": lambda digits: bytes.fromhex(digits.removeprefix("0x")),
        "html": lambda escaped: os.fsencode(html.unescape(escaped)),
        "jwt": _claims,
    }
    try:
        data = decoders[scheme](coded)
    except ValueError:
        raise Failure(f"that is not valid {scheme}", "check that it is whole, or name its encoding") from None
    if output.on_terminal():
        for line in data.decode(errors="backslashreplace").splitlines():
            output.line(line.expandtabs())
    else:
        sys.stdout.buffer.write(data)


def uuid(*, count: int = 1) -> None:
    from uuid import uuid4

    print(*(uuid4() for _ in range(count)), sep="\n")


def token(*, length: int = USUAL_LENGTH, size: int | None = None, alphabet: str | None = None, count: int = 1) -> None:
    for _ in range(count):
        if size:
            print(ENCODERS["base64" if alphabet == "base64" else "hex"](secrets.token_bytes(size)))
        else:
            print("".join(secrets.choice(ALPHABETS[alphabet or "alphanumeric"]) for _ in range(length)))


def number(*, low: int, high: int, count: int = 1) -> None:
    if low > high:
        raise Failure(f"no number is at least {low} and at most {high}", "say both ends of the range")
    print(*(low + secrets.randbelow(high - low + 1) for _ in range(count)), sep="\n")


def _given(path: str | None, text: str | None) -> bytes:
    if text is not None:
        return os.fsencode(text)
    if path is None:
        raise Failure("no text was given", "say the text, or name a file")
    with open(path, "rb") as file:
        return file.read()


def _scheme_of(coded: str) -> str:
    shapes = {"jwt": r"^eyJ[\w-]+\.[\w-]+\.", "url": "%[0-9a-fA-F]{2}", "html": r"&#?\w+;", "hex": "^(?:[0-9a-f]{2})+$"}
    return next((scheme for scheme, shape in shapes.items() if re.search(shape, coded)), "base64")


def _from_base64(coded: str) -> bytes:
    """Either alphabet, padded or not."""
    coded = "".join(coded.split()).rstrip("=").replace("-", "+").replace("_", "/")
    return base64.b64decode(coded + "=" * (-len(coded) % 4), validate=True)


def _claims(coded: str) -> bytes:
    header, payload = (json.loads(_from_base64(part)) for part in coded.split(".")[:2])
    output.note("the signature was not checked")
    return json.dumps({"header": header, "payload": payload}, indent=2).encode() + b"\n"


if __name__ == "__main__":
    run(encode, decode, uuid, token, number)
