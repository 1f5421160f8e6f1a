"""Shoves: the slide, and what it runs into."""

from game.engine.body import name_of, place
from game.engine.questions import Course, Disc, Motion, Rule
from game.engine.values import replace
from game.engine.world import Entity
from game.modes.common.steps.interpreter import trigger
from game.modes.trince import grid
from game.modes.trince.arena import alive, floor, gap, solids, warrior_of
from game.modes.trince.components import Wounds
from game.modes.trince.rules import injuries
from game.modes.trince.rules.effects import effects_on
from game.modes.trince.rules.floor import moving, scenery
from game.modes.trince.rules.floor.sidesteps import footing
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.footwork import words
from game.modes.trince.spectacle.footwork.events import Collided, Shoved
from game.modes.trince.spectacle.footwork.table import RULE

_SLACK = 0.01  # inches by which a slide may fall short of a square and still be on it


def why_no_shove(world: TrinceWorld, monster: Entity) -> str:
    """§12.2"""
    if monster in footing(world).shoved:
        return words.SHOVED_ALREADY.format(name_of(world, monster))
    if gap(world, warrior_of(world), monster) > 1:
        return words.NOT_BESIDE.format(name_of(world, monster))
    return ""


def warrior_shoves(world: TrinceWorld, monster: Entity) -> Rule[None]:
    """§12.2"""
    warrior, used = warrior_of(world), footing(world)
    world.put(warrior, replace(used, shoved=(*used.shoved, monster)))
    yield from shove(world, warrior, monster)


def shove(world: TrinceWorld, by: Entity, who: Entity, squares: int | None = None) -> Rule[None]:
    """§12.2 Straight away from `by`: so many squares, or else as far as its size allows."""
    rule = world.rules.tables[RULE]
    if squares is None:
        squares = rule.big_shove if scenery.is_big(world, who) else rule.shove
    squares += sum(effect.shove for effect in effects_on(world, by))
    if direction := grid.heading(place(world, by), place(world, who)):
        yield from slide(world, who, direction, max(0, squares), by)
        yield from trigger(world, "shoves", by, who)


def slide(world: TrinceWorld, who: Entity, direction: str, squares: int, by: Entity) -> Rule[None]:
    """§12.3, §12.4 It ends on the last free square. Whatever stopped it is a collision."""
    at = place(world, who)
    line = [grid.onward(at, direction, step) for step in range(squares + 1)]
    mover = Disc(who, at, grid.BASE_RADIUS)
    course: Course = yield Motion(mover, line[-1], floor(world).ground, solids(world, who))
    slid = at.distance(course.end) + _SLACK
    track = moving.advance(world, who, tuple(to for to in line if at.distance(to) <= slid))
    world.emit(Shoved(who, (track,), len(track.path) - 1, by))
    struck = course.hits[0].against if course.hits else None
    wounds = {one: world[Wounds][one].left for one in (who, struck) if one and alive(world, one)}
    yield from moving.arrive(world, track)
    # A weak floor on the way stops it short of what it would have hit.
    gets_there = alive(world, who) and grid.apart(place(world, who), course.end) == 0
    if course.hits and gets_there:
        yield from _collide(world, who, struck, direction, by)
    for one, left in wounds.items():
        if one != by and world[Wounds][one].left < left:
            yield from trigger(world, "slams", by, one)


def _collide(
    world: TrinceWorld, who: Entity, against: Entity | None, direction: str, by: Entity
) -> Rule[None]:
    """§12.3 Both are hurt, unless it is a piece of scenery with steps of its own."""
    if not scenery.is_pit(world, against):
        world.emit(Collided(who, against, grid.onward(place(world, who), direction, 0.5)))
    if (yield from scenery.run_into(world, who, against, by)):
        return
    wounds = world.rules.tables[RULE].collision
    for victim in (who, against):
        if victim and alive(world, victim):
            yield from injuries.hurt(world, victim, wounds, by, cause=words.COLLISION)
