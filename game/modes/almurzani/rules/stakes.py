"""Under the house rule Breath: what a gambit costs, and what its blow takes."""

from game.modes.almurzani.components import Condition
from game.modes.almurzani.tables import AlmurzaniTables


def affordable(tables: AlmurzaniTables, breath: int) -> list[str]:
    """§7.2 A fighter can pick only what they have the breath for."""
    return [gambit for gambit, row in tables.stakes.items() if breath + row.breath >= 0]


def after_picking(tables: AlmurzaniTables, condition: Condition, gambit: str) -> Condition:
    """§7.2 Breath is spent or regained as the picks are shown."""
    breath = condition.breath + tables.stakes[gambit].breath
    return Condition(max(0, min(breath, tables.breath.most_breath)), condition.poise)


def after_blow(tables: AlmurzaniTables, victim: Condition, gambit: str) -> Condition:
    """§7.4 A blow takes what the striker's gambit says."""
    row = tables.stakes[gambit]
    return Condition(max(0, victim.breath - row.winds), max(0, victim.poise - row.force))


def both_wait(tables: AlmurzaniTables, first: str, second: str) -> bool:
    """§7.4 Then no dice are rolled."""
    return tables.stakes[first].waits and tables.stakes[second].waits


def can_be_floored(tables: AlmurzaniTables, fighter: Condition, foe: Condition) -> bool:
    """§7.5 By the next exchange."""
    gambits = affordable(tables, foe.breath)
    return any(not after_blow(tables, fighter, gambit).poise for gambit in gambits)
