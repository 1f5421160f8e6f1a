"""The options that favour adds to a turn, and what each does."""

from functools import lru_cache

from game.engine.body import enemies, name_of, seat_of
from game.engine.events import counted
from game.engine.questions import Option, Rule, choose
from game.engine.values import replace
from game.engine.world import Entity
from game.modes.common.contact import TOUCH, gap
from game.modes.common.spectacle.favour import words
from game.modes.common.spectacle.favour.events import TOKEN, FavourSpent, Flourished
from game.modes.common.spectacle.favour.gifts import throw_in
from game.modes.common.spectacle.favour.state import Conduct, CrowdWorld, Gift, Tokens
from game.modes.common.spectacle.favour.table import FavourRule
from game.modes.common.spectacle.favour.tokens import (
    cheer_of,
    cheer_on,
    give,
    has_flourished,
    note_effort,
    room_for_favour,
)

# Each is the id and the verb of its option. GIFT is also the kind of the Choice that follows it.
CHEER, GIFT, PERIL, FLOURISH = "cheer", "gift", "peril", "flourish"
FAVOUR_VERBS = (CHEER, GIFT, PERIL, FLOURISH)


def favour_options(world: CrowdWorld, fighter: Entity, can_attack: bool = True) -> list[Option]:
    """spectacle §3.5 They are offered before the turn's dice, and never after."""
    rule = world.rules.favour
    if not rule or fighter not in world[Tokens] or has_flourished(world, fighter):
        return []
    costs = rule.costs
    cheer = _why_too_dear(world, fighter, costs.cheer)
    if cheer_of(world, fighter) >= rule.loudest:
        cheer = words.NO_LOUDER
    gift = _why_too_dear(world, fighter, costs.gift) or _why_no_gift(world, fighter)
    options = [
        Option(CHEER, CHEER, words.cheer(rule.cheer), refusal=cheer),
        Option(GIFT, GIFT, words.GIFT, refusal=gift),
    ]
    if "perils" in world.rules.setup.house_rules:
        peril = _why_too_dear(world, fighter, costs.peril) or _why_no_peril(world, fighter)
        options.append(Option(PERIL, PERIL, words.PERIL, refusal=peril))
    if can_attack and rule.earns.flourish:
        refusal = _why_no_flourish(world, fighter)
        options.append(Option(FLOURISH, FLOURISH, words.FLOURISH, refusal=refusal))
    return options


def has_fresh_favour(world: CrowdWorld, fighter: Entity) -> bool:
    """spectacle §3.5 Only a token that has just come earns a turn for one who would have none."""
    tokens = world[Tokens].get(fighter)
    return tokens is not None and tokens.fresh and tokens.count > 0


def use_favour(world: CrowdWorld, fighter: Entity, option: Option) -> Rule[None]:
    """Plays one of `favour_options`. After FLOURISH, the mode ends the turn."""
    rule = world.rules.favour
    assert rule
    if option.verb == CHEER:
        _pay(world, fighter, rule.costs.cheer, words.A_CHEER)
        cheer_on(world, fighter)
    elif option.verb == GIFT:
        yield from _call_for_a_gift(world, fighter, rule)
    elif option.verb == PERIL:
        yield from _place_a_peril(world, fighter, rule)
    else:
        _flourish(world, fighter, rule)


def gift_options(world: CrowdWorld, fighter: Entity) -> dict[Option, Gift]:
    """spectacle §3.6"""
    gifts = world.rules.gifts(world, fighter)
    return {Option(f"{GIFT}:{gift.id}", GIFT, gift.name): gift for gift in gifts}


def _call_for_a_gift(world: CrowdWorld, fighter: Entity, rule: FavourRule) -> Rule[None]:
    """spectacle §3.6 They may take it up at once."""
    among = gift_options(world, fighter)
    gift = yield from choose(seat_of(world, fighter), fighter, GIFT, words.WHICH_GIFT, among)
    _pay(world, fighter, rule.costs.gift, words.the(gift.name))
    note_effort(world, fighter)
    yield from world.rules.take_up(world, fighter, throw_in(world, gift, fighter))


def _place_a_peril(world: CrowdWorld, fighter: Entity, rule: FavourRule) -> Rule[None]:
    """spectacle §3.7"""
    yield from world.rules.place_peril(world, fighter)
    _pay(world, fighter, rule.costs.peril, words.A_PERIL)


def _flourish(world: CrowdWorld, fighter: Entity, rule: FavourRule) -> None:
    """spectacle §3.3"""
    world.put(fighter, Conduct(0.0, busy=True, flourished=True))
    world.emit(Flourished(fighter))
    give(world, fighter, rule.earns.flourish, words.FOR["flourish"])


def _pay(world: CrowdWorld, fighter: Entity, cost: int, bought: str) -> None:
    tokens = world[Tokens][fighter]
    world.put(fighter, replace(tokens, count=tokens.count - cost))
    world.emit(FavourSpent(fighter, cost, bought))


def _why_too_dear(world: CrowdWorld, fighter: Entity, cost: int) -> str:
    count = world[Tokens][fighter].count
    if count >= cost:
        return ""
    return _too_few(cost, name_of(world, fighter), count)


@lru_cache(maxsize=256)
def _too_few(cost: int, name: str, count: int) -> str:
    return words.TOO_FEW.format(counted(cost, TOKEN), name, count or "none")


def _why_no_gift(world: CrowdWorld, fighter: Entity) -> str:
    return (
        "" if world.rules.gifts(world, fighter) else words.NO_ARMS.format(name_of(world, fighter))
    )


def _why_no_peril(world: CrowdWorld, fighter: Entity) -> str:
    return "" if world.rules.can_place_peril(world, fighter) else words.NO_PERIL


def _why_no_flourish(world: CrowdWorld, fighter: Entity) -> str:
    """spectacle §3.3"""
    if not room_for_favour(world, fighter):
        return words.FULL.format(name_of(world, fighter))
    in_reach = any(
        gap(world, fighter, enemy) <= world.rules.threat_range(world, enemy) + TOUCH
        for enemy in enemies(world, fighter)
    )
    return "" if in_reach else words.NO_DANGER
