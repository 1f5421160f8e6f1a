"""The shape of `rules/trince/ranks.yaml`."""

from typing import Any

from game.content.schema import Settings, Table
from game.modes.mode import Switch


class RanksRule(Switch):
    pass


RULE = Settings("trince/ranks", RanksRule)
TABLES: tuple[Table[Any], ...] = (RULE,)
