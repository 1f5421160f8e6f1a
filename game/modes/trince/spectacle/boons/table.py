"""The shape of `rules/trince/boons.yaml`."""

from typing import Any

from game.content.schema import Settings, Table
from game.modes.mode import Switch


class BoonsRule(Switch):
    pass


RULE = Settings("trince/boons", BoonsRule)
TABLES: tuple[Table[Any], ...] = (RULE,)
