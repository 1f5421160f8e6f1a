"""The shape of `rules/trince/tells.yaml`."""

from typing import Any

from game.content.schema import Settings, Table
from game.modes.mode import Switch


class TellsRule(Switch):
    pass


RULE = Settings("trince/tells", TellsRule)
TABLES: tuple[Table[Any], ...] = (RULE,)
