"""Bets on who will be champion."""

from game.careers.ladder import words
from game.careers.ladder.components import Bet, Player, Treasury, name_of_player, pay
from game.careers.ladder.events import BetWon, Staked, StakedAtOdds, TreasuryPaid
from game.careers.ladder.rules.bookmaker import winnings
from game.careers.ladder.ruleset import LadderWorld
from game.engine.body import name_of
from game.engine.questions import END, Option, Rule, choose
from game.engine.world import FIGHT, Entity

BACK, STAKE = "back", "stake"


def bet(world: LadderWorld, player: Entity) -> Rule[None]:
    """§3.1, §3.2 One bet, of 1 gold up to all, on any character. §5.5 The bookmaker has a limit."""
    about, name = world[Player][player], name_of_player(world, player)
    if not about.gold:
        return
    among: dict[Option, Entity | None] = {
        Option(f"back:{character}", BACK, name_of(world, character), character): character
        for character in (other.character for other in world[Player].values())
    }
    among[Option(END, END, words.NO_BET)] = None
    prompt = words.WHO_WILL_WIN.format(name=name, gold=about.gold)
    if on := (yield from choose(about.seat, player, BACK, prompt, among)):
        bookmaker = world.rules.bookmaker
        most = min(about.gold, bookmaker.most_stake) if bookmaker else about.gold
        stakes = {Option(f"stake:{n}", STAKE, str(n), on): n for n in range(1, most + 1)}
        prompt = words.HOW_MUCH.format(name=name, on=name_of(world, on))
        stake = yield from choose(about.seat, player, STAKE, prompt, stakes)
        pay(world, player, -stake)
        if bookmaker:
            to_win = winnings(world, on, stake)
            world.put(player, Bet(on, stake, to_win))
            world.emit(StakedAtOdds(player, name, on, stake, to_win))
        else:
            world.put(player, Bet(on, stake))
            world.emit(Staked(player, name, on, stake))


def settle_bets(world: LadderWorld, champions: list[Entity]) -> None:
    """§3.1 Winners split the losers' stakes evenly, or §3.3 by stake. §3.2 The rest is lost.

    §5.5 The bookmaker pays what he promised, out of his own pocket.
    """
    won = {player: bet.stake for player, bet in world[Bet].items() if bet.on in champions}
    pot = left = sum(bet.stake for bet in world[Bet].values()) - sum(won.values())
    for player, stake in won.items():
        if (share := world[Bet][player].to_win) is None:
            by_stake = world.rules.with_fair_odds
            share = pot * stake // sum(won.values()) if by_stake else pot // len(won)
            left -= share
        pay(world, player, stake + share)
        world.emit(BetWon(player, name_of_player(world, player), stake, share))
    world.strip_all(Bet)
    if left:
        world.put(FIGHT, Treasury(world.fact(Treasury).gold + left))
        world.emit(TreasuryPaid(FIGHT, left))
