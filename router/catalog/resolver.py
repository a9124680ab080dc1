"""The one resolver of references."""

from pathlib import Path

from router.catalog.catalog import Catalog
from router.core.errors import ExitCode, RouterError
from router.core.home import Home
from router.core.references import inside


def resolve(catalog: Catalog, home: Home, scheme: str, target: str) -> Path:
    """The path that `@scheme://target` stands for. It need not exist, and can't leave its root."""
    if scheme == "tool":
        return Path(catalog.require("tools", target).path)
    if scheme == "skill":
        name, _, relative = target.partition("/")
        root = Path(catalog.require("skills", name).home)
    else:
        root, relative = home.config if scheme == "user" else catalog.project, target
    if "\0" not in relative and (path := inside(root, relative)):
        return path
    hint = "a reference can't use `..`, a leading `/` or a link to get out"
    raise RouterError(f"`@{scheme}://{target}` is outside {root}", hint=hint, exit_code=ExitCode.REFUSED)
