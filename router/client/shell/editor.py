"""The prompt, with the preview below it."""

import asyncio
import os
import threading
from collections.abc import AsyncGenerator, Iterator
from contextlib import suppress
from queue import SimpleQueue

from prompt_toolkit.application import Application, get_app
from prompt_toolkit.auto_suggest import AutoSuggestFromHistory
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import CompleteEvent, Completer, Completion, ThreadedCompleter
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition, has_completions, is_done, is_searching
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent, merge_key_bindings
from prompt_toolkit.key_binding.bindings.auto_suggest import load_auto_suggest_bindings
from prompt_toolkit.layout import ConditionalContainer, HSplit, Layout, Window
from prompt_toolkit.layout.controls import BufferControl, FormattedTextControl
from prompt_toolkit.layout.menus import CompletionsMenu
from prompt_toolkit.layout.processors import (
    AppendAutoSuggestion,
    BeforeInput,
    ConditionalProcessor,
    HighlightIncrementalSearchProcessor,
)
from prompt_toolkit.output import ColorDepth, create_output
from prompt_toolkit.output.vt100 import Vt100_Output
from prompt_toolkit.styles import Style
from prompt_toolkit.widgets import SearchToolbar

from router.client.shell.link import Link

HINT = "Say what you want. Tab completes, /help explains, Ctrl-D leaves."
STYLES = {
    **{color: f"ansi{color}" for color in ("red", "green", "yellow", "cyan", "magenta")},
    "bold": "bold",
    "dim": "dim",
    "auto-suggestion": "nobold dim fg:default",
    "completion-menu": "bg:default fg:default",
    "completion-menu.completion.current": "bg:default fg:default reverse",
    "completion-menu.meta.completion": "bg:default fg:default dim",
    "completion-menu.meta.completion.current": "bg:default fg:default dim",
    "scrollbar.background": "bg:default",
    "scrollbar.button": "bg:default reverse",
}


class Editor:
    def __init__(self, link: Link) -> None:
        self.name = "router"
        self.has_read = False
        self._link = link
        self._preview: StyleAndTextTuples = []
        self._typed: SimpleQueue[str] = SimpleQueue()
        self._buffer = Buffer(
            multiline=False,
            history=_Requests(link),
            completer=ThreadedCompleter(_Suggestions(link)),
            auto_suggest=AutoSuggestFromHistory(),
            accept_handler=self._accept,
            on_text_changed=lambda buffer: self._typed.put(buffer.text),
        )
        output = create_output()
        if isinstance(output, Vt100_Output):
            output.enable_cpr = False  # the preview follows the line, so where that is on the screen doesn't matter
        self._app: Application[str | None] = Application(
            self._layout(),
            Style.from_dict(STYLES),
            key_bindings=merge_key_bindings([load_auto_suggest_bindings(), self._keys()]),
            color_depth=ColorDepth.MONOCHROME if os.environ.get("NO_COLOR") else ColorDepth.ANSI_COLORS_ONLY,
            max_render_postpone_time=None,
            reverse_vi_search_direction=True,
            output=output,
        )
        threading.Thread(target=self._keep_previewing, daemon=True).start()

    def read(self) -> str | None:
        """None when the user leaves."""
        try:
            if os.environ.get("TERM") == "dumb":
                line: str | None = input(f"{self.name}> ")
            else:
                self._buffer.reset()
                self._preview = []
                line = self._app.run()
        except KeyboardInterrupt:
            return ""
        except EOFError:
            return None
        self.has_read |= bool(line)
        return line

    def _layout(self) -> Layout:
        search = SearchToolbar(forward_search_prompt="search: ", backward_search_prompt="search: ")
        processors = [
            HighlightIncrementalSearchProcessor(),
            ConditionalProcessor(AppendAutoSuggestion(), ~is_done & ~is_searching),
            BeforeInput(lambda: [("class:magenta bold", self.name), ("class:dim", " ❯ ")]),
        ]
        line = BufferControl(self._buffer, processors, False, search_buffer_control=search.control, preview_search=True)
        preview = Window(FormattedTextControl(self._below), height=2)
        return Layout(
            HSplit(
                [
                    Window(line, wrap_lines=True, dont_extend_height=True),
                    search,
                    ConditionalContainer(preview, ~is_done & ~is_searching & ~has_completions),
                    CompletionsMenu(max_height=8),
                    Window(),
                ]
            )
        )

    def _below(self) -> StyleAndTextTuples:
        if self._buffer.text.strip():
            return self._preview
        return [] if self.has_read else [("class:dim", f"  {HINT}")]

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()

        @keys.add("c-c", filter=~is_searching)
        @keys.add("<sigint>")
        def drop_line(event: KeyPressEvent) -> None:
            event.app.exit(result="", style="class:dim")

        @keys.add("c-d", filter=~is_searching & Condition(lambda: not self._buffer.text))
        def leave(event: KeyPressEvent) -> None:
            event.app.exit(result=None)

        @keys.add("c-z")
        def suspend(event: KeyPressEvent) -> None:
            event.app.suspend_to_background()

        return keys

    def _accept(self, buffer: Buffer) -> bool:
        self._app.exit(result=buffer.text)
        return True

    def _keep_previewing(self) -> None:
        """Keys never wait for this, and only the latest text is planned."""
        self.name = self._link.query("open").get("name", self.name)
        while True:
            if loop := self._app.loop:
                with suppress(RuntimeError):  # Enter has just closed it
                    loop.call_soon_threadsafe(self._app.invalidate)
            text = self._typed.get()
            if self._typed.empty() and self._app.is_running:
                fragments = self._link.query("preview", text).get("preview", []) if text.strip() else []
                self._preview = [(f"class:{style}" if style else "", part) for style, part in fragments]


class _Requests(InMemoryHistory):
    """This shell's lines, and then the requests that the engine has stored, which hold no secret."""

    def __init__(self, link: Link) -> None:
        super().__init__()
        self._link = link
        self._stored: list[str] | None = None

    async def load(self) -> AsyncGenerator[str, None]:
        async for line in super().load():
            yield line
        if self._stored is None:
            self._stored = (await asyncio.to_thread(self._link.query, "typed")).get("lines", [])
        for line in self._stored:
            yield line
        get_app().invalidate()


class _Suggestions(Completer):
    def __init__(self, link: Link) -> None:
        self._link = link

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        reply = self._link.query("suggest", document.text_before_cursor)
        for text, about in reply.get("suggestions", []):
            yield Completion(text, -reply["replaces"], display_meta=about)
