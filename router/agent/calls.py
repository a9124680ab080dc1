"""Answers a model's calls, one after another."""

import json
from collections.abc import Generator, Iterator, Sequence

from router.agent.events import Event, Executing, ToolCall, ToolResult
from router.agent.gate import Gate
from router.agent.toolbox import Tool, Toolbox
from router.catalog.definitions import Capability
from router.core.chat import ToolAnswer, ToolRequest
from router.core.errors import RouterError
from router.core.text import without_middle
from router.core.types import Effect, Json
from router.planning.policy import for_program
from router.planning.scope import Scope

LONGEST_OUTPUT = 30_000
"""Characters of one result that a model gets."""

Work = Generator[Event, None, str]
"""Yields a call's events, and returns its output."""


class Calls:
    def __init__(self, toolbox: Toolbox, gate: Gate, scope: Scope) -> None:
        self._toolbox, self._gate, self._scope = toolbox, gate, scope

    def answer(self, requests: Sequence[ToolRequest], answers: list[ToolAnswer]) -> Iterator[Event]:
        """Adds to `answers` as it goes, so that an interruption loses none. A change that fails stops later ones."""
        has_failed = False
        for request in requests:
            yield ToolCall(request.id, request.name, request.arguments)
            is_change = False
            try:
                tool = self._toolbox.find(request.name)
                is_change = isinstance(tool, Capability) and tool.effect != Effect.SAFE
                if request.problem or (is_change and has_failed):
                    raise RouterError(request.problem or "not run, since an earlier change in this reply failed")
                work = self._call_own(tool, request) if isinstance(tool, Tool) else self.call(tool.id, request)
                answer = ToolAnswer(request, (yield from work))
            except RouterError as error:
                has_failed |= is_change
                text = f"error: {error.message}" + (f"\nhint: {error.hint}" if error.hint else "")
                answer = ToolAnswer(request, self._for_model(text, request), is_error=True)
            answers.append(answer)
            yield ToolResult(request.id, request.name, answer.text, answer.is_error)

    def call(self, capability: str, request: ToolRequest) -> Work:
        """Run a capability, and return its output. Any failure is raised."""
        step, runner = self._gate.admit(capability, request.arguments)
        yield Executing(request.id, request.name, step.parameters, capability)
        result = self._gate.run(step, runner)
        output = "\n".join(part.rstrip("\n") for part in (result.output, result.stderr) if part)
        if result.exit_code:
            cause = result.error.message if result.error else f"exit status {result.exit_code}"
            raise RouterError(f"{cause}\n{output}".rstrip(), hint=result.error.hint if result.error else None)
        return self._for_model(output or (_as_json(result.data) if result.data else "(no output)"), request)

    def _for_model(self, output: str, request: ToolRequest) -> str:
        output = for_program(output, self._scope.secrets, self._scope.context, request.arguments)
        return without_middle(output, LONGEST_OUTPUT * 2 // 3, LONGEST_OUTPUT // 3)

    def _call_own(self, tool: Tool, request: ToolRequest) -> Work:
        _validate(request.arguments, tool.parameters)
        yield Executing(request.id, request.name, request.arguments)
        try:
            result = tool.function(**request.arguments)
        except RouterError:
            raise
        except Exception as failure:
            raise RouterError(f"{type(failure).__name__}: {failure}") from None
        return self._for_model(result if isinstance(result, str) else _as_json(result), request)


def _validate(arguments: Json, schema: Json) -> None:
    from jsonschema import Draft202012Validator
    from jsonschema.exceptions import best_match
    from referencing import Registry

    if error := best_match(Draft202012Validator(schema, registry=Registry()).iter_errors(arguments)):
        raise RouterError(f"the arguments don't fit the tool's schema: {error.message}")


def _as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)
