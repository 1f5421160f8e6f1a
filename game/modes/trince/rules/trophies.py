"""Parts taken by a natural 6, and the throw of a fallen weapon."""

from game.engine.body import Position, place
from game.engine.questions import Course, Disc, Motion, Rule
from game.engine.values import replace
from game.engine.world import Entity
from game.modes.common.steps import effects
from game.modes.common.steps.interpreter import trigger
from game.modes.trince.arena import alive, floor, obstacles, open_square, solids, warrior_of
from game.modes.trince.components import Creature, Profile
from game.modes.trince.rules import injuries
from game.modes.trince.rules.gear import weapons
from game.modes.trince.rules.run.crowd import excite_over
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.trophies import words
from game.modes.trince.spectacle.trophies.components import Severed, Wielding
from game.modes.trince.spectacle.trophies.events import PartTaken, WeaponThrown
from game.modes.trince.spectacle.trophies.table import PARTS, RULE, Part

_FLYING_RADIUS = 0.1  # inches


def next_part(world: TrinceWorld, who: Entity) -> str | None:
    """§14.1 What a natural 6 would take."""
    if not world.rules.trophies or world[Creature][who].role != "monster":
        return None
    left = weapons.body_of(world, who).parts[len(weapons.losses_of(world, who).parts) :]
    return left[0] if left else None


def take_part(world: TrinceWorld, by: Entity, monster: Entity) -> Rule[None]:
    """§14.1, §14.2"""
    part_id = next_part(world, monster)
    if part_id is None:
        return
    part, losses = world.rules.tables[PARTS][part_id], weapons.losses_of(world, monster)
    # Each part lies toward another corner of the square, so that none hides the last.
    across, down = ((0.7, 0.6), (-0.7, 0.6), (0.7, -0.5), (-0.7, -0.5))[len(losses.parts) % 4]
    severed = Severed(world.spawn(), part_id, place(world, monster).shifted(across, down).rounded())
    world.put(monster, replace(losses, parts=(*losses.parts, severed)))
    world.put(monster, _without(world[Profile][monster], part))
    world.emit(PartTaken(monster, by, part.drawn_as, part.name, severed.entity))
    if alive(world, monster):
        excite_over(world, monster, world.rules.tables[RULE].points, words.TROPHY)
        if part.holds_weapon and weapons.weapon_of(world, monster):
            yield from disarm(world, by, monster)
    yield from trigger(world, "takes_part", by, monster)


def disarm(world: TrinceWorld, by: Entity, monster: Entity) -> Rule[None]:
    """§3.8, §14.3"""
    weapons.knock_away(world, monster)
    effects.start(world, monster, world.rules.arena.disarm_effect)
    yield from trigger(world, "disarms", by, monster)


def throw(world: TrinceWorld, monster: Entity) -> Rule[None]:
    """§14.5 It flies at the monster, wounds the first creature in its way, and falls there."""
    warrior, weapon, grid = warrior_of(world), weapons.held(world), floor(world)
    assert weapon
    row, start = weapons.row_of(world, weapon), place(world, warrior)
    tall = solids(world, warrior, obstacles(world).sight)
    course: Course = yield Motion(
        Disc(weapon, start, _FLYING_RADIUS), place(world, monster), grid.ground, tall
    )
    struck = next((hit.against for hit in course.hits if alive(world, hit.against)), None)
    world.strip(warrior, Wielding)
    world.put(weapon, Position(open_square(world, place(world, struck) if struck else course.end)))
    world.emit(WeaponThrown(warrior, weapon, row.art, (start, course.end)))
    weapons.wear(world, weapon)
    if struck:
        yield from injuries.hurt(world, struck, row.thrown, warrior, showy=True, cause=row.name)
        yield from trigger(world, "throws", warrior, struck)


def _without(profile: Profile, part: Part) -> Profile:
    """§14.2"""
    attacks = max(1, profile.attacks - part.attacks)
    owed = part.attacks - (profile.attacks - attacks)
    return replace(
        profile,
        attacks=attacks,
        strength=max(0, profile.strength - owed),
        move=(profile.move + 1) // 2 if part.halves_move else profile.move,
        habits=tuple(habit for habit in profile.habits if not (part.grounds and habit == "flies")),
        traits=tuple(trait for trait in profile.traits if trait not in part.traits),
    )
