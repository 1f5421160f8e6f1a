"""What a series says: prompts, labels and results. See also `events.py`."""

from collections.abc import Sequence

from game.content.faults import listed
from game.engine.events import counted

FIGHT_TITLE, DECIDER = "Fight {}", "The decider"
PICK = "{name}, take one thing from the rack."
LAST_PICK = "{name}, take one last thing from the rack."
NO_WEAPONS = "A series needs a weapon for its rack, and the tables leave none."


def story(won: bool, drawn: bool, arena: str, carried: Sequence[str], felled: int) -> str:
    fate = "Won" if won else "Drew" if drawn else "Lost"
    story = f"{fate} in {arena} ({', '.join(carried) or 'with nothing'})."
    return f"{story} Felled {felled}." if felled else story


def headline(winners: Sequence[str]) -> str:
    return f"{listed(winners)} {'takes' if len(winners) == 1 else 'share'} the series"


def winning_score(wins: int, fights: int) -> str:
    return f"{counted(wins, 'win')} in {counted(fights, 'fight')}."
