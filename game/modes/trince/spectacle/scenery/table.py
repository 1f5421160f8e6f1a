"""The shape of `rules/trince/scenery.yaml`."""

from typing import Any

from game.content.schema import Settings, Table
from game.modes.mode import Switch


class SceneryRule(Switch):
    pass


RULE = Settings("trince/scenery", SceneryRule)
TABLES: tuple[Table[Any], ...] = (RULE,)
