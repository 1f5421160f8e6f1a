"""The odds that the pits show: of a whole bout, and of the crowd's mercy."""

import time
from collections import Counter
from functools import lru_cache

from game.board.physics import solve
from game.careers.pits.components import Gladiator, PitsWorld, Ruleset, fighting_kit, popularity
from game.engine.dice import Rng
from game.engine.match import Match
from game.engine.scene import Chance, Forecast
from game.engine.world import Entity
from game.modes.warhammer.fight import WarhammerRules
from game.modes.warhammer.forecast import mercy
from game.modes.warhammer.kit import Kit
from game.modes.warhammer.odds import square_up

BOUTS = 250
_WORK_A_FRAME = 0.01  # seconds
_ENOUGH_TO_SHOW = 20

Pairing = tuple[Ruleset, Kit, Kit]


class BoutOdds:
    """Spars a little in each frame, for the pairs that were last asked about."""

    def __init__(self) -> None:
        self._results: dict[Pairing, Counter[tuple[int, ...]]] = {}
        self._wanted: list[Pairing] = []
        self._sparring: tuple[Pairing, Match] | None = None

    def of(
        self, world: PitsWorld, gladiator: Entity, foe: Entity, kit: Kit | None = None
    ) -> Forecast | None:
        """With a kit, as if the gladiator had that one. None until there is enough to go on."""
        mine, theirs = (fighting_kit(world.rules, world[Gladiator][g]) for g in (gladiator, foe))
        if kit:
            mine = kit._replace(
                profile=kit.profile._replace(ld=mine.profile.ld), rerolls=mine.rerolls
            )
        key = world.rules, mine, theirs
        results = self._results.setdefault(key, Counter())
        if (fought := results.total()) < BOUTS:
            self._wanted.append(key)
        if fought < _ENOUGH_TO_SHOW:
            return None
        chances = (
            Chance("To win", results[0,] / fought, "good"),
            Chance("A draw", results[()] / fought, "even"),
            Chance("To lose", results[1,] / fought, "bad"),
        )
        note = f"The odds are from {fought} bouts toe to toe, with no charge or stance."
        return Forecast("", (note,), chances, exact=False)

    def work(self) -> bool:
        """Gives whether there was any to do."""
        wanted, self._wanted = self._wanted, []
        deadline = time.perf_counter() + _WORK_A_FRAME
        while wanted and time.perf_counter() < deadline:
            if self._sparring is None:
                rules, mine, theirs = key = min(wanted, key=lambda k: self._results[k].total())
                if (number := self._results[key].total()) == BOUTS:
                    break
                world = square_up(rules.book, mine, theirs)[0]
                self._sparring = key, Match(world, solve, Rng.of("spar", number))
            # A die at a time, since a bout between veterans outlasts several frames.
            key, match = self._sparring
            if match.result:
                self._results[key][match.result.winners] += 1
                self._sparring = None
            else:
                match.answer(match.chance())
        return bool(wanted)


def chance_of_mercy(world: PitsWorld, gladiator: Entity) -> float:
    return _mercy(world.rules, popularity(world.rules, world[Gladiator][gladiator]))


@lru_cache(maxsize=64)
def _mercy(rules: Ruleset, ld: int) -> float:
    return mercy(WarhammerRules(rules.tables, rules.setup), ld)
