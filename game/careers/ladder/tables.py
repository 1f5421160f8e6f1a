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


class Purse(Switch):
    gold: Amount
    """What is paid."""


Points = Annotated[int, Field(ge=-1000, le=1000)]


class Rating(Row):
    plain: int = Field(ge=1, le=1000)
    """For a fighter with one weapon and no Fame. The others are added to it."""
    armour: Points
    """For wearing armour."""
    shield: Points
    """For carrying a shield."""
    second_weapon: Points
    """For carrying two weapons."""
    no_weapon: Points
    """For carrying none."""
    fame: Points
    """For each point of Fame."""
    most_fame: Amount
    """No more than this is counted."""


class Bookmaker(Switch):
    most_stake: int = Field(ge=1, le=1000)
    """The most gold that he takes on one bet."""
    margin: int = Field(ge=0, le=90)
    """The per cent that he keeps of what he would pay at fair odds."""
    rating: Rating
    """A fighter's chance, to him, is their share of everyone's ratings."""


class Spectacle(Row):
    starting_gold: Purse
    """Added to each purse at the start."""
    last_purse: Purse
    """For the last-placed, before each fight."""
    arenas_in_turn: Switch
    """A new arena for each fight."""
    bookmaker: Bookmaker
    """Fixed odds, in place of the pot."""
    renown: Switch
    """The sum of Fame after each fight wins, in place of the best Fame."""


LADDER = Settings("ladder/ladder", Ladder)
HOUSE_RULES = Settings("ladder/house_rules", HouseRules)
SPECTACLE = Settings("ladder/spectacle", Spectacle)
