"""A fighter's turn: a move or a charge, and any shot."""

from game.engine.body import Base
from game.engine.point import Path
from game.engine.questions import Option, Pick, Rule
from game.engine.values import replace
from game.engine.world import FIGHT, Entity
from game.modes.common import levers, treading
from game.modes.common.contact import foes, unlock
from game.modes.common.moving import LEAST_MOVE
from game.modes.common.spectacle.favour.spending import FAVOUR_VERBS, FLOURISH, use_favour
from game.modes.common.spectacle.favour.tokens import judge_turn, note_effort
from game.modes.common.spectacle.footwork.places import CIRCLE, note_place_taken
from game.modes.common.spectacle.footwork.shoving import SHOVE, aim_of
from game.modes.common.steps import moments
from game.modes.common.turns import picked
from game.modes.warhammer import words
from game.modes.warhammer.components import Footing, Turn
from game.modes.warhammer.events import BrokeAway, Charged
from game.modes.warhammer.rules import missiles
from game.modes.warhammer.rules.chain import roll_d6
from game.modes.warhammer.rules.favour import trick_comes_off
from game.modes.warhammer.rules.gear import take_up
from game.modes.warhammer.rules.injuries import hazard_blow
from game.modes.warhammer.rules.missiles import SHOOT
from game.modes.warhammer.rules.movement import (
    advance,
    gap_to_nearest,
    is_free,
    make_contact,
    plain_charge,
)
from game.modes.warhammer.rules.options import BREAK_AWAY, REACH, turn_choice
from game.modes.warhammer.rules.shoving import shove
from game.modes.warhammer.rules.state import give_up_attacks, opponents, warrior_of
from game.modes.warhammer.ruleset import WarhammerWorld


def act(world: WarhammerWorld) -> Rule[None]:
    """§2.2, §2.6 One part of a turn."""
    turn, choice = world.fact(Turn), world.at_outset(turn_choice)
    pick: Pick = yield choice
    option = picked(choice, pick)
    if option.verb == SHOOT and option.item and option.target:
        world.put(FIGHT, replace(turn, shot=True))
        yield from missiles.shoot(world, turn.fighter, option.item, option.target)
    elif option.verb in FAVOUR_VERBS:
        yield from use_favour(world, turn.fighter, option)
        if option.verb == FLOURISH:
            give_up_attacks(world, turn.fighter)
            end_turn(world, turn)
    elif option.verb == BREAK_AWAY:
        yield from break_away(world, turn.fighter)
    else:
        assert choice.roaming
        yield from _move(world, turn, option, choice.roaming.route(pick))
        if world.rules.footwork and option.target and option.verb in ("attack", SHOVE):
            yield from _commit(world, turn.fighter, option.target, option)


def _commit(world: WarhammerWorld, fighter: Entity, foe: Entity, option: Option) -> Rule[None]:
    """§10.1, §10.2 A shove, or the naming of whom to strike, ends the turn."""
    if option.verb == SHOVE:
        yield from shove(world, fighter, foe, aim_of(option))
    else:
        world.put(fighter, replace(world[Footing][fighter], target=foe))
    end_turn(world, world.fact(Turn))


def step_up(world: WarhammerWorld, fighter: Entity, option: Option, path: Path) -> float:
    """§2.6, §10.1 Gives the inches walked. Circling within a lock is no charge, and costs none."""
    if foes(world, fighter):
        if advance(world, fighter, path):
            note_place_taken(world, fighter)
        return 0
    if charged := _charged_by(option):
        world.emit(Charged(fighter, charged))
    walked = advance(world, fighter, path)
    if walked or charged:
        make_contact(world, fighter)
    if world.rules.footwork and foes(world, fighter):
        note_place_taken(world, fighter)
    return walked


def _charged_by(option: Option) -> Entity | None:
    return option.target if option.verb in ("attack", SHOVE, CIRCLE) else None


def _move(world: WarhammerWorld, turn: Turn, option: Option, path: Path) -> Rule[None]:
    """§2.6, §6.2, §6.3 A walk, and the charge, fetch or pull of a lever that it ends in."""
    fighter, target = turn.fighter, option.target
    charged = None if foes(world, fighter) else _charged_by(option)
    walked = step_up(world, fighter, option, path)
    turn = replace(turn, walked=round(turn.walked + walked, 3))
    world.put(FIGHT, turn)
    if charged:
        _run_down(world, turn, charged)
    yield from treading.after_walk(world, fighter, path)
    if walked or charged:
        yield from moments.make_contact(world, fighter)
    if fighter not in world[Base]:
        return
    if option.verb in ("fetch", "pull"):
        note_effort(world, fighter)
    if option.verb == "fetch" and target:
        take_up(world, fighter, target)
    elif option.verb == "pull" and target:
        world.put(FIGHT, replace(turn, pulled=(*turn.pulled, target)))
        yield from levers.pull(
            world, fighter, target, lambda gate, victim: hazard_blow(world, fighter, victim, gate)
        )
    elif world.rules.footwork and _charged_by(option):
        return
    elif option.verb == REACH or (not walked and option.verb != "move"):
        # Ending the turn, stopping at reach, or setting out for somewhere and getting nowhere.
        end_turn(world, turn)


def end_turn(world: WarhammerWorld, turn: Turn) -> None:
    """schools §7.5 Notes whether the fighter has backed away."""
    world.strip(FIGHT, Turn)
    fighter = turn.fighter
    if world.rules.favour:
        judge_turn(world, fighter, is_free(world, fighter) and not opponents(world, fighter))
    walked = turn.walked and fighter in world[Base]
    if walked and gap_to_nearest(world, fighter) > turn.began_apart + LEAST_MOVE:
        world.put(fighter, replace(world[Footing][fighter], gave_ground=True))


def _run_down(world: WarhammerWorld, turn: Turn, charged: Entity) -> None:
    """schools §7.4 A charge beyond the usual reach, or at one who has backed away."""
    pursuit = warrior_of(world, turn.fighter).traits().lowest("pursues")
    far = turn.walked > plain_charge(world, turn.fighter)
    if pursuit and (far or world[Footing][charged].gave_ground):
        trick_comes_off(world, turn.fighter, pursuit.why)


def break_away(world: WarhammerWorld, fighter: Entity) -> Rule[bool]:
    """schools §6.5 Gives whether the fighter got away."""
    skill = warrior_of(world, fighter).traits().lowest("breaks_away")
    assert skill
    world.put(FIGHT, replace(world.fact(Turn), struggled=True))
    if (yield from roll_d6(world, words.BREAK_AWAY, fighter, skill.amount)):
        for foe in foes(world, fighter):
            unlock(world, fighter, foe)
        world.emit(BrokeAway(fighter))
    return not foes(world, fighter)
