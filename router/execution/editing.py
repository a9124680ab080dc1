"""Lets the person edit a step at a question: the command line of a script, or else the values."""

import json
import re
import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from rapidfuzz.distance import Levenshtein

from router.core.errors import RouterError
from router.core.templates import as_text
from router.core.terminal import Capture, Terminal
from router.core.text import parse_assignments
from router.core.types import Json
from router.execution.routes.script import OWN_PYTHON, ScriptRoute
from router.intent.analysis import Intent
from router.planning.edits import Edited, Line, flagged, words_of
from router.planning.plan import Step
from router.planning.planner import Planner
from router.planning.scope import Mode

MAX_WORDS_TRACED = 12
_EDIT = re.compile(r"(\d*) ?(?:e|edit|改|修改) ?(\d*)", re.IGNORECASE)


class EditWanted(Exception):
    def __init__(self, index: int) -> None:
        self.index = index


class Editable(Capture):
    """A terminal on which `e`, or `e2` among several things, answers any question by raising `EditWanted`."""

    def __init__(self, inner: Terminal, count: int) -> None:
        super().__init__(inner, echo=(1, 2), can_ask=True)
        self.screen, self._count = inner.screen, count

    confirm = Terminal.confirm

    def ask(self, prompt: str, *, secret: bool = False) -> str | None:
        answer = super().ask(prompt, secret=secret)
        wanted = _EDIT.fullmatch((answer or "").strip())
        if wanted and 1 <= (number := int(wanted[1] or wanted[2] or 1)) <= self._count:
            raise EditWanted(number - 1)
        return answer

    def hint(self, more: str = "") -> str:
        keys = "e edits it" if self._count == 1 else f"e1 to e{self._count} edit one"
        return self.paint(f"  ({keys}{more})", "dim")


def can_edit(steps: Sequence[Step], terminal: Terminal) -> bool:
    """What a program asks for is allowed or refused as it stands."""
    is_own = all(step.call.caller is None for step in steps)
    return is_own and (terminal.screen.stdin_tty or terminal.screen.stderr_tty) and any(map(_has_text, steps))


def edit(step: Step, planner: Planner, terminal: Terminal) -> Intent:
    """An empty line, or the end of input, leaves the step as it was. A mistake is reported, and edited again."""
    route = _editable_route(step)
    text = route.command if route else _assignments(step)
    if not route:
        names = ", ".join(step.capability.parameters) or "no values"
        terminal.say(terminal.paint(f"{step.capability.id} takes {names}; write each as NAME=VALUE", "dim"))
    typed: str | None = text
    while (typed := terminal.edit("edit: ", typed or "")) and typed.strip() != text.strip():
        try:
            return _with_command(step, route, typed.strip(), planner) if route else _with_values(step, typed, planner)
        except RouterError as error:
            terminal.report(error)
    return step.intent


def _has_text(step: Step) -> bool:
    """Of the router's own programs, only the values are worth editing."""
    route = _editable_route(step)
    return bool(step.capability.parameters or (route and not OWN_PYTHON.match(route.command)))


def _editable_route(step: Step) -> ScriptRoute | None:
    """A line with a secret can't be shown, and one with a value still to be asked for isn't whole."""
    route = step.route
    if not isinstance(route, ScriptRoute) or step.missing or step.call.scope.secrets.are_in(route.command):
        return None
    with suppress(RouterError):
        words_of(route.command)
        return route
    return None


def _shown(step: Step) -> Json:
    return {name: value for name, value in step.parameters.items() if not step.call.scope.secrets.are_in(value)}


def _assignments(step: Step) -> str:
    words = []
    for name, value in _shown(step).items():
        is_plain_list = isinstance(value, list) and len(value) > 1 and all(isinstance(item, str) for item in value)
        texts = (
            value if is_plain_list else [json.dumps(value, ensure_ascii=False) if isinstance(value, list) else value]
        )
        words += [f"{name}={shlex.quote(as_text(text))}" for text in texts]
    return " ".join([*words, *(f"{name}=" for name in step.missing)])


def _with_values(step: Step, typed: str, planner: Planner) -> Intent:
    """A secret, which wasn't shown, stays unless it is given anew."""
    try:
        given = parse_assignments(shlex.split(typed))
    except ValueError:
        raise RouterError("a quote is not closed") from None
    given = {name: value for name, value in given.items() if value != "" or step.parameters.get(name) == ""}
    hidden = {name: value for name, value in step.parameters.items() if name not in _shown(step)}
    return _plain(step, hidden | planner.intent(step.capability.id, given).parameters)


def _with_command(step: Step, route: ScriptRoute, typed: str, planner: Planner) -> Intent:
    """Where the capability itself can make that line, only its values change, and it keeps its preview and undo."""
    wanted, earlier = words_of(typed), step.intent.line if isinstance(step.intent, Edited) else None
    if earlier and not earlier.original:
        return Edited(step.capability.id, 1.0, step.intent.text, {"command": typed}, line=replace(earlier, text=typed))
    values, made = _traced(step, wanted, planner)
    # Quotes decide what a shell expands, and equal words don't show them.
    if _in_order(words_of(made)) == _in_order(wanted) and _expanding(made) == _expanding(typed):
        return _plain(step, values)
    inherited = step.call.scope.context.command_env
    env = {name: value for name, value in route.process.env.items() if inherited.get(name) != value}
    line = earlier or Line(typed, route.command, route.process.cwd, env, step.parameters)
    line = replace(line, text=typed, original=made or line.original)
    return Edited(step.capability.id, 1.0, step.intent.text, values, line=line)


def _in_order(words: list[str]) -> list[str]:
    """With the long options of a single command last and sorted, since it seldom matters where they stand."""
    end = words.index("--") if "--" in words else len(words)
    is_single = not any(re.fullmatch(r"[|&;<>()]+", word) for word in words)
    options = sorted(word for word in words[:end] if is_single and word.startswith("--"))
    return [*(word for word in words[:end] if word not in options), *options, *words[end:]]


def _distance(made: list[str], wanted: list[str]) -> int:
    """An option and its value count apart, so that `-m text` is near `--message=text`."""
    one, other = (
        [part for word in words for part in (word.split("=", 1) if word.startswith("--") else [word])]
        for words in (made, wanted)
    )
    unshared = (Counter(one) - Counter(other)) + (Counter(other) - Counter(one))
    return unshared.total() + Levenshtein.distance(_in_order(made), _in_order(wanted))


def _expanding(line: str) -> list[str]:
    unquoted = re.sub(r"""\\.|'[^']*'|"((?:\\.|[^"\\])*)\"""", lambda found: re.sub(r"[^$`]", "", found[1] or ""), line)
    return re.findall(r"[$`*?~\[{#|&;<>()\n]", unquoted)


def _plain(step: Step, values: Json) -> Intent:
    return Intent(step.capability.id, 1.0, step.intent.text, values)


def _traced(step: Step, wanted: list[str], planner: Planner) -> tuple[Json, str]:
    """The values that bring the capability's own command nearest to these words, and that command."""

    def trial(values: Json) -> tuple[int, str, Json]:
        with suppress(RouterError):
            made = planner.step(_plain(step, values), Mode.LATER)
            if isinstance(made.route, ScriptRoute) and not (made.missing or made.selection.dropped):
                return _distance(words_of(made.route.command), wanted), made.route.command, values
        return len(wanted) + 1000, "", values

    best = trial(step.parameters)
    while best[0]:
        new = [word for word in wanted if word not in words_of(best[1])][:MAX_WORDS_TRACED]
        nearest = min(map(trial, _variations(step, best[2], new, planner)), key=lambda one: one[0], default=best)
        if nearest[0] >= best[0]:
            break
        best = nearest
    return best[2], best[1]


def _variations(step: Step, values: Json, words: list[str], planner: Planner) -> Iterator[Json]:
    """Each differs in one value. Those that were said come first, and win a tie."""
    parameters = planner.capability(step.capability.id).parameters
    texts = [word.partition("=")[2] or word.lstrip("-") if word.startswith("-") else word for word in words]
    texts += [number for word in words for number in re.findall(r"\d+$", word)]
    for name in sorted(parameters, key=lambda name: name not in values):
        parameter, now = parameters[name], values.get(name)
        tries: list[Any] = [value for _, value in flagged(parameter)] or (
            [True] if parameter.type == "boolean" else texts
        )
        if isinstance(now, list):
            tries = [*tries, *([*now, text] for text in texts), *([x for x in now if x != item] for item in now)]
        for value in () if parameter.secret else tries:
            with suppress(RouterError):
                yield values | planner.intent(step.capability.id, {name: value}).parameters
        if name in values:
            yield {key: value for key, value in values.items() if key != name}
