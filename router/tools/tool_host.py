"""Calls one tool script, in the script's own environment. So it imports nothing of the router, and suits old Pythons.

Its argument is a file that holds the call, and that gets the answer in its place.
"""

from __future__ import annotations

import json
import os
import resource
import signal
import sys
from types import CoroutineType, ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LONGEST_MESSAGE = 2000


class Failure(Exception):
    def __init__(self, code: str, message: str = "") -> None:
        self.report = {"code": code, "message": message[:LONGEST_MESSAGE]}


class Stopped(BaseException):
    """The time is up, or Ctrl-C was pressed. `cleanup` still gets its turn."""


class Tool:
    def __init__(self, path: str) -> None:
        self._path = path
        self._module = sys.modules["tool"] = ModuleType("tool")
        self._module.__file__ = path
        self._loop: Any = None

    def call(self, arguments: dict[str, Any]) -> Any:
        self._guarded("load_failed", self._load)
        verdict = self._optional("validation_failed", "validate", arguments)
        if verdict is False or (verdict and isinstance(verdict, str)):
            raise Failure("validation_failed", verdict or "`validate` refused the arguments")
        self._optional("init_failed", "init")
        try:
            result = self._guarded("execution_failed", self._execute, arguments)
        except BaseException:
            try:
                self._optional("cleanup_failed", "cleanup")
            except Failure as second:
                print("cleanup failed too:", second.report["message"], file=sys.stderr)
            raise
        self._optional("cleanup_failed", "cleanup")
        return result

    def _load(self) -> None:
        with open(self._path, "rb") as file:
            exec(compile(file.read(), self._path, "exec", dont_inherit=True), vars(self._module))

    def _execute(self, arguments: dict[str, Any]) -> Any:
        return self._module.execute(arguments)

    def _optional(self, code: str, name: str, *arguments: Any) -> Any:
        function = getattr(self._module, name, None)
        # One that was only imported, such as jsonschema's `validate`, isn't the tool's own.
        is_own = callable(function) and getattr(function, "__module__", None) == "tool"
        return self._guarded(code, function, *arguments) if is_own else None

    def _guarded(self, code: str, function: Any, *arguments: Any) -> Any:
        try:
            result = function(*arguments)
            return self._awaited(result) if isinstance(result, CoroutineType) else result
        except MemoryError:
            raise Failure("memory_limit") from None
        except SystemExit as leaving:
            if leaving.code or code != "execution_failed":
                raise Failure(code, f"it exited with `{leaving.code}`") from None
            return None
        except Exception as error:
            raise Failure(code, f"{type(error).__name__}: {error}{self._line_of(error)}") from None

    def _awaited(self, coroutine: Any) -> Any:
        import asyncio

        self._loop = self._loop or asyncio.new_event_loop()
        return self._loop.run_until_complete(coroutine)

    def _line_of(self, error: Exception) -> str:
        place, frame = "", error.__traceback__
        while frame:
            if frame.tb_frame.f_code.co_filename == self._path:
                place = f" ({os.path.basename(self._path)}:{frame.tb_lineno})"
            frame = frame.tb_next
        return place


def _answer(call: dict[str, Any]) -> str:
    try:
        result = Tool(call["path"]).call(call["arguments"])
        try:
            text = json.dumps(result, ensure_ascii=False, allow_nan=False)
        except (TypeError, ValueError, RecursionError) as error:
            raise Failure("invalid_result", f"what it returned is not JSON: {error}") from None
        if len(text.encode(errors="replace")) > call["max_output"]:
            raise Failure("output_limit")
        return json.dumps({"result": result})
    except MemoryError:
        return json.dumps(Failure("memory_limit").report)
    except Failure as failure:
        return json.dumps(failure.report)


def _stop(number: int, _: object) -> None:
    raise Stopped(number)


def main() -> int:
    with open(sys.argv.pop(), "r+") as exchange:
        call = json.load(exchange)
        exchange.truncate(0)
        exchange.seek(0)
        # The data limit, since threads and numerical libraries reserve address space that they never use.
        ceiling = resource.getrlimit(resource.RLIMIT_DATA)[1]
        memory = call["memory"] if ceiling == resource.RLIM_INFINITY else min(call["memory"], ceiling)
        if sys.platform == "linux":
            resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, _stop)
        try:
            exchange.write(_answer(call))
        except Stopped as stopped:
            return 128 + int(stopped.args[0])
    return 0


if __name__ == "__main__":
    sys.exit(main())
