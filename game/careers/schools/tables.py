"""The shape of the tables in `rules/schools/`."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from pydantic import Field

from game.content.schema import Chart, Covers, DiceRoll, Entries, Flaw, Id, Ref, Row, Settings, Text
from game.content.tables import Tables
from game.modes.mode import Switch
from game.modes.warhammer.kit import make_kit, misfits, starting_profile
from game.modes.warhammer.rows import Rating
from game.modes.warhammer.ruleset import tables_of

Weight = Literal["light", "medium", "heavy"]
Attribute = Literal["speed", "attack", "defence"]
WEIGHTS: tuple[Weight, ...] = get_args(Weight)
ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)

Score = Annotated[int, Field(ge=0, le=20)]
Amount = Annotated[int, Field(ge=0, le=100)]
Bouts = Annotated[int, Field(ge=1, le=1000)]
Stats = dict[Literal["m", "ws", "bs", "s", "t", "w", "i", "a"], Rating]
Scale = Annotated[Chart[Stats], Covers(None, None)]


class GladiatorType(Row):
    name: Text
    weight: Weight
    """A stable needs one of each. Two light or two heavy are not matched."""
    speed: Score
    """A score on the chart of that name in `attributes`."""
    attack: Score
    """Likewise."""
    defence: Score
    """Likewise."""
    takes: tuple[Annotated[Id, Ref("warhammer/gear", "warhammer/skills")], ...]
    """Its kit, with the first weapon first, and the skills that make its trick."""
    trick: Text
    """The trick in a few words."""


class Attributes(Row):
    """The stats that each score gives. A score beyond either end counts as that end."""

    speed: Scale
    """The stats for each score of Speed."""
    attack: Scale
    """The stats for each score of Attack."""
    defence: Scale
    """The stats for each score of Defence."""


class Prestige(Row):
    win: Amount
    """For winning a bout."""
    publicity: Amount
    """For a successful roll for publicity."""
    rudis: Amount
    """For a gladiator who goes free."""


class Publicity(Row):
    dice: DiceRoll
    """Favour is added to them."""
    need: int = Field(ge=0, le=1000)
    """The least total that succeeds."""


class Campaign(Row):
    games: Bouts
    """How many Games there are, unless the players choose otherwise."""
    most_games: Bouts
    """No campaign lasts longer, and no tie is fought over more often."""
    stable: int = Field(ge=len(WEIGHTS), le=6)
    """The gladiators in each school."""
    missio: int = Field(ge=0, le=1000)
    """With the loser's Favour, it stands in for LD in the crowd's verdict."""
    prestige: Prestige
    """What earns a school Prestige."""
    publicity: Publicity
    """The roll for a gladiator who ends a bout with the crowd's Favour."""
    improves_after: tuple[Bouts, ...]
    """Having survived this many bouts, a gladiator adds 1 to an attribute."""
    rudis_after: Bouts
    """Having survived this many, a gladiator goes free."""
    men: tuple[Text, ...] = Field(min_length=1)
    """Names for recruits."""
    women: tuple[Text, ...] = Field(min_length=1)
    """Names for recruits."""


class Fatigue(Switch):
    penalty: Score
    """Taken off the highest attribute."""


class HouseRules(Row):
    fatigue: Fatigue
    """A gladiator who fought in the last Games is weaker."""


class LingeringWounds(Switch):
    one_for_every: int = Field(ge=1, le=20)
    """So many W lost in a bout leave one wound. One who is felled has lost them all."""
    most: Score
    """That a gladiator can carry."""
    healed_by_rest: Score
    """In each Games in which they do not fight."""


class EarnedMercy(Switch):
    missio: int = Field(ge=-20, le=20)
    """Added to the campaign's."""
    most_tokens: int = Field(ge=1, le=20)
    """Each token won adds 1 to the plea, up to so many."""


class EvenTypes(Switch):
    w: dict[Id, Annotated[int, Field(ge=-10, le=10)]]
    """Added to the W of each type that is named. A type that does not exist is passed over."""


class Spectacle(Row):
    lingering_wounds: LingeringWounds
    """W that were lost in one bout are missed in the next."""
    earned_mercy: EarnedMercy
    """Favour tokens sway the roll for missio."""
    even_types: EvenTypes
    """Some types have more or less W."""


class Extras(Row):
    weight_rule: Switch
    """Two light or two heavy gladiators are not matched."""


def _check_types(tables: Tables) -> Iterator[Flaw]:
    warhammer, types = tables_of(tables), tables[TYPES]
    for kind, row in types.items():
        for reason in misfits(
            warhammer, make_kit(warhammer, starting_profile(warhammer), row.takes)
        ):
            yield Flaw((kind, "takes"), reason)
    for weight in WEIGHTS:
        if all(row.weight != weight for row in types.values()):
            yield Flaw((), f"every stable needs a {weight} gladiator, and no type is {weight}")


TYPES = Entries("schools/types", GladiatorType, check=_check_types)
SCALES = Settings("schools/attributes", Attributes)
CAMPAIGN = Settings("schools/campaign", Campaign)
HOUSE_RULES = Settings("schools/house_rules", HouseRules)
SPECTACLE = Settings("schools/spectacle", Spectacle)
EXTRAS = Settings("schools/extras", Extras)
