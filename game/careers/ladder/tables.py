"""The shape of the tables in `rules/ladder/`."""

from typing import Annotated

from pydantic import Field

from game.content.schema import Id, Ref, Row, Settings, Text
from game.modes.mode import Switch
from game.modes.ott.tables import Gear

Amount = Annotated[int, Field(ge=0, le=1000)]
GearId = Annotated[Id, Ref("ott/weapons", "ott/protection", or_removed=True)]


class Gold(Row):
    start: Amount
    """In each purse at the start."""
    kill: Amount
    """For each kill."""
    dying: Amount
    """For dying in a fight."""
    champion: Amount
    """For winning a fight."""
    new_life: Amount
    """To replace or bring back a dead character; all that the player has, if that is less."""


class Fame(Row):
    kill: Amount
    """For each kill."""
    limb: Amount
    """For each limb taken."""
    champion: Amount
    """For winning a fight."""


class Ladder(Row):
    fights: int = Field(ge=1, le=1000)
    """How long a ladder is, unless the players choose otherwise."""
    gold: Gold
    """It stays with the player when a character dies."""
    fame: Fame
    """A character's, until they die."""
    names: tuple[Text, ...] = Field(min_length=1)
    """For characters who replace the dead."""


class FairPrices(Switch):
    prices: dict[GearId, Amount]
    """Gold. Gear that is not listed keeps its own cost."""

    def price_of(self, item: str, gear: Gear) -> int:
        return self.prices.get(item, gear.cost)


class HouseRules(Row):
    fair_odds: Switch
    """Winning bets share the pot by stake."""
    fair_prices: FairPrices
    """Other prices for the shop."""


LADDER = Settings("ladder/ladder", Ladder)
HOUSE_RULES = Settings("ladder/house_rules", HouseRules)
