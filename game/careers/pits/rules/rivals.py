"""The house's own gladiators: who comes, whom they are offered to, and what they buy."""

from collections import Counter
from dataclasses import replace

from game.careers.pits.components import (
    Booking,
    Fallen,
    Gladiator,
    Overseer,
    Tasks,
    living,
    overseer,
    points_spent,
)
from game.careers.pits.events import OverseerAppointed
from game.careers.pits.house import house_rng, newcomer
from game.careers.pits.rules import training
from game.careers.pits.ruleset import PitsWorld
from game.engine.body import Name
from game.engine.rules import Round
from game.engine.world import FIGHT, Entity
from game.modes.warhammer.rules import building


def bring_in(world: PitsWorld, wins: int) -> Entity:
    """§4.1 A rival who has won so many bouts elsewhere, and spent what they earned."""
    rules = world.rules
    tables, earns, styles = rules.warhammer, rules.pits.experience, list(rules.styles)
    style = styles[house_rng(world, "style", world.spawned).below(len(styles))]
    (name, look), experience = newcomer(world), wins * (earns.winning + earns.living)
    points = tables.building.points + experience
    about = Gladiator(None, look, building.blank(tables), points, experience, wins, style=style)
    rival = world.spawn(Name(name), about)
    spend(world, rival)
    return rival


def appoint_an_overseer(world: PitsWorld) -> None:
    """§5.2 A rival, with the wins and the experience that it takes."""
    world.put(FIGHT, Overseer(bring_in(world, world.rules.milestones.overseer)))


def spend(world: PitsWorld, rival: Entity) -> None:
    """§4.2 A rival buys in the order of their style, and saves for what is too dear."""
    rules, about = world.rules, world[Gladiator][rival]
    tables, kit, points = rules.warhammer, about.kit, about.points
    owned = Counter(kit.ids) + Counter(building.stats_bought(tables, kit))
    for wish in rules.styles[about.style].buys:
        owned[wish] -= 1
        if owned[wish] >= 0 or not (ware := training.purchase(rules, kit, wish)) or ware.barred:
            continue
        if richer := training.outcomes(tables, kit, ware).get(()):
            if ware.price > points or (not about.experience and building.faults(tables, richer)):
                break
            kit, points = richer, points - ware.price
    world.put(rival, replace(about, kit=kit, points=points))


def untitled(world: PitsWorld) -> list[Entity]:
    """§4.1 The living rivals, but for the Overseer."""
    return [rival for rival in living(world, None) if rival != overseer(world)]


def may_challenge(world: PitsWorld, gladiator: Entity) -> bool:
    """§5.2"""
    return world[Gladiator][gladiator].wins >= world.rules.milestones.overseer


def offers(world: PitsWorld, gladiator: Entity) -> list[Entity]:
    """§4.1 The rivals nearest in points spent, cheapest first. Equals take turns by the day."""
    mine, day = points_spent(world, gladiator), world.fact(Round).number
    spent = {rival: points_spent(world, rival) for rival in untitled(world) if rival != gladiator}
    if gladiator == overseer(world):
        spent = {rival: points for rival, points in spent.items() if may_challenge(world, rival)}

    def distance(rival: Entity) -> tuple[int, int]:
        return abs(spent[rival] - mine), house_rng(world, "offer", day, rival).seed

    nearest = sorted(spent, key=distance)[: world.rules.pits.rivals.offers]
    return sorted(nearest, key=spent.__getitem__)


def find_matches(world: PitsWorld, gladiator: Entity) -> None:
    """§4.3 More rivals come for a gladiator who would otherwise meet only far dearer ones."""
    rules, earns = world.rules.pits.rivals, world.rules.pits.experience
    first_points = world.rules.warhammer.building.points
    above = max(0, points_spent(world, gladiator) - first_points)
    most = first_points + above + rules.fair_within
    fair = sum(points_spent(world, rival) <= most for rival in untitled(world))
    for _ in range(rules.offers - fair):
        bring_in(world, above // max(1, earns.winning + earns.living))


def fill_the_ranks(world: PitsWorld) -> None:
    """§4.3 Newcomers suit whoever is short of fair matches. §5.3 A dead Overseer is replaced."""
    rules = world.rules.pits.rivals
    while len(rivals := untitled(world)) < len(rules.wins_at_start):
        everyone = world[Gladiator]
        records = {0} | {
            about.wins
            for who, about in everyone.items()
            if about.seat is not None and who not in world[Fallen]
        }
        gaps = {
            wins: sum(sorted(abs(everyone[who].wins - wins) for who in rivals)[: rules.offers])
            for wins in sorted(records)
        }
        bring_in(world, max(gaps, key=gaps.__getitem__))
    if overseer(world) in world[Fallen]:
        appoint_an_overseer(world)
        world.emit(OverseerAppointed(FIGHT, overseer(world)))


def pair_off(world: PitsWorld) -> Tasks:
    """§4.2 A rival fights a near match, §5.2 or the Overseer if they have earned it."""
    rivals, rng = untitled(world), house_rng(world, "pairing", world.spawned)
    rival = rivals[rng.below(len(rivals))]
    among = [overseer(world)] if may_challenge(world, rival) else offers(world, rival)
    world.put(FIGHT, Booking(rival, among[rng.below(len(among))]))
    return (("bout", FIGHT),)
