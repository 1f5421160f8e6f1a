"""The one melee of a round: who strikes when, and at whom."""

from functools import partial
from typing import NamedTuple

from game.engine.body import name_of, seat_of, standing
from game.engine.questions import Option, Rule, choose
from game.engine.world import FIGHT, Entity
from game.modes.common.beasts.hunting import prey_of
from game.modes.common.beasts.state import is_beast
from game.modes.common.contact import enemies_in_contact, lock
from game.modes.common.steps.components import Effects
from game.modes.warhammer import words
from game.modes.warhammer.blows import Landing
from game.modes.warhammer.components import Agenda, Footing, Health, Initiative, Riposte, Striking
from game.modes.warhammer.events import AttacksLost
from game.modes.warhammer.rules.attack import connect, follow_through, note_attack, wind_up
from game.modes.warhammer.rules.chain import roll_chain
from game.modes.warhammer.rules.state import attacks_of, get_up, opponents, warrior_of
from game.modes.warhammer.rules.striking import Blow, Queue, aftermath, in_order
from game.modes.warhammer.rules.warrior import Warrior
from game.modes.warhammer.ruleset import WarhammerWorld

TARGET = "target"


def lock_all_in_contact(world: WarhammerWorld) -> None:
    """§2.7"""
    for fighter in standing(world):
        for enemy in enemies_in_contact(world, fighter):
            lock(world, fighter, enemy)


def engaged(world: WarhammerWorld) -> list[Entity]:
    """§2.8 Those with somebody to strike, in the order that they moved."""
    return [fighter for fighter in world.fact(Initiative).fighters if opponents(world, fighter)]


def striking_order(world: WarhammerWorld) -> tuple[Entity, ...]:
    """§2.3"""
    return in_order(engaged(world), partial(warrior_of, world))


def queue_of(world: WarhammerWorld) -> Queue:
    """§2.8"""
    riposte = world[Riposte].get(FIGHT)
    striking = world[Striking].get(FIGHT)
    return Queue(world.fact(Agenda).waiting, striking, riposte.striking if riposte else None)


def _put_queue(world: WarhammerWorld, queue: Queue) -> None:
    world.put(FIGHT, Agenda("melee", queue.waiting))
    if queue.striking:
        world.put(FIGHT, queue.striking)
    else:
        world.strip(FIGHT, Striking)


def next_blow(world: WarhammerWorld) -> Striking | None:
    """§2.8 None means that the melee is over."""
    queue = queue_of(world).moved_up(partial(opponents, world), partial(_begin_attacks, world))
    _put_queue(world, queue)
    return queue.due


def _begin_attacks(world: WarhammerWorld, fighter: Entity) -> tuple[int, ...]:
    """§4.4, §4.5"""
    world.strip(FIGHT, Striking)
    warrior = warrior_of(world, fighter)
    if warrior.can_strike:
        get_up(world, fighter)
    else:
        world.emit(AttacksLost(fighter, bool(warrior.stunned)))
    return attacks_of(world, fighter)


class Swing(NamedTuple):
    """A blow that waits for its dice."""

    striking: Striking
    victim: Entity
    warriors: tuple[Warrior, Warrior]
    blow: Blow
    queue: Queue
    condition: tuple[Health, Effects | None]  # the striker's


def strike(world: WarhammerWorld, striking: Striking) -> Rule[None]:
    """§2.8 The blow that is due."""
    swing = yield from begin_swing(world, striking)
    landing = yield from roll_chain(world, striking.fighter, swing.victim, swing.blow.needs)
    yield from resolve_swing(world, swing, landing)


def begin_swing(world: WarhammerWorld, striking: Striking) -> Rule[Swing]:
    """§2.8 A riposte goes to the one whose blow it answers."""
    queue = queue_of(world)
    world.strip(FIGHT, Riposte)
    victim = striking.answers or (yield from _pick_victim(world, striking))
    note_attack(world, striking.fighter)
    warriors, blow = wind_up(world, striking, victim)
    return Swing(striking, victim, warriors, blow, queue, _condition(world, striking.fighter))


def resolve_swing(world: WarhammerWorld, swing: Swing, landing: Landing) -> Rule[None]:
    """§2.8 All that follows its dice."""
    yield from land_swing(world, swing, landing)
    yield from end_swing(world, swing, landing)


def land_swing(world: WarhammerWorld, swing: Swing, landing: Landing) -> Rule[None]:
    """§2.8"""
    after = aftermath(swing.blow, landing)
    return connect(world, swing.striking, swing.victim, swing.warriors, after, landing)


def end_swing(world: WarhammerWorld, swing: Swing, landing: Landing) -> Rule[None]:
    """§2.8"""
    striking, victim, warriors, blow, queue, before = swing
    yield from follow_through(
        world, striking, victim, warriors[0], aftermath(blow, landing), landing
    )
    queue = queue.struck(queue_of(world).riposte)
    if striking.answers:
        queue = queue.after_riposte(warrior_of(world, victim))
    elif _condition(world, striking.fighter) != before:
        queue = queue.unless_stopped(warrior_of(world, striking.fighter))
    _put_queue(world, queue)


def _condition(world: WarhammerWorld, fighter: Entity) -> tuple[Health, Effects | None]:
    return world[Health][fighter], world[Effects].get(fighter)


def _pick_victim(world: WarhammerWorld, striking: Striking) -> Rule[Entity]:
    """§2.10, §9.3, §10.1"""
    fighter = striking.fighter
    if is_beast(world, fighter):
        prey = prey_of(world, fighter, opponents(world, fighter))
        assert prey
        return prey
    if (target := world[Footing][fighter].target) and target in opponents(world, fighter):
        return target
    if len(within_reach := opponents(world, fighter)) == 1:
        return within_reach[0]
    among = {
        Option(f"attack:{foe}", "attack", words.ATTACK.format(name_of(world, foe)), foe): foe
        for foe in within_reach
    }
    prompt = words.aim_prompt(name_of(world, fighter), striking.made + 1, len(striking.attacks))
    return (yield from choose(seat_of(world, fighter), fighter, TARGET, prompt, among))
