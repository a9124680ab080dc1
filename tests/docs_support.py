"""Reads the manual's code blocks, and types them into a real shell."""

import re
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).parents[1]
INSTALLS = re.compile(r"\b(?:pip|pipx|uv tool) install\b")
ANYTHING = "..."
"""In shown output, it stands for the rest of a line, or on its own for any number of lines."""
_ANSWERED = re.compile(r"(?P<question>.*\? \[[^]]*\]) (?P<answer>\w+)")
_ESCAPE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|\r")


@dataclass
class Block:
    language: str
    text: str
    before: str
    """The paragraph above it."""

    @property
    def file(self):
        """The file that the paragraph above says to save it as."""
        named = re.search(r"\bas\s+`([^`]+\.(?:yaml|py))`:$", self.before)
        return named and named[1]

    @property
    def commands(self):
        if self.language == "sh":
            return [Command(line, [ANYTHING]) for line in self.text.splitlines()]
        found = []
        for line in self.text.splitlines() if self.language == "console" else ():
            if line.startswith("$ "):
                found.append(Command(line[2:]))
            else:
                found[-1].shown.append(line)
        return found


@dataclass
class Command:
    line: str
    shown: list[str] = field(default_factory=list)

    @property
    def answers(self):
        return [found["answer"] for line in self.shown if (found := _ANSWERED.fullmatch(line))]

    @property
    def succeeds(self):
        return not any(line.startswith(("stopped:", "error:")) for line in self.shown)

    def fits(self, output):
        def pattern(line):
            return r"(?:.*\n)*" if line.strip() == ANYTHING else ".*".join(map(re.escape, line.split(ANYTHING))) + "\n"

        printed = "".join(f"{' '.join(line.split())}\n" for line in output.splitlines() if line.strip())
        return re.fullmatch("".join(pattern(" ".join(line.split())) for line in self.shown if line), printed)


def blocks(page):
    found = re.findall(r"((?:^(?!```).+\n)*)\n```(\w+)\n((?s:.*?))^```", (ROOT / page).read_text(), re.MULTILINE)
    return [Block(language, text, before.strip()) for before, language, text in found]


class Reader:
    """Follows a page in one terminal, as a person would, and notes where the product differs from it."""

    def __init__(self, box):
        self.box, self.differences = box, []
        env = {"PS1": "<status $?>", "TERM": "dumb", "PAGER": "cat", "GIT_PAGER": "cat", "HISTFILE": ""}
        self.shell = box.spawn("--norc", "--noediting", program="bash", env=env, size=(50, 120))
        self.shell.expect_exact("<status 0>")

    def follow(self, block):
        if block.file:
            self.save(block.file, block.text)
        for command in block.commands:
            self.run(command)

    def save(self, name, text):
        self.box.define(text, name.removeprefix("~/.config/router/"))

    def run(self, command):
        self.shell.sendline(command.line)
        self.shell.expect_exact("\n")  # the echo
        output, answers = "", command.answers
        while self.shell.expect([r"<status (\d+)>", r"\[[^]\n]*\] $"]):
            output += self.shell.before + self.shell.after
            self.shell.sendline(answers.pop(0)) if answers else self.shell.sendintr()
        output, status = _ESCAPE.sub("", output + self.shell.before), int(self.shell.match[1])
        if not command.fits(output) or (status == 0) != command.succeeds:
            self.differences.append(f"$ {command.line}\n{output}[exit status {status}]")

    def finish(self):
        self.shell.close(force=True)
        assert not self.differences, "the product differs from the page:\n" + "\n".join(self.differences)
