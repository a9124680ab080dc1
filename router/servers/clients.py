"""The configuration files of other MCP clients."""

import json
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from router.core.context import Context
from router.core.errors import Location, RouterError
from router.core.types import Json, list_in, mapping_in
from router.servers.config import Auth, ServerConfig
from router.servers.dialects import from_client, translate

# `~` is the user's home, `+` each folder in which applications keep settings, and `.` the project.
FILES = {
    "claude-desktop": ("+/Claude/claude_desktop_config.json",),
    "claude-code": ("~/.claude.json",),
    "cursor": ("./.cursor/mcp.json", "~/.cursor/mcp.json"),
    "vscode": ("./.vscode/mcp.json", "+/Code/User/mcp.json", "+/Code/User/settings.json", "~/.copilot/mcp-config.json"),
    "copilot": ("~/.copilot/mcp-config.json",),
    "windsurf": ("~/.codeium/windsurf/mcp_config.json", "~/.config/devin/mcp_config.json"),
    "codex": ("./.codex/config.toml", "~/.codex/config.toml"),
    "gemini": ("./.gemini/settings.json", "~/.gemini/settings.json"),
    "opencode": ("./opencode.jsonc", "./opencode.json", "+/opencode/opencode.jsonc", "+/opencode/opencode.json"),
    "zed": ("./.zed/settings.json", "+/zed/settings.json", "~/.config/zed/settings.json"),
    "viber": ("./.viber/config.json", "~/.viber/config.json"),
}
MOVED_BY = {
    ".claude.json": ("CLAUDE_CONFIG_DIR", ".claude.json"),
    ".codex/config.toml": ("CODEX_HOME", "config.toml"),
    ".copilot/mcp-config.json": ("COPILOT_HOME", "mcp-config.json"),
    ".gemini/settings.json": ("GEMINI_CLI_HOME", ".gemini/settings.json"),
}
"""For a file in the home: the variable that names another folder for it, and its path in that folder."""
SECTIONS = (("mcpServers",), ("servers",), ("mcp_servers",), ("mcp", "servers"), ("mcp.servers",), ("context_servers",))
_CLIENTS = {".claude.json": "claude-code", ".mcp.json": "claude-code", "mcp-config.json": "copilot"}


@dataclass(frozen=True)
class ClientFile:
    path: Path
    project: Path | None = None
    """The project that the file came with. None for one of the user's own."""


def client_files(client: str, context: Context) -> list[ClientFile]:
    """Those that exist, the most specific first."""
    home = context.user_folder
    settings = [Path(context.env.get("XDG_CONFIG_HOME") or home / ".config"), home / "Library/Application Support"]
    files = []
    for place, _, name in (pattern.partition("/") for pattern in FILES[client]):
        variable, inside = MOVED_BY.get(name, ("", ""))
        if place == "~" and (folder := context.env.get(variable)):
            files.append(ClientFile(context.cwd / folder / inside))
        elif place != ".":
            files += [ClientFile(folder / name) for folder in (settings if place == "+" else [home])]
        elif (project := context.find_up(name)) not in (None, home, *(folder / client for folder in settings)):
            files.append(ClientFile(Path(project or "", name), project))
    return [file for file in dict.fromkeys(files) if file.path.is_file()]


def read_servers(path: Path, cwd: Path, *, is_users: bool = False) -> Json:
    """A file's entries by name, with its client's units, defaults and lists of disabled servers applied.

    `is_users` marks one of the user's own files, whose servers apply in every project.
    """
    document = _parse(path)
    client, entries = _client_of(path, document), Json()
    for keys in SECTIONS:
        entries = dict(_named(_at(document, *keys))) | entries
    if client == "opencode":
        entries |= {name: one for name, one in _named(_at(document, "mcp")) if _at(one, "type") in ("local", "remote")}
    # Claude Code keeps the user's servers for one project in its own file, and starts them in that project.
    folder = next((str(one) for one in (cwd, *cwd.parents) if _at(document, "projects", str(one))), "")
    for name, entry in _named(_at(document, "projects", folder, "mcpServers")):
        entries[name] = {"cwd": folder, **entry} if _at(entry, "command") else entry
    defaults = {name: one["default"] for name, one in _named(_at(document, "inputs"), "id") if "default" in one}
    for name, entry in entries.items():
        if isinstance(entry, Mapping):
            entry = from_client(_with_defaults(entry, defaults), client, is_users=is_users)
            entries[name] = entry | _restrictions(name, document, folder)
    return entries


def own_settings(entry: Any) -> tuple[Any, list[str]]:
    """An entry with the router's keys, and the keys that were dropped because only its own client knows them."""
    if not isinstance(entry, Mapping):
        return entry, []
    settings = translate(entry)
    dropped = [key for key in settings if key not in ServerConfig.model_fields]
    if isinstance(auth := settings.get("auth"), Mapping):
        settings["auth"] = {key: value for key, value in auth.items() if key in Auth.model_fields}
        dropped += [f"auth.{key}" for key in auth if key not in Auth.model_fields]
    stated = {key: value for key, value in settings.items() if value not in ({}, []) or key == "enabled_tools"}
    return {key: value for key, value in stated.items() if key not in dropped}, dropped


def _client_of(path: Path, document: Any) -> str:
    """The client that wrote a file. Empty for one that needs no special handling."""
    if path.stem == "opencode" or "opencode.ai" in str(_at(document, "$schema")):
        return "opencode"
    if path.suffix == ".toml":
        return "codex"
    if path.parent.name == ".gemini" or (path.name == "settings.json" and _at(document, "mcpServers")):
        return "gemini"
    return _CLIENTS.get(path.name, "")


def _restrictions(name: str, document: Any, folder: str) -> Json:
    """What the file switches off outside the entry."""
    off = (_at(document, "disabledMcpServers"), _at(document, "projects", folder, "disabledMcpServers"))
    allowed = _at(document, "mcp", "allowed")
    if any(name in list_in(names) for names in (*off, _at(document, "mcp", "excluded"))):
        return {"disabled": True}
    if isinstance(allowed, list) and name not in allowed:
        return {"disabled": True}
    found: Json = {}
    for place, project in mapping_in(_at(document, "projects")).items():
        if name in list_in(_at(project, "disabledMcpServers")):
            found[f"disabledMcpServers of {place}"] = True  # no such setting, so it is reported as left out
    # opencode names a tool as `server_tool`.
    globs = [glob for glob, is_on in mapping_in(_at(document, "tools")).items() if is_on is False]
    globs = [glob for glob in globs if glob == f"{name}*" or glob.startswith(f"{name}_")]
    if globs:
        found["disabled_tools"] = [glob.removeprefix(name).removeprefix("_") for glob in globs]
    return found


def _parse(path: Path) -> Any:
    try:
        text = path.read_text("utf-8-sig")
        if path.suffix == ".toml":
            return tomllib.loads(text)
        try:
            return json.loads(text.strip() or "{}")
        except ValueError:
            import json5  # reads comments and trailing commas, but hundreds of times more slowly

            return json5.loads(text)
    except (OSError, ValueError, RecursionError) as error:
        reason = error.strerror if isinstance(error, OSError) else str(error).replace("<string>:", "line ")
        raise RouterError(
            f"can't be read: {reason}", hint="mend the file, and try again", where=Location(path)
        ) from None


def _at(value: Any, *keys: str) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, Mapping) else None
    return value


def _named(section: Any, key: str = "name") -> Iterator[tuple[str, Any]]:
    """A section is a mapping, or a list of entries that hold their own names."""
    if isinstance(section, Mapping):
        yield from section.items()
    elif isinstance(section, list):
        yield from ((str(entry[key]), entry) for entry in section if _at(entry, key))


def _with_defaults(value: Any, defaults: Json) -> Any:
    """VS Code keeps the defaults of its inputs apart from the entries that use them."""
    if isinstance(value, dict):
        return {key: _with_defaults(item, defaults) for key, item in value.items()}
    if isinstance(value, list):
        return [_with_defaults(item, defaults) for item in value]
    for name, default in defaults.items() if isinstance(value, str) else ():
        value = value.replace(f"${{input:{name}}}", f"${{input:{name}:-{default}}}")
    return value
