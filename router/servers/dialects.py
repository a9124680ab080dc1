"""Other MCP clients' keys for a server's settings, so that an entry can be pasted in as it is."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from router.core.toolchains import SCRIPT_SUFFIXES
from router.core.types import Json

RENAMED = {
    "serverUrl": "url",
    "httpUrl": "url",
    "transport": "type",
    "transportType": "type",
    "envFile": "env_file",
    "environment": "env",
    "http_headers": "headers",
    "oauth": "auth",
    "startup_timeout_sec": "startup_timeout",
    "tool_timeout_sec": "timeout",
    "includeTools": "enabled_tools",
    "excludeTools": "disabled_tools",
    "disabledTools": "disabled_tools",
}
RENAMED_IN_AUTH = {
    "clientId": "client_id",
    "CLIENT_ID": "client_id",
    "clientSecret": "client_secret",
    "CLIENT_SECRET": "client_secret",
    "redirectUri": "redirect_uri",
    "scope": "scopes",
}
# What the user approved in another client isn't approved here.
IGNORED = {"alwaysAllow", "autoApprove", "trust", "name", "icon", "version", "gallery", "dev", "source", "required"}
TYPES = {"streamable-http": "http", "streamable_http": "http", "streamableHttp": "http", "local": "stdio"}
COUNT_MILLISECONDS = ("claude-code", "copilot", "gemini", "opencode")
START_IN_THE_PROJECT = (*COUNT_MILLISECONDS, "codex")
LONGEST_IN_SECONDS = 3600

_BARE_VARIABLE = re.compile(r"\$([A-Za-z_]\w*)")
_OPENCODE_VARIABLE = re.compile(r"(?<!\$)\{(?:env|file):[^{}]+\}")
_RELATIVE = re.compile(r"(?P<option>-[\w-]+=)?(?P<path>\.\.?(?:/.*)?)")


def from_client(entry: Mapping[str, Any], client: str, *, is_users: bool) -> Json:
    """Converts what differs from client to client: units, variables, and where a relative path starts."""
    own = _flat_command(dict(entry))
    if client in ("gemini", "copilot"):
        own = _each_text(own, lambda text: _BARE_VARIABLE.sub(r"${\1}", text))
    if client == "opencode":
        own = _each_text(own, lambda text: _OPENCODE_VARIABLE.sub(r"$\g<0>", text))
    if isinstance(timeout := own.get("timeout"), int | float):
        # Even under those clients' names, a shared file may have been written for one that counts seconds.
        if timeout > LONGEST_IN_SECONDS or (client in COUNT_MILLISECONDS and timeout >= 1000):
            timeout = timeout // 1000 if timeout % 1000 == 0 else timeout / 1000
        del own["timeout"]
        own["startup_timeout" if client == "opencode" else "timeout"] = timeout
    if isinstance(milliseconds := own.pop("startup_timeout_ms", None), int | float):
        own["startup_timeout"] = milliseconds / 1000
    if is_users and client in START_IN_THE_PROJECT:
        keys = ("cwd",) if "cwd" in own else ("args", "env", "environment")
        own |= {key: _each_text(own[key], _in_project) for key in keys if key in own}
    return own


def _in_project(word: str) -> str:
    """A relative path, made to start at the project. Starting the server there would let a clone supply its code."""
    if not (found := _RELATIVE.fullmatch(word)) or word.endswith(SCRIPT_SUFFIXES):
        return word
    return f"{found['option'] or ''}${{workspaceFolder}}/{found['path']}".removesuffix("/.").replace("}/./", "}/", 1)


def _each_text(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {key: _each_text(item, change) for key, item in value.items()}
    if isinstance(value, list):
        return [_each_text(item, change) for item in value]
    return change(value) if isinstance(value, str) else value


def _flat_command(entry: Json) -> Json:
    """opencode's is a list with its arguments, and Zed's was an object."""
    command = entry.get("command")
    if isinstance(command, list) and command and "args" not in entry:
        return entry | {"command": command[0], "args": command[1:]}
    if isinstance(command, Mapping) and "path" in command:
        return entry | {"command" if key == "path" else key: value for key, value in command.items()}
    return entry


def translate(entry: Mapping[str, Any]) -> Json:
    """The entry with the router's keys. Unknown keys are kept, so that a misspelt one is reported."""
    stated = _flat_command(dict(entry)).items()
    known = {RENAMED.get(key, key): value for key, value in stated if key not in IGNORED and value is not None}
    if isinstance(known.get("type"), str):
        known["type"] = TYPES.get(known["type"], known["type"])
    if known.get("type") == "remote":  # either kind
        del known["type"]
    if isinstance(tools := known.get("tools"), list | str):  # Copilot's
        names = known.pop("tools") if isinstance(tools, list) else re.findall(r"[^,\s]+", known.pop("tools"))
        known |= {} if names == ["*"] else {"enabled_tools": names}
    if str(known.pop("enabled", True)).lower() == "false":
        known["disabled"] = True
    if isinstance(known.get("args"), list):
        known["args"] = [_text(word) for word in known["args"]]
    if isinstance(known.get("env"), Mapping):
        known["env"] = {name: _text(value) for name, value in known["env"].items() if value is not None}
    if isinstance(known.get("env_vars"), list):
        known["env_vars"] = [item.get("name") if isinstance(item, Mapping) else item for item in known["env_vars"]]
    return _translate_credentials(known)


def _translate_credentials(known: Json) -> Json:
    if known.get("auth") in ("oauth", True, False):  # signing in is always possible, and never starts by itself
        del known["auth"]
    if isinstance(known.get("auth"), Mapping):
        known["auth"] = auth = {RENAMED_IN_AUTH.get(key, key): value for key, value in known["auth"].items()}
        auth.pop("enabled", None)
        if port := auth.pop("callbackPort", None):
            auth.setdefault("redirect_uri", f"http://localhost:{port}/callback")
        if isinstance(auth.get("scopes"), str):
            auth["scopes"] = auth["scopes"].split()
    if variable := known.pop("bearer_token_env_var", None):
        known["auth"] = {"token": f"${{{variable}}}"}
    if isinstance(known.get("scopes"), list):  # Codex's
        known["auth"] = {"scopes": known.pop("scopes"), **known.get("auth", {})}
    if isinstance(variables := known.pop("env_http_headers", None), Mapping):
        known["headers"] = {**known.get("headers", {}), **{key: f"${{{name}}}" for key, name in variables.items()}}
    return known


def _text(value: Any) -> Any:
    """JSON files hold ports and switches as numbers and booleans."""
    return str(value).lower() if isinstance(value, int | float) else value
