"""Measures a mode under Spectacle against its targets, and prints Markdown tables.

Each figure has its 95% interval. It `holds` if all of that is on target, and `misses` if none is.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from math import ceil
from pathlib import Path
from time import process_time
from typing import Annotated, NamedTuple

import typer

from game.bots.registry import CHAMPION, VETERAN
from game.bots.simulation.actions import SHOVE, STRIKE, THROW
from game.bots.simulation.balance import Entrant, RoundRobin, fields_of
from game.bots.simulation.observer import CAP, CROWD
from game.bots.simulation.series import Report, Series, answers_of_bots, play_all
from game.bots.warhammer.stakes import chance
from game.careers.registry import load_tables
from game.engine.dice import Rng
from game.engine.numbers import total
from game.modes.common.arenas import ARENAS
from game.modes.mode import SPECTACLE
from game.modes.registry import MODES
from game.modes.starting import start
from game.modes.warhammer.kit import spec_of
from game.modes.warhammer.rules.building import random_build, ready_made
from game.modes.warhammer.rules.warrior import Warrior
from game.modes.warhammer.ruleset import tables_of
from tools.targets import Figure, Target, heading, mean, ratio, share, table_line

_BY_THE_ARENA = ("throw", "terrain", "peril", "beast")
_BUILDS_TRIED, _BUILDS_FOUGHT = 300, 3
_GAMES_TIMED = 40


class Game(StrEnum):
    OTT = "ott"
    WARHAMMER = "warhammer"


class Part(StrEnum):
    BRUTE = "brute"
    VETERAN = "veteran"
    DUELS = "duels"
    FOUR = "four"
    WEAPONS = "weapons"
    BUILDS = "builds"
    SPEED = "speed"


def wins(reports: Sequence[Report]) -> Figure:
    return share(sum(report.winners == (0,) for report in reports), len(reports))


def ended_by(*endings: str) -> Callable[[Sequence[Report]], Figure]:
    return lambda reports: share(
        sum(report.notes.ending in endings for report in reports), len(reports)
    )


def shoves(reports: Sequence[Report]) -> Figure:
    """The attacks of one game are alike, so the interval goes by games."""

    def counts(*kinds: str) -> list[int]:
        actions = [report.notes.actions for report in reports]
        return [sum(n for (_, kind), n in made.items() if kind in kinds) for made in actions]

    return ratio(counts(SHOVE), counts(SHOVE, STRIKE, THROW))


def rounds(reports: Sequence[Report]) -> Figure:
    return mean([report.rounds for report in reports])


def first_out(reports: Sequence[Report]) -> Figure:
    return mean([report.notes.first_outs[0] for report in reports])


class Row(NamedTuple):
    part: Part
    name: str
    measure: Callable[[Sequence[Report]], Figure]
    target: Target
    on_each: Target | None = None  # where one arena has another target than all of them


_PLAYERS = {
    Part.BRUTE: (CHAMPION, "brute"),
    Part.VETERAN: (CHAMPION, VETERAN),
    Part.DUELS: (CHAMPION, CHAMPION),
    Part.FOUR: (VETERAN,) * 4,
}


def rows_of(game: Game) -> list[Row]:
    least_shoves, most_rounds = (0.2, 9) if game is Game.OTT else (0.15, 10)
    by_the_arena, undecided = ended_by(*_BY_THE_ARENA), ended_by(CROWD, CAP)
    return [
        Row(Part.BRUTE, "champion beats brute", wins, Target(0.7), Target(0.65)),
        Row(Part.VETERAN, "champion beats veteran", wins, Target(0.57)),
        Row(Part.DUELS, "ended by throw, terrain, peril or beast", by_the_arena, Target(0.25, 0.6)),
        Row(Part.DUELS, "shoves, of all attacks", shoves, Target(least_shoves, 0.65)),
        Row(Part.DUELS, "mean rounds", rounds, Target(4, most_rounds, "{:.1f}")),
        Row(Part.DUELS, "ended by crowd or cap", undecided, Target(most=0.02)),
        Row(Part.FOUR, "four veterans: first out", first_out, Target(0.5, form="{:.2f}")),
        Row(Part.FOUR, "four veterans: crowd or cap", undecided, Target(most=0.02)),
    ]


@dataclass(frozen=True)
class Study:
    like: Series
    arenas: tuple[str, ...]
    games: int
    jobs: int

    def play(self, pairings: Sequence[Series], games: int) -> list[list[list[Report]]]:
        """By pairing and then by arena, with so many games for each pairing in all."""
        count = len(self.arenas)
        series = [
            replace(pairing, arena=arena, seed=pairing.seed * count + number)
            for pairing in pairings
            for number, arena in enumerate(self.arenas)
        ]
        reports: list[list[Report]] = [[] for _ in series]
        # An even number, so that each player has each seat as often.
        for number, report in play_all(series, 2 * ceil(games / count / 2), self.jobs):
            reports[number].append(report)
        return [reports[first : first + count] for first in range(0, len(series), count)]

    def targets(self, rows: Sequence[Row]) -> Iterator[str]:
        @cache
        def played(part: Part) -> list[list[Report]]:
            return self.play([replace(self.like, players=_PLAYERS[part])], self.games)[0]

        yield from heading("", "Target", "All arenas", *self.arenas)
        for row in rows:
            by_arena, on_each = played(row.part), row.on_each or row.target
            cells = [on_each.cell(row.measure(reports)) for reports in by_arena]
            overall = row.target.cell(row.measure(_joined(by_arena)))
            yield table_line(row.name, str(row.target), overall, *cells)

    def round_robin(self, field: str, target: Target) -> Iterator[str]:
        entrants = list(fields_of(MODES[self.like.mode])[field](self.like.tables))
        league = RoundRobin(entrants)
        played = self.play(league.series(self.like), ceil(self.games / (len(entrants) - 1)))
        for number, by_arena in enumerate(played):
            for report in _joined(by_arena):
                league.score(number, report.winners)
        yield from heading(field.capitalize(), f"Wins against the field: {target}")
        for entrant in league.ranking():
            yield table_line(entrants[entrant].name, target.cell(share(*league.overall(entrant))))

    def best_builds(self) -> Iterator[str]:
        """The likeliest of many random builds, against the ready-made."""
        tables, rng = tables_of(self.like.tables, self.like.house_rules), Rng.of(self.like.seed)
        kits = {row.name: ready_made(tables, row) for row in tables.gladiators.values()}
        stock = [Entrant(name, name, spec_of(tables, kit)) for name, kit in kits.items()]
        tried = sorted(
            dict.fromkeys(random_build(tables, rng) for _ in range(_BUILDS_TRIED)),
            key=lambda kit: total(
                chance(Warrior(tables, theirs), Warrior(tables, kit)) for theirs in kits.values()
            ),
        )
        target = Target(most=0.65)
        yield from heading("Build", f"Wins against the ready-made: {target}")
        for kit in tried[:_BUILDS_FOUGHT]:
            spec = spec_of(tables, kit)
            pairings = [
                replace(self.like, specs=(spec, rival.spec), seed=self.like.seed + number)
                for number, rival in enumerate(stock)
            ]
            played = self.play(pairings, ceil(self.games / len(stock)))
            words = [*spec.ids, *[f"{stat}={rating}" for stat, rating in spec.settings.items()]]
            yield table_line(
                ",".join(words), target.cell(wins(_joined(list(map(_joined, played)))))
            )

    def speed(self) -> Iterator[str]:
        """From a cold start, if it is the first part to be measured."""
        times, games, began = list[float](), min(self.games, _GAMES_TIMED), process_time()
        for game in range(games):
            series = replace(self.like, arena=self.arenas[game % len(self.arenas)])
            marks = [process_time() for _ in answers_of_bots(start(series.rules(game)))]
            times += [end - at for at, end in zip(marks, [*marks[1:], process_time()], strict=True)]
        slow = sorted(times)[int(0.99 * len(times))]
        yield (
            f"The champion decides in {slow * 1000:.0f} ms at the 99th percentile (target: 500),"
            f" and {max(times) * 1000:.0f} ms at worst."
            f" A duel of two takes {(process_time() - began) / games:.2f} s of CPU."
        )


def _joined(groups: Sequence[Sequence[Report]]) -> list[Report]:
    return [report for reports in groups for report in reports]


def _report(study: Study, game: Game, parts: Sequence[Part]) -> Iterator[str]:
    if Part.SPEED in parts:
        yield from study.speed()
    if rows := [row for row in rows_of(game) if row.part in parts]:
        yield from study.targets(rows)
    if Part.WEAPONS in parts and game is Game.OTT:
        yield from study.round_robin("weapons", Target(0.4, 0.6))
    if Part.BUILDS in parts:
        yield from study.round_robin("builds", Target(most=0.65))
        if game is Game.WARHAMMER:
            yield from study.best_builds()


def main(
    game: Game,
    games: Annotated[int, typer.Option(min=2, help="For each figure; 600 give ±4 points.")] = 600,
    only: Annotated[list[Part] | None, typer.Option(help="May be given again.")] = None,
    arena: Annotated[list[str] | None, typer.Option(help="May be given again.")] = None,
    mod: Annotated[list[Path] | None, typer.Option(help="A mod's folder.")] = None,
    seed: int = 1,
    jobs: Annotated[int, typer.Option(min=1)] = 1,
) -> None:
    mode = MODES[game]
    tables = load_tables(mod or (), mode)
    if unknown := set(arena or ()) - set(tables[ARENAS]):
        raise typer.BadParameter(f"There is no arena '{min(unknown)}'.")
    house_rules = mode.choose_house_rules(tables, [SPECTACLE])
    like = Series(mode.id, tables, _PLAYERS[Part.DUELS], seed, house_rules=house_rules)
    study = Study(like, tuple(arena or tables[ARENAS]), games, jobs)
    for line in _report(study, game, only or list(Part)):
        print(line, flush=True)


if __name__ == "__main__":
    typer.run(main)
