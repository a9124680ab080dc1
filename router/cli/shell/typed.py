"""Lines that are real commands, and run as they were typed. In doubt, a line is a request."""

import os
import re
from collections.abc import Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple, get_args

from router.catalog.catalog import Catalog
from router.catalog.definitions import Capability
from router.catalog.guards import Moment
from router.cli.invocation import Invocation
from router.cli.options import COMMANDS, FLAGS
from router.core.errors import ExitCode, RouterError, Unanswered
from router.core.secrets import HIDDEN, texts_in
from router.core.terminal import Process, Terminal
from router.core.types import Effect, Status
from router.execution.run import run_process
from router.intent.analysis import Intent
from router.intent.follow_ups import is_again
from router.intent.parameters.values import HAN, exists, is_revision
from router.planning.edits import run_by, words_of
from router.planning.personas import chosen_persona
from router.planning.processes import read_output
from router.planning.scope import Scope
from router.store.conversation import Exchange

_TOKEN = re.compile(
    r"""(?P<joint>&&|\|\||[|;])|(?P<redirect>[12&]?>>?(?:&[12])?|<)"""
    r"""|(?P<word>(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|\$\([^()]*\)|[^\s"'\\|;&<>()`])+)|(?P<stray>\S)""",
    re.DOTALL,
)
_QUOTED = re.compile(r""""(?:\\.|[^"\\])*"|'[^']*'""", re.DOTALL)
# An arrow, a comparison, an apostrophe, a sentence's punctuation, a `#` that would cut the line short, or Chinese.
_PROSE = re.compile(rf"[-=]>|[<>]=?\s*\d+(?![\w.]*\.[a-z])|\w[,?!](?:\s|$)|[a-z]\.$|\s#|[{HAN}“”‘’—–]", re.IGNORECASE)
_APOSTROPHE = re.compile(r"(?<![-\w])\w+'\w")
_OPTION = re.compile(r"--?[^\W_].*", re.DOTALL)
_PLAIN = re.compile(r"[^\W\d_]+")
_SETTING = re.compile(r"[A-Z_][A-Z\d_]*=.*", re.DOTALL)
_FUNCTION_WORD = re.compile(
    r"an?|the|my|our|your|its?|th(?:is|at|ese|ose|em|en|an|ere)|me|i|all|every\w*|each|any|some|and|or|but|not?|if|so"
    r"|of|to|in(?:to)?|on|at|by|for|from|with(?:out)?|as|about|under|over|except|since|here|again|please|is|are|was"
    r"|wh(?:at|ich|o|y|en|ere)|how|do(?:es)?|did",
    re.IGNORECASE,
)
_ROUTERS_OWN = {*FLAGS, "--as"} - {"--help", "--version"}


class Command(NamedTuple):
    line: str
    effect: Effect = Effect.SAFE
    """As far as it looks like a capability's. It is asked about unless that is safe."""


def escaped(line: str) -> Command | None:
    """What follows a leading `!`. It is never asked about."""
    return Command(line.strip()[1:].strip()) if line.lstrip().startswith("!") else None


def command_in(line: str, scope: Scope) -> Command | None:
    """The line, if it is a real command. One that the user's own capabilities, rules or hooks cover is a request."""
    line = line.strip()
    if is_again(line):
        last = scope.conversation and scope.conversation.last(None)
        is_known = last and last.is_typed and last.text and HIDDEN not in last.text
        return Command(last.text, Effect.WRITE) if last and is_known else None
    tokens = [(str(found.lastgroup), found[0]) for found in _TOKEN.finditer(line)]
    if (
        not tokens
        or tokens[0][1] in (*COMMANDS, "router")
        or "\n" in line
        or not _has_command_shape(line, tokens, scope)
    ):
        return None
    catalog, intents = scope.catalog, scope.parser.parse(line, scope.context).intents
    meant = [catalog.capabilities[intent.capability] for intent in intents]
    sure = [capability for capability, intent in zip(meant, intents, strict=True) if not intent.doubts]
    is_own = any(one.origin.layer != "builtin" for one in sure)
    if is_own or any(_has_users_guards(one, catalog) for one in (*meant, *run_by(line, catalog))):
        return None
    words, effect = [text for _, text in tokens], Effect.strongest(one.effect for one in meant)
    is_marked = any(kind != "word" or _OPTION.fullmatch(text) for kind, text in tokens)
    if not is_marked and _is_better_as_request(words, intents, effect, catalog):
        return None
    if _may_destroy(line, catalog) or any(one.effect == Effect.DESTRUCTIVE for one in sure):
        return Command(line, Effect.DESTRUCTIVE)
    # Without an option it could still be a sentence, so a change is asked about.
    is_plain = not (is_marked or words[0] in catalog.settings.typed.verbatim)
    return Command(line, Effect.WRITE if is_plain and effect != Effect.SAFE and (sure or words[2:]) else Effect.SAFE)


def run(invocation: Invocation, command: Command, scope: Scope | None) -> int:
    """`scope` is None where the configuration is broken, which a command may be needed to mend."""
    terminal, router, options = invocation.terminal, invocation.router, invocation.options
    if not command.line:
        raise RouterError("there is no command after `!`", hint="try `!ls -l`")
    if options.dry_run:
        terminal.say(f"would run as typed: {terminal.paint(command.line)}")
        return ExitCode.OK
    context = router.context()
    if router.conversation:
        router.conversation.add(
            Exchange(
                os.urandom(8).hex(),
                terminal.secrets.redact(command.line),
                str(context.cwd),
                Status.READY,
                is_typed=True,
            )
        )
    persona = scope and chosen_persona(scope, options.persona)
    must_ask = command.effect != Effect.SAFE or (persona and persona.confirm)
    if must_ask and not (options.yes or _is_confirmed(command, terminal)):
        terminal.report(Unanswered("nothing was run"), "stopped")
        return ExitCode.UNANSWERED
    shell = context.which(context.env.get("SHELL") or "/bin/sh") or "/bin/sh"
    status = run_process(terminal, Process([shell, "-c", command.line], context.cwd, context.env))
    if status:
        terminal.say(terminal.paint(f"exit status {status}", "dim"))
    return status


def _is_confirmed(command: Command, terminal: Terminal) -> bool:
    is_loss = command.effect == Effect.DESTRUCTIVE
    warning = f"{terminal.paint('This may be destructive.', 'red')} " if is_loss else ""
    question = f"  {terminal.paint(command.line, 'cyan')}\n{warning}Run it as typed, with no undo?"
    return terminal.confirm(question, default=not is_loss) == "yes"


def set_variables(invocation: Invocation, line: str) -> dict[str, str | None]:
    """What an `export` or an `unset` makes of each variable that it names. A shell works out the values."""
    names = [word.partition("=")[0] for word in words_of(line)[1:]]
    context = invocation.router.context()
    script = line + "".join(f'; printf "%s\\0" "${{{name}+=${name}}}"' for name in names)
    finished, output = read_output(invocation.terminal, Process(["/bin/sh", "-ec", script], context.cwd, context.env))
    if finished.exit_code:
        raise RouterError(output.text(2).strip() or "that variable can't be set")
    return {name: value[1:] if value else None for name, value in zip(names, output.text().split("\0"), strict=False)}


def mention(invocation: Invocation, line: str, scope: Scope) -> None:
    """After a line that matched nothing."""
    if (words := line.split()) and words[0] not in COMMANDS and scope.context.which(words[0]):
        invocation.terminal.say(invocation.terminal.paint("to run it as a command, put `!` before it", "dim"))


def _has_command_shape(line: str, tokens: Sequence[tuple[str, str]], scope: Scope) -> bool:
    if _PROSE.search(_QUOTED.sub("_", line)):
        return False
    commands: list[list[str]] = [[]]
    for number, (kind, text) in enumerate(tokens):
        if kind == "stray" or text in _ROUTERS_OWN or _APOSTROPHE.match(text):
            return False
        if kind == "joint":
            commands.append([])
        elif kind == "word" and not (number and tokens[number - 1][0] == "redirect" and "." in text):
            commands[-1].append(text)
    is_joined = any(kind != "word" for kind, _ in tokens)
    return all(_is_command(words, scope, is_joined=is_joined) for words in commands)


def _is_command(words: Sequence[str], scope: Scope, *, is_joined: bool) -> bool:
    while words and _SETTING.fullmatch(words[0]):
        words = words[1:]
    if not words or not scope.context.which(words[0]):
        return False
    (program, *arguments), context = words, scope.context
    if program in scope.catalog.settings.typed.verbatim:
        return True
    if any(map(_FUNCTION_WORD.fullmatch, arguments)):
        return False
    has_option = any(map(_OPTION.fullmatch, arguments))
    plain = [
        word
        for before, word in zip(words, arguments, strict=False)
        if _PLAIN.fullmatch(word) and not (_OPTION.fullmatch(before) or exists(word, context))
    ]
    if _is_distinct(program, scope.catalog):
        unknown = sum(not is_revision(word, context) for word in plain)
        return has_option or is_joined or unknown <= 1 or (unknown == 2 and _has_subcommand(words, scope.catalog))
    if has_option or is_joined:
        return len(plain) <= int(has_option)
    return bool(arguments) and all(exists(word.strip("\"'"), context) for word in arguments)


def _is_better_as_request(words: Sequence[str], intents: Sequence[Intent], effect: Effect, catalog: Catalog) -> bool:
    """For a line with no option: whether it has a word that the router understands, and the program wouldn't."""
    is_understood = bool(intents) and not any(one.doubts for one in intents)
    if not _is_distinct(words[0], catalog):
        return is_understood or effect != Effect.SAFE
    if words[0] in catalog.settings.typed.verbatim or not is_understood:
        return False
    values = set(texts_in([one.parameters for one in intents]))
    arguments = words[2:] if _has_subcommand(words, catalog) else words[1:]
    odd = [word for word in arguments if _PLAIN.fullmatch(word) and word not in values]
    if effect == Effect.SAFE:  # `git branch list` would make a branch
        return bool(odd) and len(words) > 2
    return bool(odd) and odd[0] == words[1]  # `git unstage`


def _has_subcommand(words: Sequence[str], catalog: Catalog) -> bool:
    """Whether a capability's script or example starts with the same two words."""
    known = catalog.capabilities.values()
    lines: list[Sequence[str]] = [command for one in known for script in one.scripts for command in script.commands]
    lines += [example.split() for one in known for example in one.examples if example.startswith(words[0])]
    starts = ([word for word in line if not word.startswith("-")][:2] for line in lines if line and line[0] == words[0])
    return len(words) > 1 and list(words[:2]) in starts


def _may_destroy(line: str, catalog: Catalog) -> bool:
    commands = [" ".join(part.split()) for part in re.split(r"[|&;]+", _QUOTED.sub("_", line))]
    return any(fnmatchcase(one, glob) for one in commands for glob in catalog.settings.typed.destructive)


def _is_distinct(program: str, catalog: Catalog) -> bool:
    """No sentence starts with its name."""
    typed = catalog.settings.typed
    return program in (*typed.programs, *typed.verbatim) or not program.isalpha()


def _has_users_guards(capability: Capability, catalog: Catalog) -> bool:
    rules = [rule for rule in catalog.rules_for(capability) if not rule.is_guidance]
    hooks = [hook for moment in get_args(Moment) for hook in catalog.hooks_for(capability, moment)]
    return bool(catalog.broken_guards(capability)) or any(one.origin.layer != "builtin" for one in (*rules, *hooks))
