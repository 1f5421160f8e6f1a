"""The shape of the tables in `rules/almurzani/`."""

from collections.abc import Iterator, Mapping
from functools import lru_cache, partial
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import AfterValidator, Field, model_validator

from game.content.schema import (
    LARGEST,
    Art,
    Chart,
    Covers,
    DiceRoll,
    Entries,
    Flaw,
    Id,
    Parts,
    Ref,
    Row,
    Settings,
    Text,
    chart_warnings,
    totals_of,
)
from game.content.tables import Tables
from game.engine.dice import Dice
from game.modes.mode import Switch, shared_ids

Rating = Literal["size", "strength", "agility", "experience", "equipment", "vigour"]
Severity = Literal["minor", "major", "permanent"]
Harm = Literal["unhurt", "minor", "major", "permanent", "death"]
TraitKind = Literal["style", "minor_flaw", "major_flaw", "toughness", "defensive_gear"]
Slot = Literal["kin", "scales", "weapon", "off_hand", "headgear", "armour"]
Moment = Literal["opening", "landed", "hurt", "even"]
Motion = Literal["rush", "dart", "block", "overhead"]

RATINGS: tuple[Rating, ...] = get_args(Rating)
SEVERITIES: tuple[Severity, ...] = get_args(Severity)
SLOTS: tuple[Slot, ...] = get_args(Slot)
MOMENTS: tuple[Moment, ...] = get_args(Moment)
FLAWS: tuple[TraitKind, ...] = ("minor_flaw", "major_flaw")

_MOST_STAKES = 6  # each has a card on the screen
_MOST_PIPS = 60  # every surrender prompt counts all the ways in which two such rolls can fall


def _countable(dice: Dice) -> Dice:
    if dice.count * dice.sides > _MOST_PIPS:
        raise ValueError(f"Use fewer or smaller dice: they may add up to {_MOST_PIPS} at most.")
    return dice


FewDice = Annotated[DiceRoll, AfterValidator(_countable)]
Amount = Annotated[int, Field(ge=0, le=100)]
Step = Annotated[int, Field(ge=0, le=10)]
LookId = Annotated[Id, Ref("almurzani/looks")]


class Advantages(Row):
    extreme: Amount
    """What an extreme advantage adds to the modifier."""
    major: Amount
    """A major disadvantage takes as much away."""
    minors_to_a_point: int = Field(ge=1, le=10)
    """Minor advantages that make +1, after minor disadvantages have cancelled theirs."""
    leads: Annotated[Chart[Literal["nothing", "minor", "major", "extreme"]], Covers(1, None)]
    """The advantage that each lead in a rating is."""


class Ring(Row):
    name: Text
    width: float = Field(ge=8, le=40)
    """Inches from left to right."""
    depth: float = Field(ge=6, le=40)
    """Inches from far to near."""
    light: Literal["noon", "dawn", "dusk", "night"] = "noon"
    """The time of day. Only for the picture."""


class BoutRules(Row):
    dice: FewDice
    """What each fighter rolls in an exchange."""
    victory: int = Field(ge=1, le=100)
    """The least lead that wins the bout."""
    major_victory: int = Field(ge=1, le=100)
    """The least lead that lets the winner pick the loser's fate."""
    round_cap: int = Field(ge=1, le=1000)
    """Exchanges, after which the bout is called off."""
    ring: Ring
    """Where bouts are staged."""

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.major_victory < self.victory:
            raise ValueError("'major_victory' cannot be less than 'victory'")
        return self

    def warnings(self) -> Iterator[Flaw]:
        if (lead := len(totals_of(self.dice)) - 1) < self.victory:
            yield Flaw(
                ("dice",),
                f"{self.dice} gives a lead of {lead} at most, and a victory needs {self.victory}, "
                "so the dice cannot settle an even bout. Use larger dice, or lower 'victory'.",
            )


class WoundKind(Row):
    every: int = Field(ge=1, le=100)
    """How many of these wounds it takes to add `adds`."""
    adds: Amount
    """To the wound roll, for every so many of these wounds."""
    hinders: Amount
    """Taken off the modifier, for each."""
    descriptions: tuple[Text, ...] = Field(min_length=1)
    """One is given to each new wound."""


class WoundRules(Row):
    dice: FewDice
    """The wound roll."""
    chart: Annotated[Chart[Harm], Covers(None, None)]
    """A total beyond either end counts as that end."""
    toughness: Amount
    """Taken off the wound roll."""
    defensive_gear: Amount
    """Taken off the wound roll."""
    minor: WoundKind
    """Gone by the bout after next."""
    major: WoundKind
    """Heals between tournaments."""
    permanent: WoundKind
    """Never heals."""
    deaths: tuple[Text, ...] = Field(min_length=1)
    """Each follows a name: "is cut down"."""

    def warnings(self) -> Iterator[Flaw]:
        worsens = any(self.kind(severity).adds for severity in SEVERITIES)
        more = LARGEST if worsens else 0  # wounds can pile up without end
        return chart_warnings(
            self.dice, self.chart, less=self.toughness + self.defensive_gear, more=more
        )

    def kind(self, severity: Severity) -> WoundKind:
        return {"minor": self.minor, "major": self.major, "permanent": self.permanent}[severity]


class Building(Row):
    points: Amount
    """What a build may cost."""
    rating_cost: Amount
    """Points for each step of a rating."""
    highest_rating: int = Field(ge=1, le=10)
    """The lowest is 0."""
    usual_rating: Step
    """Of a fighter for whom none is given."""
    most_flaws: Step
    """For one fighter."""
    most_agreed: int = Field(ge=0, le=6)
    """Advantages and disadvantages that players may agree on for one fighter."""
    usual_looks: tuple[LookId, ...]
    """For each slot in which a fighter chooses nothing."""

    @model_validator(mode="after")
    def _in_range(self) -> Self:
        if self.usual_rating > self.highest_rating:
            raise ValueError("'usual_rating' cannot be more than 'highest_rating'")
        return self


class Trait(Row):
    name: Text
    kind: TraitKind
    """A fighter has at most one of each kind, but for flaws."""
    cost: int = Field(ge=-100, le=100)
    """Below 0, it gives points back."""
    about: Text


class Looks(Row):
    """A part of how a fighter looks. It changes no roll."""

    name: Text
    slot: Slot
    """A fighter has one look in each slot."""
    art: tuple[Annotated[Art, Parts("gear")], ...] = ()
    """The parts that it adds to the miniature. A hand shows only the first."""
    physique: Id = "average"
    """Of a kin: wiry, agile, average, squat, stocky, brutal or towering."""
    sizes: tuple[Step, ...] = ()
    """The size ratings for which a random fighter may be given it. With none, any."""


class Ratings(Row):
    size: Step | None = None
    """Set against the opponent's size."""
    strength: Step | None = None
    """Set against the opponent's strength."""
    agility: Step | None = None
    """Set against the opponent's agility."""
    experience: Step | None = None
    """Set against the opponent's experience."""
    equipment: Step | None = None
    """Set against the opponent's equipment."""
    vigour: Step | None = None
    """Set against the opponent's vigour."""


class ReadyMade(Row):
    name: Text
    about: Text
    ratings: Ratings = Ratings()
    """One that is left out is the usual rating."""
    traits: tuple[Annotated[Id, Ref("almurzani/traits")], ...] = ()
    """Their style, flaws and protection. They need not fit the budget."""
    looks: tuple[LookId, ...] = ()
    """At most one for each slot."""
    deals: Harm | None = None
    """The fate that they pick after a major victory, when a bot plays them."""


class Gambit(Row):
    name: Text
    beats: tuple[Annotated[Id, Ref("almurzani/gambits")], ...] = ()
    """The gambits that it has the better of."""


class HouseRules(Row):
    gambits: Switch
    """Both pick a gambit in secret before each exchange."""


class Breath(Switch):
    poise: int = Field(ge=1, le=10)
    """At the start. A fighter with none left has lost."""
    breath: Step
    """At the start."""
    most_breath: int = Field(ge=1, le=10)
    """That a fighter can hold."""
    opening: Amount
    """Added to the roll of the better pick."""
    blow: int = Field(ge=1, le=100)
    """The least lead that lands a blow."""
    habit_percent: Amount
    """How often a veteran follows their habit, when they have the breath for it."""
    remembered: Amount
    """Past picks that a fighter is known by in a tournament."""

    @model_validator(mode="after")
    def _in_range(self) -> Self:
        if self.breath > self.most_breath:
            raise ValueError("'breath' cannot be more than 'most_breath'")
        return self


class Stake(Row):
    """A gambit of the house rule Breath."""

    name: Text
    breath: int = Field(ge=-10, le=10)
    """What picking it gains, or below 0 costs."""
    force: Step
    """The poise that its blow takes."""
    winds: Step = 0
    """The breath that its blow takes."""
    waits: bool = False
    """When both picks wait, no dice are rolled."""
    beats: tuple[Annotated[Id, Ref("almurzani/stakes")], ...] = ()
    """The gambits that it has the better of."""
    motion: Motion = "rush"
    """How it looks."""


class Leans(Row):
    """Gambits of `stakes`. One that is not in that table is never followed."""

    opening: Id | None = None
    """In the first exchange."""
    landed: Id | None = None
    """After landing a blow."""
    hurt: Id | None = None
    """After taking a blow."""
    even: Id | None = None
    """After an exchange with no blow."""

    def at(self, moment: Moment) -> str | None:
        gambit: str | None = getattr(self, moment)
        return gambit


class HabitRow(Row):
    name: Text
    leans: Leans
    """The gambit that they favour at each moment."""
    fighters: tuple[Id, ...] = ()
    """The fighters of renown who have it. One who is not in `fighters` is passed over."""


def _check_ids(tables: Tables, name: str) -> Iterator[Flaw]:
    among: tuple[Entries[Any], ...] = (FIGHTERS, TRAITS, LOOKS)
    return shared_ids(tables, name, among)


def _check_fighters(tables: Tables) -> Iterator[Flaw]:
    yield from _check_ids(tables, FIGHTERS.name)
    highest = tables[BUILDING].highest_rating
    for fighter, row in tables[FIGHTERS].items():
        for rating, value in row.ratings:
            if value is not None and value > highest:
                yield Flaw((fighter, "ratings", rating), f"a rating goes up to {highest}")


def _check_gambits(tables: Tables) -> Iterator[Flaw]:
    return _beaten_both_ways(tables[GAMBITS])


def _check_stakes(tables: Tables) -> Iterator[Flaw]:
    stakes = tables[STAKES]
    yield from _beaten_both_ways(stakes)
    if all(row.breath < 0 for row in stakes.values()):
        yield Flaw((next(iter(stakes)), "breath"), "at least one gambit must cost no breath")
    if "surrender" in stakes:
        yield Flaw(("surrender",), "'surrender' is the id of another choice; give it a new id")
    for gambit in list(stakes)[_MOST_STAKES:]:
        yield Flaw((gambit,), f"there is room for {_MOST_STAKES} gambits")


def _beaten_both_ways(gambits: Mapping[str, Gambit | Stake]) -> Iterator[Flaw]:
    for gambit, row in gambits.items():
        for index, beaten in enumerate(row.beats):
            if gambit in gambits[beaten].beats:
                words = f"'{gambit}' cannot both beat '{beaten}' and be beaten by it"
                yield Flaw((gambit, "beats", index), words)


ADVANTAGES = Settings("almurzani/advantages", Advantages)
BOUT = Settings("almurzani/bout", BoutRules)
WOUNDS = Settings("almurzani/wounds", WoundRules)
BUILDING = Settings("almurzani/building", Building)
TRAITS = Entries("almurzani/traits", Trait, check=partial(_check_ids, name="almurzani/traits"))
LOOKS = Entries("almurzani/looks", Looks, check=partial(_check_ids, name="almurzani/looks"))
FIGHTERS = Entries("almurzani/fighters", ReadyMade, at_least=1, check=_check_fighters)
GAMBITS = Entries("almurzani/gambits", Gambit, at_least=2, check=_check_gambits)
HOUSE_RULES = Settings("almurzani/house_rules", HouseRules)
BREATH = Settings("almurzani/breath", Breath)
STAKES = Entries("almurzani/stakes", Stake, at_least=2, check=_check_stakes)
HABITS = Entries("almurzani/habits", HabitRow)
ALL = (
    *(ADVANTAGES, BOUT, WOUNDS, BUILDING, TRAITS, LOOKS, FIGHTERS),
    *(GAMBITS, HOUSE_RULES, BREATH, STAKES, HABITS),
)


class AlmurzaniTables:
    """All of them, by name."""

    def __init__(self, tables: Tables) -> None:
        self.advantages = tables[ADVANTAGES]
        self.bout = tables[BOUT]
        self.wounds = tables[WOUNDS]
        self.building = tables[BUILDING]
        self.traits = tables[TRAITS]
        self.looks = tables[LOOKS]
        self.fighters = tables[FIGHTERS]
        self.gambits = tables[GAMBITS]
        self.breath = tables[BREATH]
        self.stakes = tables[STAKES]
        self.habits = tables[HABITS]
        self.ids = dict.fromkeys([*self.fighters, *self.traits, *self.looks])  # a SPEC's

    def looks_in(self, slot: Slot) -> list[str]:
        return [look for look, row in self.looks.items() if row.slot == slot]


# Bouts share one object, and so share the odds that are cached by it.
tables_of = lru_cache(maxsize=8)(AlmurzaniTables)
