"""The house rule `challenges`: a foe, terms, and a reward that follows the risk."""

from dataclasses import replace

from game.careers.pits.components import (
    Challenge,
    Gladiator,
    Offered,
    Stable,
    points_spent,
    stable_of,
)
from game.careers.pits.events import ChallengeWon, RenownLost
from game.careers.pits.house import house_rng
from game.careers.pits.rules import rivals
from game.careers.pits.rules.popularity import fighting_kit
from game.careers.pits.ruleset import PitsWorld
from game.careers.pits.tables import Challenges, Handicap, Purse, Terms
from game.engine.dice import Rng
from game.engine.rules import Round
from game.engine.world import Entity
from game.modes.common.arenas import ARENAS
from game.modes.warhammer.kit import Kit
from game.modes.warhammer.rows import HIGHEST_STAT
from game.modes.warhammer.rules.building import cost
from game.modes.warhammer.ruleset import WarhammerTables


def offered_to(world: PitsWorld, gladiator: Entity) -> tuple[Challenge, ...]:
    """§7.3 Today's, from the least risk to the most."""
    offered = world[Offered].get(gladiator)
    return offered.challenges if offered and offered.day == world.fact(Round).number else ()


def challenge_between(world: PitsWorld, gladiator: Entity, foe: Entity) -> Challenge | None:
    """§7.3"""
    return next((offer for offer in offered_to(world, gladiator) if offer.foe == foe), None)


def terms_between(world: PitsWorld, gladiator: Entity, foe: Entity) -> Terms | None:
    """§7.4"""
    challenge = challenge_between(world, gladiator, foe)
    return world.rules.terms.get(challenge.terms) if challenge else None


def make_offers(world: PitsWorld, rule: Challenges, gladiator: Entity) -> None:
    """§7.3 Once a day. §7.5 Unspent points count, so that hoarding them buys no better reward."""
    if offered_to(world, gladiator):
        return
    rules, day = world.rules, world.fact(Round).number
    mine = points_spent(world, gladiator) + world[Gladiator][gladiator].points
    rng, arenas = house_rng(world, "challenges", day, gladiator), (None, *rules.tables[ARENAS])
    unused = [terms for terms, row in rules.terms.items() if row.arena in arenas]
    drawn = [unused.pop(rng.below(len(unused))) if unused else "" for _ in rule.foes]
    risks = {terms: rules.terms[terms].risk if terms else 0 for terms in drawn}
    foes: list[Entity] = []
    for lead in rule.foes:
        foes.append(_find_a_foe(world, rule, mine + lead, foes, rng))
    # The hardest terms go with the dearest foe, so that the rewards differ.
    drawn.sort(key=risks.__getitem__)
    foes.sort(key=lambda foe: points_spent(world, foe))
    offers = []
    for foe, terms in zip(foes, drawn, strict=True):
        risk = points_spent(world, foe) - mine + risks[terms]
        if row := rules.terms.get(terms):
            risk += _armour_lost(world, gladiator, row.you) - _armour_lost(world, foe, row.foe)
        offers.append(Challenge(foe, terms, risk))
    offers.sort(key=lambda offer: offer.risk)
    world.put(gladiator, Offered(day, tuple(offers)))


def _armour_lost(world: PitsWorld, who: Entity, handicap: Handicap) -> int:
    """§7.5 In points."""
    tables, kit = world.rules.warhammer, world[Gladiator][who].kit
    kept = handicapped(tables, kit, handicap).gear
    return cost(tables, kit) - cost(tables, kit._replace(gear=kept))


def _find_a_foe(
    world: PitsWorld, rule: Challenges, points: int, taken: list[Entity], rng: Rng
) -> Entity:
    """§7.3 A rival who has, spent or not, about so many points. No rival is below a rookie."""
    earns, first_points = world.rules.pits.experience, world.rules.warhammer.building.points
    per_win, wanted = max(1, earns.winning + earns.living), max(0, points - first_points)
    near = [
        rival
        for rival in rivals.untitled(world)
        if rival not in taken
        and abs(world[Gladiator][rival].experience - wanted) <= max(rule.within, per_win // 2)
    ]
    return near[rng.below(len(near))] if near else rivals.bring_in(world, round(wanted / per_win))


def kits_for(world: PitsWorld, gladiator: Entity, foe: Entity) -> tuple[Kit, Kit]:
    """§7.4 As the two would step on to the sand, under the terms of any challenge between them."""
    rules, terms = world.rules, terms_between(world, gladiator, foe)
    mine, theirs = (fighting_kit(rules, world[Gladiator][who]) for who in (gladiator, foe))
    if terms is None:
        return mine, theirs
    tables = rules.warhammer
    return handicapped(tables, mine, terms.you), handicapped(tables, theirs, terms.foe)


def handicapped(tables: WarhammerTables, kit: Kit, handicap: Handicap) -> Kit:
    """§7.4"""
    profile, gear = kit.profile, kit.gear
    for stat, change in handicap.stats.items():
        if stat == "ld":  # which has no bounds
            profile = profile._replace(ld=profile.ld + change)
        else:
            profile = profile.changed(stat, change)
    if handicap.unarmoured:
        gear = tuple(item for item in gear if tables.gear[item].kind != "armour")
    rerolls = min(HIGHEST_STAT, kit.rerolls + handicap.rerolls)
    return kit._replace(profile=profile, gear=gear, rerolls=rerolls)


def purse_for(rule: Challenges, risk: int) -> Purse:
    """§7.5"""
    reached = [row for row in rule.rewards if row.from_risk is not None and risk >= row.from_risk]
    return reached[-1] if reached else rule.rewards[0]


def pay(world: PitsWorld, gladiator: Entity, foe: Entity, won: bool) -> None:
    """§7.5 The reward of a challenge that was won. §7.6 The stake of a title bout that was not."""
    rule, stable = world.rules.challenges, stable_of(world, gladiator)
    if not (rule and stable):
        return
    home, about = world[Stable][stable], world[Gladiator][gladiator]
    challenge = challenge_between(world, gladiator, foe)
    if challenge and won:
        purse = purse_for(rule, challenge.risk)
        points, experience = about.points + purse.points, about.experience + purse.points
        world.put(gladiator, replace(about, points=points, experience=experience))
        world.put(stable, replace(home, renown=home.renown + purse.renown))
        world.emit(ChallengeWon(gladiator, purse.name, purse.points, purse.renown))
    elif not (challenge or won) and (stake := min(home.renown, rule.title_stake)):
        world.put(stable, replace(home, renown=home.renown - stake))
        world.emit(RenownLost(stable, stake))
