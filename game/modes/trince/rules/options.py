"""What the warrior may do next, and why not the rest."""

from collections.abc import Iterable, Iterator

from game.engine.body import name_of, place
from game.engine.events import counted
from game.engine.questions import END, Choice, Option
from game.engine.world import Entity
from game.modes.trince import grid, words
from game.modes.trince.arena import (
    cover,
    is_empty,
    loose_items,
    monsters,
    run_of,
    warrior_of,
)
from game.modes.trince.components import Profile, Turn
from game.modes.trince.rows import Action
from game.modes.trince.rules import turn, using
from game.modes.trince.rules.attack import Style
from game.modes.trince.rules.floor import scenery
from game.modes.trince.rules.floor.shoves import why_no_shove
from game.modes.trince.rules.floor.walking import Walks, why_no_move
from game.modes.trince.rules.gear import items, weapons
from game.modes.trince.rules.reach import reaches
from game.modes.trince.rules.run import spending
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.footwork import words as footwork_words
from game.modes.trince.spectacle.scenery import words as scenery_words
from game.modes.trince.spectacle.trophies import words as trophy_words

TURN = "turn"
RETIRE = "retire"
CALL = "call"
SHOVE, THROW, PULL, TAKE = "shove", "throw", "pull", "take"
_STYLES = tuple(Style)


def turn_choice(world: TrinceWorld) -> Choice:
    """§1.3"""
    warrior, walks, empty = warrior_of(world), Walks(world), is_empty(world)
    options = [
        *_attacks(world, walks),
        *_fetches(world, walks),
        *(_levers(world, walks) if world.rules.scenery else ()),
        *(_fallen_weapons(world, walks) if world.rules.trophies else ()),
        *_items(world),
        *_spells(world),
        *_shows(world),
        *spending.call_options(world),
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
        walks if walks.leads_anywhere else None,
    )


def entry_of(option: Option) -> str:
    """§4.2, §7.2, §8.4 The item, spell or show that an option names."""
    return option.id.split(":")[1]


def _approach(walks: Walks, thing: Entity, at: grid.Square, label: str) -> Iterator[Option]:
    if walks.can_close_on(at):
        walks.lead(f"approach:{thing}", Walks.toward, at)
        yield Option(f"approach:{thing}", "approach", label, thing)


def _attacks(world: TrinceWorld, walks: Walks) -> Iterator[Option]:
    """§1.3, §12.2, §14.5"""
    spent, weapon = turn.why_no_attack(world), weapons.held(world)
    within_a_walk = [*filter(walks.can_get_to, walks.grid.squares)] if weapon else []
    for monster in monsters(world):
        at, name = place(world, monster), name_of(world, monster)
        beside = walks.grid.neighbours(at) if walks.can_get_beside(at) else ()
        armed = stands(world, within_a_walk, at, weapon) if weapon else beside
        for style in _STYLES:
            squares = beside if style is Style.DISARM else armed
            why = spent or ("" if squares else words.OUT_OF_REACH.format(name))
            if style is Style.DISARM and not why:
                why = turn.why_no_disarm(world, monster)
            option = turn.attack_option(style, monster, name, why)
            if squares:
                walks.lead(option.id, Walks.to_any, squares)
            yield option
        if world.rules.footwork:
            yield shove_option(world, monster)
        if weapon:
            label = trophy_words.THROW.format(weapon=name_of(world, weapon).lower(), monster=name)
            yield Option(f"{THROW}:{monster}", THROW, label, monster, refusal=spent)
        if (spent or not armed) and grid.apart(walks.start, at) > 1:
            yield from _approach(walks, monster, at, words.CLOSE_ON.format(name))


def shove_option(world: TrinceWorld, monster: Entity) -> Option:
    """§12.2"""
    why = turn.why_no_attack(world) or why_no_shove(world, monster)
    label = footwork_words.SHOVE.format(name_of(world, monster))
    return Option(f"{SHOVE}:{monster}", SHOVE, label, monster, refusal=why)


def stands(
    world: TrinceWorld, among: Iterable[grid.Square], target: grid.Square, weapon: Entity
) -> list[grid.Square]:
    """§14.4 Those of the squares from which the held weapon could strike."""
    reach, others = weapons.row_of(world, weapon).reach, cover(world, warrior_of(world))
    return [at for at in among if reaches(world, at, target, reach, others)]


def _fetches(world: TrinceWorld, walks: Walks) -> Iterator[Option]:
    for item in loose_items(world):
        at, name = place(world, item), name_of(world, item).lower()
        fetch, label = f"fetch:{item}", words.TAKE.format(name)
        if walks.can_get_to(at) and at != walks.start:
            walks.lead(fetch, Walks.to, at)
            yield Option(fetch, "fetch", label, item)
        else:
            yield Option(fetch, "fetch", label, item, refusal=_too_far(world, walks, name))
            yield from _approach(walks, item, at, words.HEAD_FOR.format(name))


def _too_far(world: TrinceWorld, walks: Walks, name: str) -> str:
    return words.ITEM_OUT_OF_REACH.format(name) if walks.left else why_no_move(world)


def _fallen_weapons(world: TrinceWorld, walks: Walks) -> Iterator[Option]:
    """§14.4"""
    label = trophy_words.SWAP if weapons.held(world) else trophy_words.TAKE
    for weapon in weapons.lying(world):
        at, name = place(world, weapon), name_of(world, weapon).lower()
        why = "" if walks.can_get_to(at) else _too_far(world, walks, name)
        if not why:
            walks.lead(f"{TAKE}:{weapon}", Walks.to, at)
        yield Option(f"{TAKE}:{weapon}", TAKE, label.format(name), weapon, refusal=why, point=at)


def _levers(world: TrinceWorld, walks: Walks) -> Iterator[Option]:
    """§13.5"""
    for lever, _, at in scenery.pieces_working_as(world, "lever"):
        why = ""
        if wait := scenery.lever_wait(world):
            why = scenery_words.WINDING.format(counted(wait, "turn"))
        elif scenery.under_portcullis(world).keys().isdisjoint(monsters(world)):
            why = scenery_words.NOBODY_UNDER
        elif walks.can_get_beside(at):
            walks.lead(f"{PULL}:{lever}", Walks.beside, at)
        else:
            why = scenery_words.LEVER_OUT_OF_REACH
        yield Option(f"{PULL}:{lever}", PULL, scenery_words.PULL, lever, refusal=why, point=at)


def _retreat(world: TrinceWorld, walks: Walks) -> Iterator[Option]:
    threats = tuple([place(world, monster) for monster in monsters(world)])
    if walks.left and walks.can_back_away(threats):
        walks.lead("retreat", Walks.away_from, threats)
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
        yield option._replace(refusal=refusal) if refusal else option
        return
    for target in targets:
        label = words.AIMED_AT.format(option.label, name_of(world, target))
        refusal = using.why_not_at(world, warrior_of(world), action, target)
        yield Option(f"{option.id}:{target}", option.verb, label, target, option.item, refusal)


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
