"""The shape of a double-elimination bracket, and who has reached each place in it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Literal, NamedTuple

from game.careers.tournament import words
from game.engine.world import Entity, component

Half = Literal["winners", "losers", "final", "rematch"]


class Feed(NamedTuple):
    """Who fills a place: a seed, or the winner or the loser of an earlier pairing."""

    kind: Literal["seed", "winner", "loser"]
    number: int


class Pairing(NamedTuple):
    half: Half
    round: int  # from 0, in its own half
    feeds: tuple[Feed, ...]
    title: str


class Outcome(NamedTuple):
    """Of a pairing. None is a gap: nobody came, or they died."""

    winner: Entity | None
    loser: Entity | None = None
    words: str = ""  # of a bout; a bye has none


@cache
def layout(places: int) -> tuple[Pairing, ...]:
    """§1.3 The pairings in the order of play. `places` is a power of two, from 4 up."""
    pairings: list[Pairing] = []
    winners_rounds = places.bit_length() - 1
    rounds: dict[Half, int] = {"winners": winners_rounds, "losers": 2 * winners_rounds - 2}

    def add_round(half: Half, feeds: Sequence[Feed]) -> list[int]:
        first, number = len(pairings), len({made.round for made in pairings if made.half == half})
        title = words.round_title(half, number + 1, rounds[half])
        for pair in zip(feeds[::2], feeds[1::2], strict=True):
            pairings.append(Pairing(half, number, pair, title))
        return list(range(first, len(pairings)))

    upper = add_round("winners", [Feed("seed", seed) for seed in _seeding(places)])
    lower = add_round("losers", [Feed("loser", pairing) for pairing in upper])
    for number in range(1, winners_rounds):
        upper = add_round("winners", [Feed("winner", pairing) for pairing in upper])
        if len(lower) > len(upper):
            lower = add_round("losers", [Feed("winner", pairing) for pairing in lower])
        # Every other round drops in upside down, which puts off a second meeting.
        dropping = zip(lower, upper[:: -1 if number % 2 else 1], strict=True)
        lower = add_round(
            "losers", [feed for a, b in dropping for feed in (Feed("winner", a), Feed("loser", b))]
        )
    final = len(pairings)
    return (
        *pairings,
        Pairing("final", 0, (Feed("winner", upper[0]), Feed("winner", lower[0])), words.FINAL),
        Pairing("rematch", 0, (Feed("loser", final), Feed("winner", final)), words.SECOND_FINAL),
    )


def _seeding(places: int) -> list[int]:
    """The last seeds are the gaps, and this spreads them so that no two meet at the start."""
    if places == 1:
        return [0]
    return [placed for seed in _seeding(places // 2) for placed in (seed, places - 1 - seed)]


@component("tournament.Bracket")
class Bracket:
    number: int  # of the tournament
    seeds: tuple[Entity, ...]
    outcomes: tuple[Outcome, ...] = ()

    @property
    def pairings(self) -> tuple[Pairing, ...]:
        return layout(1 << (len(self.seeds) - 1).bit_length())

    @property
    def due(self) -> Pairing | None:
        """The next to be settled. §1.6 Only the unbeaten finalist's loss brings a second final."""
        pairings, played = self.pairings, len(self.outcomes)
        if played == len(pairings):
            return None
        if pairings[played].half == "rematch":
            unbeaten, beaten = self.filling(pairings[played - 1].feeds[0]), self.outcomes[-1].loser
            if beaten is None or beaten != unbeaten:
                return None
        return pairings[played]

    def with_outcome(self, outcome: Outcome) -> "Bracket":
        return replace(self, outcomes=(*self.outcomes, outcome))

    @property
    def champion(self) -> Entity | None:
        return None if self.due else self.outcomes[-1].winner

    def is_known(self, feed: Feed) -> bool:
        return feed.kind == "seed" or feed.number < len(self.outcomes)

    def filling(self, feed: Feed) -> Entity | None:
        if not self.is_known(feed):
            return None
        if feed.kind == "seed":
            return self.seeds[feed.number] if feed.number < len(self.seeds) else None
        outcome = self.outcomes[feed.number]
        return outcome.winner if feed.kind == "winner" else outcome.loser

    def present(self, pairing: Pairing) -> list[Entity]:
        return [fighter for fighter in map(self.filling, pairing.feeds) if fighter]

    def reached(self, fighter: Entity) -> int:
        """Higher for a later round, and highest for the champion. -1 for one who is not in it."""
        if fighter == self.champion:
            return len(self.pairings)
        rounds = [(pairing.half, pairing.round) for pairing in self.pairings]
        played = zip(rounds, self.pairings[: len(self.outcomes)], strict=False)
        theirs = [round_ for round_, pairing in played if fighter in self.present(pairing)]
        return rounds.index(theirs[-1]) if theirs else -1

    def losses(self, fighter: Entity) -> int:
        return sum(outcome.loser == fighter for outcome in self.outcomes)
