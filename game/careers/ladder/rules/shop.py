"""Buying gear between fights."""

from dataclasses import replace
from functools import lru_cache

from game.careers.ladder import words
from game.careers.ladder.components import Character, Player, character_of, name_of_player, pay
from game.careers.ladder.events import Bought
from game.careers.ladder.ruleset import LadderWorld, Ruleset
from game.engine.body import ARMS
from game.engine.questions import END, Choice, Option, Pick, Rule, choose
from game.engine.world import Entity
from game.modes.ott.tables import Protection

SHOP, MAKE_ROOM = "shop", "make_room"


def price_of(rules: Ruleset, item: str) -> int:
    """§2.1 As written, or §2.3 under Fair prices. §2.4 Styles make weapons equals."""
    if rules.fair_prices and item in rules.ott.styles:
        item = rules.ott.fight.usual_weapon
    gear = rules.ott.gear(item)
    return rules.fair_prices.price_of(item, gear) if rules.fair_prices else gear.cost


def _is_worn(rules: Ruleset, item: str) -> bool:
    gear = rules.ott.gear(item)
    return isinstance(gear, Protection) and gear.worn


def must_give_up(rules: Ruleset, character: Character, item: str) -> tuple[str, ...]:
    """§2.2 The character must part with one of these to have the item."""
    if _is_worn(rules, item):
        return character.worn
    if rules.ott.hands([item]) > 1:
        return character.held[:1]
    weapons = tuple(held for held in character.held if held in rules.ott.weapons)
    if weapons and item in rules.ott.weapons and not rules.with_two_weapons:
        return weapons
    return character.held if rules.ott.hands(character.held) == len(ARMS) else ()


def equipped(rules: Ruleset, character: Character, item: str, instead_of: str | None) -> Character:
    """§2.2 What makes way for a purchase is lost."""
    if _is_worn(rules, item):
        return replace(character, worn=(item,))
    if rules.ott.hands([item]) > 1:
        return replace(character, held=(item,))
    held = list(character.held)
    if instead_of:
        held[held.index(instead_of)] = item
        return replace(character, held=tuple(held))
    return replace(character, held=(*held, item))


def shop(world: LadderWorld, player: Entity) -> Rule[bool]:
    """§2.1 One purchase. Gives whether the player has finished."""
    rules, about, character = world.rules, world[Player][player], character_of(world, player)
    name = name_of_player(world, player)
    options, barred = _wares(rules, character, about.gold)
    if not options or not rules.with_builds_and_gear:
        return True
    prompt, leave = words.TO_SPEND.format(name=name, gold=about.gold), Option(END, END, words.LEAVE)
    pick: Pick = yield Choice(about.seat, player, SHOP, prompt, (*options, leave), barred)
    if pick.id == END:
        return True
    item, given_up = pick.id.removeprefix("buy:"), None
    if must_give_up(rules, character, item):
        given_up = yield from _make_room(world, player, item)
        if given_up is None:
            return False
    world.put(about.character, equipped(rules, character, item, given_up))
    pay(world, player, -price_of(rules, item))
    world.emit(Bought(player, name, rules.ott.gear(item).name, price_of(rules, item)))
    return False


def _make_room(world: LadderWorld, player: Entity, item: str) -> Rule[str | None]:
    """§2.2 Gives what the player gives up, or None if they think better of it."""
    gear, character = world.rules.ott.gear, character_of(world, player)
    among: dict[Option, str | None] = {}
    for owned in must_give_up(world.rules, character, item):
        lost = character.held if world.rules.ott.hands([item]) > 1 else (owned,)
        label = words.GIVE_UP.format(" and the ".join([gear(ware).name.lower() for ware in lost]))
        if owned != item:
            among[Option(f"{owned}:{item}", MAKE_ROOM, label)] = owned
    among[Option(END, END, words.KEEP)] = None
    prompt = words.WHAT_MAKES_WAY.format(gear(item).name.lower())
    return choose(world[Player][player].seat, player, MAKE_ROOM, prompt, among)


@lru_cache(maxsize=64)
def _wares(
    rules: Ruleset, character: Character, gold: int
) -> tuple[tuple[Option, ...], tuple[Option, ...]]:
    """What can be bought, and what cannot. A bot that looks ahead asks many times over."""
    items = *rules.ott.weapons, *rules.ott.protection
    wares = [_ware(rules, character, gold, item) for item in items]
    return (
        tuple(ware for ware in wares if not ware.refusal),
        tuple(ware for ware in wares if ware.refusal),
    )


def _ware(rules: Ruleset, character: Character, gold: int, item: str) -> Option:
    price, refusal = price_of(rules, item), ""
    if set(must_give_up(rules, character, item)) == {item}:
        refusal = words.OWNED_ALREADY
    elif price > gold:
        refusal = words.TOO_DEAR.format(price=price, gold=gold)
    return Option(f"buy:{item}", "buy", rules.ott.gear(item).name, refusal=refusal)
