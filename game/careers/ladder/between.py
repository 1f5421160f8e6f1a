"""Between fights: a new life for the dead, and the shop."""

from dataclasses import replace

from game.careers.chronicle import fresh_name
from game.careers.ladder.state import (
    Character,
    LadderWorld,
    Player,
    character_of,
    name_of_player,
    pay,
)
from game.careers.ladder.tables import HOUSE_RULES
from game.engine.body import ARMS, Name
from game.engine.events import Announced
from game.engine.questions import END, Choice, Option, Pick, Rule, choose
from game.engine.world import Entity
from game.modes.ott.tables import Protection

REVIVE, BUILD, SHOP, MAKE_ROOM = "revive", "build", "shop", "make_room"


def revive(world: LadderWorld, player: Entity) -> Rule[None]:
    book, purse, name = world.rules, world[Player][player], name_of_player(world, player)
    dead, fee = character_of(world, player), min(purse.gold, world.rules.ladder.gold.new_life)
    heir = fresh_name(book.ladder.names, {each.text for each in world[Name].values()})
    among = {
        Option("bring_back", REVIVE, f"Bring {name} back"): False,
        Option("replace", REVIVE, f"Replace with {heir}"): True,
    }
    prompt = f"{name} is dead. A new life costs {fee} gold."
    replacing = yield from choose(purse.seat, player, REVIVE, prompt, among)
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


def price_of(world: LadderWorld, item: str) -> int:
    book, gear = world.rules, world.rules.ott.gear(item)
    if "fair_prices" in book.setup.house_rules:
        return book.tables[HOUSE_RULES].fair_prices.price_of(item, gear)
    return gear.cost


def is_worn(world: LadderWorld, item: str) -> bool:
    gear = world.rules.ott.gear(item)
    return isinstance(gear, Protection) and gear.worn


def must_give_up(world: LadderWorld, character: Character, item: str) -> tuple[str, ...]:
    """The character must part with one of these to have the item."""
    book = world.rules
    if is_worn(world, item):
        return character.worn
    weapons = tuple(each for each in character.held if each in book.ott.weapons)
    if weapons and item in book.ott.weapons and "two_weapons" in book.setup.switched_off:
        return weapons
    return character.held if len(character.held) == len(ARMS) else ()


def equipped(
    world: LadderWorld, character: Character, item: str, instead_of: str | None
) -> Character:
    if is_worn(world, item):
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
    wares = [_ware(world, player, item) for item in (*book.ott.weapons, *book.ott.protection)]
    options = tuple(ware for ware in wares if not ware.refusal)
    if not options or "builds_and_gear" in book.setup.switched_off:
        return True
    prompt = f"{name} has {purse.gold} gold to spend."
    barred = tuple(ware for ware in wares if ware.refusal)
    done = Option(END, END, "Leave the shop")
    pick: Pick = yield Choice(purse.seat, player, SHOP, prompt, (*options, done), barred)
    if pick.id == END:
        return True
    item, given_up = pick.id.removeprefix("buy:"), None
    bought = book.ott.gear(item).name.lower()
    if in_the_way := must_give_up(world, character, item):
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
    world.put(purse.character, equipped(world, character, item, given_up))
    pay(world, player, -price_of(world, item))
    world.emit(Announced(player, f"{name} buys the {bought} for {price_of(world, item)} gold."))
    return False


def _ware(world: LadderWorld, player: Entity, item: str) -> Option:
    price, gold = price_of(world, item), world[Player][player].gold
    refusal = ""
    if set(must_give_up(world, character_of(world, player), item)) == {item}:
        refusal = "That would only replace its twin."
    elif price > gold:
        refusal = f"It costs {price} gold, and there is {gold} in the purse."
    return Option(f"buy:{item}", "buy", world.rules.ott.gear(item).name, refusal=refusal)
