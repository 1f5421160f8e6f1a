"""Who leads the ladder, and who wins it."""

from game.careers.ladder import words
from game.careers.ladder.components import Player, name_of_player
from game.careers.ladder.ruleset import LadderWorld
from game.careers.results import leaders
from game.engine.rules import Result, end_fight
from game.engine.world import Entity


def scores(world: LadderWorld) -> dict[Entity, tuple[int, int]]:
    """§4.3 Each player's best Fame, or §5.6 their Renown, and their gold."""
    return {
        player: (about.renown if world.rules.with_renown else about.best_fame, about.gold)
        for player, about in world[Player].items()
    }


def standings(world: LadderWorld) -> list[Entity]:
    """§4.3 The highest score first."""
    return sorted(world[Player], key=scores(world).__getitem__, reverse=True)


def name_the_winner(world: LadderWorld) -> None:
    """§4.3 Those who are level in both share the win."""
    scored = scores(world)
    winners = leaders(scored)
    seats = tuple(world[Player][player].seat for player in winners)
    headline = words.headline([name_of_player(world, player) for player in winners])
    reason = words.WINNING_RENOWN if world.rules.with_renown else words.WINNING_SCORE
    end_fight(world, Result(seats, headline, reason.format(*scored[winners[0]])), ())
