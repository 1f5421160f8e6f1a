"""What the rules say: prompts, labels, refusals, the titles and results of rolls, and reasons."""

import re
from typing import NamedTuple

from game.engine.events import Modifier, inches, signed
from game.modes.warhammer.blows import Link
from game.modes.warhammer.rows import Injury, Missile, Stance


class RollWords(NamedTuple):
    title: str
    passed: str
    failed: str


MISSED_A_TURN = "missed a turn"
INITIATIVE, VERDICT = "Initiative", "The crowd’s verdict"
NO_WOUND, WOUND, CRITICAL = "No wound", "Wound", "Critical"
CAUGHT, SLIPPED, MISSED = "Caught", "Slipped", "Miss"
LINKS = {
    Link.HIT: RollWords(Link.HIT.value, "Hit", MISSED),
    Link.REROLL: RollWords(Link.REROLL.value, "Hit", MISSED),
    Link.DODGE: RollWords(Link.DODGE.value, "Dodged", "Not dodged"),
    Link.PARRY: RollWords(Link.PARRY.value, "Parried", "Not parried"),
    Link.SAVE: RollWords(Link.SAVE.value, "Saved", "Not saved"),
    Link.STEP_ASIDE: RollWords(Link.STEP_ASIDE.value, "Stepped aside", "Too slow"),
}
CAST = RollWords("Cast", "Hit", MISSED)
ESCAPE = RollWords("Out of the net", "Free", "Held")
BREAK_AWAY = RollWords("Break away", "Away", "Held")
SPARE_REROLL = "A re-roll in hand"
HURT, SLAM = "Hurt", "Slam"
HEALING = "Healing"
FLURRY_STUN = ("Stunned", "reels, stunned")

# Tricks, and why Crowd Favour moves.
RIPOSTE, CATCH, SLIPS_THE_NET = "Riposte", "A catch", "Slips the net"
FOR_AN_INJURY, FOR_A_TRICK = "an injury", "a trick"
FOR_SHOWING_OFF, FOR_BACKING_AWAY = "showing off", "backing away"
CROWD_FAVOUR, TOKENS_WON = "Crowd Favour", "Tokens won"

FIGHT_ON, END_MOVE, STAND_FAST = "Fight on", "End move", "Stand fast"
CHARGE, ATTACK, FETCH = "Charge {}", "Attack {}", "Fetch {}"
STRIKE_FROM = "Strike {} from {}"
GET_IN_RANGE, STOP_OUTSIDE = "Get in range of {}", "Stop outside {}’s charge"
LOCKED = "{} is locked in combat."
DROP, HANDS_FULL = "Drop the {}", "{}, your hands are full."
STRIKE, SHOVE, CHARGING, HELPLESS = "Strike {}", "Shove", "charging", "helpless"
OF_THE_FOE, LONE_ATTACK, TIRED_FOE = "foe’s {}", "Lone attack", "foe tired"
BRACED, OFF_BALANCE_FOE, LAST_W = "braced", "foe off balance", "foe on last W"
CIRCLE_OR_STRIKE, STRIKE_OR_SHOVE = "{}, circle, strike or shove.", "{}, strike or shove."
MOVE, SHOOT_OR_MOVE = "{}, move or charge.", "{}, shoot, move or charge."
TOO_STUNNED = "{} is stunned, and can only endure it or give up."
DRAW, FELL_TOGETHER = "A draw", "The last of them fell together."


def aim_prompt(name: str, number: int, of: int) -> str:
    count = f" {number} of {of}" if of > 1 else ""
    return f"{name}, aim your attack{count}."


def stance_prompt(name: str, foe: str, theirs: Stance | None) -> str:
    known = f" {foe}’s is {theirs.name.lower()}." if theirs else ""
    return f"{name}, take a stance.{known}"


def charge_falls_short(enemy: str, apart: float, charge: float) -> str:
    why = f"{enemy} is {inches(apart)} away" if apart > charge else f"The way to {enemy} is longer"
    return f"{why}, and this charge can go {inches(charge)}."


def out_of_range(target: str, apart: float, missile: Missile) -> str:
    carries = f"the {missile.name.lower()} carries {inches(missile.range)}"
    return f"{target} is {inches(apart)} away, and {carries}."


def shot_home(missile: Missile) -> str:
    return f"{missile.name} home"


def reasons(basis: str, parts: tuple[Modifier, ...]) -> str:
    """Why a roll needs what it does."""
    return ", ".join([basis, *(f"{signed(amount)} {why}" for amount, why in parts if amount)])


def in_brief(why: str) -> str:
    """`reasons`, with the amount of each part but not its name."""
    return re.sub(r", ([+−-]\d+) [^,]*", r" \1", why)


def armour(save: int | None) -> str:
    return "No armour" if save is None else f"Armour {save}+"


def suffers(injury: Injury) -> str:
    return injury.told or f"suffers “{injury.name.lower()}”"


def hurt_by(cause: str) -> str:
    return f"is hurt ({cause.lower()})" if cause else "is hurt"


def losses(changes: dict[str, int]) -> str:
    return ", ".join(f"{signed(by)} {stat.upper()}" for stat, by in changes.items())


def falls(wounds_left: int) -> str:
    return "is out of the fight" if wounds_left else "has no W left"


def verdict(spared: bool) -> str:
    return "Spared" if spared else "Death"


def last_standing(count: int) -> str:
    return f"The last {'one' if count == 1 else 'side'} standing."


def called(round_number: int, most: int, next_most: int) -> str:
    score = f"level on {most} W" if most == next_most else f"by {most} W to {next_most}"
    return f"The crowd calls it after round {round_number}, {score}."
