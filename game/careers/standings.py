"""Who stands where in a career, and how that has changed since the round of games before."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.world import Entity


class Placing(NamedTuple):
    """A row of the standings: a player, a school, a stable or a rival."""

    who: Entity  # the same from round to round
    name: str
    seat: int | None  # None for a rival
    fighter: Entity  # whose face stands for it
    scores: tuple[tuple[str, int], ...]  # under the same headings in every row
    rank: tuple[int, ...]  # the higher is placed first, and equals share a place
    note: str = ""


class Row(NamedTuple):
    placing: Placing
    place: int  # from 1
    climbed: int = 0  # places, since the last standings
    gains: tuple[int, ...] = ()  # in each score since then; none for a newcomer


class Standings(NamedTuple):
    rounds: int  # of games, that are over
    rows: tuple[Row, ...]

    def followed_by(self, rounds: int, placings: Sequence[Placing]) -> "Standings":
        earlier, rows = {row.placing.who: row for row in self.rows}, []
        for placing in sorted(placings, key=lambda placing: placing.rank, reverse=True):
            row = Row(placing, 1 + sum(other.rank > placing.rank for other in placings))
            if before := earlier.get(placing.who):
                was = dict(before.placing.scores)
                gains = tuple(score - was.get(heading, score) for heading, score in placing.scores)
                # Before the first round nobody has a place to move from.
                climbed = before.place - row.place if self.rounds else 0
                row = row._replace(climbed=climbed, gains=gains)
            rows.append(row)
        return Standings(rounds, tuple(rows))


NO_STANDINGS = Standings(0, ())
