"""The monster phase: whom each goes for, where it stands, and what its habits make of that."""

from collections.abc import Mapping
from typing import NamedTuple

from game.engine.body import place
from game.engine.questions import Rule, Track
from game.engine.world import Entity
from game.modes.trince import combat, effects, grid, items, moving
from game.modes.trince.arena import (
    adjacent_foes,
    alive,
    foes,
    gap,
    loose_items,
    monsters,
    taken,
    warrior_of,
    wounds_lost,
)
from game.modes.trince.book import TrinceWorld
from game.modes.trince.components import Profile, Spectator
from game.modes.trince.effects import usable
from game.modes.trince.grid import Route, Square


class Plan(NamedTuple):
    track: Track
    quarry: Entity
    errand: Entity | None  # an item that it has gone to use


def monster_phase(world: TrinceWorld) -> Rule[None]:
    for monster in monsters(world):
        yield from combat.face_fears(world, monster)
    # The nearest go first, so that they do not stand in the way of the rest.
    order = sorted(monsters(world), key=lambda each: gap(world, each, _quarry(world, each)))
    plans = [_set_out(world, monster) for monster in order]
    moving.show_march(world, [plan.track for plan in plans])
    for track, _, errand in plans:
        there = errand in loose_items(world) and place(world, errand) == track.path[-1]
        if errand and there and alive(world, track.entity):
            yield from _deal_with(world, track.entity, errand)
        yield from moving.arrive(world, track)
    for plan in plans:
        yield from _attack(world, plan)
    yield from _flit(world, plans)


def _quarry(world: TrinceWorld, monster: Entity) -> Entity:
    spectators = [each for each in foes(world, monster) if each in world[Spectator]]
    return min(spectators, key=lambda each: gap(world, monster, each), default=warrior_of(world))


def _ways(world: TrinceWorld, monster: Entity) -> Mapping[Square, Route]:
    quarry = _quarry(world, monster)
    stays = gap(world, monster, quarry) == 1 and "flies" not in world[Profile][monster].habits
    return moving.ways(world, monster, 0 if stays else usable(world, monster, "move"))


def threatened(world: TrinceWorld, monster: Entity) -> frozenset[Square]:
    """Every square that the monster could strike in its next phase, were the warrior there."""
    if not usable(world, monster, "attacks"):
        return frozenset()
    start, reach = place(world, monster), world[Profile][monster].reach
    others = taken(world, monster) - {place(world, warrior_of(world))}
    stands = grid.routes(start, usable(world, monster, "move"), others)
    return frozenset(
        square
        for square in set(grid.SQUARES) - others - {start}
        if any(
            at in stands and at != square and _can_strike(at, square, reach, others)
            for at in grid.within(square, reach)
        )
    )


def _can_strike(at: Square, target: Square, reach: int, others: frozenset[Square]) -> bool:
    return grid.apart(at, target) <= reach and grid.in_sight(at, target, others)


def _set_out(world: TrinceWorld, monster: Entity) -> Plan:
    quarry, ways = _quarry(world, monster), _ways(world, monster)
    errand = _errand(world, monster, ways)
    route = ways[place(world, errand)] if errand else _best_stand(world, monster, quarry, ways)
    return Plan(moving.advance(world, monster, route.path), quarry, errand)


def _errand(world: TrinceWorld, monster: Entity, ways: Mapping[Square, Route]) -> Entity | None:
    """Unless they are under attack, the cunning go for potions, and those with magic scrolls."""
    habits = world[Profile][monster].habits
    wants = {"break": "cunning" in habits, "read": "magic" in habits, "ignore": False}
    if not any(wants.values()):
        return None
    if adjacent_foes(world, monster) or effects.hindrance(world, monster, "turn"):
        return None
    for item in loose_items(world):
        route = ways.get(place(world, item))
        if route and not route.is_dangerous and wants[items.gift_of(world, item).monsters]:
            return item
    return None


def _deal_with(world: TrinceWorld, monster: Entity, item: Entity) -> Rule[None]:
    if items.gift_of(world, item).monsters == "read" or wounds_lost(world, monster) > 0:
        yield from items.use_on_the_spot(world, monster, item)
    else:
        items.smash(world, monster, item)


def _best_stand(
    world: TrinceWorld, monster: Entity, quarry: Entity, ways: Mapping[Square, Route]
) -> Route:
    profile, target, others = world[Profile][monster], place(world, quarry), taken(world, monster)
    # Packs surround their prey, and the cunning give a death-blow nobody to go on to.
    spreads = {"pack", "cunning"}.intersection(profile.habits)
    allies = [place(world, each) for each in monsters(world) if spreads and each != monster]

    distances, room = grid.room_from((target,)), grid.room_from(tuple(allies))

    def merit(route: Route) -> tuple[float, ...]:
        at = route.path[-1]
        safe, distance = not route.is_dangerous, distances[at]
        if distance > profile.reach or not grid.in_sight(at, target, others):
            return safe, False, -distance, -at.distance(target), -route.cost
        return safe, True, distance, min(room[at], 2), -route.cost

    return max(ways.values(), key=merit)


def _attack(world: TrinceWorld, plan: Plan) -> Rule[None]:
    monster, warrior = plan.track.entity, warrior_of(world)
    if plan.errand or not (alive(world, monster) and alive(world, warrior)):
        return
    at, reach, others = place(world, monster), world[Profile][monster].reach, taken(world, monster)
    victims = [
        each
        for each in (plan.quarry, warrior)
        if alive(world, each) and _can_strike(at, place(world, each), reach, others)
    ]
    if victims and usable(world, monster, "attacks"):
        ran = len(plan.track.path) > world.rules.arena.charge
        if ran and gap(world, monster, victims[0]) == 1:
            yield from effects.trigger(world, "charges", monster, victims[0])
        yield from combat.attack_with_all(world, monster, victims[0])


def _flit(world: TrinceWorld, plans: list[Plan]) -> Rule[None]:
    """Fliers draw off with what is left of their move."""
    tracks, warrior = [], place(world, warrior_of(world))
    for (monster, path), _, _ in plans:
        flies = "flies" in world[Profile][monster].habits
        if flies and alive(world, monster) and adjacent_foes(world, monster):
            left = usable(world, monster, "move") - (len(path) - 1)
            ways = moving.ways(world, monster, min(left, world.rules.arena.flit))
            route = max(
                ways.values(), key=lambda way: (grid.apart(way.path[-1], warrior), -way.cost)
            )
            tracks.append(moving.advance(world, monster, route.path))
    moving.show_march(world, tracks)
    for track in tracks:
        yield from moving.arrive(world, track)
