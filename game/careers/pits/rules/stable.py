"""A stable's day: whom to recruit, whom to train, and who fights whom."""

import json
from dataclasses import dataclass

from game.careers.pits import words
from game.careers.pits.components import (
    Booking,
    Gladiator,
    Stable,
    Task,
    Tasks,
    attendant_of,
    living,
    overseer,
    stable_of,
)
from game.careers.pits.events import Recruited
from game.careers.pits.house import newcomer
from game.careers.pits.rules import challenges, rivals
from game.careers.pits.ruleset import PitsWorld
from game.engine.appearance import Look
from game.engine.body import Name, name_of
from game.engine.questions import END, Choice, Illegal, Option, Pick, Rule
from game.engine.rules import Round
from game.engine.setup import BadSetup, Spec
from game.engine.snapshot import dump, load
from game.engine.values import keyword_value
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


@keyword_value
class Recruiting(Choice):
    """It lists the ready-made gladiators, and also takes the pick of any legal Recruit."""

    tables: WarhammerTables

    def check(self, pick: Pick) -> None:
        if pick.id.startswith(_ENROL):
            _read(self.tables, pick)
        else:
            Choice.check(self, pick)


def _read(tables: WarhammerTables, pick: Pick) -> tuple[str, Look, Kit]:
    try:
        recruit = load(json.loads(pick.id.removeprefix(_ENROL)), Recruit)
        kit = read_spec(tables, recruit.spec)
    except BadSetup as refusal:
        raise Illegal(str(refusal)) from refusal
    except ValueError as error:
        raise Illegal(words.NO_GLADIATOR) from error
    if faults := building.faults(tables, kit):
        raise Illegal(" ".join(faults))
    if not recruit.name.strip():
        raise Illegal(words.NO_NAME)
    return recruit.name, recruit.look, kit


def enrol(world: PitsWorld, seat: int, name: str, look: Look, kit: Kit) -> Entity:
    """§1.2 Building points that are not spent are kept."""
    tables = world.rules.warhammer
    unspent = max(0, tables.building.points - building.cost(tables, kit))
    return world.spawn(Name(name), Gladiator(seat, look, kit, unspent))


def ready_made(tables: WarhammerTables) -> dict[str, Kit]:
    """§1.1 Those that are legal at today's prices, or else a gladiator with nothing."""
    kits = {build: building.ready_made(tables, row) for build, row in tables.gladiators.items()}
    legal = {build: kit for build, kit in kits.items() if not building.faults(tables, kit)}
    return legal or {"unarmed": building.blank(tables)}


def recruit(world: PitsWorld, stable: Entity) -> Rule[Tasks]:
    """§1.4 A recruit costs nothing, and starts afresh. An empty stable must take one."""
    tables, seat = world.rules.warhammer, world[Stable][stable].seat
    legal = {
        Option(f"ready:{build}", RECRUIT, summary(tables, kit)): kit
        for build, kit in ready_made(tables).items()
    }
    options = (*legal, Option(END, END, words.NOT_NOW)) if living(world, seat) else tuple(legal)
    prompt = words.WHO_JOINS.format(name_of(world, stable))
    choice = Recruiting(seat, stable, RECRUIT, prompt, options, tables=tables)
    pick: Pick = yield choice
    if pick.id != END:
        option = choice.option(pick)
        name, look, kit = (*newcomer(world), legal[option]) if option else _read(tables, pick)
        gladiator = enrol(world, seat, name, look, kit)
        world.emit(Recruited(gladiator, stable))
    return ()


def match_id(gladiator: Entity, opponent: Entity) -> str:
    """§4.1 The id of the option that books this bout."""
    return f"{MATCH}:{gladiator}:{opponent}"


def is_open_day(world: PitsWorld) -> bool:
    """§7.7 On the last day of a short season, the Overseer meets anyone."""
    rules = world.rules
    return bool(rules.short_season) and world.fact(Round).number == rules.dials["days"]


def why_no_title_bout(world: PitsWorld, gladiator: Entity) -> str:
    """§5.2 It takes wins, §7.6 or renown. Empty if a stable's gladiator may challenge."""
    rules, stable = world.rules, stable_of(world, gladiator)
    if is_open_day(world):
        return ""
    if rules.challenges and stable:
        needed, renown = rules.challenges.title_renown, world[Stable][stable].renown
        return words.TOO_LITTLE_RENOWN.format(needed, renown) if renown < needed else ""
    wins = world[Gladiator][gladiator].wins
    early = words.TOO_FEW_WINS.format(needed=rules.milestones.overseer, wins=wins)
    return "" if rivals.may_challenge(world, gladiator) else early


def opponents_of(world: PitsWorld, gladiator: Entity) -> list[Entity]:
    """§4.1, §7.3"""
    if world.rules.challenges and gladiator != overseer(world):
        return [challenge.foe for challenge in challenges.offered_to(world, gladiator)]
    return rivals.offers(world, gladiator)


def _matches(world: PitsWorld, gladiator: Entity) -> list[Option]:
    """§4.1, §5.2 Their `item` is the stable's gladiator, and their `target` the opponent."""
    holder, about = overseer(world), world[Gladiator][gladiator]
    refusals = dict.fromkeys(opponents_of(world, gladiator), "")
    if world[Gladiator][holder].seat != about.seat:
        refusals[holder] = why_no_title_bout(world, gladiator)
    return [
        Option(match_id(gladiator, foe), MATCH, name_of(world, foe), foe, gladiator, refusal)
        for foe, refusal in refusals.items()
    ]


def manage(world: PitsWorld, stable: Entity) -> Rule[Tasks]:
    """§1.5 A stable may recruit and train as much as it likes, and then books a bout."""
    seat = world[Stable][stable].seat
    members, size = living(world, seat), world.rules.pits.stable_size
    chores: dict[Option, Task] = {}
    if not members:
        return ("recruit", stable), ("stable", stable)
    for member in members:
        if world.rules.challenges and member != overseer(world):
            challenges.make_offers(world, world.rules.challenges, member)
        else:
            rivals.find_matches(world, member)
        chores[Option(f"train:{member}", "train", words.TRAIN, member)] = "train", member
        if pupil := attendant_of(world, member):
            chores[Option(f"teach:{pupil}", "teach", words.TEACH, pupil)] = "teach", pupil
    full = words.STABLE_FULL.format(size) if len(members) >= size else ""
    chores[Option(RECRUIT, RECRUIT, words.RECRUIT, refusal=full)] = "recruit", stable
    matches = [option for member in members for option in _matches(world, member)]
    if all(match.refusal for match in matches):  # an Overseer whom nobody may challenge
        matches.append(Option(END, END, words.REST))
    options = tuple(option for option in (*matches, *chores) if not option.refusal)
    barred = tuple(option for option in (*matches, *chores) if option.refusal)
    wording = words.CHOOSE_A_CHALLENGE if world.rules.challenges else words.CHOOSE_A_BOUT
    prompt = wording.format(name_of(world, stable))
    pick: Pick = yield Choice(seat, stable, STABLE, prompt, options, barred)
    picked = next(option for option in options if option.id == pick.id)
    if picked.item and picked.target:
        world.put(FIGHT, Booking(picked.item, picked.target))
        return (("bout", FIGHT),)
    return (chores[picked], ("stable", stable)) if picked in chores else ()
