"""The shape of `rules/trince/gates.yaml`."""

from typing import Any

from game.content.schema import Settings, Table
from game.modes.mode import Switch


class GatesRule(Switch):
    pass


RULE = Settings("trince/gates", GatesRule)
TABLES: tuple[Table[Any], ...] = (RULE,)
