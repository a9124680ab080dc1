"""Finds the persona that a request speaks to."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from router.catalog.definitions import Persona
from router.core.errors import closest
from router.intent.courtesy import GREETING, core_of
from router.intent.parameters.choices import misspelt
from router.intent.parameters.values import HAN

_DELEGATION = r"(?:(?:ask|tell|have|get|let|as)\b|让|请|叫|问问|问)"
_FLAGS = re.IGNORECASE | re.DOTALL
_MARK = re.compile(rf"[@,:，：!！、]|^{GREETING}", _FLAGS)


@dataclass(frozen=True)
class Address:
    request: str
    """What is left to do."""
    persona: str | None = None
    note: str | None = None
    doubt: str | None = None
    is_last: bool = False
    is_marked: bool = True
    """False if nothing but its place at the start shows that the word is a name."""


class Addresses:
    def __init__(self, personas: Sequence[Persona]) -> None:
        self.nicknames = {name.casefold(): each.id for each in personas for name in (each.id, each.name) if name}
        self.nicknames |= {name.casefold(): each.id for each in personas for name in each.nicknames}
        known = "|".join(map(re.escape, sorted(self.nicknames, key=len, reverse=True)))
        name = rf"(?P<name>(?:{known})(?![a-z0-9_/-]|\.\w)|(?-i:[^\W{HAN}])[\w-]*(?![\w/-]|\.\w))"
        pause, greeting = r"\s*[,:，：!！、]\s*", rf"{GREETING}[\s,，]*"
        self._marked = (
            rf"(?:{greeting})?(?P<at>@){name}(?:{pause}|\s*)(?P<rest>.+)",
            rf"(?:{greeting})?{name}{pause}(?P<rest>.+)",
            rf"{greeting}{name}\s*(?P<rest>.+)",
            rf"(?P<rest>.+?)(?:[,，]\s*|\s@){name}[.!?。！？]*",
        )
        gap = rf"(?:{pause}|\s+(?:to )?|(?<=(?-i:[{HAN}])))"
        self._bare = rf"(?:{_DELEGATION}\s*(?:the )?)?(?P<name>{known}){gap}(?P<rest>.+)"

    def named(self, name: str) -> str | None:
        return self.nicknames.get(name.casefold())

    def find(self, text: str, is_ordinary: Callable[[str], bool]) -> Address:
        """`is_ordinary` tells the words that are no typo of a nickname, however near."""
        if not self.nicknames:
            return Address(text)
        # The forms are slow to compile, and most requests need none of them.
        for form in self._marked if _MARK.search(text) else ():
            if (match := re.fullmatch(form, text, _FLAGS)) and (address := self._address(match, is_ordinary)):
                return address
        if any(map(text.casefold().__contains__, self.nicknames)):
            bare = re.compile(self._bare, _FLAGS)
            match = bare.fullmatch(text) or bare.fullmatch(text, core_of(text)[0])
            if match and not is_ordinary(match["name"]):
                return Address(match["rest"], self.named(match["name"]), is_marked=False)
        return Address(text.removeprefix("@") if self.named(text[1:]) else text)

    def _address(self, match: re.Match[str], is_ordinary: Callable[[str], bool]) -> Address | None:
        name, rest = match["name"], match["rest"]
        start, end = core_of(rest)
        if start == end:
            return None
        is_last = match.start("name") > match.start("rest")
        if persona := self.named(name):
            return None if is_last and is_ordinary(name) else Address(rest, persona, is_last=is_last)
        is_handle = "at" in match.groupdict()
        if not is_last and (is_handle or not is_ordinary(name)) and (persona := misspelt(name, self.nicknames)):
            return Address(rest, persona, note=f"took `{name}` for the persona `{persona}`")
        if is_handle:
            hint = closest(name.casefold(), self.nicknames)
            return Address(rest, doubt=f"no persona is called `{name}`" + (f"; {hint}" if hint else ""))
        return None
