"""Listening, and how an address is reached from the request's environment, which isn't the resident process's."""

import os
import socket
from collections.abc import Mapping
from dataclasses import dataclass
from ipaddress import ip_address
from typing import Any, Self
from urllib.parse import urlsplit

from router.core.errors import RouterError


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        reason = os.strerror(error.errno).lower() if error.errno and error.errno > 0 else f"`{host}` is unknown"
        hint = "choose another with `--port`" if is_loopback(f"//{host}") else "check `--host` and `--port`"
        raise RouterError(f"can't listen on port {port}: {reason}", hint=hint) from None
    # Accepted sockets inherit this. Without it, each answer waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def bears(authorization: str, token: str) -> bool:
    """Whether an Authorization header holds the token. The time taken says nothing of it."""
    from hmac import compare_digest

    scheme, _, given = authorization.partition(" ")
    return scheme.lower() == "bearer" and compare_digest(given.encode("latin-1"), token.encode())


@dataclass(frozen=True)
class Network:
    proxy: str | None
    certificate_file: str | None
    certificate_folder: str | None

    @classmethod
    def of(cls, url: str, environment: Mapping[str, str]) -> Self:
        from urllib.request import proxy_bypass_environment  # type: ignore[attr-defined]

        env, parts = {name.lower(): value for name, value in environment.items()}, urlsplit(url)
        is_direct = is_loopback(url) or proxy_bypass_environment(parts.hostname or "", {"no": env.get("no_proxy", "")})
        proxy = None if is_direct else env.get(f"{parts.scheme}_proxy") or env.get("all_proxy")
        return cls(proxy or None, env.get("ssl_cert_file") or None, env.get("ssl_cert_dir") or None)

    def client_options(self) -> dict[str, Any]:
        """For an httpx2 client."""
        import ssl

        options: dict[str, Any] = {"proxy": self.proxy, "trust_env": False}
        if self.certificate_file or self.certificate_folder:
            options["verify"] = ssl.create_default_context(cafile=self.certificate_file, capath=self.certificate_folder)
        return options
