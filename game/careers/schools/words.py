"""What the rules say: prompts, refusals, the titles of rolls and bouts, and the stories."""

from collections.abc import Sequence

from game.careers.schools.components import School, type_of
from game.careers.schools.ruleset import SchoolsWorld
from game.content.faults import listed
from game.engine.body import name_of
from game.engine.events import counted, signed
from game.engine.world import Entity

DRAFT_ORDER, DECIDING_BOUT, BOUT = "Order of the draft", "The deciding bout", "Games {}, bout {}"
PUBLICITY, TALKED_OF, FORGOTTEN = "Publicity for {}", "The talk of the town", "Soon forgotten"
FOR_THE_WIN, FOR_PUBLICITY, FOR_THE_RUDIS = "the win", "the talk", "the rudis"

RECRUIT = "{}, take a gladiator into your school ({} of {})."
REPLACE = "{}, there is an empty cell to fill."
PUT_FORWARD = "{}, put a gladiator forward."
CHALLENGE, AGAINST = "{}, send a gladiator against a rival’s.", "{} against {}"
IMPROVE = "{} has survived {} bouts. What has improved?"

STABLE_IS_FULL = "A stable has {} gladiators."
OWN_SCHOOL = "A school does not fight itself."
ALREADY_CHALLENGED = "{} has been challenged already."
ALREADY_PUT_FORWARD = "{} has been put forward, and fights once in a Games."
SAME_TYPE = "One {} does not fight another."
SAME_WEIGHT = "Both are {0}, and two {0} gladiators are not matched."
LAST_SCHOOL_STUCK = "That would leave {} with nobody to challenge but their own {}."

WON_THE_DECIDER, STILL_LEVEL = "{} won the deciding bout.", "No bout could part them."


def billing(world: SchoolsWorld, gladiator: Entity) -> str:
    return f"{name_of(world, gladiator)} the {type_of(world, gladiator).name.lower()}"


def weights_lacking(weights: Sequence[str]) -> str:
    lacking = listed([f"a {weight}" for weight in weights])
    return f"A stable has one of each weight, and this one still needs {lacking}."


def story(against: str, won: bool, drawn: bool, dead: bool, favour: int, wounds: int) -> str:
    lost = f"Lost to {against}, and was {'put to death' if dead else 'spared'}"
    outcome = f"Drew with {against}" if drawn else f"Beat {against}" if won else lost
    hurt = f" Left with {counted(wounds, 'wound')}." if wounds else ""
    return f"{outcome}. Favour {signed(favour)}.{hurt}"


def margin(first: School, second: School) -> str:
    if first.prestige > second.prestige:
        return f"{first.prestige} Prestige to {second.prestige}."
    level = f"Level on {first.prestige} Prestige"
    if first.wins > second.wins:
        return f"{level}, with {first.wins} wins to {second.wins}."
    return f"{level} and on wins, with {first.rudes} freed to {second.rudes}."


def headline(names: str, shared: bool) -> str:
    return f"{names} share the palm" if shared else f"The school of {names} wins"
