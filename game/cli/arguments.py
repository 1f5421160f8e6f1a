"""Reads what was typed (a game's id, mods, house rules, players, SPECs) into a game to play."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from typing import Generic, TypeVar

from game.bots.registry import VETERAN, bots_for
from game.careers.registry import GAMES, load_tables
from game.content.tables import Tables
from game.engine.dice import Rng
from game.engine.rules import Rules
from game.engine.setup import HUMAN, BadSetup, Setup, Spec, read_spec, words
from game.modes.mode import Game, Mode, require
from game.modes.registry import MODES
from game.modes.starting import fill_seats

G = TypeVar("G", bound=Game)


@dataclass(frozen=True)
class LoadedGame(Generic[G]):
    """A mode or a career, with the mods and house rules that a command named."""

    mode: G
    tables: Tables
    house_rules: frozenset[str]

    def players(self, listed: str | None, humans: bool) -> tuple[str, ...]:
        if listed is None:
            usual = self.mode.usual_players
            return usual if humans else (VETERAN,) * len(usual)
        players = words(listed)
        self.mode.check_seats(len(players))
        known = [*bots_for(self.mode.id), HUMAN]
        if HUMAN in players and not humans:
            raise BadSetup(f"Only bots play here: {', '.join(bots_for(self.mode.id))}.")
        return tuple(require(player, known, "player") for player in players)

    def fight(
        self: "LoadedGame[Mode]",
        players: Sequence[str],
        arena: str | None,
        seed: int | None,
        named: Sequence[Spec | None] = (None,),
    ) -> Rules:
        seed = secrets.randbits(31) if seed is None else seed
        specs = self.mode.usual_specs(self.tables, len(players), seed, Rng.of("specs", seed))
        specs = [spec or usual for spec, usual in zip(cycle(named), specs)]
        setup = Setup(self.mode.id, fill_seats(players, specs), seed, arena, self.house_rules)
        return self.mode.rules(self.tables, setup)


def open_game(mode_id: str, mods: list[Path] | None, houses: list[str] | None) -> LoadedGame[Mode]:
    return _load(MODES[require(mode_id.lower(), MODES, "mode")], mods, houses)


def open_mode_or_career(
    game_id: str, mods: list[Path] | None, houses: list[str] | None
) -> LoadedGame[Game]:
    return _load(GAMES[require(game_id.lower(), GAMES, "mode or career")], mods, houses)


def _load(mode: G, mods: list[Path] | None, houses: list[str] | None) -> LoadedGame[G]:
    tables = load_tables(mods or (), mode)
    return LoadedGame(mode, tables, mode.choose_house_rules(tables, words(",".join(houses or ()))))


def read_specs(a: str | None, b: str | None, players: Sequence[str]) -> tuple[Spec | None, ...]:
    if b is not None and len(players) == 1:
        raise BadSetup("--b is the second player's, and there is only one. Use --a, or --players.")
    return tuple(None if text is None else read_spec(text) for text in (a, b))
