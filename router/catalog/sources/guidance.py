"""What a project tells coding agents: AGENTS.md and Cursor's rules."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from router.catalog.documents import read_front_matter
from router.catalog.layers import Entry, Layer, Site
from router.core.errors import Location, RouterError
from router.core.templates import inside
from router.core.types import as_list
from router.core.watch import Stamp, Watch

AGENTS_FILE = "AGENTS.md"
AGENTS_RULE = "agents.md"
MAX_FOLDER_DEPTH = 3
_GLOB = re.compile(r"""(?:\{[^{}]*\}|[^,'"])+""")
_INSTRUCTIONS = re.compile(r".+\.(?:mdc?|markdown)|\.\w+rules|\.rules", re.IGNORECASE)
_EXAMPLES = (
    "show the project's guidelines",
    "show the guidance",
    "what are the conventions in this project",
    "what are the coding rules here",
    "print the instructions for agents",
    "show the cursor rules",
    "这个项目有什么规范",
)


def entries(site: Site, watch: Watch) -> Iterator[Entry]:
    layer, cursor = site.project_layer, site.project / ".cursor/rules"
    paths = {AGENTS_RULE: site.project / AGENTS_FILE}
    for path in _rule_files(cursor, watch):
        paths["cursor." + re.sub(r"[^\w-]+", ".", str(path.relative_to(cursor).with_suffix("")))] = path
    present = {name: path for name, path in paths.items() if watch.is_file(path) and is_guidance(path, site.project)}
    found = [entry for name, path in present.items() for entry in _entries(name, path, layer, watch.add(path))]
    if found:
        yield from (*found, _whole(layer))


def is_guidance(path: Path, project: Path) -> bool:
    """A link may lead to another tool's instructions, but must bring no other file into a prompt."""
    target = inside(project, path)
    return target is not None and bool(_INSTRUCTIONS.fullmatch(target.name))


def _rule_files(folder: Path, watch: Watch, depth: int = 1) -> Iterator[Path]:
    for path in watch.children(folder):
        if path.suffix == ".mdc":
            yield path
        elif depth < MAX_FOLDER_DEPTH and path.is_dir():
            yield from _rule_files(path, watch, depth + 1)


@lru_cache(maxsize=256)
def _entries(name: str, path: Path, layer: Layer, _stamp: Stamp) -> tuple[Entry, ...]:
    where = Location(path, 1)
    try:
        settings, text = read_front_matter(path)
    except RouterError as error:
        return (Entry("rules", name, {}, layer, where, discovered=True, error=error),)
    if not text:
        return ()
    description = str(settings.get("description") or "")
    written = [str(globs).removeprefix("[").removesuffix("]") for globs in as_list(settings.get("globs"))]
    rule = {
        "description": description,
        "text": text,
        "verbatim": True,
        "always": name == AGENTS_RULE or str(settings.get("alwaysApply")).lower() == "true",
        "globs": [glob.strip() for globs in written for glob in _GLOB.findall(globs) if glob.strip()],
    }
    found = [Entry("rules", name, rule, layer, where, discovered=True)]
    if description:
        found.append(_capability(f"guidance.{name.partition('.')[2]}", description, (), (name,), layer, where))
    return tuple(found)


@lru_cache(maxsize=16)
def _whole(layer: Layer) -> Entry:
    return _capability("guidance", "Show the project's guidelines and conventions", _EXAMPLES, (), layer, None)


def _capability(
    name: str, description: str, examples: tuple[str, ...], rules: tuple[str, ...], layer: Layer, where: Location | None
) -> Entry:
    data = {"description": description, "examples": examples, "effect": "safe", "secondary": True}
    return Entry(
        "capabilities", name, data | {"provided": {"guidance": rules}}, layer, where, discovered=True, needs_trust=False
    )
