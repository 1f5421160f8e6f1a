"""The house's own gladiators: who comes, whom they are offered to, and what they buy."""

from collections import Counter

from game.careers.pits.components import (
    Booking,
    Fallen,
    Gladiator,
    Overseer,
    PitsWorld,
    Tasks,
    living,
    overseer,
    points_spent,
    stranger,
    whim,
)
from game.careers.pits.rules import training
from game.engine.body import Name, name_of
from game.engine.events import Announced
from game.engine.rules import Round
from game.engine.world import FIGHT, Entity
from game.modes.warhammer.rules import building


def bring_in(world: PitsWorld, wins: int) -> Entity:
    """A rival who has won so many bouts elsewhere, and spent what they earned."""
    book, earns, styles = world.rules.book, world.rules.pits.experience, list(world.rules.styles)
    style = styles[whim(world, "style", world.spawned).below(len(styles))]
    (name, look), experience = stranger(world), wins * (earns.winning + earns.living)
    points = book.building.points + experience
    about = Gladiator(None, look, building.blank(book), points, experience, wins, style=style)
    rival = world.spawn(Name(name), about)
    spend(world, rival)
    return rival


def appoint_an_overseer(world: PitsWorld) -> None:
    world.put(FIGHT, Overseer(bring_in(world, world.rules.milestones.overseer)))


def spend(world: PitsWorld, rival: Entity) -> None:
    rules, about = world.rules, world[Gladiator][rival]
    book, kit, points = rules.book, about.kit, about.points
    owned = Counter(kit.ids) + Counter(building.stats_bought(book, kit))
    for wish in rules.styles[about.style].buys:
        owned[wish] -= 1
        if owned[wish] >= 0 or not (ware := training.purchase(rules, kit, wish)) or ware.barred:
            continue
        if richer := training.outcomes(book, kit, ware).get(()):
            if ware.price > points or (not about.experience and building.faults(book, richer)):
                break
            kit, points = richer, points - ware.price
    world.change(rival, Gladiator, kit=kit, points=points)


def _untitled(world: PitsWorld) -> list[Entity]:
    return [each for each in living(world, None) if each != overseer(world)]


def may_challenge(world: PitsWorld, gladiator: Entity) -> bool:
    return world[Gladiator][gladiator].wins >= world.rules.milestones.overseer


def offers(world: PitsWorld, gladiator: Entity) -> list[Entity]:
    """The rivals nearest in points spent, from the cheapest up. Equals take turns by the day."""
    mine, day = points_spent(world, gladiator), world.fact(Round).number
    spent = {each: points_spent(world, each) for each in _untitled(world) if each != gladiator}
    if gladiator == overseer(world):
        spent = {each: points for each, points in spent.items() if may_challenge(world, each)}

    def remoteness(rival: Entity) -> tuple[int, int]:
        return abs(spent[rival] - mine), whim(world, "offer", day, rival).seed

    nearest = sorted(spent, key=remoteness)[: world.rules.pits.rivals.offers]
    return sorted(nearest, key=spent.__getitem__)


def find_matches(world: PitsWorld, gladiator: Entity) -> None:
    """In an old season every rival may be a veteran, whom a rookie could only die against."""
    rules, earns = world.rules.pits.rivals, world.rules.pits.experience
    first_points = world.rules.book.building.points
    above = max(0, points_spent(world, gladiator) - first_points)
    most = first_points + above + rules.fair_within
    fair = sum(points_spent(world, each) <= most for each in _untitled(world))
    for _ in range(rules.offers - fair):
        bring_in(world, above // max(1, earns.winning + earns.living))


def fill_the_ranks(world: PitsWorld) -> None:
    """Newcomers are as seasoned as whoever is shortest of fair matches: a rookie, if nobody is."""
    rules, everyone = world.rules.pits.rivals, world[Gladiator]
    while len(rivals := _untitled(world)) < len(rules.wins_at_start):
        records = {0} | {
            about.wins
            for each, about in everyone.items()
            if about.seat is not None and each not in world[Fallen]
        }
        gaps = {
            wins: sum(sorted(abs(everyone[each].wins - wins) for each in rivals)[: rules.offers])
            for wins in sorted(records)
        }
        bring_in(world, max(gaps, key=gaps.__getitem__))
    if overseer(world) in world[Fallen]:
        appoint_an_overseer(world)
        words = f"The house makes {name_of(world, overseer(world))} Overseer of the Pits."
        world.emit(Announced(FIGHT, words))


def pair_off(world: PitsWorld) -> Tasks:
    """A rival fights their nearest match, or the Overseer if they have earned it."""
    rivals, rng = _untitled(world), whim(world, "pairing", world.spawned)
    rival = rivals[rng.below(len(rivals))]
    among = [overseer(world)] if may_challenge(world, rival) else offers(world, rival)
    world.put(FIGHT, Booking(rival, among[rng.below(len(among))]))
    return (("bout", FIGHT),)
