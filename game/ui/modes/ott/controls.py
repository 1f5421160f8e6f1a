"""The orders that declare a wound or a push."""

from game.engine.body import enemies
from game.engine.events import inches
from game.engine.questions import END, Choice, Pick
from game.engine.rules import Rules
from game.modes.common.contact import gap
from game.modes.common.turns import TURN
from game.modes.ott.components import Turn
from game.modes.ott.fighters import weapons_of
from game.modes.ott.rules.attack import ATTACKING, Declaration, declarations, push_of
from game.modes.ott.rules.options import CLOSE
from game.modes.ott.ruleset import Ruleset
from game.ui.fight.controls.bar import Action, Bar, Order
from game.ui.fight.running.session import ASK, AUTOMATIC, OUT_OF_TURN

OUT_OF_TURN_ORDER = Order(
    OUT_OF_TURN,
    "Out of turn",
    {AUTOMATIC: "Pick for me", ASK: "Ask me"},
    {
        AUTOMATIC: "When you win on another’s turn, your fighter picks the limb and the spoils.",
        ASK: "When you win on another’s turn, play waits for you to pick the limb and the spoils.",
    },
)


def declaration_order(rules: Rules, kind: str, label: str) -> Order:
    assert isinstance(rules, Ruleset)
    helps: dict[str, str] = {
        Declaration.WOUND: "If you win the brawl, roll on your weapon’s chart.",
        Declaration.PUSH: f"If you win the brawl, the loser goes {inches(rules.fight.push)} back."
        " On your own turn you may then move again.",
    }
    if rules.footwork and kind == ATTACKING:
        del helps[Declaration.PUSH]  # the fan of shoves stands for it
    elif rules.footwork:
        helps[Declaration.PUSH] = (
            f"If you win the brawl, the attacker slides {inches(push_of(rules))}, into the worst"
            " that lies behind them. In a stalemate, their blow does not drive you back."
        )
    if rules.with_house_rule("all_out"):
        helps[Declaration.ALL_OUT] = rules.house.all_out.help
    return Order(
        kind, label, {declaration: Declaration(declaration).label for declaration in helps}, helps
    )


class OttBar(Bar):
    def turn_orders(self) -> list[Order]:
        order = declaration_order(self.session.rules, ATTACKING, "When attacking")
        return [order] if len(order.labels) > 1 else []

    def actions(self, choice: Choice) -> list[Action]:
        """A click on a foe strikes from afar, so closing with the nearest has a button."""
        actions, world = super().actions(choice), self.session.match.world
        if not self._may_declare(choice):
            declaring = [(ATTACKING, declaration) for declaration in Declaration]
            actions = [action for action in actions if action.key not in declaring]
        closing = [option for option in choice.options if option.id.startswith(f"{CLOSE}:")]
        if closing:
            nearest = min(
                closing, key=lambda option: gap(world, choice.who, option.target or choice.who)
            )
            help = "Come into contact, where you can push and any weapon strikes."
            actions.insert(-1, self._action(nearest)._replace(help=help))
        return actions

    def barred_orders(self, choice: Choice, order: Order) -> dict[str, str]:
        allowed = declarations(self.session.match.world, choice.who)
        why = "A fighter with no weapon can only push."
        barred = {declaration: why for declaration in order.labels if declaration not in allowed}
        return barred if self._may_declare(choice) else {}

    def comes_too_late(self, choice: Choice) -> bool:
        """The weapon of the last foe, which would hold up the victory. A career may keep it."""
        match = self.session.match
        if choice.kind != "spoils" or self.session.in_career or enemies(match.world, choice.who):
            return False
        declined = match.clone()
        declined.answer(Pick(END))
        return declined.result is not None

    def _tools(self, choice: Choice) -> list[Action]:
        """Two weapons of a kind share a button."""
        return list({action.label: action for action in super()._tools(choice)}.values())

    def _may_declare(self, choice: Choice) -> bool:
        """With footwork these buttons are only for a blow with a weapon that is still to come."""
        world = self.session.match.world
        if choice.kind != TURN:
            return False
        can_strike = weapons_of(world, choice.who) and not world.fact(Turn).brawled
        return bool(can_strike or not world.rules.footwork)
