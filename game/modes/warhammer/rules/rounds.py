"""The order of a bout: initiative, moves, stances, the melee, and at last the verdicts."""

from functools import partial
from math import inf

from game.board.geometry import cut, length
from game.engine.body import Base, enemies, name_of, people, place, standing
from game.engine.dice import D6
from game.engine.events import Cast, Modifier, RoundBegan, TurnBegan
from game.engine.point import Path
from game.engine.questions import Pick, Rule
from game.engine.rolling import roll_off
from game.engine.rules import Round
from game.engine.world import FIGHT, Entity
from game.modes.common import treading
from game.modes.common.arenas import enter
from game.modes.common.beasts.releasing import release_the_first
from game.modes.common.beasts.state import beasts, is_beast
from game.modes.common.contact import foes, gap
from game.modes.common.moving import Moves
from game.modes.common.scenario_goals import goal_is_decided
from game.modes.common.sides import one_side_is_left
from game.modes.common.spectacle.favour.tokens import watch_turn
from game.modes.common.spectacle.perils.marking import mark_the_sand
from game.modes.common.spectacle.perils.striking import count_down
from game.modes.common.spectacle.reprieve.sparing import end_reprieves
from game.modes.common.spectacle.stands.state import has_voice, voices
from game.modes.common.spectacle.stands.turn import speak
from game.modes.common.steps import moments
from game.modes.common.steps.interpreter import trigger
from game.modes.common.turns import rounds_since
from game.modes.warhammer.components import (
    Agenda,
    Beaten,
    Footing,
    Health,
    Initiative,
    LastAttack,
    MissedTurn,
    Striking,
    Turn,
)
from game.modes.warhammer.events import DrivenTogether, TurnLost
from game.modes.warhammer.rules import ending, favour, melee, missiles, movement, stances
from game.modes.warhammer.rules.aimed_blows import take_aim
from game.modes.warhammer.rules.beasts import prowl
from game.modes.warhammer.rules.crowd import use_up_cheers
from game.modes.warhammer.rules.options import can_act
from game.modes.warhammer.rules.shoving import travel
from game.modes.warhammer.rules.state import profile_of, warrior_of
from game.modes.warhammer.rules.turn import act, end_turn
from game.modes.warhammer.ruleset import WarhammerWorld
from game.modes.warhammer.words import INITIATIVE, MISSED_A_TURN

_FRESH_FOOTING = Footing()


def step(world: WarhammerWorld) -> Rule[None]:
    """§2.1, §2.2, §2.3 The next move, stance, blow or verdict."""
    agenda = world[Agenda].get(FIGHT)
    if agenda is None:
        enter(world)
        release_the_first(world)
        yield from _next_round(world)
    elif agenda.phase == "verdicts":
        if fighter := _call_next(world):
            yield from ending.judge(world, fighter)
        else:
            ending.name_the_winner(world)
    elif ending.is_decided(world):
        _open_verdicts(world)
    elif agenda.phase == "moves":
        yield from _moves(world)
    elif agenda.phase == "stances":
        yield from _stances(world)
    elif striking := melee.next_blow(world):
        yield from melee.strike(world, striking)
    else:
        travel(world)
        use_up_cheers(world)
        yield from count_down(world)  # §7.4
        for fallen in world[Beaten]:
            end_reprieves(world, fallen)  # §7.6
        yield from _next_round(world)


def quiet_rounds(world: WarhammerWorld) -> int:
    """§2.11 Whole rounds before this one since the last attack."""
    return rounds_since(world, world.fact(LastAttack).round)


def _call_next(world: WarhammerWorld) -> Entity | None:
    agenda = world.fact(Agenda)
    world.put(FIGHT, Agenda(agenda.phase, agenda.waiting[1:]))
    return agenda.waiting[0] if agenda.waiting else None


def _next_round(world: WarhammerWorld) -> Rule[None]:
    """§2.11, §5.4, §8.5 Ends one round, and begins the next unless the crowd calls the bout."""
    tables, number = world.rules.warhammer, world.fact(Round).number + 1
    for fighter in standing(world):
        favour.penalise_backing_away(world, fighter)
    if number > 1:
        yield from end_round(world)
    if (
        number > ending.last_round(tables)
        or one_side_is_left(world)
        or goal_is_decided(world, round_is_over=True)
    ):
        _open_verdicts(world)
        return
    begin_round(world)
    yield from moments.open_round(world, tables.bout.event_on)
    yield from missiles.escape_nets(world)
    if quiet_rounds(world) >= tables.bout.guards_after:
        yield from _drive_together(world)
    if not ending.is_decided(world):
        yield from mark_the_sand(world)
        yield from _roll_initiative(world)


def end_round(world: WarhammerWorld) -> Rule[None]:
    """§8.2, §8.3 A fighter's turn ends with the round, and then effects run out."""
    for fighter in standing(world):
        yield from trigger(world, "turn_end", fighter)
    yield from moments.close_round(world)


def begin_round(world: WarhammerWorld) -> None:
    """§3.10, §4.4, §4.5"""
    number = world.fact(Round).number + 1
    world.put(FIGHT, Round(number), Agenda("moves", tuple(standing(world))))
    for fighter in standing(world):
        health = world[Health][fighter]
        if health.stunned or health.down or health.prone:
            fresh = warrior_of(world, fighter).next_round()
            prone = health.prone and bool(fresh.down)
            world.put(fighter, Health(fresh.kit.profile, fresh.stunned, fresh.down, prone))
        if world[Footing][fighter] is not _FRESH_FOOTING:
            world.put(fighter, _FRESH_FOOTING)
    world.emit(RoundBegan(FIGHT, number))


def call_to_move(world: WarhammerWorld) -> Rule[Entity]:
    """§2.2, §8.2 The next fighter's turn starts, whether or not they can do anything in it."""
    fighter = world.fact(Agenda).waiting[0]
    watch_turn(world, fighter)
    yield from trigger(world, "turn_start", fighter)
    yield from treading.at_turn_start(world, fighter)
    _call_next(world)
    return fighter


def _roll_initiative(world: WarhammerWorld) -> Rule[None]:
    """§2.1, §2.4, §9.3, §10.7 Beasts do not roll, and move last."""

    def cast(fighter: Entity) -> Cast:
        bonuses = [Modifier(profile_of(world, fighter).i, "I")]
        if fighter in world[MissedTurn]:
            bonuses.append(Modifier(world.rules.shoving.missed_turn, MISSED_A_TURN))
        return Cast(fighter, D6, tuple(bonuses))

    order = yield from roll_off(world, INITIATIVE, people(world), partial(name_of, world), cast)
    for fighter in order:
        world.strip(fighter, MissedTurn)
    order += beasts(world)
    # §7.7 The stands speak first, so that everyone can answer what they do.
    world.put(FIGHT, Initiative(tuple(order)), Agenda("moves", (*voices(world), *order)))


def _moves(world: WarhammerWorld) -> Rule[None]:
    """§2.2"""
    turn = world[Turn].get(FIGHT)
    if turn and can_act(world, turn):
        yield from act(world)
        return
    if turn:
        end_turn(world, turn)
    while waiting := world.fact(Agenda).waiting:
        if has_voice(world, waiting[0]):
            yield from speak(world, waiting[0])
            _call_next(world)
            return
        fighter = yield from call_to_move(world)
        if ending.is_decided(world):
            return
        if world.rules.footwork and _misses_the_turn(world, fighter):
            continue
        if is_beast(world, fighter):
            yield from prowl(world, fighter)
            return
        if can_act(world, Turn(fighter)):
            world.put(FIGHT, Turn(fighter, began_apart=movement.gap_to_nearest(world, fighter)))
            world.emit(TurnBegan(fighter))
            return
    melee.lock_all_in_contact(world)
    # The winner of the initiative declares last, knowing what the others do.
    asked = world.rules.with_stances or world.rules.warhammer.aims
    declaring = reversed(melee.engaged(world)) if asked else ()
    world.put(FIGHT, Agenda("stances", tuple(declaring)))


def _misses_the_turn(world: WarhammerWorld, fighter: Entity) -> bool:
    """§10.3, §10.7 So that one shove does not lead to another, with no say between them."""
    staggered = fighter in world[Base] and world[Footing][fighter].staggered
    if staggered:
        world.emit(TurnLost(fighter))
    if misses := staggered or not movement.is_able(world, fighter):
        world.put(fighter, MissedTurn())
    return misses


def _stances(world: WarhammerWorld) -> Rule[None]:
    """§7.2"""
    waiting = world.fact(Agenda).waiting
    if not waiting:
        # §2.8 The order of striking is fixed as the melee begins.
        world.put(FIGHT, Agenda("melee", melee.striking_order(world)))
        return
    fighter = waiting[0]
    if not (is_beast(world, fighter) or world[Footing][fighter].spent):
        if world.rules.with_stances and foes(world, fighter):
            yield from stances.declare(world, fighter)
        yield from take_aim(world, fighter)
    _call_next(world)


def _open_verdicts(world: WarhammerWorld) -> None:
    world.strip(FIGHT, Turn, Striking)
    world.put(FIGHT, Agenda("verdicts", ending.call_for_verdicts(world)))


def _drive_together(world: WarhammerWorld) -> Rule[None]:
    """§2.11 The guards make each who is not locked meet the nearest enemy half way."""
    loose = [fighter for fighter in people(world) if not foes(world, fighter)]
    if not loose or one_side_is_left(world):
        return
    world.emit(DrivenTogether(FIGHT))
    walks = []
    for fighter in people(world):
        nearest = min(enemies(world, fighter), key=partial(gap, world, fighter))
        for driven, share in ((fighter, 0.5), (nearest, 1), (fighter, 1)):
            if not foes(world, driven):
                path = _way_to_the_nearest(world, driven)
                walks.append((driven, cut(path, share * length(path))))
                movement.advance(world, *walks[-1])
                melee.lock_all_in_contact(world)
    for driven, path in walks:
        yield from treading.after_walk(world, driven, path)
    met: set[Entity] = set()
    for fighter in loose:
        if fighter not in met:
            met.update(foes(world, fighter))
            yield from moments.make_contact(world, fighter)


def _way_to_the_nearest(world: WarhammerWorld, fighter: Entity) -> Path:
    moves = Moves(world, fighter, inf)
    for enemy in sorted(enemies(world, fighter), key=partial(gap, world, fighter)):
        if moves.reaches("driven", place(world, enemy), world[Base][enemy].radius):
            return moves.route(Pick("driven"))
    return (place(world, fighter),)
