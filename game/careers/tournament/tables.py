"""The shape of the tables in `rules/tournament/`."""

from pydantic import Field

from game.content.schema import Row, Settings, Text
from game.modes.almurzani.tables import Amount, Rating, Step
from game.modes.mode import Switch

FIELDS = range(4, 17)  # the sizes that a bracket is drawn for


class TournamentTable(Row):
    fighters: int = Field(ge=FIELDS[0], le=FIELDS[-1])
    """The size of the field that the set-up screen offers first."""
    retire_after: int = Field(ge=1, le=100)
    """Permanent wounds, with which a bot's fighter enters no more tournaments."""
    most_tournaments: int = Field(ge=1, le=1000)
    """In one career."""
    names: tuple[Text, ...] = Field(min_length=1)
    """For successors, and for rivals once the fighters of renown are used up."""


class Camp(Switch):
    heals: Amount
    """Major wounds that a rest heals, besides every minor one."""
    trains: tuple[Rating, ...]
    """The ratings that training can raise."""


class Mercy(Switch):
    favour: Step
    """Major advantages for one who spares, in their next bout."""
    grudge: Step
    """Major advantages for the spared, when the two next meet."""
    dread: Step
    """Major advantages for a slayer, until they spare someone."""


class Growth(Switch):
    points: Amount
    """For surviving a tournament."""
    wins_to_a_point: int = Field(ge=1, le=100)
    """Bouts won in it, for each point more."""
    mending: Amount
    """What it costs to overcome a permanent wound."""


TOURNAMENT = Settings("tournament/tournament", TournamentTable)
CAMP = Settings("tournament/camp", Camp)
MERCY = Settings("tournament/mercy", Mercy)
GROWTH = Settings("tournament/growth", Growth)
