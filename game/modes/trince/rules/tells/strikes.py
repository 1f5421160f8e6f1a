"""Plain attacks that are shown a turn ahead: how far they reach, and throwing them together."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.engine.body import place
from game.engine.point import Path
from game.engine.questions import Rule
from game.engine.world import Entity
from game.modes.common.steps.interpreter import trigger
from game.modes.trince import grid
from game.modes.trince.arena import alive, floor, warrior_of
from game.modes.trince.components import Profile
from game.modes.trince.grid import Route, Square
from game.modes.trince.rules import attack, fear
from game.modes.trince.rules.effects import allowance
from game.modes.trince.rules.floor import moving
from game.modes.trince.rules.floor.marks import Sightlines
from game.modes.trince.rules.handfuls import together
from game.modes.trince.rules.rivals.monsters import chosen_foe
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.tells import shapes, words


class Strike(NamedTuple):
    victim: Entity
    path: Path  # of the lunge


def lunge(world: TrinceWorld, monster: Entity) -> int:
    """§11.2 In squares. One with reach strikes from where it stands."""
    if world[Profile][monster].reach > 1:
        return 0
    return allowance(world, monster, "move") // world.rules.tell_numbers.move_a_lunge


def within_reach(
    world: TrinceWorld, monster: Entity, at: Square, cover: frozenset[Square]
) -> tuple[Square, ...]:
    """§11.2 What it could strike from that square: along the eight straight lines."""
    if (reach := world[Profile][monster].reach) == 1:
        return floor(world).neighbours(at)
    return shapes.covered(floor(world), "star", reach, at, shelter=cover)[1:]


def threatened(world: TrinceWorld, monster: Entity, lines: Sightlines) -> tuple[Square, ...]:
    """§11.2 Each square on which its plain attack would find the warrior."""
    warrior = place(world, warrior_of(world))
    blocked, cover = lines.obstacles.union(lines.standing) - {warrior}, lines.cover - {warrior}
    stands = _stands(world, monster, blocked)
    squares = {square for at in stands for square in within_reach(world, monster, at, cover)}
    return tuple(sorted(squares - blocked))


def plan(
    world: TrinceWorld, strikers: Sequence[Entity], lines: Sightlines, standing: set[Square]
) -> dict[Entity, Strike]:
    """§11.2, §6.17 Each in turn takes the shortest lunge that brings a foe within its reach."""
    planned, standing = {}, set(standing)
    for monster in strikers:
        stands = _stands(world, monster, lines.obstacles.union(standing))
        cover = lines.pillars.union(standing)
        for victim in dict.fromkeys((chosen_foe(world, monster), warrior_of(world))):
            target = place(world, victim)
            routes = [
                route
                for at, route in stands.items()
                if target in within_reach(world, monster, at, cover)
            ]
            if routes:
                path = min(routes).path
                planned[monster] = Strike(victim, path)
                standing.discard(path[0])
                standing.add(path[-1])
                break
    return planned


def strike_together(world: TrinceWorld, strikes: Mapping[Entity, Strike]) -> Rule[None]:
    """§11.2, §11.7 All lunge; then comes one handful of dice to hit, and one for damage."""
    tracks = [moving.advance(world, monster, strike.path) for monster, strike in strikes.items()]
    moving.show_march(world, tracks)
    for track in tracks:
        yield from moving.arrive(world, track)
    pairs: list[tuple[Entity, Entity]] = []
    for monster, strike in strikes.items():
        attacks = yield from _close_in(world, monster, strike)
        pairs += [(monster, strike.victim)] * attacks
    aims = yield from together(
        world, words.TO_HIT, [attack.roll_to_hit(world, *pair) for pair in pairs]
    )
    hits = []
    for index, (_, victim) in enumerate(pairs):
        if aims[index] and not (yield from attack.is_saved(world, victim)):
            hits.append(index)
    rolls = [attack.damage(world, *pairs[index], aims[index]) for index in hits]
    wounds = dict(zip(hits, (yield from together(world, words.DAMAGE, rolls)), strict=True))
    for index, (monster, victim) in enumerate(pairs):
        if alive(world, monster) and alive(world, victim):
            thrown = aims[index], index in wounds, wounds.get(index, 0)
            yield from attack.strike(world, monster, victim, thrown=thrown)


def _close_in(world: TrinceWorld, monster: Entity, strike: Strike) -> Rule[int]:
    """§11.2 Gives the attacks that it makes, once all that comes before them has happened."""
    victim, path = strike
    if not (alive(world, monster) and alive(world, victim) and place(world, monster) == path[-1]):
        return 0
    yield from fear.face_fears(world, monster)
    if len(path) > world.rules.arena.charge and grid.apart(path[-1], place(world, victim)) == 1:
        yield from trigger(world, "charges", monster, victim)
    yield from trigger(world, "attacked", victim, monster)
    return allowance(world, monster, "attacks") if alive(world, monster) else 0


def _stands(world: TrinceWorld, monster: Entity, blocked: frozenset[Square]) -> dict[Square, Route]:
    at, dangers = place(world, monster), moving.heeded_dangers(world, monster)
    routes = floor(world).routes(at, lunge(world, monster), blocked, dangers)
    return {square: route for square, route in routes.items() if not route.is_dangerous}
