"""Fights every pairing of the schools' types between veterans, and prints a Markdown table."""

from collections import Counter
from itertools import combinations
from pathlib import Path
from typing import Annotated

import typer

from game.bots.simulation.series import answers_of_bots
from game.careers.registry import CAREERS, load_tables
from game.careers.schools.rules.draft import why_mismatched
from game.careers.schools.rules.profiles import spec_for, with_crowd_favour
from game.careers.schools.tables import TYPES
from game.engine.rules import Result, Round
from game.engine.setup import Setup
from game.modes.starting import fill_seats, start
from game.modes.warhammer.components import Beaten


def main(
    bouts: Annotated[int, typer.Option(min=1, help="For each pairing.")] = 200,
    mod: Annotated[list[Path] | None, typer.Option(help="A mod's folder.")] = None,
) -> None:
    career = CAREERS["schools"]
    tables = load_tables(mod or (), career)
    types = tables[TYPES]
    pairs = [pair for pair in combinations(types, 2) if not why_mismatched(types, *pair)]
    wins, totals = Counter[tuple[str, str]](), Counter[str]()
    for pair in pairs:
        for seed in range(bouts):
            order = pair[::-1] if seed % 2 else pair
            seats = fill_seats(["veteran"] * 2, [spec_for(tables, types[kind]) for kind in order])
            setup = Setup(career.mode.id, seats, seed + bouts * pairs.index(pair))
            match = start(career.mode.rules(tables, with_crowd_favour(setup)))
            for _ in answers_of_bots(match):
                pass
            for seat in match.world.fact(Result).winners:
                wins[order[seat], order[1 - seat]] += 1
            totals["rounds"] += match.world.fact(Round).number
            totals["spared"] += any(beaten.spared for beaten in match.world[Beaten].values())
    print("| Wins against |", " | ".join(row.name[:3] for row in types.values()), "| All |")
    print("|---" * (len(types) + 2) + "|")
    for one, row in types.items():
        met = [other for other in types if (one, other) in pairs or (other, one) in pairs]
        cells = [f"{wins[one, other] / bouts:.0%}" if other in met else "–" for other in types]
        share = sum(wins[one, other] for other in met) / (bouts * len(met))
        print(f"| {row.name} |", " | ".join(cells), f"| **{share:.0%}** |")
    fought, decided = bouts * len(pairs), wins.total()
    print(
        f"\n{fought} bouts of {totals['rounds'] / fought:.1f} rounds on average;"
        f" {fought - decided} drawn; {totals['spared'] / max(1, decided):.0%} of losers spared."
    )


if __name__ == "__main__":
    typer.run(main)
