"""The set-up of the pits: each seat builds the gladiator who founds its stable."""

from copy import copy

from pygame import FRect

from game.careers.pits.ruleset import with_starting_ld
from game.engine.appearance import Look, Outfit
from game.engine.setup import Spec
from game.ui.app import App
from game.ui.careers.pits.screen import PitsScreen
from game.ui.careers.screen import CareerPart
from game.ui.fight.part import Emblem
from game.ui.menus.draft import Draft
from game.ui.modes.registry import PARTS
from game.ui.modes.warhammer.builder import BuilderScreen
from game.ui.widgets.gui import Gui

_BOUTS = PARTS["warhammer"]


def _as_rookies(draft: Draft) -> Draft:
    """The same seats, shown with the LD that they will have."""
    shown = copy(draft)
    shown.tables = with_starting_ld(draft.tables, frozenset(draft.house_rules))
    return shown


class _RookieBuilder(BuilderScreen):
    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app, _as_rookies(draft))


class PitsPart(CareerPart):
    blurb = "Raise a stable, outlive the crowd, and take the Overseer’s title."
    screen = PitsScreen
    emblem = Emblem(
        Outfit(Look("man", 4, 2), right_hand="two_hander", worn=("breastplate", "helmet")), "laurel"
    )
    starts_at_spectacle = True
    builder = _RookieBuilder

    def edit_fighter(self, gui: Gui, area: FRect, draft: Draft) -> Spec:
        return _BOUTS.edit_fighter(gui, area, _as_rookies(draft))

    def objection(self, draft: Draft) -> str:
        return _BOUTS.objection(draft)


PART = PitsPart()
