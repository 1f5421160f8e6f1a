"""Fire, the weak floor and their like."""

from game.engine.body import place
from game.engine.point import Path
from game.engine.questions import Rule
from game.engine.world import FIGHT, Entity
from game.modes.common.steps.interpreter import follow
from game.modes.common.steps.vocabulary import Context
from game.modes.trince.arena import (
    alive,
    arena_of,
    everyone,
    floor,
    hazards,
    run_of,
    taken,
    warrior_of,
)
from game.modes.trince.components import LaidHazard, Profile
from game.modes.trince.events import Flew, HazardShown
from game.modes.trince.rolls import roll_square
from game.modes.trince.rules.floor import scenery
from game.modes.trince.ruleset import TrinceWorld


def lay(world: TrinceWorld, hazard_id: str) -> Rule[None]:
    """§6.1 On a random square: never on the warrior, and if it is hidden, under nobody."""
    hazard = world.rules.hazards[hazard_id]
    spared = taken(world) if hazard.hidden else frozenset([place(world, warrior_of(world))])
    middle = yield from roll_square(
        world,
        hazard.name,
        lambda square: spared.isdisjoint(floor(world).within(square, hazard.spread)),
        face_down=hazard.hidden,
    )
    if middle is None:
        return
    squares = floor(world).within(middle, hazard.spread)
    until = run_of(world).turn + hazard.turns - 1 if hazard.turns else None
    if not hazard.hidden:
        world.emit(Flew(FIGHT, hazard.thrown or hazard.art, middle))
    world.spawn(LaidHazard(hazard_id, arena_of(world), squares, until))
    if not hazard.hidden:
        world.emit(HazardShown(FIGHT, hazard.name, hazard.art, squares, sprung=False))
    for who in everyone(world):
        if alive(world, who) and place(world, who) in squares:
            yield from follow(world, hazard.steps, Context(who, cause=hazard.name))


def up_to_hidden_hazard(world: TrinceWorld, who: Entity, path: Path) -> Path:
    """§6.14 The path, up to the first hidden hazard on it."""
    rows = world.rules.hazards
    traps = [laid.squares for laid in _underfoot(world, who).values() if rows[laid.hazard].hidden]
    for index, square in enumerate(path[1:], 2):
        if any(square in squares for squares in traps):
            return path[:index]
    return path


def cross(world: TrinceWorld, who: Entity, path: Path) -> Rule[None]:
    """§6.14, §6.15 Each hazard that a move entered takes effect, once."""
    for entity, laid in _underfoot(world, who).items():
        if entity not in world[LaidHazard] or set(laid.squares).isdisjoint(path[1:]):
            continue
        hazard = world.rules.hazards[laid.hazard]
        if hazard.hidden:
            world.destroy(entity)
            world.secret_shown = True
            world.emit(HazardShown(who, hazard.name, hazard.art, laid.squares, sprung=True))
        yield from follow(world, hazard.steps, Context(who, cause=hazard.name))
    if world.rules.scenery:
        yield from scenery.cross(world, who, path)


def remove_expired(world: TrinceWorld) -> None:
    """§1.7"""
    for entity, laid in hazards(world).items():
        if laid.until is not None and laid.until <= run_of(world).turn:
            world.destroy(entity)


def _underfoot(world: TrinceWorld, who: Entity) -> dict[Entity, LaidHazard]:
    """§6.15 Fliers pass over hazards."""
    return {} if "flies" in world[Profile][who].habits else hazards(world)
