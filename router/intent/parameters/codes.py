"""Places, currencies and languages: knowing them by name, and writing them in the form that a parameter asks for."""

import re
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

import yaml

from router.intent.parameters import zones
from router.intent.parameters.sentence import Mention
from router.intent.parameters.slots import Slot

_WITH_STATE = re.compile(r"city,? (?:and |name,? )?state|[a-z], (?-i:[A-Z]{2})\b", re.IGNORECASE)
_WITH_COUNTRY = re.compile(r"city,? (?:and |name,? )?country", re.IGNORECASE)
_CODE = re.compile(r"\bISO\b|\bcodes?\b|abbreviat|-letter", re.IGNORECASE)
_SHAPES = {"currency": "[A-Z]{3}", "country": "[A-Z]{2}", "state": "[A-Z]{2}", "language": "[a-z]{2}"}


class _Tables(NamedTuple):
    codes: dict[str, dict[str, str]]
    """For each kind of thing, the code of each name."""
    states_of_cities: dict[str, str]
    countries_of_cities: dict[str, str]


@cache
def _tables() -> _Tables:
    read = yaml.load(files(__package__).joinpath("codes.yaml").read_text("utf-8"), yaml.BaseLoader)
    names = {kind: {code: text.split(", ") for code, text in table.items()} for kind, table in read.items()}
    countries = {code: [name] for code, name in zones.table("iso3166.tab")} | names["countries"]
    states = {code: listed[:1] for code, listed in names["states"].items()}
    kinds = {"state": states, "country": countries, "currency": names["currencies"], "language": names["languages"]}
    country_of_zone = {zone: code for code, _, zone, *_ in zones.table("zone.tab") if code != "US"}
    codes = {
        kind: {name.casefold(): code for code, listed in table.items() for name in listed}
        for kind, table in kinds.items()
    }
    return _Tables(
        codes,
        {city.casefold(): code for code, listed in names["states"].items() for city in listed[1:]} | {"new york": "NY"},
        {
            place: countries[country_of_zone[zone]][0]
            for place, zone in zones.known().items()
            if zone in country_of_zone and (len(place) > 3 or not place.isascii()) and place not in codes["country"]
        },
    )


def _code(kind: str, said: str) -> str | None:
    table, name = _tables().codes[kind], said.casefold()
    if kind != "language" and said.isupper() and said in table.values():
        return said
    return table.get(name) or (table.get(name.removesuffix("s")) if kind == "currency" else None)


@lru_cache(maxsize=4096)
def tags_of(said: str) -> tuple[str, ...]:
    """What kinds of thing go by this name."""
    tables, (head, comma, tail) = _tables(), said.rpartition(", ")
    if comma:
        return ("is:city and region",) if "," not in head and (_code("state", tail) or _code("country", tail)) else ()
    is_city = said.casefold() in tables.states_of_cities or said.casefold() in tables.countries_of_cities
    return (*(f"is:{kind}" for kind in tables.codes if _code(kind, said)), *(("is:city",) if is_city else ()))


def coded(mention: Mention, slot: Slot) -> Mention:
    kinds = [tag[3:] for tag in mention.tags if tag.startswith("is:")]
    if not kinds or not mention.value.isascii() or slot.family != "name":
        return mention
    said, value = mention.value, mention.value
    with_state, with_country = _WITH_STATE.search(slot.description), _WITH_COUNTRY.search(slot.description)
    if slot.concept in kinds and _asks_for_code(slot):
        value = _code(slot.concept, said)
    elif "city and region" in kinds and with_state and any(re.search(", [A-Z]{2}$", one) for one in slot.samples):
        city, _, region = said.rpartition(", ")
        value = f"{city}, {_code('state', region) or region}"
    elif "city" in kinds:
        state, country = (
            _tables().states_of_cities.get(said.casefold()),
            _tables().countries_of_cities.get(said.casefold()),
        )
        region = (with_state and state) or (with_country and country)
        value = f"{said}, {region}" if region else said
    wanted = "city and region" if with_state or with_country else slot.concept
    return Mention(mention.first, mention.last, value, (*mention.tags, *(f"{kind} for {wanted}" for kind in kinds)))


def _asks_for_code(slot: Slot) -> bool:
    is_shown = any(re.fullmatch(_SHAPES[slot.concept], sample) for sample in slot.samples)
    return is_shown or bool(_CODE.search(slot.description)) or "cod" in slot.name_keys
