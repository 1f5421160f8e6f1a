"""Bets on who will be champion."""

from game.careers.ladder.components import Bet, LadderWorld, Player, Treasury, name_of_player, pay
from game.engine.body import name_of
from game.engine.events import Announced
from game.engine.questions import END, Option, Rule, choose
from game.engine.world import FIGHT, Entity

BACK, STAKE = "back", "stake"


def bet(world: LadderWorld, player: Entity) -> Rule[None]:
    purse, name = world[Player][player], name_of_player(world, player)
    if not purse.gold:
        return
    runners: dict[Option, Entity | None] = {
        Option(
            f"back:{each.character}", BACK, name_of(world, each.character), each.character
        ): each.character
        for each in world[Player].values()
    }
    runners[Option(END, END, "No bet")] = None
    prompt = f"{name} has {purse.gold} gold. Who will be champion?"
    if on := (yield from choose(purse.seat, player, BACK, prompt, runners)):
        stakes = {Option(f"stake:{n}", STAKE, str(n), on): n for n in range(1, purse.gold + 1)}
        prompt = f"How much does {name} stake on {name_of(world, on)}?"
        stake = yield from choose(purse.seat, player, STAKE, prompt, stakes)
        pay(world, player, -stake)
        world.put(player, Bet(on, stake))
        world.emit(Announced(player, f"{name} stakes {stake} gold on {name_of(world, on)}."))


def settle_bets(world: LadderWorld, champions: list[Entity]) -> None:
    bets = dict(world[Bet])
    won = {player: each.stake for player, each in bets.items() if each.on in champions}
    pot = left = sum(each.stake for each in bets.values()) - sum(won.values())
    by_stake = "fair_odds" in world.rules.setup.house_rules
    for player, stake in won.items():
        share = pot * stake // sum(won.values()) if by_stake else pot // len(won)
        pay(world, player, stake + share)
        left -= share
        words = (
            f"{name_of_player(world, player)}’s bet comes in: {stake} gold back, and {share} won."
        )
        world.emit(Announced(player, words))
    world[Bet].clear()
    if left:
        world.put(FIGHT, Treasury(world.fact(Treasury).gold + left))
        world.emit(Announced(FIGHT, f"The Treasury takes {left} gold."))
