"""A module's event loop. It lasts as long as the module, so tasks and connections outlive their call."""

import asyncio
import threading
from collections.abc import Coroutine
from concurrent.futures import Future
from typing import Any


class Loop:
    def __init__(self) -> None:
        self._loop, self._closing = asyncio.new_event_loop(), asyncio.Event()
        threading.Thread(target=self._run, daemon=True).start()

    def outcome(self, work: Coroutine[Any, Any, Any]) -> Any:
        future = Future[Any]()

        async def attend() -> None:
            try:
                future.set_result(await work)
            except BaseException as error:  # SystemExit would end the loop
                future.set_exception(error)

        asyncio.run_coroutine_threadsafe(attend(), self._loop)
        return future.result()

    def close(self) -> None:
        """Its tasks are cancelled."""
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._closing.set)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._closing.wait())
