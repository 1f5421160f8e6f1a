"""From a scenario to the set-up of its fight."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.content.faults import did_you_mean, quoted
from game.content.tables import Tables
from game.engine.appearance import Look
from game.engine.dice import Rng
from game.engine.point import Point
from game.engine.setup import HUMAN, BadSetup, BeastStart, Goal, Seat, Setup, Spec, read_spec
from game.modes.mode import Mode, require
from game.modes.registry import MODES
from game.modes.scenarios.rows import Entrant, Scenario
from game.modes.starting import CAST


def mode_of(scenario: Scenario) -> Mode:
    return MODES[require(scenario.mode, MODES, "mode")]


def usual_players(scenario: Scenario) -> tuple[str, ...]:
    """One for each side."""
    rivals = mode_of(scenario).usual_players[-1:] * (len(scenario.sides) - 1)
    return (HUMAN, *rivals)


def stage(tables: Tables, scenario_id: str, scenario: Scenario, players: Sequence[str]) -> Setup:
    """With one player for each side, and a seed of 0. Raises BadSetup."""
    mode = mode_of(scenario)
    mode.check_seats(sum(len(side.fighters) for side in scenario.sides), bool(scenario.beasts))
    return Setup(
        mode.id,
        tuple(
            Seat(
                name,
                players[side],
                side,
                look,
                spec_of(tables, mode, entrant),
                Point(*entrant.at) if entrant.at else None,
            )
            for side, entrant, name, look in _cast(scenario)
        ),
        0,
        scenario.arena,
        mode.choose_house_rules(tables, scenario.house),
        scenario=scenario_id,
        goal=goal_of(scenario),
        beasts=tuple(
            BeastStart(loose.beast, Point(*loose.at) if loose.at else None)
            for loose in scenario.beasts
        ),
        releases=scenario.releases,
    )


def spec_of(tables: Tables, mode: Mode, entrant: Entrant) -> Spec:
    if entrant.spec:
        return read_spec(entrant.spec)
    return mode.usual_specs(tables, 1, 0, Rng(0))[0]


def goal_of(scenario: Scenario) -> Goal | None:
    aim = scenario.goal
    if aim is None:
        return None
    if aim.fell is None:
        return Goal(aim.survive)
    names = {seat: name for seat, (side, _, name, _) in enumerate(_cast(scenario)) if side}
    rivals = {name.casefold(): seat for seat, name in names.items()}
    if aim.fell.casefold() not in rivals:
        hint = did_you_mean(aim.fell, names.values())
        raise BadSetup(f"Nobody who opposes the first side is called {quoted(aim.fell)}. {hint}")
    return Goal(aim.within, rivals[aim.fell.casefold()])


def _cast(scenario: Scenario) -> Iterator[tuple[int, Entrant, str, Look]]:
    """Each fighter's side, entry, name and look."""
    entrants = [
        (number, entrant) for number, side in enumerate(scenario.sides) for entrant in side.fighters
    ]
    named = {entrant.name.casefold() for _, entrant in entrants if entrant.name}
    stock = [(name, look) for name, look in CAST if name.casefold() not in named]
    for (side, entrant), (name, look) in zip(entrants, stock, strict=False):
        # The name picks the face, so that the first seats of all scenarios do not look alike.
        face = Rng.of("face", entrant.name).below(len(CAST))
        own = CAST[face][1] if entrant.name else look
        yield side, entrant, entrant.name or name, replace(own, body=entrant.look or look.body)
