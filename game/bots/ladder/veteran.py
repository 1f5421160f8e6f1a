"""The veteran between fights. It shops and bets by the brawl's own odds."""

from functools import lru_cache, partial

from game.bots.common.shortlist import first_alike
from game.bots.ott.worth import burden
from game.careers.ladder.components import Character, Player, character_of
from game.careers.ladder.rules import betting, shop
from game.careers.ladder.ruleset import LadderWorld, Ruleset
from game.engine.dice import Rng
from game.engine.match import View
from game.engine.numbers import total
from game.engine.questions import END, Option, Pick
from game.modes.ott.exchanges import KILLED, MAIMED, Outcome
from game.modes.ott.fight import OttRules
from game.modes.ott.fighters import Kit
from game.modes.ott.odds import duel

# The bot's own preferences.
_MAIMING = 0.45  # of a kill
_WORTH_BUYING = 0.003
_SHARE_STAKED = 5  # a fifth of the purse
_WEAPONS_WEIGHED = 6


def veteran(view: View[Ruleset], rng: Rng) -> Pick:
    world, choice, rules = view.world, view.choice, view.world.rules
    me = character_of(world, choice.who)

    def purchase(option: Option) -> float:
        if option.id == END:
            return _strength(world, me) + _WORTH_BUYING
        item = option.id.removeprefix("buy:")
        swaps = shop.must_give_up(rules, me, item) or (None,)
        return max(_strength(world, shop.equipped(rules, me, item, swap)) for swap in swaps)

    def room(option: Option) -> float:
        if option.id == END:
            return _strength(world, me)
        given_up, item = option.id.split(":")
        return _strength(world, shop.equipped(rules, me, item, given_up))

    def backing(option: Option) -> float:
        if option.target is None:
            return -2
        # Among equals, a gladiator backs themselves.
        mine = option.target == world[Player][choice.who].character
        return _strength(world, world[Character][option.target]) + (_WORTH_BUYING if mine else 0)

    if choice.kind == shop.SHOP:
        return Pick(max(shortlist(rules, choice.options), key=purchase).id)
    weigh = {shop.MAKE_ROOM: room, betting.BACK: backing}
    if choice.kind in weigh:
        return Pick(max(choice.options, key=weigh[choice.kind]).id)
    if choice.kind == betting.STAKE:
        return Pick(choice.options[len(choice.options) // _SHARE_STAKED].id)
    return Pick(choice.options[rng.below(len(choice.options))].id)


@lru_cache(maxsize=64)
def shortlist(rules: Ruleset, options: tuple[Option, ...]) -> list[Option]:
    """The shop, less the dearer of wares that are alike, and all but the deadliest weapons."""
    ott, alike = rules.ott, _alike(rules.ott)
    items = [option.id.removeprefix("buy:") for option in options if option.id != END]
    cheapest: dict[str, str] = {}
    for item in sorted(items, key=partial(shop.price_of, rules)):
        cheapest.setdefault(alike[item], item)
    weapons = [item for item in cheapest if item in ott.weapons]
    if len(weapons) > _WEAPONS_WEIGHED:
        weapons.sort(key=lambda weapon: -_alone(ott, weapon))
        for weapon in weapons[_WEAPONS_WEIGHED:]:
            del cheapest[weapon]
    kept = {END, *(f"buy:{item}" for item in cheapest.values())}
    return [option for option in options if option.id in kept]


def kit_of(ott: OttRules, character: Character) -> Kit:
    """With each item as the first that is like it, so that their odds are worked out once."""
    held, worn = (
        tuple(_alike(ott)[item] for item in items) for items in (character.held, character.worn)
    )
    return Kit(character.build, held, worn)


@lru_cache(maxsize=8)
def _alike(ott: OttRules) -> dict[str, str]:
    return first_alike(ott.weapons) | first_alike(ott.protection)


@lru_cache(maxsize=16_384)
def _alone(ott: OttRules, weapon: str) -> float:
    return _against_the_usual(ott, Kit(ott.fight.usual_build, (weapon,)))


def _strength(world: LadderWorld, character: Character) -> float:
    return _against_the_usual(world.rules.ott, kit_of(world.rules.ott, character))


@lru_cache(maxsize=1024)
def _against_the_usual(ott: OttRules, kit: Kit) -> float:
    usual = Kit(ott.fight.usual_build, (ott.fight.usual_weapon,))
    worth = {KILLED: 1, MAIMED: _MAIMING}

    def gain(outcome: Outcome) -> float:
        effects = burden(ott.tables, outcome.b_gains) - burden(ott.tables, outcome.a_gains)
        return worth.get(outcome.b_harm, 0) - worth.get(outcome.a_harm, 0) + effects

    # Reach tells only until the foe has closed.
    ranges = (True, False) if ott.has_reach else (True,)
    odds = [duel(ott, kit, usual, throw=False, close=close).promptly() for close in ranges]
    gains = (float(share) * gain(outcome) for one in odds for outcome, share in one.shares.items())
    return total(gains) / len(ranges)
