"""Saves the images and other files that a server sends. They stay out of the working folder, unless it is named."""

import base64
import mimetypes
import os
import re
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from router.core.errors import ExitCode, RouterError
from router.core.types import Json
from router.execution.results import SavedFile
from router.planning.scope import Scope


@dataclass
class Files:
    source: str
    """The tool or the server that sent them."""
    place: Path
    """A folder, or the name of a new file."""
    is_named: bool = False
    saved: list[SavedFile] = field(default_factory=list)

    @classmethod
    def of(cls, scope: Scope, source: str, default: str | None = None) -> "Files":
        """In the place that the user named, or else in `default`, or else in the router's cache."""
        place = scope.output or (scope.context.cwd / os.path.expanduser(default) if default else None)
        if place is None or not (scope.output or os.access(place if place.is_dir() else place.parent, os.W_OK)):
            return cls(source, scope.services.home.cache / "files")
        check_place(place)
        return cls(source, place, is_named=True)

    def save(self, part: Json) -> str:
        """`part` is an item of content, or a resource's contents. Returns the new file's path."""
        encoded = part.get("data", part.get("blob"))
        try:
            content = part["text"].encode(errors="replace") if encoded is None else base64.b64decode(encoded + "==")
        except ValueError:
            raise _failure(f"`{self.source}` ran, and sent a file that can't be decoded") from None
        try:
            path = self._write(content, _suffix(part))
        except OSError as error:
            raise _failure(f"`{self.source}` ran, and its file can't be saved: {error}") from None
        self.saved.append(SavedFile(path, part.get("mimeType", "")))
        return str(path)

    def _write(self, content: bytes, suffix: str) -> Path:
        if not self.is_named:
            self.place.mkdir(mode=0o700, parents=True, exist_ok=True)
        is_folder = self.place.is_dir()
        prefix = re.sub(r"\W+", "-", f"{self.source[:60]} {time.strftime('%Y%m%d-%H%M%S')} ").lstrip("-")
        descriptor, name = tempfile.mkstemp(suffix, prefix, self.place if is_folder else self.place.parent)
        try:
            with open(descriptor, "wb") as file:
                file.write(content)
        except OSError:
            os.unlink(name)
            raise
        # A second file, or one whose name was taken meanwhile, stays beside it under a name of its own.
        return Path(name) if is_folder or os.path.lexists(self.place) else Path(name).rename(self.place)


def check_place(place: Path) -> None:
    if not place.is_dir() and os.path.lexists(place):
        raise RouterError(f"{place} exists already", hint="name a new file, or a folder")
    if not place.parent.is_dir():
        raise RouterError(f"there is no folder {place.parent}")


def _suffix(part: Json) -> str:
    named = PurePosixPath(part.get("uri", "")).suffix
    suffix = mimetypes.guess_extension(part.get("mimeType", "").partition(";")[0])
    if suffix and suffix != ".bin":
        return suffix
    return named if re.fullmatch(r"\.\w{1,8}", named) else ".bin"


def _failure(message: str) -> RouterError:
    return RouterError(message, exit_code=ExitCode.FAILED)
