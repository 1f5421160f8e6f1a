"""The opening of a Games: who is put forward, and who is sent against them."""

from collections.abc import Mapping
from functools import partial
from itertools import groupby

from game.careers.schools.components import (
    Agenda,
    Gladiator,
    Pairing,
    School,
    Task,
    do_next,
    school_of,
    stable_of,
    type_of,
)
from game.careers.schools.ruleset import SchoolsWorld
from game.careers.schools.tables import GladiatorType
from game.engine.body import name_of
from game.engine.events import Announced
from game.engine.questions import Choice, Option, Pick, Rule, choose
from game.engine.rolling import roll_off
from game.engine.rules import Round
from game.engine.world import FIGHT, Entity

PUT_FORWARD, CHALLENGE = "put_forward", "challenge"


def open_games(world: SchoolsWorld) -> Rule[None]:
    def prestige(school: Entity) -> int:
        return world[School][school].prestige

    world[Pairing].clear()
    world.emit(Announced(FIGHT, f"Games {world.fact(Round).number} is proclaimed."))
    order: list[Entity] = []
    for _, tied in groupby(sorted(world[School], key=prestige, reverse=True), key=prestige):
        order += yield from roll_off(
            world, "Order of the draft", list(tied), partial(name_of, world)
        )
    do_next(
        world,
        *(Task("put_forward", school) for school in order),
        *(Task("challenge", school) for school in reversed(order)),
        Task("bout"),
    )


def put_forward(world: SchoolsWorld, school: Entity) -> Rule[None]:
    prompt = f"{name_of(world, school)}, put a gladiator forward."
    among = {
        Option(f"{PUT_FORWARD}:{each}", PUT_FORWARD, name_of(world, each), item=each): each
        for each in stable_of(world, school)
    }
    gladiator = yield from choose(world[School][school].seat, school, PUT_FORWARD, prompt, among)
    world.spawn(Pairing(gladiator))
    words = f"{name_of(world, school)} puts forward {billing(world, gladiator)}."
    world.emit(Announced(school, words))


def challenge(world: SchoolsWorld, school: Entity) -> Rule[None]:
    offers = {
        Option(
            f"{CHALLENGE}:{mine}:{pairing.posted}",
            CHALLENGE,
            f"{name_of(world, mine)} against {name_of(world, pairing.posted)}",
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
        f"{name_of(world, school)}, send a gladiator against a rival’s.",
        tuple(option for option in offers if not option.refusal),
        tuple(option for option in offers if option.refusal),
    )
    mine, line = legal[pick.id]
    world.change(line, Pairing, challenger=mine)
    against = billing(world, world[Pairing][line].posted)
    words = f"{name_of(world, school)} sends {billing(world, mine)} against {against}."
    world.emit(Announced(school, words))


def why_barred(world: SchoolsWorld, mine: Entity, pairing: Pairing) -> str:
    """Empty if this gladiator may be sent against that line of the card."""
    theirs, name = pairing.posted, partial(name_of, world)
    if school_of(world, theirs) == school_of(world, mine):
        return "A school does not fight itself."
    if pairing.challenger:
        return f"{name(theirs)} has been challenged already."
    if any(each.posted == mine for each in world[Pairing].values()):
        return f"{name(mine)} has been put forward, and fights once in a Games."
    kinds, rules = (world[Gladiator][mine].type, world[Gladiator][theirs].type), world.rules
    mismatch = why_mismatched(rules.types, *kinds, rules.with_weight_rule)
    return mismatch or _why_it_strands(world, pairing)


def why_mismatched(
    types: Mapping[str, GladiatorType], one: str, other: str, by_weight: bool = True
) -> str:
    weight = types[one].weight
    if one == other:
        return f"One {types[one].name.lower()} does not fight another."
    if by_weight and weight == types[other].weight != "medium":
        return f"Both are {weight}, and two {weight} gladiators are not matched."
    return ""


def _why_it_strands(world: SchoolsWorld, taken: Pairing) -> str:
    # With one of each weight in every stable, a school has an answer to anyone but its own.
    later = [task.who for task in world.fact(Agenda).tasks if task.job == "challenge"]
    left = [
        each.posted for each in world[Pairing].values() if not each.challenger and each != taken
    ]
    if len(later) == 1 and [school_of(world, each) for each in left] == later:
        last, own = name_of(world, later[0]), name_of(world, left[0])
        return f"That would leave {last} with nobody to challenge but their own {own}."
    return ""


def billing(world: SchoolsWorld, gladiator: Entity) -> str:
    return f"{name_of(world, gladiator)} the {type_of(world, gladiator).name.lower()}"
