"""A row that makes sense only under other house rules."""

from collections.abc import Collection, Mapping
from typing import Literal, TypeVar

from game.content.schema import Row

HouseRule = Literal["tells", "footwork", "scenery", "trophies", "choose_the_gate", "boons"]


class Dependent(Row):
    needs: tuple[HouseRule, ...] = ()
    """It comes up only when all these house rules are on."""

    def suits(self, house_rules: Collection[str]) -> bool:
        return all(rule in house_rules for rule in self.needs)


D = TypeVar("D", bound=Dependent)


def suiting(rows: Mapping[str, D], house_rules: Collection[str]) -> dict[str, D]:
    return {row_id: row for row_id, row in rows.items() if row.suits(house_rules)}
