"""What happens to requests, for whoever wants to know: the history, plugins, a program that embeds the router."""

from collections.abc import Callable
from dataclasses import dataclass

from router.core.types import Json


@dataclass(frozen=True)
class Event:
    name: str
    request: str
    """The same for all events of one request."""
    data: Json
    """Free of secrets."""


Listener = Callable[[Event], None]


class Events:
    def __init__(self) -> None:
        self._listeners: tuple[Listener, ...] = ()

    def subscribe(self, listener: Listener) -> None:
        """The listener runs on the request's own thread, before the request goes on."""
        self._listeners += (listener,)

    def unsubscribe(self, listener: Listener) -> None:
        self._listeners = tuple(known for known in self._listeners if known != listener)

    def emit(self, event: Event) -> None:
        for listener in self._listeners:
            listener(event)
