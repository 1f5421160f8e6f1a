"""Measures Trince's Arena under Spectacle against its targets, and prints Markdown tables.

Each figure has its 95% interval. It `holds` if all of that is on target, and `misses` if none is.
"""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import StrEnum
from math import hypot
from pathlib import Path
from statistics import fmean
from time import process_time
from typing import Annotated

import typer

from game.bots.registry import CHAMPION, VETERAN
from game.bots.simulation.series import Report, Series
from game.careers.registry import load_tables
from game.engine.setup import Spec
from game.modes.mode import SPECTACLE
from game.modes.trince import progress
from game.modes.trince.mode import MODE
from game.modes.trince.tables import WARRIORS
from tools.targets import Figure, Target, heading, ratio, share, table_line

_WARRIORS_WITHIN = 0.12  # of their mean
_LEAD = Target(0.25)
_TAKEN = Target(0.1, 0.8)


class Part(StrEnum):
    BRUTE = "brute"
    VETERAN = "veteran"
    CHAMPION = "champion"
    TOP_RANK = "top-rank"


_VICTORIES = {
    Part.BRUTE: Target(most=0.15),
    Part.VETERAN: Target(0.25, 0.55),
    Part.CHAMPION: Target(0.7),
    Part.TOP_RANK: Target(0.05, 0.35),
}


def series_of(like: Series, part: Part) -> Series:
    if part is not Part.TOP_RANK:
        return replace(like, players=(part.value,))
    return replace(like, specs=(Spec((), {"rank": len(progress.ranks(like.tables))}),))


def victories(reports: Sequence[Report]) -> Figure:
    return share(sum(report.tally.victories for report in reports), len(reports))


def lead(ahead: Figure, behind: Figure) -> Figure:
    """Newcombe's interval, for the difference of two shares."""
    gap = ahead.value - behind.value
    return Figure(
        gap,
        gap - hypot(ahead.value - ahead.low, behind.high - behind.value),
        gap + hypot(ahead.high - ahead.value, behind.value - behind.low),
    )


def runs(like: Series, part: Part, reports: Sequence[Report], seconds: float) -> str:
    """The warriors take the runs in turn."""
    count, notes = len(like.tables[WARRIORS]), [report.notes for report in reports]
    each = [reports[first::count] for first in range(count)]
    rolls = ratio([run.rolls for run in notes], [run.choices for run in notes])
    return table_line(
        part,
        str(_VICTORIES[part]),
        _VICTORIES[part].cell(victories(reports)),
        *[f"{victories(theirs).value:.0%}" if theirs else "" for theirs in each],
        Target(most=2, form="{:.2f}").cell(rolls),
        f"{fmean(run.choices for run in notes):.0f}",
        f"{fmean(report.rounds for report in reports):.0f}",
        f"{seconds / len(reports):.1f}",
    )


def warriors(like: Series, reports: Sequence[Report]) -> Iterator[str]:
    rows, middle = list(like.tables[WARRIORS].values()), victories(reports).value
    target = Target(max(0, middle - _WARRIORS_WITHIN), min(1, middle + _WARRIORS_WITHIN))
    yield from heading("Warrior", f"The champion's victories: {target}")
    for first, row in enumerate(rows[: len(reports)]):
        yield table_line(row.name, target.cell(victories(reports[first :: len(rows)])))


def boons(like: Series, reports: Sequence[Report]) -> Iterator[str]:
    counts = MODE.summarise(like.tables, [report.tally for report in reports])["boons"]
    yield from heading("Boon", "Offered", "Taken", f"Of its offers: {_TAKEN}", "Victories")
    for boon in sorted(counts, key=lambda boon: counts[boon]["taken"] / counts[boon]["offered"]):
        offered, taken, won = (counts[boon][key] for key in ("offered", "taken", "victories"))
        yield table_line(
            boon, str(offered), str(taken), _TAKEN.cell(share(taken, offered)), str(won)
        )


def measure(like: Series, parts: Sequence[Part], games: int, jobs: int) -> Iterator[str]:
    names = [row.name for row in like.tables[WARRIORS].values()]
    yield from heading(
        "", "Target", "Victories", *names, "Rolls a choice: under 2", "Choices", "Turns", "CPU s"
    )
    played: dict[Part, list[Report]] = {}
    for part in parts:
        began = _cpu_seconds()
        played[part] = list(series_of(like, part).reports(games, jobs))
        yield runs(like, part, played[part], _cpu_seconds() - began)
    if Part.CHAMPION not in played:
        return
    if Part.VETERAN in played:
        gap = lead(victories(played[Part.CHAMPION]), victories(played[Part.VETERAN]))
        yield from ("", f"The {CHAMPION}'s lead over the {VETERAN} ({_LEAD}): {_LEAD.cell(gap)}.")
    yield from warriors(like, played[Part.CHAMPION])
    yield from boons(like, played[Part.CHAMPION])


def _cpu_seconds() -> float:
    return process_time() + os.times().children_user


def main(
    games: Annotated[int, typer.Option(min=2, help="For each row; 400 give ±5 points.")] = 400,
    only: Annotated[list[Part] | None, typer.Option(help="May be given again.")] = None,
    mod: Annotated[list[Path] | None, typer.Option(help="A mod's folder.")] = None,
    seed: int = 1,
    jobs: Annotated[int, typer.Option(min=1)] = 1,
) -> None:
    tables = load_tables(mod or (), MODE)
    house_rules = MODE.choose_house_rules(tables, [SPECTACLE])
    like = Series(MODE.id, tables, (CHAMPION,), seed, house_rules=house_rules)
    for line in measure(like, only or list(Part), games, jobs):
        print(line, flush=True)


if __name__ == "__main__":
    typer.run(main)
