"""What the Almurzani says: prompts, labels, refusals and results. See also `events.py`."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

from game.engine.events import signed
from game.modes.almurzani.tables import AlmurzaniTables, Harm, Moment, Severity

# Building a fighter
TOO_MANY_FLAWS = "A fighter has at most {} flaws."
OVER_BUDGET = "It costs {} points, and there are {}."
TOO_MANY_AGREED = "A fighter can have at most {} agreed advantages and disadvantages."
COUNTED_TWICE = "One difference counts once, and “{}” is counted twice."

# Lines of the modifier
AGREED = "The players agreed on it."
BETTER_GAMBIT = "The better gambit, for this exchange."
OPENING, OPENING_HELP = "The opening", "The better gambit finds one, for this exchange."
EARNED = "Earned in the tournament."
BONUS, BONUS_HELP = "Bonus", "Given when the bout was set up."

# Choices
READY, CROSS_BLADES = "{}, are you ready?", "Cross blades"
FIGHT_ON, OFFER, AGREE, SURRENDER = "Fight on", "Offer to stop", "Agree to stop", "Surrender"
TURNED_DOWN, NO_STOPS = "It has been turned down.", "This bout must have a winner."
PICK_A_GAMBIT = "{}, pick a gambit."
WINDED = "{} is winded, and the other knows it."
OUT_OF_BREATH, NOT_BEGUN = "It takes {} breath.", "Not before the first exchange."
NO_QUARTER = "A slayer is given no quarter."
SLAYER_HELP = "Dreaded, and given no quarter: cannot surrender, and no bot spares them."
AT_MERCY = "{loser} is at {winner}’s mercy."

# Rolls
EXCHANGE, MODIFIER, LEAD_NEEDED = "Exchange", "modifier", "a lead of {}"
TIE, VICTORY_FOR, MAJOR_VICTORY_FOR = "A tie", "Victory for {}", "Major victory for {}"
PARRIED, BLOW_FOR, GREAT_BLOW_FOR = "Parried", "A blow for {}", "A great blow for {}"
WOUND_ROLL, GAMBIT = "Wounds of {}", "Gambit"
HARMS: dict[Harm, str] = {
    "unhurt": "Unhurt",
    "minor": "Minor wound",
    "major": "Major wound",
    "permanent": "Permanent wound",
    "death": "Death",
}
FATES: dict[Harm, str] = {**HARMS, "unhurt": "Spare", "death": "Slay"}
HEALING: dict[Severity, str] = {
    "minor": "Gone by the bout after next.",
    "major": "Heals between tournaments.",
    "permanent": "Never heals.",
}

# Habits
MOMENTS: dict[Moment, str] = {
    "opening": "Opens with",
    "landed": "After landing",
    "hurt": "When hit",
    "even": "After no blow",
}
HIDDEN_HABIT, NO_HABIT = "A hidden habit", "No set habit"
HABIT_HELP = (
    "They favour one gambit in each row, and pick it at least {}% of the time if they have the "
    "breath. The rulebook lists the habits."
)
NO_HABIT_HELP = "Only veterans have set habits. Anyone may fall into one."

# Results: a headline, and a reason
WINS, DRAW, NOBODY_WINS = "{} wins", "A draw", "Nobody wins"
VICTORY, MAJOR_VICTORY = "A clear victory.", "A major victory."
SURRENDERS, STOPPED = "{} surrenders.", "They agree to stop."
IS_DEAD, BOTH_DEAD = "{} is dead.", "Each has killed the other."
CALLED_OFF = "The bout is called off."


def trait_help(tables: AlmurzaniTables, trait: str) -> str:
    row, wounds = tables.traits[trait], tables.wounds
    effect = {
        "style": "A major advantage.",
        "minor_flaw": "A minor disadvantage.",
        "major_flaw": "A major disadvantage.",
        "toughness": f"{signed(-wounds.toughness)} on wound rolls.",
        "defensive_gear": f"{signed(-wounds.defensive_gear)} on wound rolls.",
    }
    return f"{row.about} {effect[row.kind]}"


def weight_help(weight: str, why: str) -> str:
    return f"{weight.replace('_', ' ').capitalize()}. {why}"


def lead_in(rating: str, own: int, other: int) -> tuple[str, str]:
    """A label, and its help."""
    return f"{rating.capitalize()}, {own} to {other}", f"A lead of {own - other} in {rating}."


def wounds(count: int, severity: Severity) -> str:
    return f"{severity} wound" if count == 1 else f"{count} {severity} wounds"


def caused_by(descriptions: Iterable[str]) -> str:
    return f"From {', '.join(dict.fromkeys(descriptions))}."


def beats(better: str, worse: str) -> str:
    return f"{better} beats {worse.lower()}"


@lru_cache(maxsize=1024)
def chance_of_dying(name: str, dies: Fraction, at_mercy: Fraction) -> str:
    spared = f", or {percent(dies - at_mercy)} if shown mercy" if at_mercy else ""
    return f"The next exchange kills {name} {percent(dies)} of the time{spared}."


def percent(share: Fraction) -> str:
    """Never rounds a chance into a certainty, or into an impossibility."""
    if share in (0, 1):
        return f"{float(share):.0%}"
    words = f"{float(share):.1%}"
    return {"0.0%": "under 0.1%", "100.0%": "over 99.9%"}.get(words, words)
