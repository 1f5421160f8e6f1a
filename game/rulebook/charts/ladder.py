"""The ladder's price list."""

from game.careers.ladder.tables import HOUSE_RULES
from game.content.tables import Tables
from game.modes.ott.describing import gear_help
from game.modes.ott.odds import rules_of_gear
from game.modes.ott.tables import PROTECTION, WEAPONS, Protection, Weapon
from game.rulebook.charts import Chart


def charts(tables: Tables) -> dict[str, Chart]:
    fair = tables[HOUSE_RULES].fair_prices
    ott = rules_of_gear(tables, ())
    wares: dict[str, Weapon | Protection] = {**tables[WEAPONS], **tables[PROTECTION]}
    rows = [
        (gear.name, str(gear.cost), str(fair.price_of(item, gear)), gear_help(ott, item))
        for item, gear in wares.items()
    ]
    return {"prices": Chart(("Gear", "Gold", "Fair price", "What it does"), rows)}
