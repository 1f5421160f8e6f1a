"""A stable's day: whom to recruit, whom to train, and who fights whom."""

import json
from dataclasses import dataclass

from game.careers.pits.components import (
    Booking,
    Gladiator,
    PitsWorld,
    Stable,
    Task,
    Tasks,
    attendant_of,
    living,
    overseer,
    stranger,
)
from game.careers.pits.rules import rivals
from game.engine.appearance import Look
from game.engine.body import Name, name_of
from game.engine.events import Announced
from game.engine.questions import END, Choice, Illegal, Option, Pick, Rule
from game.engine.setup import BadSetup, Spec
from game.engine.snapshot import dump, load
from game.engine.world import FIGHT, Entity
from game.modes.warhammer.descriptions import summary
from game.modes.warhammer.kit import Kit, read_spec
from game.modes.warhammer.rules import building
from game.modes.warhammer.ruleset import WarhammerTables

STABLE, RECRUIT, MATCH = "stable", "recruit", "match"

_ENROL = "enrol:"


@dataclass(frozen=True, slots=True)
class Recruit:
    name: str
    look: Look
    spec: Spec

    def pick(self) -> Pick:
        return Pick(_ENROL + json.dumps(dump(self)))


@dataclass(frozen=True, slots=True, kw_only=True)
class Recruiting(Choice):
    """It lists the ready-made gladiators, and also takes the pick of any legal Recruit."""

    book: WarhammerTables

    def check(self, pick: Pick) -> None:
        if pick.id.startswith(_ENROL):
            _read(self.book, pick)
        else:
            Choice.check(self, pick)


def _read(book: WarhammerTables, pick: Pick) -> tuple[str, Look, Kit]:
    try:
        recruit = load(json.loads(pick.id.removeprefix(_ENROL)), Recruit)
        kit = read_spec(book, recruit.spec)
    except BadSetup as refusal:
        raise Illegal(str(refusal)) from refusal
    except ValueError as error:
        raise Illegal("That does not describe a gladiator.") from error
    if faults := building.faults(book, kit):
        raise Illegal(" ".join(faults))
    if not recruit.name.strip():
        raise Illegal("A gladiator needs a name.")
    return recruit.name, recruit.look, kit


def enrol(world: PitsWorld, seat: int, name: str, look: Look, kit: Kit) -> Entity:
    book = world.rules.book
    unspent = max(0, book.building.points - building.cost(book, kit))
    return world.spawn(Name(name), Gladiator(seat, look, kit, unspent))


def ready_made(book: WarhammerTables) -> dict[str, Kit]:
    """Those that are legal at today's prices, or else a gladiator with nothing."""
    kits = {each: building.ready_made(book, row) for each, row in book.gladiators.items()}
    legal = {each: kit for each, kit in kits.items() if not building.faults(book, kit)}
    return legal or {"unarmed": building.blank(book)}


def recruit(world: PitsWorld, stable: Entity) -> Rule[Tasks]:
    book, seat = world.rules.book, world[Stable][stable].seat
    legal = {
        Option(f"ready:{each}", RECRUIT, summary(book, kit)): kit
        for each, kit in ready_made(book).items()
    }
    options = (*legal, *[Option(END, END, "Not now")] * bool(living(world, seat)))
    prompt = f"Who joins {name_of(world, stable)}?"
    choice = Recruiting(seat, stable, RECRUIT, prompt, options, book=book)
    pick: Pick = yield choice
    if pick.id != END:
        option = choice.option(pick)
        name, look, kit = (*stranger(world), legal[option]) if option else _read(book, pick)
        gladiator = enrol(world, seat, name, look, kit)
        world.emit(Announced(gladiator, f"{name} joins {name_of(world, stable)}."))
    return ()


def match_id(gladiator: Entity, opponent: Entity) -> str:
    return f"{MATCH}:{gladiator}:{opponent}"


def _matches(world: PitsWorld, gladiator: Entity) -> list[Option]:
    """Their `item` is the stable's gladiator, and their `target` the opponent."""
    holder, about = overseer(world), world[Gladiator][gladiator]
    refusals = dict.fromkeys(rivals.offers(world, gladiator), "")
    if world[Gladiator][holder].seat != about.seat:
        needed = world.rules.milestones.overseer
        early = f"It takes {needed} wins to challenge the Overseer, not {about.wins}."
        refusals[holder] = "" if rivals.may_challenge(world, gladiator) else early
    return [
        Option(match_id(gladiator, foe), MATCH, name_of(world, foe), foe, gladiator, refusal)
        for foe, refusal in refusals.items()
    ]


def manage(world: PitsWorld, stable: Entity) -> Rule[Tasks]:
    """It comes round again after everything but a bout."""
    seat = world[Stable][stable].seat
    members, size = living(world, seat), world.rules.pits.stable_size
    chores: dict[Option, Task] = {}
    if not members:
        return ("recruit", stable), ("stable", stable)
    for each in members:
        rivals.find_matches(world, each)
        chores[Option(f"train:{each}", "train", "Train", each)] = "train", each
        if attendant := attendant_of(world, each):
            chores[Option(f"teach:{attendant}", "teach", "Teach", attendant)] = "teach", attendant
    full = f"A stable holds {size}." * (len(members) >= size)
    chores[Option(RECRUIT, RECRUIT, "Recruit", refusal=full)] = "recruit", stable
    matches = [option for each in members for option in _matches(world, each)]
    if all(each.refusal for each in matches):  # an Overseer whom nobody may challenge
        matches.append(Option(END, END, "Rest today"))
    options = tuple(each for each in (*matches, *chores) if not each.refusal)
    barred = tuple(each for each in (*matches, *chores) if each.refusal)
    prompt = f"{name_of(world, stable)}: choose a gladiator, and then an opponent."
    pick: Pick = yield Choice(seat, stable, STABLE, prompt, options, barred)
    option = next(each for each in options if each.id == pick.id)
    if option.item and option.target:
        world.put(FIGHT, Booking(option.item, option.target))
        return (("bout", FIGHT),)
    return (chores[option], ("stable", stable)) if option in chores else ()
