"""An index of the built-in capabilities, and a page for each area. areas.yaml has the titles and the notes."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from router.catalog.definitions import Capability
from router.catalog.documents import parse
from router.core.templates import PLACEHOLDER
from router.core.types import Effect
from scripts.reference.markdown import anchor, code, table

ROOT = Path(__file__).resolve().parents[2]
EFFECTS = {Effect.SAFE: "Runs at once", Effect.WRITE: "Asks first", Effect.DESTRUCTIVE: "Destructive"}
LEGEND = """\
Ask in your own words, or by id: `router call git.log count=3`. Required parameters are **bold**.
`router capabilities show ID` gives a capability's phrases, parameter types and commands."""


def entries(folder: str, section: str) -> Iterator[tuple[str, dict[str, Any]]]:
    for path in sorted((ROOT / folder).glob("*.yaml")):
        yield from parse(path.read_text("utf-8"), path)[0].get(section, {}).items()


def capabilities() -> dict[str, Capability]:
    found = entries("capabilities", "capabilities")
    return {name: Capability.model_validate(fields | {"id": name}) for name, fields in found}


def pages() -> dict[str, list[str]]:
    areas = yaml.safe_load(Path(__file__).with_name("areas.yaml").read_text("utf-8"))
    everything, groups = capabilities(), defaultdict(list)
    for name in sorted(everything):
        groups[name.partition(".")[0]].append(everything[name])
    if unplaced := groups.keys() - {group for area in areas.values() for group in area["groups"]}:
        raise SystemExit(f"add {code(sorted(unplaced))} to scripts/reference/areas.yaml")

    index = ["# Built-in capabilities", f"There are {len(everything)}. Each link leads to a group's full list."]
    found = {"built-ins": index}
    for name, area in areas.items():
        page = found[f"built-ins/{name}"] = [f"# {area['title']}", LEGEND, area.get("notes")]
        rows = []
        for group, about in area["groups"].items():
            title, members = about["title"], groups[group]
            page += [f"## {title}", about.get("notes"), *_tables(members)]
            phrases = code(_phrase(everything[f"{group}.{one}"]) for one in about.get("show", ()))
            rows.append((f"[{title}](built-ins/{name}.md#{anchor(title)})", f"`{group}.*`", str(len(members)), phrases))
        index += [f"## {area['title']}", area.get("notes"), table(("Group", "Ids", "Count", "Say"), rows)]
    return found


def _phrase(capability: Capability) -> str:
    return PLACEHOLDER.sub(lambda found: found[1].upper(), capability.examples[0])


def _tables(members: list[Capability]) -> Iterator[str]:
    for effect, heading in EFFECTS.items():
        if rows := [(f"`{one.id}`", one.description, _parameters(one)) for one in members if one.effect == effect]:
            yield table((heading, "Does", "Parameters"), rows)


def _parameters(capability: Capability) -> str:
    return ", ".join(f"**{name}**" if one.required else name for name, one in capability.parameters.items())
