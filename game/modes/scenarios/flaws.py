"""What keeps a scenario from being fought, found by staging it piece by piece."""

from collections.abc import Callable, Iterator
from functools import partial
from math import dist

from game.content.faults import Flaw, Steps, quoted
from game.content.tables import Tables
from game.engine.setup import HUMAN, BadSetup, Setup
from game.modes.common.arenas import ARENAS, USUAL_BASE, Spot, why_not_start
from game.modes.common.beasts.table import BEASTS
from game.modes.mode import SPECTACLE, Mode, require
from game.modes.scenarios.rows import Entrant, Scenario
from game.modes.scenarios.staging import goal_of, mode_of, spec_of, stage, usual_players
from game.modes.starting import fill_seats
from game.modes.trince.tables import MONSTERS, why_no_monster


def flaws_of(tables: Tables, scenario: Scenario) -> list[Flaw]:
    """Each path starts at the scenario. A later stage would only repeat an earlier one's flaws."""
    if flaws := list(_refusal(("mode",), partial(mode_of, scenario))):
        return flaws
    mode = mode_of(scenario)
    flaws = [*_misplaced_fields(mode, scenario), *_sides(mode, scenario)]
    flaws += [*_unknown_ids(tables, mode, scenario), *_fighters(tables, mode, scenario)]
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


def _spots(scenario: Scenario) -> Iterator[tuple[Steps, Spot]]:
    for path, entrant in _entrants(scenario):
        if entrant.at:
            yield (*path, "at"), entrant.at
    for index, loose in enumerate(scenario.beasts):
        if loose.at:
            yield ("beasts", index, "at"), loose.at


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
    elif len(scenario.sides) < 2 and not scenario.beasts:
        yield Flaw(("sides",), "With one side there is nobody to fight. Add a second, or beasts.")


def _unknown_ids(tables: Tables, mode: Mode, scenario: Scenario) -> Iterator[Flaw]:
    if scenario.arena and ARENAS in mode.tables:
        yield from _refusal(("arena",), partial(require, scenario.arena, tables[ARENAS], "arena"))
    for index, rule in enumerate(scenario.house):
        yield from _refusal(("house", index), partial(mode.choose_house_rules, tables, [rule]))
    for index, loose in enumerate(scenario.beasts if ARENAS in mode.tables else ()):
        path: Steps = ("beasts", index, "beast")
        yield from _refusal(path, partial(require, loose.beast, tables[BEASTS], "beast"))
    for number, wave in enumerate(scenario.releases if _has_waves(mode) else ()):
        for index, monster in enumerate(wave):
            path = ("releases", number, index)
            if isinstance(monster, str):
                yield from _refusal(path, partial(require, monster, tables[MONSTERS], "monster"))
            elif monster < 1:
                yield Flaw(path, f"A monster's level is 1 or more, not {monster}.")
            elif why := why_no_monster(tables, monster):
                yield Flaw(path, why)


def _fighters(tables: Tables, mode: Mode, scenario: Scenario) -> Iterator[Flaw]:
    names = set()
    for path, entrant in _entrants(scenario):
        yield from _refusal((*path, "spec"), partial(_trial, tables, mode, entrant))
        if entrant.name and entrant.name.casefold() in names:
            yield Flaw(
                (*path, "name"), f"Two fighters are called {quoted(entrant.name)}. Rename one."
            )
        names.add((entrant.name or "").casefold())


def _trial(tables: Tables, mode: Mode, entrant: Entrant) -> None:
    """Makes the rules of the smallest fight among such fighters."""
    count = max(2, mode.seats[0])
    seats = fill_seats([HUMAN] * count, [spec_of(tables, mode, entrant)] * count)
    mode.rules(tables, Setup(mode.id, seats, 0))


def _places(tables: Tables, mode: Mode, scenario: Scenario) -> Iterator[Flaw]:
    """A place in a pit is allowed, and means at its edge."""
    arena_id = scenario.arena or mode.usual_arena(tables) or ""
    if ARENAS not in mode.tables or arena_id not in tables[ARENAS]:
        return
    known = [rule for rule in scenario.house if rule in (SPECTACLE, *mode.house_rules(tables))]
    arena = tables[ARENAS][arena_id].under(mode.choose_house_rules(tables, known))
    taken: list[Spot] = []
    rest = {name: piece for name, piece in arena.terrain.items() if piece.kind != "spike_pit"}
    without_pits = arena.model_copy(update={"terrain": rest})
    for path, spot in _spots(scenario):
        if why := why_not_start(tables, without_pits, spot):
            yield Flaw(path, why)
        elif any(dist(spot, other) < 2 * USUAL_BASE for other in taken):
            yield Flaw(path, "Somebody else starts here. Keep an inch between them.")
        taken.append(spot)
