"""What a step's rules say of it."""

from dataclasses import dataclass
from typing import Literal

from router.catalog.conditions import When
from router.catalog.guards import Rule
from router.core.errors import RouterError
from router.core.terminal import describe_failure
from router.core.types import Json
from router.planning.call import Call
from router.planning.processes import describe, process_for, read_output, variable_for
from router.planning.scope import Mode

Outcome = Literal["pass", "later", "guide", "warn", "confirm", "block"]


@dataclass(frozen=True)
class Verdict:
    """What one rule says of one step. `later` means that it is checked just before the step runs."""

    rule: str
    outcome: Outcome
    message: str = ""
    kind: str = "rule"
    """`hook` for a hook that blocks by being broken."""

    def to_dict(self) -> Json:
        return {"rule": self.rule, "outcome": self.outcome} | ({"message": self.message} if self.message else {})


def judge(call: Call, mode: Mode) -> tuple[Verdict, ...]:
    """Rules that depend on state wait until their step is the next to run."""
    catalog = call.scope.catalog
    verdicts = [
        Verdict(key[1], "block", f"it is broken: {catalog.broken[key]}", key[0].removesuffix("s"))
        for key in catalog.broken_guards(call.capability)
    ]
    for rule in catalog.rules_for(call.capability):
        waits = (rule.check or rule.shell or _reads_state(rule.when)) and mode is not Mode.NOW
        verdicts.append(Verdict(rule.id, "later") if waits or _lacks_a_value(rule, call) else verdict_of(rule, call))
    return tuple(verdicts)


def _lacks_a_value(rule: Rule, call: Call) -> bool:
    """Whether it looks at a value that is still to be asked for, and so would see only `<name>`."""
    return any(reads(rule, name) for name in call.missing)


def reads(rule: Rule, parameter: str) -> bool:
    """Whether its check or its condition looks at the parameter."""
    stated = rule.model_dump_json(include={"check", "shell", "when"}, exclude_defaults=True)
    return any(one in stated for one in (f"{{{{{parameter}}}}}", variable_for(parameter), f'"{parameter}":'))


def _reads_state(when: When | None) -> bool:
    return when is not None and not when.model_fields_set <= {"parameter", "os", "env"}


def verdict_of(rule: Rule, call: Call) -> Verdict:
    try:
        if rule.when and rule.when.unmet(call.arguments):
            return Verdict(rule.id, "pass")
        if rule.is_guidance:
            text = rule.text if rule.verbatim else call.variables.text(rule.text, keep_unknown=True)
            return Verdict(rule.id, "guide", text)
        cause = _failure(rule, call)
    except RouterError as error:
        return Verdict(rule.id, rule.action, f"its check can't run: {error.message}")
    if cause is None:
        return Verdict(rule.id, "pass")
    return Verdict(rule.id, rule.action, call.variables.text(rule.message or rule.text, keep_unknown=True) or cause)


def _failure(rule: Rule, call: Call) -> str | None:
    """Why the rule objects, or None if its check passes."""
    if (command := rule.command) is None:
        return rule.description or (f"it applies when {rule.when}" if rule.when else "it applies here")
    process = process_for(command, call.arguments, rule.origin.root)
    finished, _ = read_output(call.scope.terminal, process)
    if trouble := describe_failure(process, finished):
        raise RouterError(trouble)
    return f"`{describe(command, call.arguments)}` fails" if finished.exit_code else None
