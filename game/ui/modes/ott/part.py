"""OTT's declarations and standing orders, and its armoury."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.appearance import Look, Outfit
from game.engine.events import inches
from game.engine.questions import Choice
from game.engine.rules import Rules
from game.engine.setup import Spec
from game.modes.ott.rules.attack import ATTACKING, DEFENDING, Declaration, declarations
from game.modes.ott.ruleset import Ruleset
from game.ui.fight.part import Emblem, Order, Part
from game.ui.fight.running.session import ASK, AUTOMATIC, OUT_OF_TURN
from game.ui.menus.draft import Draft
from game.ui.modes.ott import setup
from game.ui.modes.ott.tutorial import TutorialScreen
from game.ui.widgets.gui import Gui

if TYPE_CHECKING:
    from game.ui.fight.screen import FightScreen

_OUT_OF_TURN = Order(
    OUT_OF_TURN,
    "Out of turn",
    {AUTOMATIC: "Pick for me", ASK: "Ask me"},
    {
        AUTOMATIC: "When you win on another’s turn, your fighter picks the limb and the spoils.",
        ASK: "When you win on another’s turn, play waits for you to pick the limb and the spoils.",
    },
)


def _declaration(rules: Rules, kind: str, label: str) -> Order:
    assert isinstance(rules, Ruleset)
    helps: dict[str, str] = {
        Declaration.WOUND: "If you win the brawl, roll on your weapon’s chart.",
        Declaration.PUSH: f"If you win the brawl, the loser goes {inches(rules.fight.push)} back."
        " On your own turn you may then move again.",
    }
    if rules.with_house_rule("all_out"):
        helps[Declaration.ALL_OUT] = rules.house.all_out.help
    return Order(kind, label, {each: Declaration(each).label for each in helps}, helps)


class OttPart(Part):
    blurb = "A fast free-for-all. Limbs fly, and the last one alive wins."
    emblem = Emblem(Outfit(Look("woman", 1, 0), right_hand="trident", left_hand="shield"))
    tutorial = TutorialScreen

    def edit_fighter(self, gui: Gui, area: FRect, draft: Draft) -> Spec:
        return setup.edit(gui, area, draft)

    def standing_orders(self, rules: Rules) -> list[Order]:
        return [_declaration(rules, DEFENDING, "When attacked"), _OUT_OF_TURN]

    def turn_orders(self, rules: Rules) -> list[Order]:
        return [_declaration(rules, ATTACKING, "When attacking")]

    def barred_orders(self, fight: "FightScreen", choice: Choice, order: Order) -> dict[str, str]:
        allowed = declarations(fight.session.match.world, choice.who)
        why = "A fighter with no weapon can only push."
        return {each: why for each in order.labels if each not in allowed}


PART = OttPart()
