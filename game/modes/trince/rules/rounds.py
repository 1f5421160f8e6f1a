"""Whose turn it is, and the four phases of a turn."""

from game.engine.dice import D6
from game.engine.events import Cast, Entered, RoundBegan, TurnBegan
from game.engine.questions import END, Choice, Pick, Rule, Track
from game.engine.rolling import HOUSE_DIE, at_least, roll
from game.engine.rules import Round
from game.engine.values import replace
from game.engine.world import FIGHT
from game.modes.common.steps import effects
from game.modes.common.steps.interpreter import roll_event
from game.modes.common.steps.words import AN_EVENT, EVENT_DIE, NO_EVENT
from game.modes.trince import grid, words
from game.modes.trince.arena import (
    alive,
    arena_of,
    bring_into_play,
    everyone,
    floor,
    is_empty,
    loose_items,
    run_of,
    set_phase,
    warrior_of,
    wounds_lost,
)
from game.modes.trince.components import InPlay, Run, Spectator, Turn
from game.modes.trince.rules import acting, ending, fear, pace, turn
from game.modes.trince.rules.between_waves import interval
from game.modes.trince.rules.effects import run_out, trigger_all
from game.modes.trince.rules.floor import hazards, marks, moving
from game.modes.trince.rules.floor.walking import walk
from game.modes.trince.rules.gear import items
from game.modes.trince.rules.options import CALL, RETIRE, turn_choice
from game.modes.trince.rules.rivals import releases, spectator
from game.modes.trince.rules.rivals.monsters import monsters_act
from game.modes.trince.rules.run import crowd
from game.modes.trince.rules.tells import aiming, landing
from game.modes.trince.ruleset import TrinceWorld


def play_step(world: TrinceWorld) -> Rule[None]:
    """§1.9 A phase, or one action of the warrior's. A run that has ended gets the guild's offer."""
    run, phase = run_of(world), world.fact(Turn).phase
    if interval.is_due(world):
        yield from interval.play_step(world)
    elif run.over or (phase == "between" and not run.ending):
        _next_turn(world)
    elif run.ending:
        set_phase(world, "between")
        yield from ending.make_offer(world)
        world.put(arena_of(world), replace(run_of(world), over=True))
    elif phase == "end":
        yield from end_phase(world)
        set_phase(world, "between")
        ending.stop_at_turn_limit(world)
    else:
        phases = {"event": event_phase, "warrior": warrior_phase, "monsters": monsters_phase}
        yield from phases[phase](world)
        yield from releases.clear_if_won(world)


def _next_turn(world: TrinceWorld) -> None:
    """§9.2 Players swap seats after each turn, or else after each wave."""
    in_play, run = world.fact(InPlay), run_of(world)
    playing = [arena for arena, other in world[Run].items() if not other.over]
    if not playing:
        ending.declare_result(world)
        return
    if run.over or run.cleared > in_play.cleared or (run.turn and world.rules.swap_each_turn):
        later = [arena for arena in playing if arena > in_play.arena]
        bring_into_play(world, (later or playing)[0])
    run = run_of(world)
    world.put(arena_of(world), replace(run, turn=run.turn + 1))
    world.put(FIGHT, Turn())
    new_round = run.turn >= world.fact(Round).number
    if new_round:
        world.put(FIGHT, Round(run.turn + 1))
    if not run.turn:
        gate = floor(world).ground.gates[grid.GATES.index("west")]
        world.emit(Entered(FIGHT, (Track(run.warrior, (gate, floor(world).start)),)))
    if new_round:
        world.emit(RoundBegan(FIGHT, run.turn + 1, world.rules.round_name))
    world.emit(TurnBegan(run.warrior))


def event_phase(world: TrinceWorld) -> Rule[None]:
    """§1.2, §11.10, §11.12"""
    if pace.first_release_is_due(world):
        yield from releases.release_wave(world)
        return
    yield from aiming.take_places(world)
    yield from trigger_all(world, "turn_start")
    if run_of(world).ending:
        return
    most = world.rules.arena.event_on
    die = roll(
        world,
        EVENT_DIE,
        [Cast(warrior_of(world), D6)],
        int,
        lambda face: AN_EVENT if face <= most else NO_EVENT,
    )
    face = yield from (pace.roll_with_drift(world, die) if world.rules.tells else die)
    world.put(FIGHT, replace(world.fact(Turn), event_die=face))
    yield from trigger_all(world, "event_die")
    if face <= most:
        yield from roll_event(world)
    yield from trigger_all(world, "event_phase_end")
    yield from aiming.take_places(world)
    pace.begin_warriors_phase(world)
    set_phase(world, "warrior")


def warrior_phase(world: TrinceWorld) -> Rule[None]:
    """§1.3 One action of the warrior's phase."""
    warrior = warrior_of(world)
    if aiming.yet_to_tell(world):
        yield from aiming.take_places(world)
        pace.begin_warriors_phase(world)
    elif fear.unmet_fears(world, warrior):
        yield from fear.face_fears(world, warrior)
    elif world.fact(Turn).death_blow:
        yield from turn.death_blow(world)
    elif effects.prevented_by(world, warrior, "turn") or _passes(
        world, choice := world.at_outset(turn_choice)
    ):
        set_phase(world, "monsters")
    else:
        pick: Pick = yield choice
        yield from _carry_out(world, choice, pick)


def monsters_phase(world: TrinceWorld) -> Rule[None]:
    """§1.4, §6.16, §11.6 Spectators act, and then the monsters: first, if they have shown how."""
    told = marks.monsters_tell(world)
    if told:
        yield from landing.do_as_shown(world)
    for who in everyone(world):
        if who in world[Spectator] and alive(world, who):
            yield from spectator.act(world, who)
    if not told:
        yield from monsters_act(world)
    set_phase(world, "end")


def end_phase(world: TrinceWorld) -> Rule[None]:
    """§1.5, §1.7, §11.10, §11.12 Drift, then timers, then the roll for the next release."""
    crowd.count_idle_turn(world)
    yield from pace.drift_as_shown(world)
    yield from trigger_all(world, "turn_end")
    if not world.rules.tells:
        yield from moving.drift(world, [warrior_of(world)])
    yield from aiming.take_places(world)
    yield from run_out(world)
    items.put_out_flames(world)
    hazards.remove_expired(world)
    yield from releases.clear_if_won(world)
    if run_of(world).ending:
        return
    if run_of(world).at_the_gates:
        yield from releases.let_in(world)
    elif is_empty(world) and pace.releases_unrolled(world):
        if pace.ahead(world).quiet:
            yield from releases.release_wave(world)
    elif is_empty(world):
        need = world.rules.arena.release_on
        if (yield from at_least(world, words.GATES, HOUSE_DIE, need, *words.GATES_RESULTS)):
            yield from releases.release_wave(world)


def _passes(world: TrinceWorld, choice: Choice) -> bool:
    """§1.11 Whether there is nothing to decide. Power is new each turn, so a spell is offered."""
    verbs = {option.verb for option in choice.options}
    if run_of(world).waiting and is_empty(world):
        return verbs.isdisjoint({"cast", CALL})
    return (verbs == {END} and choice.roaming is None) or pace.ends_itself(world, choice)


def _carry_out(world: TrinceWorld, choice: Choice, pick: Pick) -> Rule[None]:
    """§1.3, §1.9, §10.2 The warrior walks as far as the pick needs, and then acts."""
    option = choice.option(pick)
    if option and option.verb == END:
        _end_turn(world)
        return
    world.put(FIGHT, replace(world.fact(Turn), acted=True))
    if choice.roaming and not (yield from walk(world, choice.roaming.route(pick))):
        return
    if option is None:  # a square was picked
        return
    pace.commit_to_attack(world, option)
    yield from acting.act(world, option)
    if option.verb == RETIRE:
        world.put(arena_of(world), replace(run_of(world), ending="retired"))
    elif option.verb == CALL and (rule := world.rules.restless_crowd):
        crowd.add_points(world, rule.call_points, words.CALLED)
        yield from releases.release_wave(world)


def _end_turn(world: TrinceWorld) -> None:
    """§1.11 A warrior who does nothing in an empty arena waits until something happens."""
    waiting = is_empty(world) and not (world.fact(Turn).acted and _has_more_to_do(world))
    if not pace.releases_unrolled(world):
        world.put(arena_of(world), replace(run_of(world), waiting=waiting))
    set_phase(world, "monsters")


def _has_more_to_do(world: TrinceWorld) -> bool:
    """A gift to fetch, or a wound and something to use on it."""
    gifts = (world.rules.items[item_id] for item_id in items.inventory(world))
    return bool(loose_items(world)) or (
        wounds_lost(world, warrior_of(world)) > 0
        and any(gift.aim == "self" and not turn.why_not(world, gift) for gift in gifts)
    )
