"""The shape of `rules/trince/footwork.yaml`."""

from typing import Any

from game.content.schema import Settings, Table
from game.modes.mode import Switch


class FootworkRule(Switch):
    pass


RULE = Settings("trince/footwork", FootworkRule)
TABLES: tuple[Table[Any], ...] = (RULE,)
