"""The one melee of a round: who strikes when, and at whom."""

from game.engine.body import Base, name_of, seat_of, standing
from game.engine.events import Announced
from game.engine.questions import Option, Rule, choose
from game.engine.world import FIGHT, Entity
from game.modes.common.contact import enemies_in_contact, foes, lock
from game.modes.warhammer.blows import attack, note_attack
from game.modes.warhammer.book import BoutWorld
from game.modes.warhammer.components import Agenda, Initiative, Riposte, Striking
from game.modes.warhammer.fighters import attacks_of, get_up, warrior_of

TARGET = "target"


def lock_all_in_contact(world: BoutWorld) -> None:
    for fighter in standing(world):
        for enemy in enemies_in_contact(world, fighter):
            lock(world, fighter, enemy)


def engaged(world: BoutWorld) -> list[Entity]:
    """Those in contact, in the order that they moved."""
    return [fighter for fighter in world.fact(Initiative).fighters if foes(world, fighter)]


def striking_order(world: BoutWorld) -> list[Entity]:
    return sorted(engaged(world), key=lambda fighter: warrior_of(world, fighter).precedence)


def open_melee(world: BoutWorld) -> None:
    world.put(FIGHT, Agenda("melee", tuple(striking_order(world))))


def next_blow(world: BoutWorld) -> Striking | None:
    """Passes over those with no attack to make. None means that the melee is over."""
    if riposte := world[Riposte].get(FIGHT):
        return riposte.striking
    striking = world[Striking].get(FIGHT)
    while not (
        striking and striking.made < len(striking.attacks) and foes(world, striking.fighter)
    ):
        world.strip(FIGHT, Striking)
        if not world.fact(Agenda).waiting:
            return None
        fighter, *rest = world.fact(Agenda).waiting
        world.change(FIGHT, Agenda, waiting=tuple(rest))
        striking = _step_up(world, fighter)
    world.put(FIGHT, striking)
    return striking


def _step_up(world: BoutWorld, fighter: Entity) -> Striking | None:
    if fighter not in world[Base] or not foes(world, fighter):
        return None
    warrior = warrior_of(world, fighter)
    if not warrior.can_strike:
        state = "stunned" if warrior.stunned else "down"
        world.emit(Announced(fighter, f"{name_of(world, fighter)} is {state}, and cannot strike."))
        return None
    get_up(world, fighter)
    return Striking(fighter, attacks_of(world, fighter))


def strike(world: BoutWorld, striking: Striking) -> Rule[None]:
    fighter = striking.fighter
    if striking.answers:
        world.strip(FIGHT, Riposte)
        note_attack(world, fighter)
        yield from attack(world, striking, striking.answers)
        return
    among = {
        Option(f"attack:{foe}", "attack", f"Attack {name_of(world, foe)}", foe): foe
        for foe in foes(world, fighter)
    }
    count = f" {striking.made + 1} of {len(striking.attacks)}" * (len(striking.attacks) > 1)
    prompt = f"{name_of(world, fighter)}, aim your attack{count}."
    victim = yield from choose(seat_of(world, fighter), fighter, TARGET, prompt, among)
    note_attack(world, fighter)
    yield from attack(world, striking, victim)
    world.change(FIGHT, Striking, made=striking.made + 1)
