"""A card that lies over the career until it has been read."""

from pygame import FRect

from game.ui.menus.overlay import Overlay
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command

GO_ON = "go on"


class CareerCard(Overlay):
    def poll(self) -> bool:
        """The career beneath estimates its next bouts while the card is read."""
        self.app.screens[-2].poll()
        return False

    def offer_to_go_on(self, gui: Gui, area: FRect) -> None:
        keyed = gui.input.take(Command.PROCEED) or gui.input.take(Command.BACK)
        if gui.button("Go on", area, key=GO_ON, chosen=True, hint="Space", shortcut=keyed):
            self.app.back()
        else:
            gui.prefer(GO_ON)
