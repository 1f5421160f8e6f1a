"""What the tournament says: titles, prompts, stories and results. See also `events.py`."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from game.content.faults import listed
from game.engine.events import counted
from game.modes.almurzani.fighters import Wound
from game.modes.almurzani.tables import SEVERITIES

Ending = Literal["victory", "major_victory", "surrender", "slain", "both_slain", "called_off"]

FINAL, SECOND_FINAL = "The final", "The second final"
STORY_TITLE = "Almurzani {number}: {pairing}"

ANY_AGREEMENT, NO_MORE = "Do you two agree on any advantage for this bout?", "That is all"
NO_SUCH_SIDE = "That cannot be done just now."
FIGHT_AGAIN, ANOTHER_TO_COME = "Will {} fight again?", "{} is dead. Will another come?"
ENTER, SEND_PUPIL = "Enter the next Almurzani", "Send a pupil"
RETIRE, GO_HOME = "Retire", "Go home"

BEFORE_THE_BOUT = "How does {} prepare for {}?"
REST, TRAIN, SCOUT = "Rest", "Train {}", "Scout"
AT_ITS_HIGHEST = "It is as high as it goes."
SCOUTED, FAVOUR, GRUDGE, DREAD = "Scouting", "The crowd’s favour", "A grudge", "Dread"

RAISED, SHED, MEND = "{} rises to {}", "Shed: {}", "Overcome {}"
RATING_HELP = "A lead over the opponent in {} is an advantage."
MEND_HELP = "This permanent wound no longer counts."
TOO_DEAR, KEEP_THE_REST = "It costs {} points.", "Keep the rest"

BOUTS_FOUGHT = "It took {} bouts."
MOST_TITLES = "Of {held} Almurzanis, {name} won {won}."

_MOST_WOUNDS_TOLD = 3  # in one line of a story


class Report(NamedTuple):
    news: str
    winners_story: str
    losers_story: str


def report(ending: Ending, won: str, lost: str) -> Report:
    lines = {
        "victory": (f"{won} beats {lost}.", f"Beat {lost}.", f"Lost to {won}."),
        "major_victory": (f"{won} crushes {lost}.", f"Crushed {lost}.", f"Was crushed by {won}."),
        "surrender": (f"{lost} yields to {won}.", f"Made {lost} yield.", f"Yielded to {won}."),
        "slain": (f"{won} slays {lost}.", f"Slew {lost}.", f"Was slain by {won}."),
        "both_slain": (
            f"{won} and {lost} kill each other.",
            f"Died with {lost}, blow for blow.",
            f"Died with {won}, blow for blow.",
        ),
        "called_off": (
            f"The judges part {won} and {lost}, and give it to {won}.",
            f"Was given the bout against {lost}.",
            f"Lost to {won} on the judges’ word.",
        ),
    }
    return Report(*lines[ending])


def with_wounds(story: str, taken: Iterable[Wound]) -> str:
    worst = sorted(taken, key=lambda wound: -SEVERITIES.index(wound.severity))[:_MOST_WOUNDS_TOLD]
    return f"{story} Took {listed([wound.words for wound in worst]) or 'no wound'}."


def round_title(half: str, number: int, rounds: int) -> str:
    return f"{half.capitalize()}’ {'final' if number == rounds else f'round {number}'}"


def has_points(name: str, points: int) -> str:
    return f"{name} has {counted(points, 'point')} to spend."


def headline(champion: str | None) -> str:
    return "The title is vacant" if champion is None else f"{champion} is champion"
