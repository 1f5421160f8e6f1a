"""`favour=` and `reprieves=` in a SPEC of `harena odds`."""

from typing import NamedTuple

from game.content.tables import Tables
from game.engine.setup import BadSetup, Spec
from game.engine.world import AnyWorld, Entity
from game.modes.common.spectacle.favour.state import Cheered
from game.modes.common.spectacle.favour.table import FAVOUR
from game.modes.common.spectacle.reprieve.sparing import Reprieves
from game.modes.common.spectacle.reprieve.table import MOST_REPRIEVES


class Support(NamedTuple):
    """What the crowd does for one fighter of a duel."""

    cheer: int = 0  # added to their roll
    reprieves: int = 0

    def give_to(self, world: AnyWorld, fighter: Entity) -> None:
        if self.cheer:
            world.put(fighter, Cheered(self.cheer))
        if self.reprieves:
            world.put(fighter, Reprieves(self.reprieves))


def split_support(tables: Tables, spec: Spec) -> tuple[Spec, Support]:
    """The SPEC without those two settings, and what they mean. All the favour goes on cheers."""
    rule, settings = tables[FAVOUR], dict(spec.settings)
    favour = _take(settings, "favour", rule.most)
    reprieves = _take(settings, "reprieves", MOST_REPRIEVES)
    return Spec(spec.ids, settings), Support(favour // rule.costs.cheer * rule.cheer, reprieves)


def _take(settings: dict[str, int], name: str, most: int) -> int:
    number = settings.pop(name, 0)
    if not 0 <= number <= most:
        raise BadSetup(f"'{name}' is from 0 to {most}, not {number}.")
    return number
