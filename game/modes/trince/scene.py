"""What the window shows of the arena in play."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from game.engine.body import name_of, place
from game.engine.events import counted
from game.engine.point import Point
from game.engine.rules import Result, Round
from game.engine.scene import Figure, Litter, Scene, Stat
from game.engine.stored import stored
from game.engine.world import FIGHT, Entity
from game.modes.common.scenes import names
from game.modes.trince import figures, grid, words
from game.modes.trince.arena import (
    arena_for_seat,
    arena_of,
    floor,
    hazards,
    is_empty,
    loose_items,
    monsters,
    run_of,
    score_of,
    warrior_of,
)
from game.modes.trince.components import (
    Belongings,
    Creature,
    ItemState,
    Phase,
    Profile,
    Run,
    Score,
    Turn,
)
from game.modes.trince.rows import Weather
from game.modes.trince.rules import pace, turn
from game.modes.trince.rules.effects import weather
from game.modes.trince.rules.ending import gold_in_hand
from game.modes.trince.rules.floor.walking import squares_left
from game.modes.trince.rules.gear import items
from game.modes.trince.rules.reach import threatened
from game.modes.trince.rules.rivals import releases
from game.modes.trince.rules.run import champions, crowd
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.showing import boons, gates, rank, scenery, story, tells, trophies
from game.modes.trince.showing.boons import BoonShown, BoonsShown
from game.modes.trince.showing.gates import GatesShown
from game.modes.trince.showing.rank import RankShown
from game.modes.trince.showing.scenery import SceneryShown
from game.modes.trince.showing.story import StoryShown
from game.modes.trince.showing.tells import TellsShown
from game.modes.trince.showing.trophies import TrophiesShown
from game.modes.trince.spectacle.scenery.components import InPit


class Patch(NamedTuple):
    """A hazard that everybody can see."""

    name: str
    help: str
    art: str
    squares: tuple[Point, ...]


class Slot(NamedTuple):
    """A stack of items or a spell. The ids of its options start with `key`."""

    key: str
    name: str
    help: str
    art: str
    number: int  # uses, or the power that it takes


class Meter(NamedTuple):
    excited: int
    bored: int
    percent: int
    least: int
    most: int
    gold: int
    purse: int


class Offer(NamedTuple):
    name: str
    help: str
    art: str | None
    price: int
    gold: int


@stored("trince.TrinceScene", kw_only=True)
class TrinceScene(Scene):
    warrior: Entity
    phase: Phase
    released: int
    cleared: int
    schedule: tuple[tuple[int | str, ...], ...]  # monsters' levels or names
    next_release: Stat
    meter: Meter
    weather: tuple[Weather, ...]
    patches: tuple[Patch, ...]
    inventory: tuple[Slot, ...]
    spells: tuple[Slot, ...]
    reach: Mapping[Entity, tuple[Point, ...]]  # the squares that each monster could strike
    squares_left: int
    attacks_left: int
    power_left: int
    offer: Offer | None
    seats_in_play: tuple[int, ...]
    bosses: tuple[Entity, ...] = ()
    endless: bool = True  # whether a victor may fight on
    tells: TellsShown | None = None
    scenery: SceneryShown | None = None
    trophies: TrophiesShown | None = None
    gates: GatesShown | None = None
    boons: BoonsShown | None = None
    rank: RankShown | None = None
    story: StoryShown | None = None
    knacks: tuple[BoonShown, ...] = ()


def draw(world: TrinceWorld) -> TrinceScene:
    rules, run, arena, warrior = world.rules, run_of(world), arena_of(world), warrior_of(world)
    score, phase = score_of(world), world.fact(Turn).phase
    present = [
        who
        for who, creature in world[Creature].items()
        if creature.arena == arena and who not in world[InPit]
    ]
    spells = {spell_id: rules.spells[spell_id] for spell_id in world[Profile][warrior].spells}
    acting, told = phase == "warrior", tells.show(world)
    return TrinceScene(
        title="Trince’s Arena",
        status=_status(world),
        ground=floor(world).ground,
        names=names(world),
        figures=_line_up(world) or tuple(figures.figure(world, who) for who in present),
        active=None if run.over else warrior,
        warning=_warning(world),
        litter=(*(_litter(world, item) for item in loose_items(world)), *trophies.litter(world)),
        remains=trophies.remains(world),
        fixtures=scenery.fixtures(world),
        warrior=warrior,
        phase=phase,
        released=run.released,
        cleared=run.cleared,
        schedule=tuple(tuple(_shown(world, entry) for entry in wave) for wave in rules.releases),
        next_release=_next_release(world),
        meter=Meter(
            score.excited,
            score.bored,
            crowd.percent(world, arena),
            rules.crowd.least_percent,
            rules.crowd.most_percent,
            score.gold,
            crowd.purse(world, arena),
        ),
        weather=tuple(filter(None, (rules.effects[effect].weather for effect in weather(world)))),
        patches=tuple(
            Patch(row.name, row.help, row.art, laid.squares)
            for laid in hazards(world).values()
            if not (row := rules.hazards[laid.hazard]).hidden
        ),
        inventory=_inventory(world),
        spells=tuple(
            Slot(f"cast:{spell_id}", spell.name, spell.help, spell.art, spell.power)
            for spell_id, spell in spells.items()
        ),
        badges={who: figures.badges(world, who) for who in present},
        reach=_reach(world, told),
        squares_left=squares_left(world) if acting else 0,
        attacks_left=turn.attacks_left(world) if acting else 0,
        power_left=turn.power_left(world) if acting else 0,
        offer=_offer(world),
        seats_in_play=tuple(other.seat for other in world[Run].values() if not other.over),
        bosses=tuple(who for who in monsters(world) if figures.is_boss(world, who)),
        endless=not rules.setup.scenario,
        tells=told,
        scenery=scenery.show(world),
        trophies=trophies.show(world),
        gates=gates.show(world),
        boons=boons.show(world),
        rank=rank.show(world),
        story=story.show(world),
        knacks=boons.knacks(world),
    )


def record(world: TrinceWorld, seat: int) -> tuple[Stat, ...]:
    """What a player has achieved, for the screen of results."""
    arena = arena_for_seat(world, seat)
    run = world[Run][arena]
    score, rules, bought = world[Score][arena], world.rules, world[Belongings][arena].bought
    sums = f"{score.gold} gold from kills, at {crowd.percent(world, arena)}%."
    return (
        Stat("Releases", str(run.cleared), f"Cleared in {counted(run.turn, 'turn')}."),
        Stat("Kills", str(score.kills)),
        Stat("Purse", str(crowd.purse(world, arena)), sums),
        Stat(
            "Fame", str(crowd.fame(world, arena)), f"{score.excited} excited, {score.bored} bored."
        ),
        Stat("Bought", rules.effects[rules.guild[bought].effect].name if bought else "Nothing"),
    )


def _line_up(world: TrinceWorld) -> tuple[Figure, ...]:
    """Before the first turn and after the last, the warriors of all the arenas stand in a row."""
    runs = world[Run].values()
    if len(runs) == 1 or (world.fact(Round).number and FIGHT not in world[Result]):
        return ()
    return tuple(
        replace(
            figures.figure(world, run.warrior),
            at=Point((2 * run.seat + 1 - len(runs)) * grid.INCHES, floor(world).start.y),
            posture="standing",
        )
        for run in runs
    )


def _reach(world: TrinceWorld, told: TellsShown | None) -> dict[Entity, tuple[Point, ...]]:
    if told is None:
        return {monster: tuple(sorted(threatened(world, monster))) for monster in monsters(world)}
    squares: dict[Entity, set[Point]] = {monster: set() for monster in monsters(world)}
    for threat in told.threats:
        squares.get(threat.source, set()).update(threat.squares)
    return {monster: tuple(sorted(reach)) for monster, reach in squares.items()}


def _status(world: TrinceWorld) -> str:
    run, goal = run_of(world), len(world.rules.releases)
    release = f"Release {run.released}" + (f" of {goal}" if run.released <= goal else "")
    return f"Turn {max(1, run.turn)}  ·  {release if run.released else 'The gates are shut'}"


def _warning(world: TrinceWorld) -> str:
    if crowd.is_restless(world):
        return "The crowd is restless: it sends monsters in place of gifts"
    return "The crowd is bored: attack, or lose its favour" if crowd.is_impatient(world) else ""


def _shown(world: TrinceWorld, entry: int | str) -> int | str:
    return world.rules.monsters[entry].name if isinstance(entry, str) else entry


def _next_release(world: TrinceWorld) -> Stat:
    rules, number = world.rules, run_of(world).released + 1
    if rules.gates and number - 1 == len(rules.releases) > run_of(world).cleared:
        return Stat("Victory", "Clear the arena", "This is the last release on the chart.")
    if rules.gates and (number <= len(rules.releases) or not rules.setup.scenario):
        who = words.A_CHAMPION if champions.for_release(rules, number) else words.GATE_PICKED
        return Stat(f"Release {number}", who, "After a quiet turn, you see what each gate holds.")
    if wave := releases.scheduled(rules, number):
        who = words.release([_shown(world, entry) for entry in wave])
    elif rules.setup.scenario:
        return Stat("Victory", "Clear the arena", "No more monsters are to be released.")
    else:
        who = f"{counted(releases.endless_total(rules, number), 'level')} in all"
    if pace.releases_unrolled(world):
        when = "At the end of this turn" if pace.ahead(world).quiet else "After a quiet turn"
        return Stat(f"Release {number}", who, f"{when}, it comes with no roll.")
    when = "At the end of each turn" if is_empty(world) else "Once the arena is empty"
    return Stat(f"Release {number}", who, f"{when}, it comes on {rules.arena.release_on}+.")


def _litter(world: TrinceWorld, item: Entity) -> Litter:
    gift = items.gift_of(world, item)
    return Litter(item, name_of(world, item), place(world, item), gift.art, gift.help)


def _inventory(world: TrinceWorld) -> tuple[Slot, ...]:
    stacks = items.inventory(world)
    return tuple(
        Slot(f"use:{item_id}", gift.name, gift.help, gift.art, uses)
        for item_id, gift in world.rules.items.items()
        if (uses := sum(world[ItemState][item].uses for item in stacks.get(item_id, ())))
    )


def _offer(world: TrinceWorld) -> Offer | None:
    arena = arena_of(world)
    offered = world[Belongings][arena].offered
    if offered is None or run_of(world).over:
        return None
    ware = world.rules.guild[offered]
    effect = world.rules.effects[ware.effect]
    return Offer(effect.name, effect.help, effect.art, ware.price, gold_in_hand(world, arena))
