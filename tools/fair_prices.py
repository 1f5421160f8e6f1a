"""Measures the prices of the ladder's house rule `fair_prices`, and prints them as YAML.

Each item fights duels between veterans against the usual weapon. A weapon is worth its odds of
winning. A shield or armour is carried with the usual weapon, and is worth the odds that it adds.
The prices are in those proportions, and add up to the same as the written ones.
"""

from typing import Annotated

import typer

from game.bots.registry import VETERAN
from game.bots.simulation.series import Series, summarise
from game.careers.registry import load_tables
from game.engine.setup import Spec
from game.modes.ott.tables import FIGHT_TABLE, PROTECTION, WEAPONS


def main(games: Annotated[int, typer.Option(min=100)] = 1000, jobs: int = 1) -> None:
    tables = load_tables()
    usual, weapons = tables[FIGHT_TABLE].usual_weapon, tables[WEAPONS]
    written = {item: row.cost for item, row in (*weapons.items(), *tables[PROTECTION].items())}
    shares, worth = {usual: 0.5}, {usual: 1.0}
    for item in [item for item in written if item != usual]:
        kit = Spec((item,) if item in weapons else (usual, item))
        series = Series("ott", tables, (VETERAN, VETERAN), 0, (kit, Spec((usual,))))
        won, lost = summarise(series, list(series.reports(games, jobs)))["wins"]
        shares[item], worth[item] = won / games, won / lost - (item not in weapons)
    scale = sum(written.values()) / sum(worth.values())
    for item in written:
        price = f"{item}: {max(1, round(worth[item] * scale))}"
        print(f"{price:<14}# wins {shares[item]:.0%}")


if __name__ == "__main__":
    typer.run(main)
