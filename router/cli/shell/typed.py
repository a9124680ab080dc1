"""Lines that are real commands, and run as they were typed. In doubt, a line is a request."""

import re
from collections.abc import Sequence
from typing import get_args

from router.catalog.catalog import Catalog
from router.catalog.definitions import Capability
from router.catalog.guards import Moment
from router.cli.invocation import Invocation
from router.cli.options import COMMANDS, FLAGS
from router.core.errors import ExitCode, RouterError, Unanswered
from router.core.terminal import Process
from router.core.types import Effect
from router.execution.run import run_process
from router.intent.parameters.values import HAN, exists, is_revision
from router.planning.edits import run_by
from router.planning.personas import chosen_persona
from router.planning.scope import Scope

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


def escaped(line: str) -> str | None:
    """What follows a leading `!`."""
    return line.strip()[1:].strip() if line.lstrip().startswith("!") else None


def command_in(line: str, scope: Scope) -> str | None:
    """The line, if it can only be a command, and the router has no better way to do the same."""
    line = line.strip()
    tokens = [(str(found.lastgroup), found[0]) for found in _TOKEN.finditer(line)]
    if not tokens or tokens[0][1] in (*COMMANDS, "router") or "\n" in line:
        return None
    is_marked = any(kind != "word" or _OPTION.fullmatch(text) for kind, text in tokens)
    if not _has_command_shape(line, tokens, scope):
        return None
    catalog, is_listed = scope.catalog, _is_distinct(tokens[0][1], scope.catalog)
    if any(_has_users_guards(one, catalog) for one in run_by(line, catalog)):
        return None
    for intent in scope.parser.parse(line, scope.context).intents:
        capability = catalog.capabilities[intent.capability]
        is_own = capability.origin.layer != "builtin"
        if _has_users_guards(capability, catalog) or (is_own and not intent.doubts):
            return None
        # `rm a.txt` and `git push` are requests too, and as those they ask first and can be undone.
        if not is_marked and capability.effect != Effect.SAFE and not (intent.doubts and is_listed):
            return None
        if not is_marked and not is_listed and not intent.doubts:
            return None
    return line


def run(invocation: Invocation, command: str, scope: Scope | None) -> int:
    """`scope` is None where the configuration is broken, which a command may be needed to mend."""
    terminal, router, options = invocation.terminal, invocation.router, invocation.options
    if not command:
        raise RouterError("there is no command after `!`", hint="try `!ls -l`")
    if options.dry_run:
        terminal.say(f"would run as typed: {terminal.paint(command)}")
        return ExitCode.OK
    persona = scope and chosen_persona(scope, options.persona)
    if persona and persona.confirm and not options.yes and terminal.confirm("Run it as typed?", default=True) != "yes":
        raise Unanswered("nothing was run")
    context = router.context()
    shell = context.which(context.env.get("SHELL") or "/bin/sh") or "/bin/sh"
    status = run_process(terminal, Process([shell, "-c", command], context.cwd, context.env))
    if status:
        terminal.say(terminal.paint(f"exit status {status}", "dim"))
    return status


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
        return has_option or is_joined or sum(not is_revision(word, context) for word in plain) <= 1
    if has_option or is_joined:
        return len(plain) <= int(has_option)
    return bool(arguments) and all(exists(word.strip("\"'"), context) for word in arguments)


def _is_distinct(program: str, catalog: Catalog) -> bool:
    """No sentence starts with its name."""
    typed = catalog.settings.typed
    return program in (*typed.programs, *typed.verbatim) or not program.isalpha()


def _has_users_guards(capability: Capability, catalog: Catalog) -> bool:
    rules = [rule for rule in catalog.rules_for(capability) if not rule.is_guidance]
    hooks = [hook for moment in get_args(Moment) for hook in catalog.hooks_for(capability, moment)]
    return bool(catalog.broken_guards(capability)) or any(one.origin.layer != "builtin" for one in (*rules, *hooks))
