"""The odds of a whole bout, estimated by fighting it toe to toe many times."""

import time
from collections import Counter, defaultdict

from game.board.physics import solve
from game.engine.dice import Rng
from game.engine.match import Match
from game.engine.questions import END, Choice, Pick
from game.engine.scene import Chance
from game.modes.warhammer.kit import Kit
from game.modes.warhammer.odds import square_up
from game.modes.warhammer.ruleset import WarhammerTables

Pairing = tuple[WarhammerTables, Kit, Kit]
Results = Counter[tuple[int, ...]]  # of the winning seats

_WORK_A_FRAME = 0.01  # seconds


class Sparring:
    """Fights a little in each frame, for the pairs that were last asked about."""

    def __init__(self, bouts: int) -> None:
        self._bouts = bouts  # for each pair
        self._results: defaultdict[Pairing, Results] = defaultdict(Counter)
        self._wanted: list[Pairing] = []
        self._under_way: tuple[Pairing, Match] | None = None

    def results(self, tables: WarhammerTables, mine: Kit, theirs: Kit) -> Results:
        """So far: `work` adds to them."""
        pairing = tables, mine, theirs
        if self._results[pairing].total() < self._bouts:
            self._wanted.append(pairing)
        return self._results[pairing]

    def work(self) -> bool:
        """Gives whether there was any to do."""
        wanted, self._wanted = self._wanted, []
        deadline = time.perf_counter() + _WORK_A_FRAME
        while wanted and time.perf_counter() < deadline:
            if self._under_way is None:
                pairing = min(wanted, key=lambda pairing: self._results[pairing].total())
                if (number := self._results[pairing].total()) == self._bouts:
                    break
                world = square_up(*pairing)[0]
                self._under_way = pairing, Match(world, solve, Rng.of("spar", number))
            # A die at a time, since a bout between veterans outlasts several frames.
            pairing, match = self._under_way
            if match.result:
                self._results[pairing][match.result.winners] += 1
                self._under_way = None
            elif isinstance(choice := match.question, Choice):  # plain blows, and nothing thrown
                match.answer(Pick(END if choice.option(Pick(END)) else choice.options[0].id))
            else:
                match.answer(match.chance())
        return bool(wanted)


def chances(results: Results, win: str, lose: str) -> tuple[Chance, ...]:
    fought = max(1, results.total())
    return (
        Chance(win, results[0,] / fought, "good"),
        Chance("A draw", results[()] / fought, "even"),
        Chance(lose, results[1,] / fought, "bad"),
    )
