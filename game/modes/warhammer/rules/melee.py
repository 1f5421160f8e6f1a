"""The one melee of a round: who strikes when, and at whom."""

from functools import partial

from game.engine.body import name_of, seat_of, standing
from game.engine.events import Announced
from game.engine.questions import Option, Rule, choose
from game.engine.world import FIGHT, Entity
from game.modes.common.contact import enemies_in_contact, foes, lock
from game.modes.warhammer.components import Agenda, Initiative, Riposte, Striking
from game.modes.warhammer.fighters import attacks_of, get_up, warrior_of
from game.modes.warhammer.rules.attack import attack, note_attack
from game.modes.warhammer.rules.striking import Queue, in_order
from game.modes.warhammer.ruleset import WarhammerWorld

TARGET = "target"


def lock_all_in_contact(world: WarhammerWorld) -> None:
    for fighter in standing(world):
        for enemy in enemies_in_contact(world, fighter):
            lock(world, fighter, enemy)


def engaged(world: WarhammerWorld) -> list[Entity]:
    """Those in contact, in the order that they moved."""
    return [fighter for fighter in world.fact(Initiative).fighters if foes(world, fighter)]


def striking_order(world: WarhammerWorld) -> tuple[Entity, ...]:
    return in_order(engaged(world), partial(warrior_of, world))


def open_melee(world: WarhammerWorld) -> None:
    world.put(FIGHT, Agenda("melee", striking_order(world)))


def queue_of(world: WarhammerWorld) -> Queue:
    riposte = world[Riposte].get(FIGHT)
    striking = world[Striking].get(FIGHT)
    return Queue(world.fact(Agenda).waiting, striking, riposte.striking if riposte else None)


def _keep(world: WarhammerWorld, queue: Queue) -> None:
    world.strip(FIGHT, Striking)
    world.put(FIGHT, Agenda("melee", queue.waiting))
    if queue.striking:
        world.put(FIGHT, queue.striking)


def next_blow(world: WarhammerWorld) -> Striking | None:
    """None means that the melee is over."""
    queue = queue_of(world).moved_up(partial(foes, world), partial(_step_up, world))
    _keep(world, queue)
    return queue.due


def _step_up(world: WarhammerWorld, fighter: Entity) -> tuple[int, ...]:
    world.strip(FIGHT, Striking)
    warrior = warrior_of(world, fighter)
    if warrior.can_strike:
        get_up(world, fighter)
    else:
        state = "stunned" if warrior.stunned else "down"
        world.emit(Announced(fighter, f"{name_of(world, fighter)} is {state}, and cannot strike."))
    return attacks_of(world, fighter)


def strike(world: WarhammerWorld, striking: Striking) -> Rule[None]:
    queue = queue_of(world)
    world.strip(FIGHT, Riposte)
    victim = striking.answers or (yield from _pick_victim(world, striking))
    note_attack(world, striking.fighter)
    yield from attack(world, striking, victim)
    _keep(world, queue.struck(queue_of(world).riposte))


def _pick_victim(world: WarhammerWorld, striking: Striking) -> Rule[Entity]:
    fighter = striking.fighter
    among = {
        Option(f"attack:{foe}", "attack", f"Attack {name_of(world, foe)}", foe): foe
        for foe in foes(world, fighter)
    }
    count = f" {striking.made + 1} of {len(striking.attacks)}" * (len(striking.attacks) > 1)
    prompt = f"{name_of(world, fighter)}, aim your attack{count}."
    return choose(seat_of(world, fighter), fighter, TARGET, prompt, among)
