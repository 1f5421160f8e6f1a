"""What the action bar says of favour's spends, and of a voice in the stands."""

from typing import NamedTuple

from game.content.tables import Tables
from game.engine.events import signed
from game.modes.common.spectacle.favour.spending import CHEER, FLOURISH, GIFT, PERIL
from game.modes.common.spectacle.favour.table import FAVOUR
from game.modes.common.spectacle.stands.turn import APPLAUD, THROW_IN

# A voice picks one of these, and then a fighter.
VOICES = {APPLAUD: "Cheer for…", THROW_IN: "Throw a weapon to…"}


class Spend(NamedTuple):
    label: str
    cost: int  # negative, if it earns
    help: str


def spends(tables: Tables) -> dict[str, Spend]:
    rule = tables[FAVOUR]
    costs, bonus = rule.costs, signed(rule.cheer)
    risk = f" You roll at {signed(-rule.off_guard)} until your next turn." if rule.off_guard else ""
    return {
        CHEER: Spend(f"{bonus} roll", costs.cheer, f"The crowd cheers: {bonus} to your next roll."),
        GIFT: Spend("Weapon", costs.gift, "The crowd throws in a weapon or shield of your choice."),
        PERIL: Spend("Peril", costs.peril, "A peril is rolled, and you mark where it strikes."),
        FLOURISH: Spend(
            "Show off", -rule.earns.flourish, f"Play to the crowd in place of an attack.{risk}"
        ),
    }
