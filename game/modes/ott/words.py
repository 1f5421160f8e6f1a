"""What the rules say to the players. In a template, `{}` stands for a name or a number."""

from collections.abc import Mapping

from game.engine.body import name_of
from game.engine.gear import in_hand
from game.engine.world import AnyWorld, Entity
from game.modes.common.steps.inches import Maiming

# Prompts
YOUR_TURN = "{}, your turn."
STEP_OR_END = "{}: step away, or end your turn."
IN_A_BRAWL = "{} is in a brawl."
CIRCLE_THEN, NOW = "{}: circle if you wish, then {}.", "{}: now {}."
STRIKE_OR_SHOVE, ONLY_SHOVE = "strike or shove", "shove"
WHICH_OPPONENT = "Brawl whom?"
WOUND_OR_PUSH = "Wound or push?"
WOUND_OR_ALL_OUT = "Wound, or go all out?"
WHICH_FIRST = "Which weapon strikes first?"
WHICH_LINE = "{} has no arms. Pick a line of the chart."
KNOCK_AWAY = "Knock away {}’s…"
CUT_OFF = "Cut off {}’s…"
ATTACK_AGAIN = "Attack again, with the {}?"
TAKE_SPOILS = "Take the fallen’s weapon?"
MAKE_WAY = "What makes way for the {}?"

# Options
BRAWL_WITH = "Brawl {}"
STRIKE_FROM_AFAR = "Strike {} from afar"
THROW_AT = "Throw the {} at {}"
TAKE = "Take the {}"
DROP = "Drop the {}"
STRIKES_FIRST = "{} first"
MOVE = "Move"
END_TURN = "End turn"
HOLD_BACK = "Hold back"
LEAVE_IT = "Leave it"
KEEP_MINE = "Keep what I have"

# Refusals
ONE_BRAWL = "One brawl a turn."
ONE_THROW = "One throw a turn."
NO_THROW_AFTER = "With Footwork, a throw comes before the turn’s brawl."
CANNOT_LEAVE = "{} is in a brawl, and cannot leave."
CANNOT_THROW = "{} is in a brawl, and cannot throw."
CANNOT_WALK = "{} is in a brawl, and cannot walk away."
CANNOT_PASS = "{} is in a brawl, and cannot pass: pick a foe."
BOTH_ARMLESS = "Two fighters with no arms cannot brawl."
OUT_OF_REACH = "{} is out of reach this turn."
OUT_OF_RANGE = "{} is {} away, and a throw carries {}."
THROWING_IS_OFF = "Throwing is switched off in this fight."
NOT_THROWABLE = "Only a weapon that was picked up, or one of two, can be thrown."
NO_WEAPON = "{} has no weapon to throw."
TAKES_BOTH_ARMS = "That takes both arms."
NEVER_THROWN = "The {} cannot be thrown."
PREVENTED = "{} cannot attack: {}."
TAKES_AN_ARM = "That takes an arm."

# Rolls, and what comes of them
TURN_ORDER = "Turn order"
BRAWL, ALL_OUT_BRAWL, THROW, WALL = "Brawl", "All-out brawl", "Throw", "Wall"
SHOVE, ALL_OUT_SHOVE = "Shove", "Shove, met all out"
HARM, WHICH_PART = "Harm", "Which?"
WINS, WINS_AND_PUSHES, STALEMATE = "{} wins", "{} wins and pushes", "Stalemate"
CANNOT_WIN = "; {} cannot strike back"
SEEN_COMING = "seen coming"
A_HIT, DODGES, A_MISS = "A hit", "{} dodges", "A miss"
DODGED, MISSED = "Dodged", "Missed"
SAVE, SAVED, NOT_SAVED = "{} save", "Saved", "Not saved"
DEATHS = {
    Maiming.LOSE_HEAD: "is beheaded",
    Maiming.SMASH_HEAD: "is brained",
    Maiming.IMPALE: "is impaled",
}
DIES_LIMBLESS = "has no limb left, and dies"

# The end
NOBODY_WINS, ALL_FELL = "Nobody wins", "The last of them fell together."
LAST_ALIVE, LAST_SIDE_ALIVE = "The last one alive.", "The last side alive."
ALL_HARMLESS = "Nobody left can harm another."
NO_BLOOD = "{} rounds pass with no blood."
GAMES_CLOSE = "The games close after {} rounds."
CROWDS_PICK = "The crowd’s pick"
CROWD_GOES_BY = "{} The crowd goes by {}."
MERITS = ("the most kills", "the most limbs taken", "the most brawls fought")
LUCK = "the luck of the die"


def noun(world: AnyWorld, item: Entity) -> str:
    """An item's name, as it stands inside a sentence."""
    return name_of(world, item).lower()


def limb_or_item(world: AnyWorld, part: Entity) -> str:
    name, held = name_of(world, part).capitalize(), in_hand(world, part)
    return f"{name} ({noun(world, held)})" if held else name


def limbs_lost(count: int) -> str:
    return "a limb lost" if count == 1 else f"{count} limbs lost"


def needed_to_win(
    world: AnyWorld, lead: int, edges: Mapping[Entity, int], cannot_win: Entity | None = None
) -> str:
    agile = [
        f"; {name_of(world, fighter)} +{edge} in a stalemate"
        for fighter, edge in edges.items()
        if edge
    ]
    barred = CANNOT_WIN.format(name_of(world, cannot_win)) if cannot_win else ""
    return f"a lead of {lead}{''.join(agile)}{barred}"
