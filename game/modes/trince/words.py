"""What the rules ask, refuse and call their rolls. Each `{}` is filled in with `format`."""

from collections import Counter
from collections.abc import Sequence

from game.modes.trince.steps.terms import Condition, Temper

ARENA = "The arena"
A_CHAMPION, GATE_PICKED = "A champion", "The gate that you pick"

# Prompts and options
YOUR_TURN = "{}, your turn."
QUIET = "The arena is quiet."
DEATH_BLOW_PROMPT = "A death-blow! Whom does it go on to?"
OFFER_PROMPT = "Will you buy it?"
STYLES = {"attack": "Attack {}", "flourish": "Flourish at {}", "disarm": "Disarm {}"}
CLOSE_ON = "Close on {}"
TAKE = "Take the {}"
HEAD_FOR = "Head for the {}"
AIMED_AT = "{}: {}"
RETREAT = "Back away"
CALL = "Call the next release"
RETIRE = "Retire"
WAIT = "Wait"
END_TURN = "End turn"
BUY = "Buy for {} gold"
KEEP_GOLD = "Keep the gold"

# Refusals
PREVENTED = "{effect.name}: {effect.help}"
NO_ATTACK_LEFT = "There is no attack left this turn."
NO_MOVE_LEFT = "There is no move left this turn."
ESCAPE_FAILED = "The escape roll failed, so there is no more moving this turn."
WALL = "The wall is in the way."
SQUARE_TAKEN = "Somebody is standing there."
TOO_FAR = "That square cannot be reached in {}."
OUT_OF_REACH = "{} is out of reach this turn."
ITEM_OUT_OF_REACH = "The {} is out of reach this turn."
DISARMED_ALREADY = "{} is disarmed already."
TAKES_WHOLE_TURN = "That takes a whole turn’s move and attacks."
TAKES_ALL_ATTACKS = "That takes all of a turn’s attacks."
NO_TARGET = "There is no monster to aim at."
NOT_ADJACENT = "{} is not next to you."
NOT_IN_SIGHT = "Somebody stands between you and {}."
ONE_ITEM = "One item a turn."
ONE_SHOW = "One piece of showing off a turn."
ONE_CAST = "Each spell is cast once a turn."
NO_POWER = "That takes {cost} power, and there is {left} left."
UNMET: dict[Condition, str] = {
    "hurt": "There are no wounds to heal.",
    "out_of_danger": "Not while a monster could attack you in its next phase.",
    "arena_empty": "Only between fights.",
    "monsters_present": "There is no monster.",
    "melee_this_turn": "Only once a blow has been struck this turn.",
    "kill_this_turn": "Only in a turn in which you have killed.",
    "low_event_die": "Only in a turn whose event die brought an event.",
    "bloodied": "Only with half your wounds or fewer.",
    "hale": "Only with more than half your wounds.",
    "surrounded": "Only next to two monsters or more.",
    "unengaged": "Not while next to a monster.",
    "by_the_wall": "Only next to the wall.",
}

# Rolls: each title, and then its results
GATES, GATES_RESULTS = "The gates", ("They open", "Not yet")
ATTACKS, TO_HIT_RESULTS = "{} attacks", ("A miss", "A hit", "A natural 6")
SAVE_RESULTS = "Saved", "Fails"
FEAR, FEAR_RESULTS = "Fear of {}", ("Unafraid", "Afraid")
ESCAPE, ESCAPE_RESULTS = "Escape", ("Gets away", "Pinned")
BELT, ONE_IS_DRAWN = "From the belt", "One is drawn"
MONSTERS_LEVEL, TO_REACH_TOTAL = "Monster’s level", "to reach the total"
MONSTER_OF_LEVEL = "Level {} monster"
MONSTERS_GATE = "{}’s gate"
DAMAGE = "Damage"
OTHER_DICE = "Other dice"
HEALING = "Healing"
DRIFTS = "{} drifts"
IS_KNOCKED = "{} is knocked"
NO_MONSTER_THERE = "No monster is there"
LANDS_ON, FALLS_ON = "Lands on", "Falls on"
SQUARE, SECRET_SQUARE = "Row {row}, column {column}", "Nobody knows where"
GUILDS_OFFER = "The guild’s offer"
WOUNDS, TOUGHNESS, WEAPON_SKILL, TEMPER = "Wounds", "Toughness", "Weapon skill", "Temper"
TEMPERS: dict[Temper, str] = {
    "runs": "Runs from the monsters",
    "faints": "Faints",
    "fights": "Fights, and uses items",
    "heals": "Fights, uses items and heals",
}

# Why the crowd is excited or bored
DEATH_BLOW = "A death-blow"
FLOURISH_KILL = "A kill with a flourish"
FLOURISH_MISS = "A flourish at thin air"
SHOWY_KILL = "A spectacular kill"
SPECTATOR_LIVES = "The spectator lives"
CALLED = "A call for more"
IDLE = "{} turns without an attack"

# For events that are stored with their words
USES = "uses the {}"
CASTS = "casts {}"
SHOWS_OFF = "shows off: {}"
TRAMPLES = "{monster} tramples the {item}."
GOES_OUT = "The {} goes out."
WARRIOR_FALLS = "falls, and the guild’s healers run in"
SPECTATOR_FALLS = "is killed"
MONSTER_FALLS = "is slain, for {} gold"
OFFERED = "The guild offers the {item} for {price} gold, and you have {gold}."

# The result
RICHEST = "{} takes the richest purse"
SHARED = "The honours are shared"
VICTORIOUS = "{} is victorious"
FALLS = "{} falls"
RETIRES = "{} retires"
ACHIEVED = "{releases} cleared, for {gold} gold and {fame} fame."


def release(entries: Sequence[int | str]) -> str:
    """Of monsters' names and levels: the names first."""
    names = [entry for entry in entries if isinstance(entry, str)]
    parts = [name if count == 1 else f"{name} ×{count}" for name, count in Counter(names).items()]
    if levels := [str(entry) for entry in entries if isinstance(entry, int)]:
        parts.append(f"level{'s' if len(levels) > 1 else ''} {', '.join(levels)}")
    text = ", ".join(parts)
    return text[0].upper() + text[1:]
