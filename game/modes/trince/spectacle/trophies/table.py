"""The shape of `rules/trince/trophies.yaml`."""

from typing import Any

from game.content.schema import Settings, Table
from game.modes.mode import Switch


class TrophiesRule(Switch):
    pass


RULE = Settings("trince/trophies", TrophiesRule)
TABLES: tuple[Table[Any], ...] = (RULE,)
