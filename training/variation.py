"""Multiplies the corpus: the same requests with other values and wording, to tools that are described otherwise."""

import re
from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from router.catalog.definitions import Capability
from router.catalog.parameters import Parameter
from router.core.text import spaced
from router.intent.features import EXAMPLES_SHOWN, Mood, Structure
from router.intent.parameters.values import HAN
from training.corpus import BUILTIN, SLOT, SPARED, Corpus, Line, Part, Tool

_CHINESE = re.compile(f"[{HAN}]")
_QUESTION = re.compile(
    r"\?$|^(?:wh|how|did|does|do (?:i|we)|is|are|was|has|have|should|would|will|can)\b|[吗？呢]$|怎么|如何|要不要",
    re.IGNORECASE,
)
_EXCLUDING = re.compile(r"(?i)exclu|except|ignor|skip|leave|keep|without")
_QUOTES = "\"'“”`"


class Variant(NamedTuple):
    parts: tuple[Part, ...]
    mood: Mood

    @property
    def text(self) -> str:
        return "".join(part.text for part in self.parts)


class Variation:
    def __init__(self, corpus: Corpus, tools: Sequence[Tool], random: Random) -> None:
        self._corpus, self._random = corpus, random
        self._values: dict[tuple[object, ...], list[str]] = defaultdict(list)
        self._extras: dict[bool, list[str]] = defaultdict(list)
        for tool in tools:
            for part in (part for line in tool.lines for part in line.parts if part.text):
                if part.name and not part.choice:
                    for key in self._keys(tool, part.name):
                        self._values[*key, _is_chinese(part.text)].append(part.text)
                elif part.is_unaccounted and len(part.text) > 6:
                    self._extras[_is_chinese(part.text)].append(part.text)
        self._strangers = [
            (name, one) for tool in tools for name, one in tool.capability.parameters.items() if not one.required
        ]
        named = (spaced(tool.capability.id.partition(".")[2]).split()[:1] for tool in tools if tool.folder == "servers")
        described = (tool.capability.description.lower().split()[:1] for tool in tools if tool.folder != "servers")
        self._verbs = {word for words in (*named, *described) for word in words} - {"the", "a", "what", "which", "who"}
        self._verbs -= {"how", "where", "when", "is", "my", "one"}
        self._orders: dict[bool, list[tuple[Tool, Line]]] = defaultdict(list)
        for tool in tools:
            for line in tool.lines:
                if not line.kind and self._is_imperative(line.text) and len(line.text) < 45:
                    self._orders[_is_chinese(line.text)] += [(tool, line)] * (4 if len(line.text) < 22 else 1)

    def chance(self, probability: float) -> bool:
        return self._random.random() < probability

    def capability(self, tool: Tool, spare: Sequence[Line]) -> Capability:
        """As someone else might have defined it. `spare` are lines that may serve as its examples."""
        one, random = tool.capability, self._random
        parameters = dict(one.parameters)
        optional = [name for name, each in parameters.items() if not each.required]
        if optional and self.chance(0.05 if tool.folder == BUILTIN else 0.25):
            del parameters[random.choice(optional)]
        if tool.folder == BUILTIN:
            examples = random.sample(one.examples, min(len(one.examples), EXAMPLES_SHOWN))
            return one.model_copy(update={"examples": tuple(examples), "parameters": parameters})
        is_own = tool.folder == "own" or (tool.folder == "programs" and self.chance(0.5))
        if not is_own and self.chance(0.3):
            taken = {word for name in one.parameters for word in spaced(name).split()}
            added = random.sample(self._strangers, min(len(self._strangers), random.randint(1, 6)))
            parameters |= {name: each for name, each in added if taken.isdisjoint(spaced(name).split())}
        is_terse = self.chance(0.5 if is_own else 0.15)
        parameters = {name: self._parameter(tool, name, each, is_terse) for name, each in parameters.items()}
        usable = [line for line in spare if all(not part.name or part.name in parameters for part in line.parts)]
        count = random.choice((1, 1, 2, 2, 3)) if self.chance(0.92 if is_own else 0.12) else 0
        examples = [line.as_example for line in usable[:count]]
        description = "" if self.chance(0.3 if examples else 0.04) else one.description
        return one.model_copy(update={"description": description, "examples": examples, "parameters": parameters})

    def _parameter(self, tool: Tool, name: str, one: Parameter, is_terse: bool) -> Parameter:
        changes: dict[str, object] = {"description": ""} if is_terse else {}
        said = self._values.get((tool.server, tool.capability.id, name, False), [])
        if (one.format or one.type in {"path", "url"}) and self.chance(0.4):
            changes |= {"format": None, "type": "string"}
        elif one.type in {"integer", "number"} and self.chance(0.3):
            changes["type"] = self._random.choice(("integer", "number", "number", "string"))
        elif one.type == "string" and said and not one.format and self.chance(0.15):
            spaces = sum(" " in each for each in said) / len(said)
            changes["format"] = "text" if spaces > 0.7 else None if spaces else "word"
        if one.choices and self.chance(0.12):
            kept = [choice for choice in one.choices if self.chance(0.7)]
            changes["choices"] = dict.fromkeys(kept if len(kept) > 1 else (), ())
        if one.required and self.chance(0.1):
            changes["required"] = False
        return one.model_copy(update=changes)

    def filled(self, tool: Tool, line: Line, swap: float = 0.0) -> tuple[Part, ...]:
        """With a value for each placeholder, and another value for a share of the marks."""
        parts = []
        for part in line.parts:
            if part.name and not part.choice and (not part.text or self.chance(swap)):
                part = part._replace(text=self._value(tool, part.name, part.text))
            parts.append(part)
        return tuple(parts)

    def _value(self, tool: Tool, name: str, said: str) -> str:
        one, is_chinese = tool.capability.parameters.get(name), _is_chinese(said)
        if one and one.choices:
            return said or self._random.choice(list(one.choices))
        own, namesakes, alike = (self._values.get((*key, is_chinese), []) for key in self._keys(tool, name))
        if said.count(" ") > 1 and one and one.type == "string" and not one.format and self.chance(0.1):
            return self._order(is_chinese)  # A message may sound like an order.
        is_loose = one and one.type in {"path", "url"} and not one.extensions and self.chance(0.3)
        pool = alike if is_loose else namesakes if len(own) < 4 or self.chance(0.5) else own
        # A number is kept in its form, or its unit would be said twice.
        shape = re.sub(r"\d+", "0", said) if said[:1].isdigit() and len(said) < 16 else None
        picks = self._random.choices(pool or alike or [said or name], k=4)
        return next((each for each in picks if shape in (None, re.sub(r"\d+", "0", each))), said)

    @staticmethod
    def _keys(tool: Tool, name: str) -> tuple[tuple[object, ...], ...]:
        one = tool.capability.parameters.get(name, Parameter())
        kind = (one.type, one.format)
        return (tool.server, tool.capability.id, name), (spaced(name.rpartition(".")[2]), *kind), kind

    def request(self, tool: Tool, line: Line) -> Variant:
        parts, mood = self.filled(tool, line, 0.35), Mood.FOLLOW_UP if line.kind == "+" else Mood.ORDER
        text = "".join(part.text for part in parts)
        is_chinese, is_order = _is_chinese(text), line.kind in ("", "~") and self._is_imperative(text)
        parts = self._requoted(self._listed(tool, parts) if is_order and self.chance(0.025) else parts)
        if line.kind == "!":
            mood = _mood_of(text)
        elif not line.kind and parts[-1].text[-1:] not in "?？" and self._extras[is_chinese] and self.chance(0.035):
            extra = f"and {self._order(False)}" if self.chance(0.3) else self._random.choice(self._extras[is_chinese])
            parts = (*parts, Part(" "), Part(extra, is_unaccounted=True))
        elif is_order and not line.kind and self.chance(0.2 if "exclude" in tool.capability.parameters else 0.04):
            parts = self._sparing(tool, parts)
        elif is_order and self.chance(0.11):
            parts = self._framed("non-orders", parts)
            mood = _mood_of("".join(part.text for part in parts))
        elif is_order and self.chance(0.03):
            forbidden = self._framed("prohibitions", parts)
            parts, mood = tuple(part._replace(structure=Structure.FORBIDDEN) for part in forbidden), Mood.REMARK
        elif line.kind in ("", "+") and self.chance(0.06 if line.kind else 0.01):
            parts = self._framed("corrections", parts, Structure.CORRECTION)
        elif (is_order and self.chance(0.25)) or (line.kind != "+" and self.chance(0.02)):
            parts = self._framed("orders", parts)
        return Variant(self._sloppy(parts), mood)

    def steps(self) -> Variant:
        """A sentence that teaches only where steps divide."""
        written = self._random.choice(self._corpus.steps)
        while self.chance(0.6) and not any(SLOT in part.text for part in written):
            written = self._random.choice(self._corpus.steps)
        is_chinese = any(_is_chinese(part.text) for part in written)
        parts = tuple(
            part._replace(text=re.sub(SLOT, lambda _: self._order(is_chinese), part.text)) for part in written
        )
        return Variant(self._sloppy(self._framed("orders", parts) if self.chance(0.1) else parts), Mood.ORDER)

    def _order(self, is_chinese: bool) -> str:
        tool, line = self._random.choice(self._orders[is_chinese] or self._orders[False])
        return "".join(part.text for part in self.filled(tool, line))

    def _is_imperative(self, text: str) -> bool:
        if _is_chinese(text):
            return not re.search("[吗呢？?我]|什么|哪|多少|谁|几", text)
        return text.partition(" ")[0].lower() in self._verbs and not text.endswith("?")

    def _framed(self, kind: str, parts: tuple[Part, ...], structure: Structure = Structure.WORD) -> tuple[Part, ...]:
        is_chinese = any(_is_chinese(part.text) for part in parts)
        frames = [frame for frame in self._corpus.frames[kind] if _is_chinese(frame) == is_chinese]
        before, _, after = self._random.choice(frames or [SLOT]).partition(SLOT)
        return (Part(before, structure=structure), *parts, Part(after, structure=structure))

    def _sparing(self, tool: Tool, parts: tuple[Part, ...]) -> tuple[Part, ...]:
        """With something to leave alone. It looks like a value to act on, and must never be taken for one."""
        parameters = tool.capability.parameters
        said = {part.name for part in parts}
        names = [
            name
            for name, one in parameters.items()
            if one.type in {"string", "path"} and not one.choices and one.format in {None, "word", "branch", "glob"}
        ]
        if "exclude" in parameters.keys() - said:
            spared = Part(self._value(tool, "exclude", ""), "exclude")
        elif names and not any(_EXCLUDING.search(f"{name} {one.description}") for name, one in parameters.items()):
            spared = Part(self._value(tool, self._random.choice(names), ""), is_unaccounted=True)
        else:
            return parts
        before, *_, after = self._framed("exclusions", parts)

        def filled(frame: Part) -> tuple[Part, ...]:
            head, found, tail = frame.text.partition(SPARED)
            around = (Part(text, is_unaccounted=spared.is_unaccounted and bool(found)) for text in (head, tail))
            return (next(around), *[spared] * bool(found), next(around))

        return (*filled(before), *parts, *filled(after))

    def _listed(self, tool: Tool, parts: tuple[Part, ...]) -> tuple[Part, ...]:
        """With a second value after the first, which asks for the same twice where only one is taken."""
        for place, part in enumerate(parts):
            if part.name and not part.choice:
                if " " in part.text or part.text.isdecimal() or not parts[place - 1].text.endswith(" "):
                    break
                other = part._replace(text=self._value(tool, part.name, part.text))
                return (*parts[: place + 1], Part(self._random.choice((" and ", ", "))), other, *parts[place + 1 :])
        return parts

    def _requoted(self, parts: tuple[Part, ...]) -> tuple[Part, ...]:
        changed = list(parts)
        for place, part in enumerate(parts):
            before = changed[place - 1].text if place else ""
            after = changed[place + 1].text if place + 1 < len(parts) else ""
            if not part.name or part.choice or any(mark in part.text for mark in _QUOTES):
                continue
            if before.endswith(tuple(_QUOTES)) and after.startswith(tuple(_QUOTES)) and self.chance(0.15):
                changed[place - 1] = changed[place - 1]._replace(text=before[:-1])
                changed[place + 1] = changed[place + 1]._replace(text=after[1:])
            elif before.endswith(" ") and not after[:1].strip(" ,") and self.chance(0.12 if " " in part.text else 0.03):
                changed[place] = part._replace(text=self._random.choice(('"{}"', '"{}"', "'{}'")).format(part.text))
        return tuple(changed)

    def _sloppy(self, parts: tuple[Part, ...]) -> tuple[Part, ...]:
        changed = [part for part in parts if part.text]
        place = self._random.randrange(len(changed))
        if self.chance(0.14) and (changed[place].choice or not changed[place].name):
            changed[place] = changed[place]._replace(text=self._mistyped(changed[place].text))
        if self.chance(0.15):
            changed = [part if part.name else part._replace(text=part.text.replace("'", "")) for part in changed]
        if self.chance(0.08) and not changed[0].name:
            changed[0] = changed[0]._replace(text=changed[0].text[:1].upper() + changed[0].text[1:])
        if self.chance(0.05) and changed[-1].text[-1:].isalnum():
            changed.append(Part(".", structure=changed[-1].structure))
        elif self.chance(0.4) and not changed[-1].name:
            changed[-1] = changed[-1]._replace(text=changed[-1].text.rstrip("?？"))
        return tuple(changed)

    def _mistyped(self, text: str) -> str:
        if not (words := list(re.finditer(r"[a-z]{3,}", text))):
            return text
        word = self._random.choice(words)
        at = self._random.randrange(word.start() + 1, word.end() - 1)
        typo = self._random.choice((text[at + 1] + text[at], text[at + 1], text[at], text[at] * 2 + text[at + 1]))
        return text[:at] + typo + text[at + 2 :]


def _is_chinese(text: str) -> bool:
    return bool(_CHINESE.search(text))


def _mood_of(text: str) -> Mood:
    return Mood.QUESTION if _QUESTION.search(text) else Mood.REMARK
