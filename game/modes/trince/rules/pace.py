"""The warrior's side of the house rule `tells`: the drift, and turns that waste no time."""

from game.engine.body import place
from game.engine.questions import Choice, Option, Rule
from game.engine.values import replace
from game.engine.world import FIGHT
from game.modes.trince import words
from game.modes.trince.arena import is_empty, monsters, run_of, taken, warrior_of
from game.modes.trince.components import Turn
from game.modes.trince.rules import turn
from game.modes.trince.rules.effects import allowance
from game.modes.trince.rules.floor import marks, moving
from game.modes.trince.rules.handfuls import together
from game.modes.trince.rules.options import PULL, SHOVE, TAKE, entry_of
from game.modes.trince.rules.run.spending import CROWD
from game.modes.trince.rules.tells.outlook import drift_to, outlook
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.tells.components import TurnAhead
from game.modes.trince.spectacle.tells.words import EVENT_DIE_AND_DRIFT


def ahead(world: TrinceWorld) -> TurnAhead:
    """§11.10, §11.12"""
    return world[TurnAhead].get(FIGHT, TurnAhead())


def releases_unrolled(world: TrinceWorld) -> bool:
    """§11.12"""
    return bool(world.rules.tells or world.rules.gates)


def first_release_is_due(world: TrinceWorld) -> bool:
    """§11.12"""
    return releases_unrolled(world) and is_empty(world) and not run_of(world).released


def begin_warriors_phase(world: TrinceWorld) -> None:
    """§11.12, §11.13"""
    if releases_unrolled(world):
        world.put(FIGHT, replace(ahead(world), quiet=is_empty(world)))
        _free_from_pinning(world)


def roll_with_drift(world: TrinceWorld, event_die: Rule[int]) -> Rule[int]:
    """§11.10 The turn's drift is thrown with its event die, whose face this gives."""
    drift = moving.roll_direction(world, words.DRIFTS, warrior_of(world))
    rolls: list[Rule[int | str]] = [event_die, drift]
    face, direction = yield from together(world, EVENT_DIE_AND_DRIFT, rolls)
    world.put(FIGHT, TurnAhead(str(direction)))
    return int(face)


def drift_as_shown(world: TrinceWorld) -> Rule[None]:
    """§11.10"""
    if not ahead(world).drift:
        return
    warrior, barred = warrior_of(world), taken(world) | marks.marked(world)
    to = drift_to(world, ahead(world).drift, barred)
    world.put(FIGHT, replace(ahead(world), drift=""))
    if to:
        track = moving.advance(world, warrior, (place(world, warrior), to))
        moving.show_march(world, [track])
        yield from moving.arrive(world, track)


def _free_from_pinning(world: TrinceWorld) -> None:
    """§11.13 Without Footwork, there would be no way off a mark but the escape roll."""
    if not world.rules.footwork and place(world, warrior_of(world)) in marks.marked(world):
        world.put(FIGHT, replace(world.fact(Turn), escaped=True))


def commit_to_attack(world: TrinceWorld, option: Option) -> None:
    """§11.13 Or a warrior who is never pinned could strike and run, and never be hit."""
    aimed = option.target in monsters(world) and option.verb not in ("approach", SHOVE)
    if aimed and (rule := world.rules.tells):
        now, move = world.fact(Turn), allowance(world, warrior_of(world), "move")
        world.put(FIGHT, replace(now, moved=max(now.moved, move - rule.steps_after_attack)))


def ends_itself(world: TrinceWorld, choice: Choice) -> bool:
    """§11.12 With nobody left to attack, nothing to take or cast, and no threat to step from."""
    if not (world.rules.tells and world.fact(Turn).acted) or ahead(world).quiet:
        return False
    if turn.attacks_left(world) and not is_empty(world):
        return False
    for option in choice.options:
        if option.verb == "show" and "kill_this_turn" in world.rules.shows[entry_of(option)].needs:
            return False
        if option.verb in ("cast", "fetch", TAKE, PULL):
            return False
    can_react = choice.roaming or any(option.verb in ("use", CROWD) for option in choice.options)
    return not (can_react and outlook(world, reach=False).against(warrior_of(world)))
