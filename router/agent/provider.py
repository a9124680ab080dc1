"""The one adapter to the `openai` library: a request goes in, and pieces of the reply come out."""

from collections.abc import Callable, Iterator, Mapping
from contextvars import ContextVar
from functools import cache, lru_cache
from queue import Empty, SimpleQueue
from typing import Any

import httpx2
import openai

from router.agent.events import ModelError
from router.catalog.settings import ModelSettings
from router.core.event_loop import EventLoop
from router.core.terminal import Terminal
from router.core.types import Json
from router.core.web import Network

CONNECT_SECONDS = 10
POLL_SECONDS = 0.05
LONGEST_REASON = 400
_SENT_HEADERS = {"host", "accept", "accept-encoding", "connection", "content-type", "content-length", "user-agent"}
_notify: ContextVar[Callable[[str], None]] = ContextVar("notify")


class Provider:
    """It uses the async client, since a blocking request can't be cancelled by Ctrl-C."""

    def __init__(self, settings: ModelSettings, env: Mapping[str, str], terminal: Terminal) -> None:
        self._settings, self._terminal = settings, terminal
        key = env.get(settings.api_key_env or "", "").strip()
        self._client = _client(settings.base_url, key, Network.of(settings.base_url, env))

    def chunks(self, fields: Json) -> Iterator[Json]:
        """The chunks of one streamed completion, as they arrive."""
        settings = self._settings
        body = {"model": settings.name, "stream_options": {"include_usage": True}, **settings.options, **fields}
        if body["stream_options"] is None:
            del body["stream_options"]
        inbox = SimpleQueue[Json | str | None]()
        reading = _loop().submit(self._read(body | {"stream": True}, inbox.put))
        try:
            while (item := self._next(inbox)) is not None:
                if isinstance(item, str):
                    self._terminal.say(self._terminal.paint(item, "dim"))
                else:
                    yield item
            reading.result()
        finally:
            reading.cancel()

    def models(self) -> list[str]:
        """The names that the endpoint lists. Asking sends no content."""
        listing = self._client.get("/models", cast_to=object, options={"timeout": CONNECT_SECONDS, "max_retries": 0})
        try:
            answer = _loop().submit(listing).result()
        except (openai.OpenAIError, ValueError) as error:
            raise self._explained(error, has_begun=False) from None
        found = answer.get("data") if isinstance(answer, dict) else None
        return sorted(str(one["id"]) for one in found or () if isinstance(one, dict) and "id" in one)

    def _next(self, inbox: SimpleQueue[Json | str | None]) -> Json | str | None:
        while not self._terminal.cancelled.is_set():
            try:
                return inbox.get(timeout=POLL_SECONDS)
            except Empty:
                continue
        raise KeyboardInterrupt

    async def _read(self, body: Json, put: Callable[[Json | str | None], None]) -> None:
        settings, has_begun = self._settings, False
        _notify.set(put)
        timeout = httpx2.Timeout(settings.timeout, connect=min(settings.timeout, CONNECT_SECONDS))
        try:
            # Plain JSON both ways: servers stray from the library's types, and converting a long history is slow.
            stream = await self._client.post(
                "/chat/completions",
                body=body,
                cast_to=object,
                options={"timeout": timeout, "max_retries": settings.retries},
                stream=True,
                stream_cls=openai.AsyncStream[object],
            )
            async with stream:
                has_begun = True
                async for chunk in stream:
                    if isinstance(chunk, dict):
                        put(chunk)
        except (openai.OpenAIError, ValueError) as error:
            raise self._explained(error, has_begun) from None
        finally:
            put(None)

    def _explained(self, error: Exception, has_begun: bool) -> ModelError:
        settings = self._settings
        if isinstance(error, openai.APITimeoutError):
            if isinstance(error.__cause__, httpx2.ConnectTimeout):
                return ModelError("timeout", f"{settings.origin} takes no connection", hint="check `model.base_url`")
            message = f"{settings.origin} was silent for {error.request.extensions['timeout']['read']:g} s"
            return ModelError("timeout", message, hint="raise `model.timeout` if it needs longer")
        if isinstance(error, openai.APIStatusError):
            return self._refusal(error)
        if isinstance(error, openai.APIConnectionError) and has_begun:
            return cut_off(settings)
        if isinstance(error, openai.APIConnectionError):
            message = f"{settings.origin} can't be reached: {str(error.__cause__ or error).lower()}"
            return ModelError("unreachable", message, hint="start the model's server, or check `model.base_url`")
        if isinstance(error, openai.APIError):
            return ModelError("failed", f"{settings.origin} failed while answering: {_reason(error)}")
        return not_a_model(settings)

    def _refusal(self, error: openai.APIStatusError) -> ModelError:
        settings, status = self._settings, error.status_code
        message = f"{settings.origin} answered {status}: {_reason(error)}"
        if status in (401, 403):
            variable = settings.api_key_env
            hint = f"check the key in `{variable}`" if variable else "name the key's variable in `model.api_key_env`"
            return ModelError("unauthorized", message, hint=hint)
        if status == 429:
            wait = error.response.headers.get("retry-after", "")
            return ModelError("busy", message, hint=f"try again {f'in {wait} s' if wait.isdecimal() else 'later'}")
        if status == 404 or error.response.is_redirect:
            return ModelError(
                "failed", message, hint="check `model.name`, and `model.base_url`, which often ends in /v1"
            )
        if "context" in message:
            return ModelError(
                "too_long", message, hint="send less, lower `model.max_tools`, or /rewind and /summary in the shell"
            )
        remedy = "if this model takes no tools, set `model.max_tools: 0`" if "tool" in message else None
        return ModelError("failed", message, hint=remedy)


def cut_off(settings: ModelSettings) -> ModelError:
    return ModelError("cut", f"the reply from {settings.origin} was cut off", hint="none of its calls ran; ask again")


def not_a_model(settings: ModelSettings) -> ModelError:
    return ModelError("failed", f"{settings.base_url} sent no chat completion", hint="check `model.base_url`")


def _reason(error: openai.APIError) -> str:
    body = error.body
    reason = body.get("message") or body if isinstance(body, dict) else body
    return " ".join(str(reason or error.message).split())[:LONGEST_REASON]


@cache
def _loop() -> EventLoop:
    return EventLoop("model")


@lru_cache(maxsize=4)
def _client(base_url: str, key: str, network: Network) -> openai.AsyncOpenAI:
    async def sign(request: httpx2.Request) -> None:
        # The library adds headers from OPENAI_* variables, which are not meant for every endpoint.
        for name in set(request.headers) - _SENT_HEADERS:
            del request.headers[name]
        if key:
            request.headers["authorization"] = f"Bearer {key}"

    # A redirect would take the content to an address that the user hasn't allowed.
    http = httpx2.AsyncClient(follow_redirects=False, event_hooks={"request": [sign]}, **network.client_options())
    return openai.AsyncOpenAI(base_url=base_url, api_key="unused", http_client=http, on_retry=_announce_retry)


def _announce_retry(retry: Any) -> None:
    if retry.status_code:
        _notify.get()(f"the model's server answered {retry.status_code}; trying again in {retry.planned_delay:.1f} s")
