"""The order of a ladder. A round is one fight, with the shopping and betting before it."""

from game.careers.ladder.components import Agenda, Player, Task, character_of
from game.careers.ladder.rules import betting, bouts, characters, ending, purse, shop
from game.careers.ladder.ruleset import LadderWorld
from game.engine.questions import CareerRule
from game.engine.rules import Round
from game.engine.world import FIGHT, Entity


def begin_round(world: LadderWorld, number: int) -> None:
    """§3.2 Bets come after everyone has shopped."""
    tasks: list[tuple[Task, Entity]] = []
    last = purse.last_placed(world) if world.rules.last_purse else []
    for player in world[Player]:
        if not character_of(world, player).alive:
            tasks.append(("revive", player))
        if player in last:
            tasks.append(("purse", player))
        tasks.append(("shop", player))
    tasks += [("bet", player) for player in world[Player]]
    world.put(FIGHT, Round(number), Agenda(tuple(tasks)))


def step(world: LadderWorld) -> CareerRule[None]:
    """§4.3 A ladder is a chosen number of fights."""
    tasks, number = world.fact(Agenda).tasks, world.fact(Round).number
    if not tasks:
        yield from bouts.fight(world)
        if number < world.rules.dials["fights"]:
            begin_round(world, number + 1)
        else:
            ending.name_the_winner(world)
        return
    (task, player), done = tasks[0], True
    if task == "revive":
        yield from characters.revive(world, player)
    elif task == "purse":
        purse.throw_purse(world, player)
    elif task == "shop":
        done = yield from shop.shop(world, player)
    else:
        yield from betting.bet(world, player)
    if done:
        world.put(FIGHT, Agenda(tasks[1:]))
