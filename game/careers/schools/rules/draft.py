"""The opening of a Games: who is put forward, and who is sent against them."""

from collections.abc import Mapping
from functools import partial
from itertools import groupby

from game.careers.schools import events, words
from game.careers.schools.components import (
    Agenda,
    Gladiator,
    Pairing,
    School,
    Task,
    do_next,
    is_put_forward,
    school_of,
    stable_of,
)
from game.careers.schools.ruleset import SchoolsWorld
from game.careers.schools.tables import GladiatorType
from game.careers.schools.words import billing
from game.engine.body import name_of
from game.engine.questions import Choice, Option, Pick, Rule, choose
from game.engine.rolling import roll_off
from game.engine.rules import Round
from game.engine.world import FIGHT, Entity

PUT_FORWARD, CHALLENGE = "put_forward", "challenge"


def open_games(world: SchoolsWorld) -> Rule[None]:
    """§2.1, §2.2 Sets the order of the draft."""

    def prestige(school: Entity) -> int:
        return world[School][school].prestige

    world.strip_all(Pairing)
    world.emit(events.GamesOpened(FIGHT, world.fact(Round).number))
    order: list[Entity] = []
    for _, tied in groupby(sorted(world[School], key=prestige, reverse=True), key=prestige):
        order += yield from roll_off(world, words.DRAFT_ORDER, list(tied), partial(name_of, world))
    do_next(
        world,
        *(Task("put_forward", school) for school in order),
        *(Task("challenge", school) for school in reversed(order)),
        Task("bout"),
    )


def put_forward(world: SchoolsWorld, school: Entity) -> Rule[None]:
    """§2.1"""
    prompt = words.PUT_FORWARD.format(name_of(world, school))
    among = {
        Option(
            f"{PUT_FORWARD}:{gladiator}", PUT_FORWARD, name_of(world, gladiator), item=gladiator
        ): gladiator
        for gladiator in stable_of(world, school)
    }
    gladiator = yield from choose(world[School][school].seat, school, PUT_FORWARD, prompt, among)
    world.spawn(Pairing(gladiator))
    world.emit(events.PutForward(school, billing(world, gladiator)))


def challenge(world: SchoolsWorld, school: Entity) -> Rule[None]:
    """§2.2"""
    offers = {
        Option(
            f"{CHALLENGE}:{mine}:{pairing.posted}",
            CHALLENGE,
            words.AGAINST.format(name_of(world, mine), name_of(world, pairing.posted)),
            pairing.posted,
            mine,
            why_barred(world, mine, pairing),
        ): (mine, line)
        for mine in stable_of(world, school)
        for line, pairing in world[Pairing].items()
    }
    legal = {option.id: pair for option, pair in offers.items() if not option.refusal}
    pick: Pick = yield Choice(
        world[School][school].seat,
        school,
        CHALLENGE,
        words.CHALLENGE.format(name_of(world, school)),
        tuple(option for option in offers if not option.refusal),
        tuple(option for option in offers if option.refusal),
    )
    mine, line = legal[pick.id]
    posted = world[Pairing][line].posted
    world.put(line, Pairing(posted, challenger=mine))
    world.emit(events.Challenged(school, billing(world, mine), billing(world, posted)))


def why_barred(world: SchoolsWorld, mine: Entity, pairing: Pairing) -> str:
    """§2.2 Empty if this gladiator may be sent against that line of the card."""
    theirs, name = pairing.posted, partial(name_of, world)
    if school_of(world, theirs) == school_of(world, mine):
        return words.OWN_SCHOOL
    if pairing.challenger:
        return words.ALREADY_CHALLENGED.format(name(theirs))
    if is_put_forward(world, mine):
        return words.ALREADY_PUT_FORWARD.format(name(mine))
    kinds, rules = (world[Gladiator][mine].type, world[Gladiator][theirs].type), world.rules
    mismatch = why_mismatched(rules.types, *kinds, rules.with_weight_rule)
    return mismatch or _why_last_school_is_stuck(world, pairing)


def why_mismatched(
    types: Mapping[str, GladiatorType], one: str, other: str, by_weight: bool = True
) -> str:
    """§2.3"""
    weight = types[one].weight
    if one == other:
        return words.SAME_TYPE.format(types[one].name.lower())
    if by_weight and weight == types[other].weight != "medium":
        return words.SAME_WEIGHT.format(weight)
    return ""


def _why_last_school_is_stuck(world: SchoolsWorld, taken: Pairing) -> str:
    """§2.4 With one of each weight, a school has an answer to any gladiator but its own."""
    later = [task.who for task in world.fact(Agenda).tasks if task.job == "challenge"]
    left = [
        pairing.posted
        for pairing in world[Pairing].values()
        if not pairing.challenger and pairing != taken
    ]
    if len(later) == 1 and [school_of(world, posted) for posted in left] == later:
        return words.LAST_SCHOOL_STUCK.format(name_of(world, later[0]), name_of(world, left[0]))
    return ""
