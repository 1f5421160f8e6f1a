"""One fighter against one of a mode's monsters or beasts."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from game.bots.simulation.series import Report, Series
from game.content.schema import Entries
from game.content.tables import Tables
from game.engine.rules import Rules
from game.engine.setup import BeastStart, Setup
from game.modes.common.beasts.table import BEASTS
from game.modes.ott.fight import OttRules
from game.modes.trince.tables import MONSTERS
from game.modes.trince.trial import Challenge
from game.modes.warhammer.fight import WarhammerRules


class Monsters(NamedTuple):
    called: str  # one of them
    table: Entries[Any]  # whose rows have a `name` and `art`
    challenge: Callable[[Tables, Setup, str], Rules]  # given one seat, and the monster's id


def _beasts(rules: Callable[[Tables, Setup], Rules]) -> Monsters:
    def challenge(tables: Tables, setup: Setup, beast: str) -> Rules:
        return rules(tables, replace(setup, beasts=(BeastStart(beast),)))

    return Monsters("beast", BEASTS, challenge)


MONSTERS_OF = {
    "ott": _beasts(OttRules),
    "warhammer": _beasts(WarhammerRules),
    "trince": Monsters("monster", MONSTERS, Challenge),
}


@dataclass(frozen=True)
class MonsterSeries(Series):
    """The second SPEC is the id of a monster, which counts as the second player."""

    def rules(self, game: int) -> Rules:
        fighter, monster = self.specs
        assert monster
        alone = replace(self, players=self.players[:1], specs=(fighter,))
        return MONSTERS_OF[self.mode].challenge(self.tables, alone.setup(game), monster.ids[0])

    def seating(self, game: int) -> list[int]:
        return [0]

    def play(self, game: int) -> Report:
        report = super().play(game)
        return report._replace(winners=(1,)) if report.fallen and not report.winners else report
