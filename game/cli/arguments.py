"""The arguments that commands share, and how they are read."""

import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from typing import Annotated, Generic, TypeVar

import typer

from game.bots.registry import VETERAN, bots_for
from game.careers.registry import GAMES, load_tables
from game.content.tables import Tables
from game.engine.dice import Rng
from game.engine.rules import Rules
from game.engine.setup import HUMAN, BadSetup, Setup, Spec
from game.modes.mode import Game, Mode, require
from game.modes.registry import MODES
from game.modes.starting import fill_seats

G = TypeVar("G", bound=Game)

ModeId = Annotated[str, typer.Argument(metavar="MODE", help=f"One of: {', '.join(MODES)}.")]
Mods = Annotated[
    list[Path] | None,
    typer.Option("--mod", metavar="DIR", help="A mod's folder or zip. Repeatable."),
]
Houses = Annotated[
    list[str] | None,
    typer.Option("--house", metavar="ID", help="A house rule, or spectacle for all. Repeatable."),
]
Players = Annotated[
    str | None, typer.Option(metavar="LIST", help="One player a seat, such as veteran,random.")
]
ArenaId = Annotated[str | None, typer.Option(metavar="ID", help="An id from `rules arenas`.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
SPEC_HELP = "A fighter: ids and name=number settings, such as agile,trident,shield,legs=1."
SpecA = Annotated[str | None, typer.Option("--a", metavar="SPEC", help=SPEC_HELP)]
SpecB = Annotated[str | None, typer.Option("--b", metavar="SPEC", help="The opponent.")]


@dataclass(frozen=True)
class Opened(Generic[G]):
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
        self: "Opened[Mode]",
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


def open_game(mode_id: str, mods: list[Path] | None, houses: list[str] | None) -> Opened[Mode]:
    return _open(MODES[require(mode_id.lower(), MODES, "mode")], mods, houses)


def open_mode_or_career(
    game_id: str, mods: list[Path] | None, houses: list[str] | None
) -> Opened[Game]:
    return _open(GAMES[require(game_id.lower(), GAMES, "mode or career")], mods, houses)


def _open(mode: G, mods: list[Path] | None, houses: list[str] | None) -> Opened[G]:
    tables = load_tables(mods or (), mode)
    return Opened(mode, tables, mode.choose_house_rules(tables, words(",".join(houses or ()))))


def read_specs(a: str | None, b: str | None, players: Sequence[str]) -> tuple[Spec | None, ...]:
    if b is not None and len(players) == 1:
        raise BadSetup("--b is the second player's, and there is only one. Use --a, or --players.")
    return tuple(None if text is None else read_spec(text) for text in (a, b))


def read_spec(text: str) -> Spec:
    ids, settings = [], {}
    for word in words(text):
        name, equals, number = (part.strip() for part in word.partition("="))
        if not equals:
            ids.append(re.sub(r"[\s-]+", "_", name))
        elif name in settings:
            raise BadSetup(f"'{name}' is set twice in '{text}'.")
        elif re.fullmatch(r"[+-]?[0-9]{1,6}", number):
            settings[name] = int(number)
        else:
            raise BadSetup(f"'{word}' needs a whole number of up to six digits, as in {name}=1.")
    return Spec(tuple(ids), settings)


def words(text: str) -> list[str]:
    return [word for part in text.lower().split(",") if (word := part.strip())]
