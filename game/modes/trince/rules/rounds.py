"""The four phases of a turn."""

from game.engine.dice import D6
from game.engine.events import Cast
from game.engine.questions import END, Choice, Option, Pick, Rule
from game.engine.rolling import HOUSE_DIE, at_least, roll
from game.modes.trince.arena import (
    alive,
    arena_of,
    everyone,
    is_empty,
    loose_items,
    note,
    run_of,
    warrior_of,
    wounds_lost,
)
from game.modes.trince.components import Run, Spectator, Turn
from game.modes.trince.rules import (
    attack,
    crowd,
    effects,
    hazards,
    items,
    moving,
    releases,
    spectator,
    turn,
)
from game.modes.trince.rules.event_table import roll_event
from game.modes.trince.rules.monsters import monster_phase
from game.modes.trince.rules.options import CALL, RETIRE, entry_of, turn_choice
from game.modes.trince.rules.turn import Style
from game.modes.trince.rules.walking import walk
from game.modes.trince.ruleset import TrinceWorld


def event_phase(world: TrinceWorld) -> Rule[None]:
    yield from effects.trigger_all(world, "turn_start")
    if run_of(world).ending:
        return
    most = world.rules.arena.event_on
    face = yield from roll(
        world,
        "Event die",
        [Cast(warrior_of(world), D6)],
        int,
        lambda face: "An event" if face <= most else "No event",
    )
    note(world, event_die=face)
    yield from effects.trigger_all(world, "event_die")
    if face <= most:
        yield from roll_event(world)
    yield from effects.trigger_all(world, "event_phase_end")
    note(world, phase="warrior")


def warrior_phase(world: TrinceWorld) -> Rule[None]:
    """One action of it."""
    warrior = warrior_of(world)
    if attack.unmet_fears(world, warrior):
        yield from attack.face_fears(world, warrior)
    elif world.fact(Turn).death_blow:
        yield from turn.death_blow(world)
    elif effects.hindrance(world, warrior, "turn") or _passes(
        world, choice := world.at_outset(turn_choice)
    ):
        note(world, phase="monsters")
    else:
        pick: Pick = yield choice
        yield from _carry_out(world, choice, pick)


def monsters_phase(world: TrinceWorld) -> Rule[None]:
    for who in everyone(world):
        if who in world[Spectator] and alive(world, who):
            yield from spectator.act(world, who)
    yield from monster_phase(world)
    note(world, phase="end")


def end_phase(world: TrinceWorld) -> Rule[None]:
    crowd.judge_turn(world)
    yield from effects.trigger_all(world, "turn_end")
    yield from moving.drift(world, [warrior_of(world)])
    yield from effects.run_down(world)
    items.burn_down(world)
    hazards.die_down(world)
    yield from releases.clear_if_won(world)
    if run_of(world).ending:
        return
    if run_of(world).at_the_gates:
        yield from releases.let_in(world)
    elif is_empty(world):
        need = world.rules.arena.release_on
        if (yield from at_least(world, "The gates", HOUSE_DIE, need, "They open", "Not yet")):
            yield from releases.release_wave(world)


def _passes(world: TrinceWorld, choice: Choice) -> bool:
    """Whether there is nothing to decide. A spell is new each turn, so it is always offered."""
    verbs = {option.verb for option in choice.options}
    if run_of(world).waiting and is_empty(world):
        return verbs.isdisjoint({"cast", CALL})
    return verbs == {END} and choice.roaming is None


def _carry_out(world: TrinceWorld, choice: Choice, pick: Pick) -> Rule[None]:
    option = choice.option(pick) or Option(pick.id, "move", "Move")
    if option.verb == END:
        _end_turn(world)
        return
    note(world, acted=True)
    if choice.roaming and not (yield from walk(world, choice.roaming.route(pick))):
        return
    if option.verb in turn.DEEDS:
        yield from turn.DEEDS[option.verb](world, entry_of(option), option.target)
    elif option.verb in tuple(Style) and option.target and turn.attacks_left(world):
        yield from turn.attack(world, option.target, Style(option.verb))
    elif option.verb == RETIRE:
        world.change(arena_of(world), Run, ending="retired")
    elif option.verb == CALL and (rule := world.rules.restless_crowd):
        crowd.stir(world, rule.call_points, "A call for more")
        yield from releases.release_wave(world)


def _end_turn(world: TrinceWorld) -> None:
    """A warrior who wants nothing of an empty arena is not asked again until something happens."""
    waiting = is_empty(world) and not (world.fact(Turn).acted and _has_more_to_do(world))
    world.change(arena_of(world), Run, waiting=waiting)
    note(world, phase="monsters")


def _has_more_to_do(world: TrinceWorld) -> bool:
    """A gift to fetch, or a wound and something to use on it."""
    gifts = (world.rules.items[each] for each in items.inventory(world))
    return bool(loose_items(world)) or (
        wounds_lost(world, warrior_of(world)) > 0
        and any(each.aim == "self" and not turn.why_not(world, each) for each in gifts)
    )
