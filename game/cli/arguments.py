"""Reads what was typed (a game's id, mods, house rules, players, SPECs) into a game to play."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle
from pathlib import Path
from typing import Annotated, Generic, TypeVar

import typer

from game.bots.registry import VETERAN, bots_for
from game.careers.registry import GAMES, load_tables
from game.content.files.nodes import as_id
from game.content.tables import Tables
from game.engine.dice import Rng
from game.engine.events import counted
from game.engine.rules import Rules
from game.engine.setup import HUMAN, BadSetup, Setup, Spec, read_spec, words
from game.modes.mode import Game, Mode, require
from game.modes.registry import MODES
from game.modes.scenarios.staging import stage, usual_players
from game.modes.scenarios.table import SCENARIOS, why_left_out
from game.modes.starting import fill_seats

G = TypeVar("G", bound=Game)

ScenarioId = Annotated[
    str | None,
    typer.Option(metavar="ID", help="An id from `rules scenarios`. --players is then one a side."),
]


@dataclass(frozen=True)
class LoadedGame(Generic[G]):
    """A mode or a career, with the mods, house rules and scenario that a command named."""

    mode: G
    tables: Tables
    house_rules: frozenset[str]
    scenario: str | None = None

    def players(self, listed: str | None, humans: bool) -> tuple[str, ...]:
        """One for each seat, or in a scenario for each side."""
        scenario = self.tables[SCENARIOS][self.scenario] if self.scenario else None
        usual = usual_players(scenario) if scenario else self.mode.usual_players
        if listed is None:
            return usual if humans else (VETERAN,) * len(usual)
        players = words(listed)
        if not scenario:
            self.mode.check_seats(len(players))
        elif len(players) != len(usual):
            sides = counted(len(usual), "side")
            raise BadSetup(f"'{self.scenario}' has {sides}: give --players one entry a side.")
        known = [*bots_for(self.mode.id), HUMAN]
        if HUMAN in players and not humans:
            raise BadSetup(f"Only bots play here: {', '.join(bots_for(self.mode.id))}.")
        return tuple(require(player, known, "player") for player in players)

    def staged(
        self, players: Sequence[str], arena: str | None, named: Sequence[Spec | None]
    ) -> Setup | None:
        """The scenario's set-up, if one was named, with any house rules that were added."""
        if self.scenario is None:
            return None
        if arena or any(named):
            raise BadSetup("A scenario sets the arena and fighters: drop --arena, --a and --b.")
        setup = stage(self.tables, self.scenario, self.tables[SCENARIOS][self.scenario], players)
        return replace(setup, house_rules=setup.house_rules | self.house_rules)

    def fight(
        self: "LoadedGame[Mode]",
        players: Sequence[str],
        arena: str | None,
        seed: int | None,
        named: Sequence[Spec | None] = (None,),
    ) -> Rules:
        seed = secrets.randbits(31) if seed is None else seed
        if staged := self.staged(players, arena, named):
            return self.mode.rules(self.tables, replace(staged, seed=seed))
        specs = self.mode.usual_specs(self.tables, len(players), seed, Rng.of("specs", seed))
        specs = [
            self.mode.completed(spec or usual, usual) for spec, usual in zip(cycle(named), specs)
        ]
        setup = Setup(self.mode.id, fill_seats(players, specs), seed, arena, self.house_rules)
        return self.mode.rules(self.tables, setup)


def open_game(
    mode_id: str, mods: list[Path] | None, houses: list[str] | None, scenario: str | None = None
) -> LoadedGame[Mode]:
    return _load(MODES[require(mode_id.lower(), MODES, "mode")], mods, houses, scenario)


def open_mode_or_career(
    game_id: str, mods: list[Path] | None, houses: list[str] | None, scenario: str | None = None
) -> LoadedGame[Game]:
    return _load(GAMES[require(game_id.lower(), GAMES, "mode or career")], mods, houses, scenario)


def _load(
    mode: G, mods: list[Path] | None, houses: list[str] | None, scenario: str | None
) -> LoadedGame[G]:
    tables = load_tables(mods or (), mode, scenarios=scenario is not None)
    house_rules = mode.choose_house_rules(tables, words(",".join(houses or ())))
    if scenario is None:
        return LoadedGame(mode, tables, house_rules)
    scenario = require(as_id(scenario), tables[SCENARIOS], "scenario")
    row = tables[SCENARIOS][scenario]
    if row.mode != mode.id:
        raise BadSetup(f"'{scenario}' is a scenario of {row.mode}, not of {mode.id}.")
    if reason := why_left_out(tables, row):
        raise BadSetup(reason)
    return LoadedGame(mode, tables, house_rules, scenario)


def read_specs(a: str | None, b: str | None, players: Sequence[str]) -> tuple[Spec | None, ...]:
    if b is not None and len(players) == 1:
        raise BadSetup("--b is the second player's, and there is only one. Use --a, or --players.")
    return tuple(None if text is None else read_spec(text) for text in (a, b))
