"""Tells of the mistakes in a file all at once, and then not again until the file changes."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

from router.catalog.layers import Site
from router.cli.invocation import Invocation
from router.core.errors import RouterError
from router.core.watch import stamp
from router.store.json_file import JsonFile

MAX_WARNINGS = 20
MAX_REMEMBERED = 200


def reviewed(
    problems: Sequence[RouterError], invocation: Invocation, *, as_if_trusted: bool = False
) -> list[RouterError]:
    """The problems with a corrected line each, and any further mistake that they hide."""
    if not problems:
        return []
    router = invocation.router
    found = router.runtime.loader.review(Site.of(router.context(), router.runtime.home), as_if_trusted=as_if_trusted)
    # The review reads only files, and a server's tools can bring a mistake to light, or explain one away.
    known, files = set(map(str, found)), set(map(_file, problems))
    return [*(one for one in found if _file(one) in files), *(one for one in problems if str(one) not in known)]


def warn_once(problems: Sequence[RouterError], invocation: Invocation) -> None:
    if not problems:
        return
    store = JsonFile(invocation.router.runtime.home.state / "warned.json", {"files": dict})
    told, digests = store.read().get("files", {}), _digests(problems)
    if not (news := {name: digest for name, digest in digests.items() if told.get(name) != digest}):
        return
    terminal, errors = invocation.terminal, reviewed([one for one in problems if _file(one) in news], invocation)
    for error in errors[:MAX_WARNINGS]:
        terminal.report(error, "warning")
    more = f"and {len(errors) - MAX_WARNINGS} more; " if len(errors) > MAX_WARNINGS else ""
    terminal.say(terminal.paint(f"{more}this is said once, and `router capabilities check` says it again", "dim"))
    with suppress(RouterError), store.edit() as content:  # where it can't be saved, it is said each time
        others = [one for one in content.get("files", {}).items() if one[0] not in news]
        content["files"] = dict(others[-MAX_REMEMBERED:]) | news


def _digests(problems: Sequence[RouterError]) -> dict[str, str]:
    """A hash of each file's state and messages. A change elsewhere can break a file anew."""
    messages = defaultdict(list)
    for problem in problems:
        messages[_file(problem)].append(str(problem))
    return {name: hashlib.sha256(ascii((stamp(name), said)).encode()).hexdigest() for name, said in messages.items()}


def _file(error: RouterError) -> str:
    return str(error.where.path) if error.where else ""
