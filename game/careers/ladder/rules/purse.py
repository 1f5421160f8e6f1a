"""The purse for whoever is last."""

from game.careers.ladder.components import name_of_player, pay
from game.careers.ladder.events import PurseThrown
from game.careers.ladder.rules.ending import scores
from game.careers.ladder.ruleset import LadderWorld
from game.engine.world import Entity


def last_placed(world: LadderWorld) -> list[Entity]:
    """§5.2 Gold breaks no tie here. While everyone is level, nobody is last."""
    points = {player: score[0] for player, score in scores(world).items()}
    last = [player for player in points if points[player] == min(points.values())]
    return last if len(last) < len(points) else []


def throw_purse(world: LadderWorld, player: Entity) -> None:
    """§5.2 It comes after the fee for a new life, which therefore takes none of it."""
    assert world.rules.last_purse
    gold = world.rules.last_purse.gold
    pay(world, player, gold)
    world.emit(PurseThrown(player, name_of_player(world, player), gold))
