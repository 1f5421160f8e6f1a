"""The shape of the tables in `rules/pits/`."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from game.content.faults import did_you_mean
from game.content.schema import Art, DiceRoll, Entries, Flaw, Id, Parts, Ref, Row, Settings, Text
from game.content.tables import Tables
from game.engine.dice import Dice
from game.modes.mode import Switch
from game.modes.warhammer.rows import HIGHEST_STAT, Points, Rating, StartingProfile, StatId
from game.modes.warhammer.tables import GEAR, SKILLS

_MOST_DICE, _MOST_SIDES = 4, 20


def _can_be_weighed(dice: Dice) -> Dice:
    if not 1 <= dice.count <= _MOST_DICE or dice.sides > _MOST_SIDES:
        raise ValueError(f"this needs 1 to {_MOST_DICE} dice, of up to {_MOST_SIDES} sides")
    return dice


Wins = Annotated[int, Field(ge=1, le=1000)]
Change = Annotated[int, Field(ge=-20, le=20)]
Words = Annotated[tuple[Text, ...], Field(min_length=1)]
FewDice = Annotated[DiceRoll, AfterValidator(_can_be_weighed)]


class Experience(Row):
    winning: Points
    """For winning a bout. It is spent as building points."""
    living: Points
    """For living through a bout."""


class Training(Row):
    most_over_start: int = Field(ge=0, le=HIGHEST_STAT)
    """No stat can be raised further than this over the starting profile."""
    highest: dict[StatId, Rating] = Field(default_factory=dict)
    """Stats that stop sooner."""


class Popularity(Row):
    wins: Wins
    """LD rises 1 for every so many."""
    losses: Wins
    """LD falls 1 for every so many."""


class Milestones(Row):
    own_attendant: Wins
    """The wins that earn an attendant of one's own."""
    any_attendant: Wins
    """The wins that earn the pick of the attendants."""
    overseer: Wins
    """The wins that earn the right to challenge the Overseer."""


class Rivals(Row):
    wins_at_start: tuple[Points, ...] = Field(min_length=2, max_length=100)
    """One rival for each number. The house replaces those who die."""
    offers: int = Field(ge=1, le=20)
    """How many are offered to a gladiator, nearest in points spent first."""
    fair_within: Points
    """The house brings in more until each gladiator has offers at most so many points dearer."""
    bouts_a_day: int = Field(ge=0, le=20)
    """That they fight among themselves."""


class Pits(Row):
    days: int = Field(ge=1, le=1000)
    """How long a career is, unless the players choose otherwise."""
    stable_size: int = Field(ge=1, le=20)
    """The most gladiators in a stable."""
    experience: Experience
    """What a bout earns."""
    training: Training
    """How far experience can raise a stat."""
    popularity: Popularity
    """How a gladiator's record changes their LD."""
    milestones: Milestones
    """The wins that earn each honour."""
    rivals: Rivals
    """The house's own gladiators."""
    scars: dict[StatId, Words] = Field(default_factory=dict)
    """What a bout leaves on a fighter's page, by the stat that it lowered."""


class Style(Row):
    name: Text
    buys: tuple[Id, ...] = Field(max_length=100)
    """Gear, skills and stats, in the order that a rival buys them."""


def _check_styles(tables: Tables) -> Iterator[Flaw]:
    known = [*tables[GEAR], *tables[SKILLS], *StartingProfile.model_fields]
    for style, row in tables[STYLES].items():
        for index, wish in enumerate(row.buys):
            if wish not in known:
                words = f"'{wish}' is no gear, skill or stat. {did_you_mean(wish, known)}"
                yield Flaw((style, "buys", index), words)


class Names(Row):
    men: Words
    """First names."""
    women: Words
    """First names."""
    bynames: Words
    """What follows a first name."""


class Reward(Row):
    """For the attendant."""

    ld: Change = 0
    """Added to their LD."""
    experience: Points = 0
    """Added to their experience."""


class Service(Row):
    dice: FewDice
    """To roll at or under their LD, plus their lessons, less the gladiator's LD."""
    always_succeeds: int
    """This total or less."""
    success: Reward
    """What passing the check changes."""
    failure: Reward
    """What failing it changes."""
    lowest_ld: Rating
    """Failure takes their LD no lower."""
    rerolls: int = Field(ge=0, le=HIGHEST_STAT)
    """That success gives the gladiator for the next bout."""


class Patron(Row):
    dice: FewDice
    """To roll under the mean of the two T, plus their lessons."""
    notice: Reward
    """For catching a patron's eye."""


class Attendants(Row):
    profile: StartingProfile
    """What every attendant starts from."""
    points: Points
    """For a stat, talents and skills."""
    stat_cost: Points
    """For each +1."""
    stat_steps: int = Field(ge=0, le=HIGHEST_STAT)
    """How many +1s the first points may buy in all."""
    in_the_house: int = Field(ge=1, le=20)
    """How many attendants the house keeps."""
    service: Service
    """The check made when a winner calls an attendant."""
    patron: Patron
    """The roll that follows each service check."""


class Trade(Row):
    name: Text
    about: Text | None = None
    serves: Text = "serves well"
    """What the news says after their name, when a service check succeeds."""
    fails: Text = "is no help"
    """What it says when the check fails."""
    holds: Annotated[Art, Parts("gear")] | None = None
    """Only for the picture."""
    wears: Annotated[Art, Parts("gear")] | None = None
    """Only for the picture."""


class Lesson(Row):
    name: Text
    about: Text | None = None
    kind: Literal["talent", "skill"]
    """The heading that it is listed under. It changes no roll."""
    cost: Points
    """Points."""
    trade: Annotated[Id, Ref("pits/trades")] | None = None
    """Only this trade can learn it. With none, any can."""
    service: Change = 1
    """Added to the service check."""
    patron: Change = 0
    """Added to the patron roll."""


class KindCrowd(Switch):
    starting_ld: Rating
    """Of a new gladiator."""
    milestones: Milestones
    """In place of the usual ones."""
    free_ld: Rating
    """A service check subtracts only the gladiator's LD above this."""


class HouseRules(Row):
    kind_crowd: KindCrowd
    """An easier career."""


class Handicap(Row):
    stats: dict[StatId, Change] = Field(default_factory=dict)
    """Added to the profile. No stat but LD goes below 1."""
    rerolls: int = Field(default=0, ge=0, le=HIGHEST_STAT)
    """Of rolls to hit that miss."""
    unarmoured: bool = False
    """They leave their armour behind."""


class Terms(Row):
    name: Text
    about: Text
    """What they change, in a sentence."""
    risk: Change = 0
    """What the house thinks that they are worth to the foe, in points."""
    you: Handicap = Handicap()
    """What changes for the stable's gladiator."""
    foe: Handicap = Handicap()
    """What changes for the rival."""
    arena: Id | None = None
    """Where it is fought. Terms whose arena is gone are not offered."""


class Purse(Row):
    name: Text
    from_risk: int | None = None
    """The least risk that earns it. Below them all, the first is earned."""
    points: Points
    """Experience for the winner, beside the usual."""
    renown: Points
    """For the winner's stable."""


class Challenges(Switch):
    foes: tuple[Change, ...] = Field(min_length=1, max_length=8)
    """One challenge for each number: the foe's points, over the gladiator's own."""
    within: Points
    """If no rival is within so many points of that, the house brings one in."""
    rewards: tuple[Purse, ...] = Field(min_length=1)
    """For a win. It is the last of these that the risk reaches."""
    title_renown: Wins
    """That a stable needs to challenge the Overseer."""
    title_stake: Points
    """The renown that a stable loses when its challenge for the title fails."""


class ShortSeason(Switch):
    days: int = Field(ge=1, le=1000)
    """No season that has a limit of days is longer."""


class Spectacle(Row):
    challenges: Challenges
    """Bouts have terms, and a reward that follows the risk."""
    short_season: ShortSeason
    """A career for an evening or two."""


PITS = Settings("pits/pits", Pits)
STYLES: Entries[Style] = Entries("pits/styles", Style, at_least=1, check=_check_styles)
NAMES = Settings("pits/names", Names)
ATTENDANTS = Settings("pits/attendants", Attendants)
TRADES = Entries("pits/trades", Trade, at_least=1)
LESSONS = Entries("pits/lessons", Lesson)
HOUSE_RULES = Settings("pits/house_rules", HouseRules)
SPECTACLE = Settings("pits/spectacle", Spectacle)
TERMS = Entries("pits/terms", Terms)
ALL = (PITS, STYLES, NAMES, ATTENDANTS, TRADES, LESSONS, HOUSE_RULES, SPECTACLE, TERMS)
