"""Small dialogs: asking before what cannot be taken back, and giving a save a name."""

from collections.abc import Callable

from pygame import FRect, Vector2

from game.storage.files import StorageError
from game.storage.slots import Slot
from game.ui import theme
from game.ui.app import App
from game.ui.menus.overlay import Overlay
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import centred, columns, take_bottom, take_top
from game.ui.widgets.presses import PAUSE

_WIDTH, _MARGINS = 820, (80, 226)
_CLEARANCE = 40  # between the pointer and the box
_WORDS = theme.BODY.sized(24)
_LONGEST = 40


def confirm(app: App, verb: str, warning: str, do: Callable[[], object]) -> None:
    """`verb` is a verb, such as Delete. `do` is called once the box has closed on a yes."""
    app.push(ConfirmScreen(app, verb, warning, do))


class ConfirmScreen(Overlay):
    extra_height = 0  # for `draw_extra`

    def __init__(self, app: App, verb: str, warning: str, do: Callable[[], object]) -> None:
        super().__init__(app)
        self._verb, self._warning, self._do = verb, warning, do
        self._pointer = Vector2(app.gui.focus.pointer)
        self._opened: float | None = None  # when it was first seen

    def take_input(self, gui: Gui) -> None:
        given = gui.input
        if self._opened is None:
            # The screen beneath was only half drawn when it asked.
            self._opened, self._backdrop = given.clock, self._dimmed()
        if given.when.earliest < self._opened + PAUSE:
            given.drop_press()
        self.moving = given.clock < self._opened + 2 * PAUSE

    def frame(self, gui: Gui) -> None:
        words = gui.height_of(self._warning, _WIDTH - _MARGINS[0], _WORDS)
        box = self._place(gui, (_WIDTH, words + _MARGINS[1] + self.extra_height))
        area = self.open_box(gui, box.size, box.center)
        gui.text(f"{self._verb}?", take_top(area, 60, 14), theme.DISPLAY.sized(40), "centre")
        no, yes = columns(take_bottom(area, 60), 2, 12)
        gui.paragraph(self._warning, area, _WORDS, "centre")
        self.draw_extra(gui, area)
        backing_out = gui.input.take(Command.BACK)
        if gui.button("Cancel", no, key="no", hint="Esc", shortcut=backing_out):
            self.app.back()
        elif gui.button(self._verb, yes, key="yes", chosen=True):
            self.app.back()
            self._do()
        else:
            gui.prefer("no")

    def draw_extra(self, gui: Gui, area: FRect) -> None:
        """Between the warning and the buttons."""

    def _place(self, gui: Gui, size: tuple[float, float]) -> FRect:
        """In the middle, or else above or below where the pointer was."""
        box = centred(size, gui.screen.center)
        if not box.inflate(2 * _CLEARANCE, 2 * _CLEARANCE).collidepoint(self._pointer):
            return box
        if self._pointer.y > gui.screen.centery:
            return box.move_to(bottom=self._pointer.y - _CLEARANCE)
        return box.move_to(top=self._pointer.y + _CLEARANCE)


class SaveAsScreen(Overlay):
    def __init__(self, app: App, slot: Slot) -> None:
        super().__init__(app)
        self.slot, self.name = slot, "My save"

    def shown(self) -> None:
        self.app.gui.edit("name")

    def frame(self, gui: Gui) -> None:
        area = self.open_box(gui, (760, 340))
        gui.text("Save as", take_top(area, 52), theme.DISPLAY.sized(40), "centre")
        words = "A named save stays as it is now, however play goes on."
        gui.text(words, take_top(area, 34, 16), theme.NOTE, "centre")
        self.name = gui.field("name", take_top(area, 56), self.name, _LONGEST)
        save, cancel = columns(take_bottom(area, 56), 2, 12)
        refusal = "" if self.name.strip() else "It needs a name."
        if gui.button("Save", save, chosen=True, refusal=refusal):
            with self.app.refusing(StorageError):
                self.slot.copy(self.name)
                gui.notify(f"Saved as “{self.name}”.")
            self.app.back()
        elif gui.button("Cancel", cancel, shortcut=gui.input.take(Command.BACK)):
            self.app.back()
        gui.prefer("Save")
