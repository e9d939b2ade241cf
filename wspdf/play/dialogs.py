"""The boxes that open over the grid."""

from collections.abc import Callable

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Input, Static

from wspdf.core.diagnostics import WspdfError
from wspdf.play.text import safe_lines


class Notice(ModalScreen[None]):
    def __init__(self, heading: str, text: str) -> None:
        super().__init__()
        self.heading = heading
        self.text = text

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="box") as box:
            box.border_title, box.border_subtitle = self.heading, "Enter to close"
            yield Static(self.text, markup=False)

    def on_key(self, event: events.Key) -> None:
        if event.key in ("enter", "escape", "space", "f1"):
            event.stop()
            self.on_click()

    def on_click(self) -> None:
        if self.is_active:
            self.dismiss()


class Question(ModalScreen[None]):
    """Asks for a line, and asks again for as long as ``accept`` raises an error."""

    AUTO_FOCUS = "Input"

    def __init__(self, heading: str, text: str, accept: Callable[[str], None]) -> None:
        super().__init__()
        self.heading = heading
        self.text = text
        self._accept = accept

    def compose(self) -> ComposeResult:
        with Vertical(classes="box") as box:
            box.border_title, box.border_subtitle = self.heading, "Enter to accept, Esc to go back"
            with VerticalScroll(id="explanation"):
                yield Static(self.text, markup=False)
            yield Input()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if not self.is_active:
            return
        try:
            if event.value.strip():
                self._accept(event.value)
        except WspdfError as error:
            self.query_one(Static).update(safe_lines(str(error)))
            self.add_class("refused")
            event.input.select_all()
        else:
            self.dismiss()

    def key_escape(self) -> None:
        if self.is_active:
            self.dismiss()
