"""The standing orders of a bout: the stance, and the aim."""

from game.modes.warhammer.descriptions import explain, explain_aim
from game.modes.warhammer.rules.aimed_blows import AIM
from game.modes.warhammer.rules.stances import STANCE
from game.modes.warhammer.ruleset import Ruleset, WarhammerTables
from game.ui.fight.controls.bar import Order
from game.ui.fight.running.session import ASK

_MOST_STANCES = 3  # that the panel has room for
_ASKING = "Play waits for your stance before each melee, so you can also show off or yield."


def orders_of(rules: Ruleset) -> list[Order]:
    return [*_stance_orders(rules), *_aim_orders(rules.warhammer)]


def _stance_orders(rules: Ruleset) -> list[Order]:
    """With footwork the turn is the round's one question, so a seat starts in a stance."""
    if not rules.with_stances:
        return []
    tables = rules.warhammer
    fighting = [
        stance
        for stance in dict.fromkeys([tables.house.stances.usual, *tables.stances])
        if not ((row := tables.stances[stance]).yields or row.favour or row.needs)
    ][:_MOST_STANCES]
    labels = {stance: tables.stances[stance].name for stance in fighting}
    helps = {
        stance: f"Takes this stance without asking. {explain(tables, tables.stances[stance])}"
        for stance in fighting
    }
    labels = {**labels, ASK: "Ask"} if rules.footwork else {ASK: "Ask", **labels}
    return [Order(STANCE, "Stance", labels, {**helps, ASK: _ASKING})]


def _aim_orders(tables: WarhammerTables) -> list[Order]:
    """The aim stays as it is set, so nobody is ever asked for it."""
    labels = {aim: row.short or row.name for aim, row in tables.aims.items()}
    helps = {aim: f"{row.name}. {explain_aim(tables, row)}" for aim, row in tables.aims.items()}
    return [Order(AIM, "Aim", labels, helps)] if labels else []
