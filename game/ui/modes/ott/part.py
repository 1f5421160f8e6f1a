"""What Gladiator OTT adds to the shared screens."""

from pygame import FRect

from game.engine.appearance import Look, Outfit
from game.engine.rules import Rules
from game.engine.setup import Spec
from game.modes.ott.rules.attack import DEFENDING
from game.ui.fight.controls.bar import Order
from game.ui.fight.part import Emblem, Part
from game.ui.menus.draft import Draft
from game.ui.modes.ott import setup
from game.ui.modes.ott.controls import OUT_OF_TURN_ORDER, OttBar, declaration_order
from game.ui.modes.ott.tutorial import TutorialScreen
from game.ui.widgets.gui import Gui


class OttPart(Part):
    blurb = "A fast free-for-all. Limbs fly, and the last one alive wins."
    emblem = Emblem(Outfit(Look("woman", 1, 0), right_hand="trident", left_hand="shield"))
    starts_at_spectacle = True
    tutorial = TutorialScreen
    bar_type = OttBar

    def edit_fighter(self, gui: Gui, area: FRect, draft: Draft) -> Spec:
        return setup.edit(gui, area, draft)

    def standing_orders(self, rules: Rules) -> list[Order]:
        return [declaration_order(rules, DEFENDING, "When attacked"), OUT_OF_TURN_ORDER]


PART = OttPart()
