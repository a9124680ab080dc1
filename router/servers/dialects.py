"""Other clients' words for a server's settings, so that an entry can be pasted in as it is."""

from collections.abc import Mapping
from typing import Any

from router.core.types import Json

RENAMED = {
    "serverUrl": "url",
    "httpUrl": "url",
    "transport": "type",
    "transportType": "type",
    "envFile": "env_file",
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
}
# Another client's standing approvals are not the router's.
IGNORED = {"alwaysAllow", "autoApprove", "trust", "name", "icon", "version", "gallery", "dev", "source", "required"}
TYPES = {"streamable-http": "http", "streamable_http": "http", "streamableHttp": "http", "local": "stdio"}


def translate(entry: Mapping[str, Any]) -> Json:
    """Keys that no known client uses are kept, so that a misspelt one is reported."""
    known = {RENAMED.get(key, key): value for key, value in entry.items() if key not in IGNORED and value is not None}
    if isinstance(known.get("type"), str):
        known["type"] = TYPES.get(known["type"], known["type"])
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
    if known.get("auth") == "oauth":  # which is tried anyway
        del known["auth"]
    if isinstance(known.get("auth"), Mapping):
        known["auth"] = {RENAMED_IN_AUTH.get(key, key): value for key, value in known["auth"].items()}
    if variable := known.pop("bearer_token_env_var", None):
        known["auth"] = {"token": f"${{{variable}}}"}
    if isinstance(variables := known.pop("env_http_headers", None), Mapping):
        known["headers"] = {**known.get("headers", {}), **{key: f"${{{name}}}" for key, name in variables.items()}}
    return known


def _text(value: Any) -> Any:
    """JSON files hold ports and switches as numbers and booleans."""
    return str(value).lower() if isinstance(value, int | float) else value
