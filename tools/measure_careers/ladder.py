"""The ladder under Spectacle: can the last-placed shop, is it open at half-way, does skill tell?"""

from typing import Any

from game.bots.registry import VETERAN, BotRngs
from game.bots.simulation.series import Series, answers_of_bots
from game.careers.ladder.components import Player
from game.careers.ladder.rules.ending import standings
from game.careers.ladder.rules.shop import SHOP
from game.engine.questions import Choice, Fought, Pick
from game.engine.rules import Result, Round
from game.engine.world import World
from game.modes.starting import start
from tools.measure_careers.shared import (
    Games,
    Seed,
    counted,
    show_share,
    show_the_champions_share,
    spectacle,
)


def measure(games: Games = 40, seed: Seed = 1) -> None:
    """The last-placed's purse, the leader at half-way, and the champion against a veteran."""
    four = spectacle("ladder", [VETERAN] * 4, seed)
    played = list(counted("Four veterans", (_follow(four, game) for game in range(games))))
    shopped = [could for by_fight, _ in played for could in by_fight]
    show_share("The last-placed can afford something", sum(shopped), len(shopped), "90%")
    show_share("The leader at half-way wins", sum(won for _, won in played), games, "40% to 65%")
    show_the_champions_share("ladder", games, seed)


def _follow(series: Series, game: int) -> tuple[list[bool], bool]:
    """For each fight, whether the last-placed could buy; and whether the half-way leader won."""
    rules = series.rules(game)
    match, bot_rngs, shoppers = start(rules), BotRngs(rules.setup), set[int]()
    could_buy, leader = list[bool](), None

    def see(world: World[Any], choice: Choice, pick: Pick) -> None:
        if choice.kind == SHOP:  # which is asked only of those who can afford something
            shoppers.add(choice.who)

    while not match.result:
        world = match.world
        placed = standings(world)
        if world.fact(Round).number == world.rules.dials["fights"] // 2 + 1:
            leader = world[Player][placed[0]].seat
        shoppers.clear()
        for _ in answers_of_bots(match, bot_rngs, see):
            pass
        could_buy.append(placed[-1] in shoppers)
        assert match.bout
        bout = start(world.rules.mode.rules(series.tables, match.bout.setup))
        for _ in answers_of_bots(bout):
            pass
        match.answer(Fought(bout.world))
    return could_buy, leader in match.world.fact(Result).winners
