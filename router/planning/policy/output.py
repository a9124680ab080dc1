"""What is taken out of all that a model, a client or a hub gets back."""

import os
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from router.core.context import Context
from router.core.repository import unquoted
from router.core.secrets import SHORTEST_IN_ENVIRONMENT, Secrets, evident, suspected, texts_in
from router.planning.plan import Step
from router.planning.policy.commands import Command, commands_in
from router.planning.policy.contents import first_lines, in_settings
from router.planning.policy.decision import paths_in, processes_of
from router.planning.policy.files import Access
from router.planning.policy.names import IGNORED, is_named_like_a_secret
from router.tools.walk import NOT_YOURS, files_in

MOST_FILES_READ = 500
_VALUE = re.compile(r"""(?<=[=:])\s*["']?([^"']*[^\s"',;])""")
_SETTINGS = (".ini", ".cfg", ".conf", ".toml", ".yaml", ".yml", ".json", ".properties")
# What git puts before a file's name: a label and a tab, two letters of status, or a count.
_LISTED_BY_GIT = re.compile(r"(?P<label>[^\t]*\t(?:[a-z ]+: +)?|[ MTADRCU?!]{2} | +\d+ | \w+ mode \d+ )?(?P<names>.+)")


def for_program(value: Any, secrets: Secrets, context: Context, said: Any = None) -> Any:
    """Also without keys, and the secrets in the project's `.env` files, which a test or a log may repeat.

    `said` is what the program itself sent. That comes back as it was, or the mask would confirm a guess.
    """
    own = "\n".join(texts_in(said))
    found = [*in_settings(context), *(secret for text in texts_in(value) for secret in evident(text))]
    return Secrets([*secrets, *(secret for secret in found if secret not in own)]).redact(value)


def without_guarded(step: Step, output: Any) -> Any:
    """A program's step may list guarded files, or quote them as a linter does. The person's is left as it is."""
    if step.call.caller is None or not (text := "\n".join(texts_in(output))):
        return output
    access, context, hidden = Access(step.call.scope, step.call.caller), step.call.scope.context, set[str]()
    steps = list(step.with_inner)
    if any(one.capability.runs_project_code for one in steps):
        named = {access.located(path) for one in steps for path in paths_in(one.call)}  # the person has allowed these
        hidden.update(_guarded_contents(text, context.code_root.resolve(), named, access))
    for one in steps:
        for process, line in processes_of(one):
            for command in commands_in(process, line, one.effect):
                hidden.update(_guarded_names(command, text, process.cwd, context, access))
    own = "\n".join(texts_in([one.parameters for one in steps]))
    return Secrets(words=(one for one in hidden if one not in own)).redact(output) if hidden else output


def _guarded_contents(text: str, root: Path, allowed: set[Path], access: Access) -> Iterator[str]:
    """Of files that are named like secrets, of ignored settings, and of any guarded file that the text names."""
    files = (file for place in access.withheld(root) for file in _files_to_read(place, text))
    for path in islice((file for file in files if file not in allowed), MOST_FILES_READ):
        is_secret = any(map(is_named_like_a_secret, path.relative_to(root).parts))
        if is_secret or path.name in text or (path.suffix in _SETTINGS and access.objection(path) == IGNORED):
            for line in map(str.strip, first_lines(path)):
                parts = [line, *(_VALUE.findall(line) if is_secret else suspected(line))]
                yield from (part for part in parts if len(part) >= SHORTEST_IN_ENVIRONMENT and part in text)


def _files_to_read(place: Path, text: str) -> Iterable[Path]:
    """What a traceback quotes of installed dependencies is no secret."""
    if place.is_file():
        return [place]
    if place.name in NOT_YOURS or place.is_symlink() or not os.access(place, os.R_OK | os.X_OK):
        return []
    if is_named_like_a_secret(place.name):
        return map(Path, files_in(str(place)))
    named = set(re.findall(rf"{re.escape(place.name)}/([^\n:\"'(,]+)", text))
    return [place / name for name in named if os.path.isfile(place / name) and "site-packages" not in name]


def _guarded_names(command: Command, text: str, cwd: Path, context: Context, access: Access) -> Iterator[str]:
    """As they are spelt in the text."""
    does = command.form and command.form.does
    if does == "listing":
        for folder in (cwd / word for word in [*command.operands, *command.separated] or ["."]):
            yield from access.guarded_among(os.listdir(folder), folder) if folder.is_dir() else ()
    elif does == "contents":  # of a folder, `git show HEAD:conf` prints the names
        root = context.repo_root or cwd
        for word in command.operands:
            name, listing = word.partition(":")[2], text.partition(f"tree {word}\n\n")[2]
            folder = cwd / name if name.startswith(("./", "../")) else root / name
            entries = {os.path.relpath(folder / one, root): one.rstrip("/") for one in listing.split("\n") if one}
            yield from (entries[one] for one in access.guarded_among(entries, root))
    elif does == "history" and _lists_files(command):
        root, spellings = context.repo_root or cwd, dict[str, str]()
        for found in filter(None, map(_LISTED_BY_GIT.fullmatch, re.split("[\n\0]", text))):
            for spelt in re.split(" -> |\t", found["names"]):
                name = unquoted(spelt)
                place = cwd / name if name.startswith("../") or os.path.lexists(cwd / name) else root / name
                if found["label"] or " " not in name or os.path.lexists(place):
                    spellings[os.path.relpath(place, root)] = spelt
        inside = [name for name in spellings if name != "." and not name.startswith("..")]
        yield from (spellings[name] for name in access.guarded_among(inside, root))


def _lists_files(command: Command) -> bool:
    by_option = any(option.startswith(("--name-", "--summary")) for option in command.options)
    return by_option or command.name in ("git status", "git ls-files")
