"""Between fights: a new life for the dead, and the shop."""

from dataclasses import dataclass, replace
from functools import lru_cache

from game.careers.ladder.components import (
    Character,
    LadderWorld,
    Player,
    Ruleset,
    character_of,
    name_of_character,
    name_of_player,
    pay,
)
from game.careers.ladder.tables import HOUSE_RULES
from game.careers.stories import fresh_name
from game.engine.body import ARMS, Name
from game.engine.events import Announced
from game.engine.questions import END, Choice, Illegal, Option, Pick, Rule, choose
from game.engine.world import Entity
from game.modes.ott.tables import Protection

REVIVE, BUILD, SHOP, MAKE_ROOM = "revive", "build", "shop", "make_room"
BRING_BACK, REPLACE = "bring_back", "replace"
LONGEST_NAME = 24

_NAMED = f"{REPLACE}:"


def replacement(name: str) -> Pick:
    return Pick(_NAMED + " ".join(name.split()))


@dataclass(frozen=True, slots=True, kw_only=True)
class Reviving(Choice):
    """Besides its options, it takes a `replacement` with a name of the player's choosing."""

    heir: str  # the name of a replacement who is given none
    taken: frozenset[str]  # by the other players and their characters

    def check(self, pick: Pick) -> None:
        if not pick.id.startswith(_NAMED):
            Choice.check(self, pick)
        elif reason := self.why_not_called(pick.id.removeprefix(_NAMED)):
            raise Illegal(reason)

    def why_not_called(self, name: str) -> str:
        if not (name.strip() and name.isprintable() and len(name) <= LONGEST_NAME):
            return f"A name has 1 to {LONGEST_NAME} letters."
        return f"There is already a {name} in the ladder." if name in self.taken else ""


def revive(world: LadderWorld, player: Entity) -> Rule[None]:
    book, purse, name = world.rules, world[Player][player], name_of_character(world, player)
    dead, fee = character_of(world, player), min(purse.gold, world.rules.ladder.gold.new_life)
    heir = fresh_name(world, book.ladder.names)
    options = (
        Option(BRING_BACK, REVIVE, f"Bring {name} back"),
        Option(REPLACE, REVIVE, f"Replace with {heir}"),
    )
    taken = frozenset(
        naming(world, rival)
        for rival in world[Player]
        if rival != player
        for naming in (name_of_player, name_of_character)
    )
    prompt = f"{name} is dead. A new life costs {fee} gold."
    pick: Pick = yield Reviving(purse.seat, player, REVIVE, prompt, options, heir=heir, taken=taken)
    replacing = pick.id != BRING_BACK
    if pick.id.startswith(_NAMED):
        heir = pick.id.removeprefix(_NAMED)
    fresh = replace(dead, held=(book.ott.fight.usual_weapon,), alive=True)
    if replacing:
        builds = {Option(each, BUILD, row.name): each for each, row in book.ott.builds.items()}
        build = dead.build
        if "builds_and_gear" not in book.setup.switched_off:
            build = yield from choose(purse.seat, player, BUILD, f"How is {heir} built?", builds)
        look = replace(dead.look, skin=dead.look.skin + 2, face=dead.look.face + 3)
        character = world.spawn(Name(heir), replace(fresh, look=look, build=build))
        world.change(player, Player, character=character)
    else:
        world.put(purse.character, fresh)
    pay(world, player, -fee)
    words = f"{heir} takes {name}’s place" if replacing else f"{name} is brought back"
    world.emit(Announced(player, f"{words}, for {fee} gold."))


def price_of(book: Ruleset, item: str) -> int:
    gear = book.ott.gear(item)
    if "fair_prices" in book.setup.house_rules:
        return book.tables[HOUSE_RULES].fair_prices.price_of(item, gear)
    return gear.cost


def is_worn(book: Ruleset, item: str) -> bool:
    gear = book.ott.gear(item)
    return isinstance(gear, Protection) and gear.worn


def must_give_up(book: Ruleset, character: Character, item: str) -> tuple[str, ...]:
    """The character must part with one of these to have the item."""
    if is_worn(book, item):
        return character.worn
    weapons = tuple(each for each in character.held if each in book.ott.weapons)
    if weapons and item in book.ott.weapons and "two_weapons" in book.setup.switched_off:
        return weapons
    return character.held if len(character.held) == len(ARMS) else ()


def equipped(book: Ruleset, character: Character, item: str, instead_of: str | None) -> Character:
    if is_worn(book, item):
        return replace(character, worn=(item,))
    held = list(character.held)
    if instead_of:
        held[held.index(instead_of)] = item
        return replace(character, held=tuple(held))
    return replace(character, held=(*held, item))


def shop(world: LadderWorld, player: Entity) -> Rule[bool]:
    """One purchase. Gives whether the player has finished."""
    book, purse, character = world.rules, world[Player][player], character_of(world, player)
    name = name_of_player(world, player)
    options, barred = _wares(book, character, purse.gold)
    if not options or "builds_and_gear" in book.setup.switched_off:
        return True
    prompt = f"{name} has {purse.gold} gold to spend."
    done = Option(END, END, "Leave the shop")
    pick: Pick = yield Choice(purse.seat, player, SHOP, prompt, (*options, done), barred)
    if pick.id == END:
        return True
    item, given_up = pick.id.removeprefix("buy:"), None
    bought = book.ott.gear(item).name.lower()
    if in_the_way := must_give_up(book, character, item):
        among: dict[Option, str | None] = {
            Option(
                f"{each}:{item}", MAKE_ROOM, f"Give up the {book.ott.gear(each).name.lower()}"
            ): each
            for each in in_the_way
            if each != item
        }
        among[Option(END, END, "Keep what I have")] = None
        prompt = f"What makes way for the {bought}? Nothing is bought back."
        given_up = yield from choose(purse.seat, player, MAKE_ROOM, prompt, among)
        if given_up is None:
            return False
    world.put(purse.character, equipped(book, character, item, given_up))
    pay(world, player, -price_of(book, item))
    world.emit(Announced(player, f"{name} buys the {bought} for {price_of(book, item)} gold."))
    return False


@lru_cache(maxsize=64)
def _wares(
    book: Ruleset, character: Character, gold: int
) -> tuple[tuple[Option, ...], tuple[Option, ...]]:
    """What can be bought, and what cannot. A bot that looks ahead asks many times over."""
    items = *book.ott.weapons, *book.ott.protection
    wares = [_ware(book, character, gold, item) for item in items]
    return (
        tuple(ware for ware in wares if not ware.refusal),
        tuple(ware for ware in wares if ware.refusal),
    )


def _ware(book: Ruleset, character: Character, gold: int, item: str) -> Option:
    price, refusal = price_of(book, item), ""
    if set(must_give_up(book, character, item)) == {item}:
        refusal = "That would only replace its twin."
    elif price > gold:
        refusal = f"It costs {price} gold, and there is {gold} in the purse."
    return Option(f"buy:{item}", "buy", book.ott.gear(item).name, refusal=refusal)
