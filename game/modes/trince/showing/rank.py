"""What the window shows of the rank."""

from game.engine.stored import stored
from game.modes.trince.arena import arena_of
from game.modes.trince.rules.run import twists
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.showing.gates import Card, card
from game.modes.trince.spectacle.ranks.components import Standing


@stored("trince.RankShown")
class RankShown:
    number: int
    name: str
    help: str
    twists: tuple[Card, ...]
    level: int | None  # the warrior's


def show(world: TrinceWorld) -> RankShown | None:
    if not (rank := twists.rank_in_play(world)):
        return None
    standing = world[Standing][arena_of(world)]
    cards = tuple(card(world.rules.twists[twist]) for twist in twists.of_rank(world))
    return RankShown(standing.rank, rank.name, rank.help, cards, standing.level)
