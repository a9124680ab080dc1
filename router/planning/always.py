"""Which steps an "always" can be said to, and holds for."""

import os
import re

from router.core.secrets import texts_in
from router.core.templates import inside
from router.core.types import Effect
from router.planning.edits import Edited
from router.planning.plan import Step
from router.planning.policy import paths_in, takes_command
from router.planning.tool_marks import is_unmarked

_LEADS_AWAY = re.compile(r"~?/|(?:.*/)?\.\.(?:/|$)")
_RUN_UNASKED = {".git", ".router"}


def fits_always(step: Step) -> bool:
    """An ordinary change, or a tool without marks, that the person asks for, with every path inside the project."""
    is_ordinary = step.effect == Effect.WRITE or is_unmarked(step.capability, step.call.scope)
    is_own = step.call.caller is None and not isinstance(step.intent, Edited)
    is_ordinary = is_ordinary and not takes_command(step.capability)  # the next command may be any other
    return is_ordinary and is_own and all(map(_stays_inside, step.with_inner))


def _stays_inside(step: Step) -> bool:
    scope, parameters = step.call.scope, step.capability.parameters
    # A placeholder in an example declares no type, so any word that leads out counts too.
    words = [value for name, value in step.parameters.items() if name in parameters and not parameters[name].format]
    for path in (*paths_in(step.call), *filter(_LEADS_AWAY.match, texts_in(words))):
        place = None if "\0" in path else inside(scope.project, scope.context.cwd / os.path.expanduser(path))
        if place is None or _RUN_UNASKED.intersection(os.path.relpath(place, scope.project.resolve()).split("/")):
            return False
    return True
