"""The shape of the table in `rules/tournament/`."""

from pydantic import Field

from game.content.schema import Row, Settings, Text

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


TOURNAMENT = Settings("tournament/tournament", TournamentTable)
