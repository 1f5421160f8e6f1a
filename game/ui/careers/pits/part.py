"""The set-up of the pits: each seat builds the gladiator who founds its stable."""

from pygame import FRect

from game.engine.appearance import Look, Outfit
from game.engine.setup import Spec
from game.ui.app import App
from game.ui.careers.part import CareerPart
from game.ui.careers.pits.screen import PitsScreen
from game.ui.careers.run import Run
from game.ui.modes.part import Emblem
from game.ui.modes.registry import PARTS
from game.ui.modes.warhammer.builder import BuilderScreen
from game.ui.screens.draft import Draft
from game.ui.widgets.gui import Gui

_BOUTS = PARTS["warhammer"]


class PitsPart(CareerPart):
    blurb = "Raise a stable, outlive the crowd, and take the Overseer’s title."
    emblem = Emblem(
        Outfit(Look("man", 4, 2), right_hand="two_hander", worn=("breastplate", "helmet")), "laurel"
    )
    starts_at_spectacle = True
    builder = BuilderScreen

    def edit_fighter(self, gui: Gui, area: FRect, draft: Draft) -> Spec:
        return _BOUTS.edit_fighter(gui, area, draft)

    def objection(self, draft: Draft) -> str:
        return _BOUTS.objection(draft)

    def screen(self, app: App, run: Run) -> PitsScreen:
        return PitsScreen(app, run)


PART = PitsPart()
