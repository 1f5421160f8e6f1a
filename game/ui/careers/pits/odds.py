"""The odds that the pits show: of a whole bout, and of the crowd's mercy."""

from dataclasses import replace
from functools import lru_cache

from game.careers.pits.components import Gladiator
from game.careers.pits.rules.popularity import fighting_kit, popularity
from game.careers.pits.ruleset import PitsWorld, Ruleset
from game.engine.scene import Forecast
from game.engine.world import Entity
from game.modes.warhammer.forecast import mercy
from game.modes.warhammer.kit import Kit
from game.modes.warhammer.odds import as_written
from game.modes.warhammer.ruleset import tables_of
from game.ui.modes.warhammer.sparring import Sparring, chances

BOUTS = 250
_ENOUGH_TO_SHOW = 20


class BoutOdds(Sparring):
    def __init__(self) -> None:
        super().__init__(BOUTS)

    def of(
        self, world: PitsWorld, gladiator: Entity, foe: Entity, kit: Kit | None = None
    ) -> Forecast | None:
        """With a kit, as if the gladiator had that one. None until there is enough to go on."""
        about = world[Gladiator][gladiator]
        mine = fighting_kit(world.rules, replace(about, kit=kit or about.kit))
        theirs = fighting_kit(world.rules, world[Gladiator][foe])
        results = self.results(world.rules.warhammer, mine, theirs)
        if (fought := results.total()) < _ENOUGH_TO_SHOW:
            return None
        note = f"The odds are from {fought} bouts toe to toe, with no charge or stance."
        return Forecast("", (note,), chances(results, "To win", "To lose"), exact=False)


def chance_of_mercy(world: PitsWorld, gladiator: Entity) -> float:
    return _mercy(world.rules, popularity(world.rules, world[Gladiator][gladiator]))


@lru_cache(maxsize=64)
def _mercy(rules: Ruleset, ld: int) -> float:
    return mercy(as_written(tables_of(rules.tables)), ld)
