"""Setting out the rack, and taking things from it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from game.careers.series import words
from game.careers.series.components import Contender, Draft, Lot
from game.careers.series.events import Drafted, RackSet, Spoiled
from game.careers.series.rules.bouts import arena_of, spec_of, title_of
from game.careers.series.rules.ending import entrants
from game.careers.series.ruleset import Ruleset, SeriesWorld
from game.engine.body import name_of
from game.engine.dice import Rng
from game.engine.questions import Option, Rule, choose
from game.engine.rules import Round
from game.engine.world import FIGHT, Entity

T = TypeVar("T")

DRAFT, TAKE, SPOIL = "draft", "take", "spoil"


def picks_each(rules: Ruleset, players: int) -> int:
    """§2.3"""
    return min(rules.armoury.picks, rules.series.most_picks // players)


def set_out_rack(world: SeriesWorld) -> None:
    """§2.1 One weapon for each player, and other things. §2.2 The last-placed picks first."""
    rules, number, scores = world.rules, world.fact(Round).number, world[Contender]
    rng, armoury, players = Rng.of("rack", rules.setup.seed, number), rules.armoury, entrants(world)
    order = _drawn(players, len(players), rng)
    order.sort(key=lambda contender: (scores[contender].wins, scores[contender].felled))
    # Told first, so that the standings show everyone with the gear that they have just used.
    world.emit(RackSet(FIGHT, title_of(world), arena_of(world).name, order[0]))
    for contender, about in scores.items():
        world.put(contender, replace(about, drafted=()))
    turns = tuple(order) * picks_each(rules, len(order))
    others = len(turns) + rules.series.spare - len(order)
    world.strip_all(Lot)
    for stock, count in (
        (armoury.weapons, len(order)),
        (armoury.others or armoury.weapons, others),
    ):
        for thing in sorted(_drawn(stock, count, rng), key=stock.index):
            world.spawn(Lot(thing))
    world.put(FIGHT, Draft(number, tuple(order), turns))


def _drawn(stock: Sequence[T], count: int, rng: Rng) -> list[T]:
    """When the stock runs out, it is made up again."""
    drawn: list[T] = []
    left: list[T] = []
    for _ in range(count):
        left = left or list(stock)
        drawn.append(left.pop(rng.below(len(left))))
    return drawn


def on_the_rack(world: SeriesWorld) -> dict[Entity, str]:
    """§2.3"""
    return {lot: about.thing for lot, about in world[Lot].items() if about.taken_by is None}


def can_carry(world: SeriesWorld, contender: Entity, thing: str) -> bool:
    """§2.4"""
    return world.rules.armoury.can_carry(spec_of(world, contender, thing))


def is_armed(world: SeriesWorld, contender: Entity) -> bool:
    """§2.5"""
    return any(map(world.rules.armoury.is_weapon, spec_of(world, contender).ids))


def pick(world: SeriesWorld) -> Rule[None]:
    """§2.3 One thing. §2.4 What cannot be carried may still be taken, and is lost to everyone."""
    draft, armoury = world.fact(Draft), world.rules.armoury
    contender, later = draft.turns[0], draft.turns[1:]
    about, among = world[Contender][contender], dict[Option, Entity]()
    for lot, thing in on_the_rack(world).items():
        verb = TAKE if can_carry(world, contender, thing) else SPOIL
        among[Option(f"{verb}:{lot}", verb, armoury.name(thing), item=lot)] = lot
    prompt = (words.PICK if contender in later else words.LAST_PICK).format(
        name=name_of(world, contender)
    )
    lot = yield from choose(about.seat, contender, DRAFT, prompt, among)
    thing = world[Lot][lot].thing
    if kept := can_carry(world, contender, thing):
        world.put(contender, replace(about, drafted=(*about.drafted, thing)))
    world.put(lot, Lot(thing, contender, spoiled=not kept))
    world.put(FIGHT, replace(draft, turns=later))
    world.emit((Drafted if kept else Spoiled)(contender, armoury.name(thing)))
