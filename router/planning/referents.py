"""What "it", "them" and "the other file" stand for: what the last turn made, found or named. Older is a guess."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import takewhile

from router.catalog.parameters import Parameter
from router.core.errors import RouterError
from router.core.secrets import texts_in
from router.core.text import spaced
from router.core.types import Effect, Status
from router.intent.parameters.values import exists, is_branch
from router.intent.pointers import (
    FILE_NOUNS,
    FOLDER_NOUNS,
    PATH_NOUNS,
    Pointer,
    is_name,
)
from router.intent.tokens import key_of
from router.planning.amendments import (
    is_input,
    is_target,
)
from router.planning.edits import words_of
from router.planning.scope import Scope
from router.store.conversation import Exchange

TEXT = "text"
OFFERED = 4
REF_FORMATS = ("branch", "revision")
ID_NAMES = ("id", "index", "number")


@dataclass(frozen=True)
class Referent:
    things: Sequence[str]
    turn: Exchange
    noun: str | None = None
    """What kind of name they are, or `TEXT`. None for paths."""
    sources: Sequence[str] = ()
    """What they were made from, which "it" could mean too."""
    within: str | None = None
    """For a name or a text: the file or folder that it was looked for in."""
    is_guess: bool = False

    @property
    def wordings(self) -> list[str]:
        """Of the first thing. The reader needs only one to tell which parameter takes them."""
        if self.noun is None:
            return [_as_path(self.things[0])]
        said = quoted(self.things[0])
        return [*([f"{said} in {_as_path(self.within)}"] if self.within else []), f"{self.noun} {said}", said]

    def suits(self, parameter: Parameter) -> bool:
        if self.noun is None:
            return parameter.type == "path" or (is_name(parameter) and parameter.is_list and parameter.required)
        if self.noun == TEXT:
            return parameter.format == "text" and parameter.required
        is_number = parameter.type == "integer" and self.things[0].isdecimal()
        return is_number or (is_name(parameter) and parameter.type != "path")

    def listed(self, joint: str = "and") -> str:
        shown = [f"`{one}`" for one in self.things[:OFFERED]]
        *first, last = [*shown, f"{len(self.things) - OFFERED:,} more"] if len(self.things) > OFFERED else shown
        return f"{', '.join(first)} {joint} {last}" if first else last


def referents(
    pointer: Pointer, turns: Sequence[Exchange], scope: Scope, *, is_correction: bool
) -> Iterator[list[Referent]]:
    """For each turn that has any of the pointer's kind, the latest first."""
    of_turns = (
        [_of_kind(one, pointer, scope) for one in (*_paths(turn, scope, is_correction), *_names(turn, scope))]
        for turn in takewhile(lambda one: not one.asked_model and one.found != [], turns)
    )
    known = [found for some in of_turns if (found := [one for one in some if one.things])]
    for number, found in enumerate(known):
        turn = found[0].turn
        # These two compare with other turns by their nature, and so reach back without guessing.
        if pointer.is_other:
            present = {thing for one in known[0] for thing in one.things}
            found = [replace(one, things=[thing for thing in one.things if thing not in present]) for one in found]
        elif pointer.place is not None:
            found = [replace(one, things=one.things[pointer.place :][:1]) for one in found if len(one.things) > 1]
        elif pointer.is_plural and len(found[0].things) == 1 and turn.found is None:
            found[0] = _with_same_before(found[0], [some[0] for some in known[number + 1 :]])
        if pointer.is_plural and not pointer.is_other and turn is not turns[0]:  # "those" is no one older branch
            found = [one for one in found if one.noun is None or len(one.things) > 1]
        is_latest = turn is turns[number if pointer.is_other or pointer.place is not None else 0]
        is_guess = turn.is_typed or turn.status == Status.UNSURE or not is_latest
        yield [replace(one, is_guess=one.is_guess or is_guess) for one in found if one.things]


def _with_same_before(referent: Referent, earlier: Sequence[Referent]) -> Referent:
    """After "stage a.txt" and "b.txt too", "them" may be both."""

    def kind(one: Referent) -> object:
        return one.noun, [step.capability for step in one.turn.steps]

    same = [referent, *takewhile(lambda one: kind(one) == kind(referent), earlier)]
    things = list(dict.fromkeys(thing for one in reversed(same) for thing in one.things))
    return replace(referent, things=things, is_guess=True)


def _paths(turn: Exchange, scope: Scope, is_correction: bool) -> Iterator[Referent]:
    """What it made, what it found or worked on, and where it put that. A correction is about what it worked on."""
    targets = {
        os.path.normpath(path)
        for step in turn.steps
        if step.effect != Effect.SAFE and (capability := scope.catalog.capabilities.get(step.capability))
        for name in capability.parameters
        if is_target(name, capability.parameters)
        for path in texts_in(step.parameters.get(name))
    }
    paths = [word for word in _typed_words(turn) if word.strip("./") and exists(word, scope.context)] or turn.paths
    made, inputs = turn.existing(turn.made), [one for one in paths if one not in targets]
    first = [Referent(made, turn, sources=inputs), Referent(inputs, turn)]
    yield from reversed(first) if is_correction else first
    yield Referent([one for one in paths if one in targets], turn)


def _names(turn: Exchange, scope: Scope) -> Iterator[Referent]:
    """The branches, keys, containers and so on that it was about, and the text that it looked for."""
    yield Referent([word for word in _typed_words(turn) if is_branch(word, scope.context)], turn, "branch")
    for step in reversed(turn.steps):
        capability = scope.catalog.capabilities.get(step.capability)
        parameters, is_read = capability.parameters if capability else {}, step.effect == Effect.SAFE
        inputs = texts_in([step.parameters.get(name) for name, one in parameters.items() if is_input(one)])
        within = next(inputs, None)
        for number, (name, one) in enumerate(parameters.items()):
            is_id = one.type == "integer" and spaced(name).endswith(ID_NAMES)
            is_main = number == 0 or one.required or one.format in REF_FORMATS
            if not is_main or (value := step.parameters.get(name)) in (None, [], ""):
                continue
            things = list(map(str, value if isinstance(value, list) else [value]))
            if is_branch(things[0], scope.context) and one.type == "string" and is_name(one):
                yield Referent(things, turn, "branch")
            elif is_id or (is_name(one) and one.type != "path"):
                words = [word for word in spaced(name).split() if word not in ("name", *ID_NAMES)]
                noun = (words or spaced(step.capability).split())[-1]
                # A change that didn't run may never have made what it names.
                yield Referent(things, turn, noun, within=within, is_guess=not is_read and step.exit_code != 0)
            elif one.format == "text" and is_read:
                yield Referent(things, turn, TEXT, within=within)


def _typed_words(turn: Exchange) -> list[str]:
    with suppress(RouterError):
        return list(dict.fromkeys(words_of(turn.text)[1:])) if turn.is_typed else []
    return []


def _of_kind(referent: Referent, pointer: Pointer, scope: Scope) -> Referent:
    """With only the things of the kind that the pointer says, if it says one."""
    noun, cwd = key_of(pointer.noun) if pointer.noun else None, scope.context.cwd

    def kept(things: Sequence[str]) -> list[str]:
        if referent.noun is not None:
            return list(things) if noun in (None, key_of(referent.noun)) else []
        paths = [f"./{one}" if one[0] in "-~" else one for one in things if noun is None or noun in PATH_NOUNS]
        return [one for one in paths if noun not in (FILE_NOUNS if os.path.isdir(cwd / one) else FOLDER_NOUNS)]

    return replace(referent, things=kept(referent.things), sources=kept(referent.sources))


def quoted(thing: str) -> str:
    return thing if re.fullmatch(r"[\w./@:~^-]+", thing) else '"{}"'.format(thing.replace('"', '\\"'))


def _as_path(path: str) -> str:
    return quoted(f"./{path}" if path.isalpha() else path)
