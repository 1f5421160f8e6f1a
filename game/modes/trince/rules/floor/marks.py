"""The squares on which great blows and thrown things will land."""

from game.board.terrain import Sand
from game.engine.body import Base, Position, place
from game.engine.world import Entity, reads
from game.modes.common.steps.components import Effects
from game.modes.common.steps.effects import prevented_by
from game.modes.trince.arena import arena_of, everyone, floor, monsters, obstacles
from game.modes.trince.components import Creature, InPlay, Profile
from game.modes.trince.grid import Square
from game.modes.trince.rules.run import champions
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.scenery.components import Scenery
from game.modes.trince.spectacle.tells import shapes
from game.modes.trince.spectacle.tells.components import Incoming, Intent, Windup
from game.modes.trince.spectacle.tells.table import POINTED


class Sightlines:
    """§11.3 What stands on the floor, gathered once for the many shapes that are laid over it."""

    def __init__(self, world: TrinceWorld) -> None:
        self.grid, self.blows = floor(world), world.rules.great_blows
        self.standing = {place(world, who): who for who in everyone(world)}
        self.pillars, self.obstacles = obstacles(world).sight, obstacles(world).walking
        self.cover = self.pillars.union(self.standing)

    def of_blow(self, at: Square, windup: Windup) -> tuple[Square, ...]:
        blow, aim = self.blows[windup.blow], (windup.across, windup.down)
        if blow.range:
            squares = shapes.covered(self.grid, blow.shape, blow.size, shapes.moved(at, aim))
        else:
            shelter = self.cover if blow.blockable else self.pillars
            shelter = self.obstacles if blow.rushes else shelter
            facing = aim if blow.shape in POINTED else (0, 0)
            squares = shapes.covered(self.grid, blow.shape, blow.size, at, facing, shelter)
        return tuple([to for to in squares if to != at and to not in self.obstacles])


def monsters_tell(world: TrinceWorld) -> bool:
    """§11.1, §11.14 Beside a champion they do, even without the house rule."""
    return bool(world.rules.tells or champions.present(world))


def windups(world: TrinceWorld, monster: Entity) -> list[Windup]:
    """§11.3 Those of its great blows that it is still able to land."""
    intent, blows = world[Intent].get(monster), world.rules.great_blows
    if not (intent and intent.windups) or prevented_by(world, monster, "attacks"):
        return []
    held = prevented_by(world, monster, "move")
    return [windup for windup in intent.windups if not (held and blows[windup.blow].rushes)]


def incoming(world: TrinceWorld) -> dict[Entity, Incoming]:
    """§11.9"""
    arena = arena_of(world)
    return {entity: thing for entity, thing in world[Incoming].items() if thing.arena == arena}


def under_throw(world: TrinceWorld, thing: Incoming) -> tuple[Square, ...]:
    """§11.9"""
    throw, solid = world.rules.throws[thing.throw], obstacles(world).walking
    squares = shapes.covered(floor(world), throw.shape, throw.size, thing.at)
    return tuple([square for square in squares if square not in solid])


@reads(InPlay, Sand, Base, Creature, Position, Scenery, Profile, Effects, Intent, Incoming)
def marked(world: TrinceWorld) -> frozenset[Square]:
    """§11.3, §11.9 Each square on which something will land with no roll."""
    if not monsters_tell(world):
        return frozenset()
    lines = Sightlines(world)
    squares = [at for thing in incoming(world).values() for at in under_throw(world, thing)]
    for monster in monsters(world):
        for windup in windups(world, monster):
            squares += lines.of_blow(place(world, monster), windup)
    return frozenset(squares)
