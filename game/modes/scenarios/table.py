"""The table of scenarios, and which of them can be fought with today's tables."""

from collections.abc import Iterator
from typing import get_args

from game.content.schema import Flaw, Folder, Tables
from game.modes.scenarios.flaws import flaws_of
from game.modes.scenarios.rows import Difficulty, Scenario


def _check(tables: Tables) -> Iterator[Flaw]:
    """Only what a mod wrote is at fault. A shipped scenario that a mod spoils is left out."""
    written = {path[0] for path in tables.origins(SCENARIOS.name)}
    for scenario_id, scenario in tables[SCENARIOS].items():
        for flaw in flaws_of(tables, scenario) if scenario_id in written else ():
            yield Flaw((scenario_id, *flaw.path), flaw.message)


SCENARIOS: Folder[Scenario] = Folder("scenarios", Scenario, check=_check)


def why_left_out(tables: Tables, scenario: Scenario) -> str:
    """Nothing, if it can be fought."""
    flaws = flaws_of(tables, scenario)
    if not flaws:
        return ""
    return f"The scenario '{scenario.name}' is left out with these mods: {flaws[0].message}"


def left_out(tables: Tables) -> dict[str, str]:
    """Why, by the id of each scenario that the mods have made impossible."""
    scenarios = tables[SCENARIOS].items() if tables.mods else ()
    reasons = {scenario_id: why_left_out(tables, scenario) for scenario_id, scenario in scenarios}
    return {scenario_id: reason for scenario_id, reason in reasons.items() if reason}


def easy_to_hard(tables: Tables) -> dict[str, Scenario]:
    ranks = get_args(Difficulty)
    return dict(sorted(tables[SCENARIOS].items(), key=lambda row: ranks.index(row[1].difficulty)))
