"""The veteran between fights. It shops and bets by the brawl's own odds."""

from functools import lru_cache

from game.careers.ladder import betting, between
from game.careers.ladder.state import Character, LadderBook, LadderWorld, Player, character_of
from game.engine.dice import Luck
from game.engine.match import View
from game.engine.numbers import total
from game.engine.questions import END, Option, Pick
from game.modes.ott.duel import duel
from game.modes.ott.fight import OttRules
from game.modes.ott.fighters import Kit
from game.modes.ott.forecast import KILLED, MAIMED

# Temperament, not rules.
_MAIMING = 0.45  # of a kill
_WORTH_BUYING = 0.003
_SHARE_STAKED = 5  # a fifth of the purse


def veteran(view: View[LadderBook], luck: Luck) -> Pick:
    world, choice = view.world, view.choice
    me = character_of(world, choice.who)

    def purchase(option: Option) -> float:
        if option.id == END:
            return _strength(world, me) + _WORTH_BUYING
        item = option.id.removeprefix("buy:")
        swaps = between.must_give_up(world, me, item) or (None,)
        return max(_strength(world, between.equipped(world, me, item, each)) for each in swaps)

    def room(option: Option) -> float:
        if option.id == END:
            return _strength(world, me)
        given_up, item = option.id.split(":")
        return _strength(world, between.equipped(world, me, item, given_up))

    def runner(option: Option) -> float:
        if option.target is None:
            return -2
        # Among equals, a gladiator backs themselves.
        mine = option.target == world[Player][choice.who].character
        return _strength(world, world[Character][option.target]) + mine * _WORTH_BUYING

    weigh = {between.SHOP: purchase, between.MAKE_ROOM: room, betting.BACK: runner}
    if choice.kind in weigh:
        return Pick(max(choice.options, key=weigh[choice.kind]).id)
    if choice.kind == betting.STAKE:
        return Pick(choice.options[len(choice.options) // _SHARE_STAKED].id)
    return Pick(choice.options[luck.below(len(choice.options))].id)


def _strength(world: LadderWorld, character: Character) -> float:
    return _against_the_usual(world.rules.ott, Kit(character.build, character.held, character.worn))


@lru_cache(maxsize=1024)
def _against_the_usual(book: OttRules, kit: Kit) -> float:
    usual = Kit(book.fight.usual_build, (book.fight.usual_weapon,))
    worth = {KILLED: 1, MAIMED: _MAIMING}
    return total(
        float(share) * (worth.get(outcome.b_harm, 0) - worth.get(outcome.a_harm, 0))
        for outcome, share in duel(book, kit, usual, throw=False).promptly().shares.items()
    )
