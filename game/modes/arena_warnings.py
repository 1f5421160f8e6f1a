"""What only the modes can say of an arena: its house rules, and who can never come to blows."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import product

from game.board.paths import Floor
from game.board.terrain import Lever, Sand, Terrain, blocking
from game.board.wall import wall_of
from game.content.faults import Flaw, did_you_mean, listed
from game.content.tables import Tables
from game.engine.body import Base, place, standing
from game.engine.dice import Rng
from game.engine.setup import HUMAN, BadSetup, Setup
from game.engine.world import AnyWorld, Entity
from game.modes.common.arenas import ARENAS, check_arenas
from game.modes.common.contact import TOUCH
from game.modes.mode import Mode, Switch
from game.modes.registry import MODES
from game.modes.starting import fill_seats

ARENA_MODES = [mode for mode in MODES.values() if ARENAS in mode.tables]


def house_rules_of_arenas(tables: Tables) -> dict[str, Switch]:
    return {rule: row for mode in ARENA_MODES for rule, row in mode.house_rules(tables).items()}


def _check(tables: Tables) -> Iterator[Flaw]:
    yield from check_arenas(tables)
    for arena_id, arena in tables[ARENAS].items():
        for piece_id, piece in arena.terrain.items():
            if (rule := piece.only_with) and rule not in (known := house_rules_of_arenas(tables)):
                path = arena_id, "terrain", piece_id, "only_with"
                yield Flaw(path, f"'{rule}' is no house rule. {did_you_mean(rule, known)}")


def _warn(tables: Tables) -> Iterator[Flaw]:
    for arena_id in tables[ARENAS]:
        if words := next(filter(None, divisions(tables, arena_id)), ""):
            yield Flaw((arena_id, "terrain"), words)


CHECKED_ARENAS = replace(ARENAS, check=_check, warn=_warn)


def divisions(tables: Tables, arena_id: str) -> Iterator[str]:
    """For each way to stage a fight there: who cannot reach whom, or nothing if all can."""
    pieces = tables[ARENAS][arena_id].terrain.values()
    adding = frozenset(filter(None, (piece.only_with for piece in pieces)))
    for mode in ARENA_MODES if pieces else ():
        (spec, *_) = mode.usual_specs(tables, mode.seats[0], 0, Rng(0))
        houses = dict.fromkeys((frozenset[str](), adding.intersection(mode.house_rules(tables))))
        for house, count in product(houses, mode.seats):
            seats = fill_seats([HUMAN] * count, [spec] * count)
            with suppress(BadSetup):  # the set-up screen tells of that
                world = mode.rules(tables, Setup(mode.id, seats, 0, arena_id, house)).begin()
                yield _division(world, mode)


def _division(world: AnyWorld, mode: Mode) -> str:
    if len(groups := _groups(world)) == 1:
        return ""
    fighters = standing(world)
    seats = [[fighters.index(fighter) + 1 for fighter in group] for group in groups]
    others = sorted(seat for group in seats[1:] for seat in group)
    return (
        f"With {len(fighters)} fighters in {mode.name}, {_seats(seats[0])} cannot reach "
        f"{_seats(others)}: terrain cuts the arena apart. Leave a gap wider than a "
        f"base ({2 * world[Base][fighters[0]].radius:g} inch), or a portcullis with a "
        "lever that somebody can get to."
    )


def _groups(world: AnyWorld) -> list[list[Entity]]:
    """The fighters who can get to each other, once every lever in anybody's reach is pulled."""
    opened: set[Entity] = set()
    while True:
        groups: dict[Floor, list[Entity]] = {}
        for fighter in standing(world):
            at = place(world, fighter)
            floor = next((floor for floor in groups if floor.route(at)), None)
            groups.setdefault(floor or _floor(world, fighter, opened), []).append(fighter)
        if len(groups) == 1:
            break
        gates = {
            gate
            for entity, lever in world[Lever].items()
            if not opened.issuperset(lever.works)
            and any(_can_pull(floor, world[Terrain][entity]) for floor in groups)
            for gate in lever.works
        }
        if not gates:
            break
        opened |= gates
    return list(groups.values())


def _floor(world: AnyWorld, fighter: Entity, opened: set[Entity]) -> Floor:
    solid = blocking(world, "walks")
    obstacles = [piece.footprint for piece in solid if piece.entity not in opened]
    wall = wall_of(world.fact(Sand).ground)
    return Floor(wall, place(world, fighter), world[Base][fighter].radius, obstacles)


def _can_pull(floor: Floor, lever: Terrain) -> bool:
    reach = lever.footprint.radius + floor.radius + TOUCH
    return floor.route(lever.footprint.start, reach) is not None


def _seats(numbers: list[int]) -> str:
    return f"{'seat' if len(numbers) == 1 else 'seats'} {listed([str(seat) for seat in numbers])}"
