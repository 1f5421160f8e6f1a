"""The fighters that were kept by name, for one game."""

from functools import partial

from pygame import FRect

from game.engine.setup import Seat
from game.ui import theme
from game.ui.app import App
from game.ui.screens.confirming import confirm
from game.ui.screens.draft import Draft
from game.ui.screens.listing import Listing
from game.ui.screens.tabletop import TABLETOP, Tabletop
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_right, take_top


class KeptFighters(Listing[Seat]):
    """Puts a kept fighter in the seat that is being edited."""

    nothing = "No fighters are kept for this game yet."

    def __init__(self, app: App, draft: Draft) -> None:
        self.draft = draft
        self.kept = app.kept(TABLETOP, Tabletop).fighters.setdefault(draft.mode.id, {})
        super().__init__(app, "Kept fighters", list(self.kept.values()))

    def draw_row(self, gui: Gui, area: FRect, index: int, item: Seat) -> None:
        remove, use = (take_right(area, 190, 10).inflate(0, -16) for _ in range(2))
        gui.text(item.name, take_top(area, 36), theme.STRONG)
        words = [*item.spec.ids, *(f"{name} {n}" for name, n in item.spec.settings.items())]
        gui.text(", ".join(words).replace("_", " "), area, theme.NOTE)
        if gui.button("Take this seat", use, key=("use", index)):
            if self.draft.allows(item):
                self.draft.change_seat(name=item.name, look=item.look, spec=item.spec)
                self.app.back()
            else:
                gui.refuse(
                    f"{item.name} has something that is not in today’s tables. Is a mod off?"
                )
        elif gui.button("Forget", remove, key=("forget", index)):
            warning = f"{item.name} will no longer be kept, and cannot be brought back."
            confirm(self.app, "Forget", warning, partial(self._forget, index))

    def _forget(self, index: int) -> None:
        del self.kept[list(self.kept)[index]]
        self.items = list(self.kept.values())
