"""Writes the golden playthroughs in `tests/golden/`: seeded games as text, one line an event.

python -m tools.make_golden [GAME...]

The tests play the same games and compare, so any change of behaviour shows as a diff.
"""

import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from game.bots.registry import BotRngs, bots_for
from game.bots.simulation.series import Series
from game.careers.registry import GAMES, load_tables
from game.content.tables import Tables
from game.engine.body import Name, Position
from game.engine.point import Point
from game.engine.questions import Fought
from game.engine.rules import Procedure
from game.engine.stored import stored_name
from game.engine.world import Entity, Event, World
from game.modes.registry import MODES
from game.modes.starting import start

FOLDER = Path(__file__).parent.parent / "tests" / "golden"

_VETERANS, _MIXED = ("veteran", "veteran"), ("veteran", "random")
_MOST_BOUTS = 12  # a whole career would be too long to read or to test


class Playthrough(NamedTuple):
    game: str
    title: str
    players: tuple[str, ...]
    seed: int
    arena: str | None = None
    house_rules: tuple[str, ...] = ()

    @property
    def path(self) -> Path:
        return FOLDER / f"{self.game}-{self.title}.txt"


_OTT_HOUSE = ("all_out", "wall_slam", "throw_any", "wild_throws", "crawl")
_LADDER_HOUSE = ("starting_gold", "last_purse", "arenas_in_turn", "bookmaker", "renown")
_WARHAMMER_HOUSE = ("stances", "heavy_blows")

PLAYTHROUGHS = (
    Playthrough("ott", "duel", _VETERANS, 1),
    Playthrough("ott", "eight", _MIXED * 4, 2, "spike_pits"),
    Playthrough("ott", "gates", _MIXED * 3, 3, "iron_gates"),
    Playthrough("ott", "house", _MIXED * 4, 4, "ring_of_fire", _OTT_HOUSE),
    Playthrough("ott", "spectacle", _MIXED * 2, 5, None, ("spectacle",)),
    Playthrough("warhammer", "duel", _VETERANS, 1),
    Playthrough("warhammer", "melee", _MIXED * 3, 2, "iron_gates"),
    Playthrough("warhammer", "house", _VETERANS * 2, 3, "spike_pits", _WARHAMMER_HOUSE),
    Playthrough("warhammer", "spectacle", (*_MIXED, "brute"), 4, None, ("spectacle",)),
    Playthrough("trince", "veteran", ("veteran",), 1),
    Playthrough("trince", "four", ("random",) * 4, 2),
    Playthrough("trince", "house", _MIXED, 3, None, ("restless_crowd",)),
    Playthrough("trince", "spectacle", ("veteran",), 4, None, ("spectacle",)),
    Playthrough("almurzani", "duel", _VETERANS, 1),
    Playthrough("almurzani", "random", ("random", "random"), 2),
    Playthrough("almurzani", "house", _MIXED, 3, None, ("gambits",)),
    Playthrough("ladder", "three", (*_MIXED, "veteran"), 1),
    Playthrough("ladder", "house", _VETERANS, 2, None, ("fair_odds", "fair_prices")),
    Playthrough("ladder", "spectacle", _MIXED, 3, None, _LADDER_HOUSE),
    Playthrough("ott_series", "three", (*_MIXED, "veteran"), 1),
    Playthrough("warhammer_series", "two", _MIXED, 1),
    Playthrough("pits", "alone", ("veteran",), 1),
    Playthrough("pits", "house", _MIXED, 2, None, ("kind_crowd", "stances")),
    Playthrough("tournament", "six", _MIXED * 3, 1),
    Playthrough("tournament", "house", _VETERANS * 2, 2, None, ("gambits",)),
    Playthrough("schools", "three", (*_MIXED, "veteran"), 1),
    Playthrough("schools", "house", _VETERANS, 2, None, ("fatigue",)),
)


def transcript(playthrough: Playthrough, tables: Tables) -> str:
    series = Series(playthrough.game, tables, playthrough.players, playthrough.seed)
    house_rules = GAMES[playthrough.game].choose_house_rules(tables, playthrough.house_rules)
    rules = replace(series, arena=playthrough.arena, house_rules=house_rules).rules(0)
    lines: list[str] = []
    _play(rules, tables, lines)
    return "".join(f"{line}\n" for line in lines)


def _play(rules: Procedure, tables: Tables, lines: list[str], indent: str = "") -> World[Any]:
    names: dict[Entity, str] = {}  # kept, since an event may name what it has just removed
    places: dict[Entity, Point] = {}

    def hear(event: Event, world: World[Any]) -> None:
        names.update({entity: name.text for entity, name in world[Name].items()})
        said = event.line(lambda entity: names.get(entity, f"#{entity}")) or event.caption()
        said = said or f"({stored_name(type(event))} {names.get(event.who, '-')})"
        lines.append(" ".join([indent + said, *_moves(world, names, places)]))

    match, bot_rngs, bouts = start(rules, hear), BotRngs(rules.setup), 0
    bots = bots_for(rules.setup.mode)
    while match.question and bouts < _MOST_BOUTS:
        if choice := match.settle():
            seat = rules.setup.seats[choice.seat]
            pick = bots[seat.player](match.view(), bot_rngs.next())
            lines.append(f"{indent}> {seat.name}, {choice.kind}: {pick.id}")
            match.answer(pick)
        elif bout := match.bout:
            bouts += not bout.offstage
            fight = MODES[bout.setup.mode].rules(tables, bout.setup)
            if not bout.offstage:
                lines.append(f"# {bout.title}")
            match.answer(Fought(_play(fight, tables, [] if bout.offstage else lines, "    ")))
    return match.world


def _moves(
    world: World[Any], names: dict[Entity, str], places: dict[Entity, Point]
) -> Iterator[str]:
    for entity, position in world[Position].items():
        if places.get(entity) != position.at:
            places[entity] = position.at
            yield f"[{names.get(entity, '-')} at {position.at.x:.2f},{position.at.y:.2f}]"


def main(games: list[str]) -> None:
    tables = load_tables()
    FOLDER.mkdir(exist_ok=True)
    for playthrough in PLAYTHROUGHS:
        if playthrough.game in games or not games:
            playthrough.path.write_bytes(transcript(playthrough, tables).encode())


if __name__ == "__main__":
    main(sys.argv[1:])
