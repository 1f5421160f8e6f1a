"""What the warrior may do next, and why not the rest."""

from collections.abc import Iterator

from game.engine.body import name_of, place
from game.engine.questions import END, Choice, Option
from game.engine.world import Entity
from game.modes.trince import grid, words
from game.modes.trince.arena import floor, is_empty, loose_items, monsters, run_of, warrior_of
from game.modes.trince.components import Profile, Turn
from game.modes.trince.grid import Route
from game.modes.trince.rows import Action
from game.modes.trince.rules import items, turn, using
from game.modes.trince.rules.attack import Style
from game.modes.trince.rules.walking import Walks, why_no_move
from game.modes.trince.ruleset import TrinceWorld

TURN = "turn"
RETIRE = "retire"
CALL = "call"


def turn_choice(world: TrinceWorld) -> Choice:
    """§1.3"""
    warrior, walks, empty = warrior_of(world), Walks(world), is_empty(world)
    options = [
        *_attacks(world, walks),
        *_fetches(world, walks),
        *_items(world),
        *_spells(world),
        *_shows(world),
        *(_between_waves(world) if empty else _retreat(world, walks)),
        Option(END, END, words.WAIT if empty else words.END_TURN),
    ]
    return Choice(
        run_of(world).seat,
        warrior,
        TURN,
        words.QUIET if empty else words.YOUR_TURN.format(name_of(world, warrior)),
        tuple([option for option in options if not option.refusal]),
        tuple([option for option in options if option.refusal]),
        walks if len(walks.ways) > 1 else None,
    )


def entry_of(option: Option) -> str:
    """§4.2, §7.2, §8.4 The item, spell or show that an option names."""
    return option.id.split(":")[1]


def _approach(walks: Walks, thing: Entity, at: grid.Square, label: str) -> Iterator[Option]:
    if (route := walks.toward(at)).steps:
        walks.lead(f"approach:{thing}", route)
        yield Option(f"approach:{thing}", "approach", label, thing)


def _attacks(world: TrinceWorld, walks: Walks) -> Iterator[Option]:
    spent = turn.why_no_attack(world)
    for monster in monsters(world):
        at, name = place(world, monster), name_of(world, monster)
        route = walks.beside(at)
        refusal = spent or ("" if route else words.OUT_OF_REACH.format(name))
        for style in Style:
            why = refusal or (turn.why_no_disarm(world, monster) if style is Style.DISARM else "")
            option = turn.attack_option(world, style, monster)._replace(refusal=why)
            if route:
                walks.lead(option.id, route)
            yield option
        if refusal and grid.apart(walks.start, at) > 1:
            yield from _approach(walks, monster, at, words.CLOSE_ON.format(name))


def _fetches(world: TrinceWorld, walks: Walks) -> Iterator[Option]:
    for item in loose_items(world):
        at, name = place(world, item), name_of(world, item).lower()
        option = Option(f"fetch:{item}", "fetch", words.TAKE.format(name), item)
        if at in walks.ways and at != walks.start:
            walks.lead(option.id, walks.ways[at])
            yield option
        else:
            far = words.ITEM_OUT_OF_REACH.format(name) if walks.left else why_no_move(world)
            yield option._replace(refusal=far)
            yield from _approach(walks, item, at, words.HEAD_FOR.format(name))


def _retreat(world: TrinceWorld, walks: Walks) -> Iterator[Option]:
    room = floor(world).room_from(tuple([place(world, monster) for monster in monsters(world)]))

    def merit(route: Route) -> tuple[int, ...]:
        return not route.is_dangerous, room[route.path[-1]], -route.cost

    if (route := max(walks.ways.values(), key=merit)).steps:
        walks.lead("retreat", route)
        yield Option("retreat", "retreat", words.RETREAT)


def _between_waves(world: TrinceWorld) -> Iterator[Option]:
    """§1.9, §10.2"""
    if world.rules.restless_crowd:
        yield Option(CALL, CALL, words.CALL)
    yield Option(RETIRE, RETIRE, words.RETIRE)


def _aimed(world: TrinceWorld, option: Option, action: Action, refusal: str) -> Iterator[Option]:
    refusal = refusal or turn.why_not(world, action)
    targets = [] if action.aim == "self" else monsters(world)
    if action.aim != "self" and not targets:
        refusal = refusal or words.NO_TARGET
    if refusal or not targets:
        yield option._replace(refusal=refusal)
        return
    for target in targets:
        yield option._replace(
            id=f"{option.id}:{target}",
            label=words.AIMED_AT.format(option.label, name_of(world, target)),
            target=target,
            refusal=using.why_not_at(world, warrior_of(world), action, target),
        )


def _items(world: TrinceWorld) -> Iterator[Option]:
    """§7.2"""
    for item_id, stack in items.inventory(world).items():
        gift = world.rules.items[item_id]
        used = gift.takes == "nothing" and world.fact(Turn).item_used
        option = Option(f"use:{item_id}", "use", gift.name, item=stack[0])
        yield from _aimed(world, option, gift, words.ONE_ITEM if used else "")


def _spells(world: TrinceWorld) -> Iterator[Option]:
    """§4.2"""
    for spell_id in dict.fromkeys(world[Profile][warrior_of(world)].spells):
        spell, power, refusal = world.rules.spells[spell_id], turn.power_left(world), ""
        if spell_id in world.fact(Turn).spells:
            refusal = words.ONE_CAST
        elif spell.power > power:
            refusal = words.NO_POWER.format(cost=spell.power, left=power)
        yield from _aimed(world, Option(f"cast:{spell_id}", "cast", spell.name), spell, refusal)


def _shows(world: TrinceWorld) -> Iterator[Option]:
    """§8.4"""
    refusal = words.ONE_SHOW if world.fact(Turn).shown_off else ""
    for show_id, show in world.rules.shows.items():
        yield from _aimed(world, Option(f"show:{show_id}", "show", show.name), show, refusal)
