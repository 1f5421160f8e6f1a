"""When a boon's steps are followed."""

from game.engine.values import replace
from game.modes.common.steps.general import Aimed, AnySteps
from game.modes.common.steps.vocabulary import Context
from game.modes.trince.arena import alive, arena_of, run_of
from game.modes.trince.rules.effects import effect_ids
from game.modes.trince.rules.using import CONDITIONS
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.boons.components import Boons
from game.modes.trince.spectacle.boons.events import BoonFired


def is_spent(world: TrinceWorld, boon_id: str) -> bool:
    """§16.3 Whether it has had its one use in this turn, or in this wave."""
    return (boon_id, _clock(world, boon_id)) in world[Boons].get(arena_of(world), Boons()).fired


def fires(world: TrinceWorld, boon_id: str, steps: AnySteps, context: Context) -> bool:
    """§16.3 Whether it acts now, which uses it up. It is never wasted on the dead."""
    boon, arena, other = world.rules.boon_list[boon_id], arena_of(world), context.other
    only_on_other = all(isinstance(step, Aimed) and step.who == "other" for step in steps)
    if is_spent(world, boon_id) or (only_on_other and not alive(world, other)):
        return False
    if boon.against and not (other and boon.against in effect_ids(world, other)):
        return False
    if not all(CONDITIONS[condition](world, context.target) for condition in boon.only_if):
        return False
    if boon.once_a:
        boons = world[Boons].get(arena, Boons())
        fired = {**dict(boons.fired), boon_id: _clock(world, boon_id)}
        world.put(arena, replace(boons, fired=tuple(fired.items())))
    world.emit(BoonFired(context.target, boon_id, boon.name, boon.art))
    return True


def _clock(world: TrinceWorld, boon_id: str) -> int:
    run = run_of(world)
    return run.turn if world.rules.boon_list[boon_id].once_a == "turn" else run.released
