"""A server as it is configured, and as one request sees it."""

import hashlib
import os
import shutil
from collections.abc import Mapping
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from router.core.context import Context
from router.core.model import Many, Model
from router.core.secrets import (
    SECRET_SETTING,
    SECRETS_IN_ADDRESS,
    SHORTEST_IN_ENVIRONMENT,
    Secrets,
    is_secret_setting,
    suspected,
)
from router.core.toolchains import SCRIPT_SUFFIXES
from router.core.types import Effect
from router.servers.dialects import translate
from router.servers.errors import NotStarted
from router.servers.variables import Expander

# What any program needs to find its tools, speak the user's language and reach the network. Variables that differ
# from one terminal to the next, such as TERM, are left out, since each difference costs another process.
INHERITED = (
    *("HOME", "LOGNAME", "USER", "SHELL", "PATH", "TMPDIR", "TZ", "LANG", "LC_ALL", "LC_CTYPE"),
    *("XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR", "DISPLAY", "WAYLAND_DISPLAY"),
    *("HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY", "http_proxy", "https_proxy", "all_proxy", "no_proxy"),
    *("SSL_CERT_FILE", "SSL_CERT_DIR", "REQUESTS_CA_BUNDLE", "NODE_EXTRA_CA_CERTS", "SSH_AUTH_SOCK"),
)

Pairs = tuple[tuple[str, str], ...]


class Auth(Model):
    """Without any of these, `router mcp login` registers the router with the server's OAuth provider."""

    token: str | None = Field(None, description="A bearer token, best given as `${VARIABLE}`.", repr=False)
    client_id: str | None = Field(None, description="For an OAuth provider that registers its clients by hand.")
    client_secret: str | None = Field(None, repr=False, description="That client's secret.")
    issuer: str | None = Field(None, description="The provider. By default it is found at the first sign-in, and kept.")
    redirect_uri: str | None = Field(None, description="The redirect address registered for that client.")
    grant: Literal["client_credentials"] | None = Field(None, description="Sign in as the client, with no browser.")
    scopes: Many[str] = Field((), description="The scopes to ask for.")


class ServerConfig(Model):
    command: str | None = Field(None, description="A local program. No shell sees it.")
    args: Many[str] = Field((), repr=False, description="Its arguments.")
    env: dict[str, str] = Field(
        {},
        repr=False,
        description="Variables to set. Otherwise it gets only home, path, locale, proxies, certificates, display and "
        "SSH agent.",
    )
    env_vars: Many[str] = Field((), description="Variables to pass on, where they are set.")
    env_file: str | None = Field(None, description="A file of NAME=value lines.")
    cwd: str | None = Field(
        None, description="Where it runs. The default is your home folder, or the project that defines it."
    )
    roots: Many[str] = Field(
        (),
        description="Folders that it is told to work in. Many servers use them in place of those in `args`. With "
        "`scope: project` and no folder in `args`, the default is the project.",
    )
    url: str | None = Field(None, repr=False, description="A remote server's address.")
    headers: dict[str, str] = Field({}, repr=False, description="HTTP headers for it.")
    type: Literal["stdio", "http", "sse"] | None = Field(
        None, description="Without it, a `url` is tried as streamable HTTP, then as SSE."
    )
    auth: Auth = Field(default_factory=Auth.model_construct, description="How to sign in.")
    description: str = Field("", description="A note on what it is for.")
    disabled: bool = Field(False, description="Turns it off.")
    scope: Literal["user", "project"] = Field("user", description="`project` runs one process in each project's root.")
    timeout: float = Field(120, gt=0, description="Seconds for a call, without the time spent answering its questions.")
    startup_timeout: float = Field(10, gt=0, description="Seconds that a request waits for the server to start.")
    idle_timeout: float = Field(900, gt=0, description="Seconds without a call before the server is closed.")
    effects: dict[str, Effect] = Field(
        {}, description="The effect of tools, by name or glob. It can make a map stricter, and never milder."
    )
    trust_read_only: bool | None = Field(None, description="Whether tools that it marks read-only run unasked.")
    expose: bool = Field(
        True,
        description="False leaves its unmapped tools to `router call`. A built-in that is always there, such as "
        "`browser.open`, still uses a server that is named like its kind.",
    )
    enabled_tools: Many[str] = Field(("*",), description="Globs of the unmapped tools that can be asked for or called.")
    disabled_tools: Many[str] = Field((), description="Globs of tools to turn off.")

    @model_validator(mode="before")
    @classmethod
    def _from_other_clients(cls, value: Any) -> Any:
        return translate(value) if isinstance(value, Mapping) else value

    @model_validator(mode="after")
    def _is_reachable(self) -> Self:
        if not self.disabled and bool(self.command) == bool(self.url):
            raise ValueError("a server needs either `command` or `url`")
        return self

    def effect_of(self, tool: str) -> Effect | None:
        """Of its `effects`, a tool's own name counts first, and then the longest glob."""
        globs = [glob for glob in self.effects if fnmatchcase(tool, glob)]
        return self.effects[max(globs, key=lambda glob: (glob == tool, len(glob)))] if globs else None


@dataclass(frozen=True, repr=False)
class Server:
    """A `ServerConfig` with one request's variables filled in. Equal servers share a connection."""

    name: str
    config: ServerConfig = field(compare=False)
    argv: tuple[str, ...] = ()
    env: Pairs = ()
    inherited: Pairs = ()
    cwd: str = "/"
    url: str | None = None
    headers: Pairs = ()
    type: str | None = None
    auth: Auth | None = None
    roots: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()
    """The variables and files that its settings name, and that don't exist."""
    secrets: frozenset[str] = field(default=frozenset(), compare=False)

    def __repr__(self) -> str:
        return f"Server({self.name!r})"

    @property
    def environment(self) -> dict[str, str]:
        return dict(self.inherited + self.env)

    @property
    def has_credentials(self) -> bool:
        return any(SECRET_SETTING.search(name) for name, _ in self.headers)

    @cached_property
    def program(self) -> str | None:
        return shutil.which(self.argv[0], path=self.environment.get("PATH", os.defpath)) if self.argv else None

    @cached_property
    def identity(self) -> str:
        """A hash of the settings that decide which tools it has. It gives no secret away."""
        settings = (self.name, self.program, self.argv, self.env, self.cwd, self.url, self.headers, self.type)
        return hashlib.sha256(repr(settings + self.roots).encode()).hexdigest()[:32]

    @cached_property
    def files(self) -> list[str]:
        """Its program, and the scripts that this runs."""
        scripts = [os.path.join(self.cwd, word) for word in self.argv[1:] if word.endswith(SCRIPT_SUFFIXES)]
        return [self.program, *scripts] if self.program else scripts

    @cached_property
    def stamp(self) -> str:
        """Changes when the program is upgraded, or the script that it runs is edited."""
        files = [os.stat(path) for path in self.files if os.path.exists(path)]
        return " ".join(f"{file.st_ino}:{file.st_mtime_ns}" for file in files)

    def check(self) -> None:
        """Raise `NotStarted` if the settings alone show that it can't start."""
        if self.config.disabled:
            raise NotStarted(f"server `{self.name}` is disabled", hint="remove `disabled: true` from its entry")
        if self.missing:
            raise NotStarted(f"server `{self.name}` needs {self.missing[0]}", hint="provide it, and try again")
        if self.url is not None and not self.url.lower().startswith(("http://", "https://")):
            raise NotStarted(f"the url of server `{self.name}` must start with http:// or https://")
        if self.argv and self.program is None:
            raise NotStarted(
                self.redact(f"server `{self.name}` needs `{self.argv[0]}`, which was not found"),
                hint="put its arguments under `args`" if " " in self.argv[0] else "install it, or mend `command`",
            )

    def redact(self, text: str) -> str:
        """For messages that are cached, and so outlive the request's own secrets."""
        return str(Secrets(self.credentials).redact(text))

    @cached_property
    def credentials(self) -> list[str]:
        """The secrets in its settings, written out or taken from variables."""
        options = [(word, value) for word, value in pairwise(self.argv) if word[:1] == "-" and value[:1] not in "-/"]
        options = [*(pair for pair in options if "=" not in pair[0]), *(word.partition("=")[::2] for word in self.argv)]
        settings = (*self.env, *self.headers, *options)
        named = [value.split()[-1] for name, value in settings if is_secret_setting(name) and value.strip()]
        words = [*self.argv[1:], *(value for _, value in self.env)]
        in_url = ["".join(groups) for groups in SECRETS_IN_ADDRESS.findall(self.url or "")]
        in_url += [groups[0] for word in words for groups in SECRETS_IN_ADDRESS.findall(word)]
        found = {*self.secrets, *named, *in_url, *(secret for word in words for secret in suspected(word))}
        return [secret for secret in found if len(secret) >= SHORTEST_IN_ENVIRONMENT]


def resolve(name: str, config: ServerConfig, context: Context, root: Path | None = None) -> Server:
    """Fill in a server's variables. `root` is the project that defines it. `Server.check` reports unset ones."""
    expand = Expander(context, root)
    folder = context.project_root if config.scope == "project" else root or expand.home
    cwd = os.path.join(folder, expand.path(config.cwd)) if config.cwd else str(folder)
    argv = [expand.path(word) for word in (config.command, *config.args)] if config.command else []
    if argv and "/" in argv[0]:
        argv[0] = os.path.join(cwd if config.cwd else root or context.cwd, argv[0])
    env = expand.env_file(config.env_file, cwd) if config.env_file else {}
    env |= {key: context.env[key] for key in config.env_vars if key in context.env}
    env |= {key: expand.path(value) for key, value in config.env.items()}
    headers = {key: expand.text(value) for key, value in config.headers.items()}
    if config.auth.token:
        headers["Authorization"] = f"Bearer {expand.text(config.auth.token)}"
    url = expand.text(config.url) if config.url else None
    roots = [os.path.join(cwd, expand.path(one)) for one in config.roots]
    auth = _filled(config.auth, expand) if config.auth.model_fields_set else None
    return Server(
        name,
        config,
        argv=tuple(argv),
        env=tuple(env.items()),
        inherited=tuple((key, context.env[key]) for key in INHERITED if key in context.env),
        cwd=cwd,
        url=url,
        headers=tuple(headers.items()),
        type=config.type,
        auth=auth,
        roots=tuple(map(os.path.abspath, roots)) or _default_roots(config, argv, cwd, context),
        missing=tuple(expand.missing),
        secrets=frozenset(expand.secrets),
    )


def _default_roots(config: ServerConfig, argv: list[str], cwd: str, context: Context) -> tuple[str, ...]:
    """The project, for `scope: project` with no folder in `args`. Servers let roots override those folders."""
    if config.scope != "project" or not argv:
        return ()
    has_folders = any(word and os.path.isdir(os.path.join(cwd, word.rpartition("=")[2])) for word in argv[1:])
    return () if has_folders else (str(context.project_root),)


def _filled(auth: Auth, expand: Expander) -> Auth:
    return auth.model_copy(update={key: expand.text(value) for key, value in auth if isinstance(value, str)})
