"""What keeps a scenario from being fought, found by staging it piece by piece."""

from collections.abc import Callable, Iterator
from functools import partial

from game.board.geometry import clearance
from game.board.terrain import Sand, Terrain, solid_terrain
from game.board.wall import wall_of
from game.content.faults import Flaw, Steps, quoted
from game.content.tables import Tables
from game.engine.body import name_of
from game.engine.point import Point
from game.engine.setup import HUMAN, BadSetup, Setup
from game.engine.world import AnyWorld
from game.modes.common.arenas import ARENAS, standing_room
from game.modes.mode import Mode, require
from game.modes.scenarios.rows import Entrant, Scenario
from game.modes.scenarios.staging import goal_of, mode_of, spec_of, stage, usual_players
from game.modes.starting import fill_seats
from game.modes.trince.tables import MONSTERS


def flaws_of(tables: Tables, scenario: Scenario) -> list[Flaw]:
    """Each path starts at the scenario. A later stage would only repeat an earlier one's flaws."""
    if flaws := list(_refusal(("mode",), partial(mode_of, scenario))):
        return flaws
    mode = mode_of(scenario)
    flaws = [*_misplaced_fields(mode, scenario), *_sides(mode, scenario)]
    flaws += [*_unknown_ids(tables, mode, scenario), *_fighters(tables, mode, scenario)]
    if not any(flaw.path[0] == "arena" for flaw in flaws):
        flaws += _places(tables, mode, scenario)
    if not any(flaw.path[0] == "goal" for flaw in flaws):
        flaws += _refusal(("goal", "fell"), partial(goal_of, scenario))
    return flaws or list(_refusal((), partial(_begin, tables, scenario)))


def _refusal(path: Steps, attempt: Callable[[], object]) -> Iterator[Flaw]:
    try:
        attempt()
    except BadSetup as refusal:
        yield Flaw(path, str(refusal))


def _begin(tables: Tables, scenario: Scenario) -> None:
    setup = stage(tables, "", scenario, usual_players(scenario))
    mode_of(scenario).rules(tables, setup).begin()


def _entrants(scenario: Scenario) -> Iterator[tuple[Steps, Entrant]]:
    for number, side in enumerate(scenario.sides):
        for index, entrant in enumerate(side.fighters):
            yield ("sides", number, "fighters", index), entrant


def _spots(scenario: Scenario) -> Iterator[tuple[Steps, Point]]:
    beasts = [(("beasts", index), beast) for index, beast in enumerate(scenario.beasts)]
    for path, placed in (*_entrants(scenario), *beasts):
        if placed.at:
            yield (*path, "at"), Point(*placed.at)


def _misplaced_fields(mode: Mode, scenario: Scenario) -> Iterator[Flaw]:
    paths: list[Steps] = [("releases",)] if scenario.releases and not _has_waves(mode) else []
    if ARENAS not in mode.tables:
        paths += [(field,) for field in ("arena", "goal", "beasts") if getattr(scenario, field)]
        paths += [path for path, _ in _spots(scenario)]
    for path in paths:
        yield Flaw(path, f"A scenario of {mode.id} has no '{path[-1]}'. Delete it.")


def _has_waves(mode: Mode) -> bool:
    return MONSTERS in mode.tables


def _sides(mode: Mode, scenario: Scenario) -> Iterator[Flaw]:
    count, most = len(list(_entrants(scenario))), mode.seats[-1]
    if _has_waves(mode):
        if count > 1:
            advice = "Keep one, and put the foes under 'releases'."
            yield Flaw(
                ("sides",), f"A scenario of {mode.id} has one fighter, not {count}. {advice}"
            )
    elif count > most:
        yield Flaw(("sides",), f"These are {count} fighters. In {mode.id}, keep it to {most}.")
    elif len(scenario.sides) < 2:
        yield Flaw(("sides",), "With one side there is nobody to fight. Add a second.")


def _unknown_ids(tables: Tables, mode: Mode, scenario: Scenario) -> Iterator[Flaw]:
    if scenario.arena and ARENAS in mode.tables:
        yield from _refusal(("arena",), partial(require, scenario.arena, tables[ARENAS], "arena"))
    for index, rule in enumerate(scenario.house):
        yield from _refusal(("house", index), partial(mode.choose_house_rules, tables, [rule]))
    for number, wave in enumerate(scenario.releases if _has_waves(mode) else ()):
        for index, monster in enumerate(wave):
            path = ("releases", number, index)
            if isinstance(monster, str):
                yield from _refusal(path, partial(require, monster, tables[MONSTERS], "monster"))
            elif monster < 1:
                yield Flaw(path, f"A monster's level is 1 or more, not {monster}.")


def _fighters(tables: Tables, mode: Mode, scenario: Scenario) -> Iterator[Flaw]:
    names = set()
    for path, entrant in _entrants(scenario):
        yield from _refusal((*path, "spec"), partial(_trial, tables, mode, entrant))
        if entrant.name and entrant.name.casefold() in names:
            yield Flaw(
                (*path, "name"), f"Two fighters are called {quoted(entrant.name)}. Rename one."
            )
        names.add((entrant.name or "").casefold())


def _trial(tables: Tables, mode: Mode, entrant: Entrant, arena: str | None = None) -> AnyWorld:
    """The start of the smallest fight among such fighters."""
    count = mode.seats[0]
    seats = fill_seats([HUMAN] * count, [spec_of(tables, mode, entrant)] * count)
    return mode.rules(tables, Setup(mode.id, seats, 0, arena)).begin()


def _places(tables: Tables, mode: Mode, scenario: Scenario) -> Iterator[Flaw]:
    """A place in a pit is allowed, and means at its edge."""
    spots = list(_spots(scenario))
    if ARENAS not in mode.tables or not spots:
        return
    try:
        world = _trial(tables, mode, Entrant(), scenario.arena)
    except BadSetup as refusal:
        yield Flaw(("arena",), str(refusal))
        return
    ground, taken = world.fact(Sand).ground, set()
    for path, at in spots:
        if not wall_of(ground).holds(at, 0):
            size = f"{ground.width:g} by {ground.depth:g} inches"
            yield Flaw(path, f"This is outside the wall of an oval {size}. Its centre is [0, 0].")
        elif at in taken:
            yield Flaw(path, "Somebody else starts here. Keep them an inch or more apart.")
        taken.add(at)
        for piece in solid_terrain(world):
            is_pit = world[Terrain][piece.entity].kind == "spike_pit"
            if clearance(piece.footprint, at) <= 0 and not is_pit:
                x, y = standing_room(world, at, 0.5)
                what = name_of(world, piece.entity).lower()
                yield Flaw(path, f"This is inside a {what}. [{x:.1f}, {y:.1f}] is open sand.")
