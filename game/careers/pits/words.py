"""What the pits say: titles, prompts, labels, refusals and results. See also `events.py`."""

from collections.abc import Sequence

from game.content.faults import listed
from game.engine.events import counted

# The stable
STABLE_NAME, CHOOSE_A_BOUT = "{}’s stable", "{}: choose a gladiator, and then an opponent."
TRAIN, TEACH, RECRUIT, REST = "Train", "Teach", "Recruit", "Rest today"
STABLE_FULL = "A stable holds {}."
TOO_FEW_WINS = "It takes {needed} wins to challenge the Overseer, not {wins}."
CHOOSE_A_CHALLENGE = "{}: choose a gladiator, and then a challenge."
TOO_LITTLE_RENOWN = "It takes {} renown to challenge the Overseer, not {}."
WHO_JOINS, NOT_NOW = "Who joins {}?", "Not now"
NO_GLADIATOR, NO_NAME = "That does not describe a gladiator.", "A gladiator needs a name."

# Spending
DONE, TOO_DEAR = "Done", "It costs {price}, with {points} to spend."
RAISE, AT_HIGHEST = "+1 {}", "{} goes no higher than {}."
OWNED_ALREADY = "They have it already."
NO_MORE_STATS = "No more stats until they have some experience."
WHAT_MAKES_WAY = "Does anything make way for the {}? No points come back."

# Attendants
WHICH_TRADE = "{} has earned an attendant. Of which trade?"
MAY_CALL, CALL, CALL_NOBODY = "{} has won, and may call an attendant.", "Call {}", "Call nobody"
HOUSE_PICKS, AT_MOST = "The house picks an attendant", "{} or less"
SERVICE, SERVICE_RESULTS = "Service check", {True: "Well served", False: "No help"}
PATRON, PATRON_RESULTS = "Patron roll", {True: "A patron", False: "Unnoticed"}
ATTENDANTS_LD, LESSONS = "The attendant’s LD", "Talents and skills"
GLADIATORS_LD, GLADIATORS_LD_ABOVE = "The gladiator’s LD", "The gladiator’s LD above {}"

# Bouts and results
DAY, FOR_THE_TITLE = "Day {}", "For the title"
IS_OVERSEER, WINS_BY_DAY = "{} is Overseer of the Pits", "{wins} wins, by day {day}."
TITLE_NOT_WON, SEASON_LEVEL = "The season ends with the title not won", "The season ends level"
BY_RENOWN, RENOWN_ALONE = "{} renown, to the next stable’s {}.", "It won {} renown."
SEASON_WON = "The season goes to {}"


def to_spend(name: str, points: int) -> str:
    return f"{name} has {counted(points, 'point')} to spend."


def giving_up(gear: Sequence[str]) -> str:
    return f"Give up the {listed([name.lower() for name in gear])}" if gear else "Keep everything"


def story_title(day: int, foe: str, for_the_title: bool) -> str:
    return f"Day {day}, against {foe}" + (", for the title" if for_the_title else "")


def margin(ranked: Sequence[tuple[int, int]]) -> str:
    """What decided the season, from each stable's best gladiator's wins and its wins in all."""
    (best, total), *others = ranked
    if not others:
        return f"Its best gladiator had {counted(best, 'win')}, and the stable {total} in all."
    next_best, next_total = others[0]
    if best > next_best:
        return f"Its best gladiator had {counted(best, 'win')}, to the next stable’s {next_best}."
    level = f"The best gladiators are level on {counted(best, 'win')}"
    if total > next_total:
        return f"{level}, so all wins count: {total} to {next_total}."
    return f"{level}, and their stables on {total}."
