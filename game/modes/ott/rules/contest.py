"""The opposed roll that decides a brawl or a throw."""

from game.engine.body import name_of
from game.engine.dice import D6
from game.engine.events import Announced, Cast
from game.engine.questions import Rule
from game.engine.rolling import roll
from game.engine.world import Entity
from game.modes.ott.fighters import armless, build_of, handicap
from game.modes.ott.ruleset import OttWorld


def cast_of(world: OttWorld, fighter: Entity) -> Cast:
    return Cast(fighter, D6, handicap(world, fighter))


def edge_over(world: OttWorld, fighter: Entity, other: Entity) -> int:
    return max(0, build_of(world, fighter).edge - build_of(world, other).edge)


def terms(world: OttWorld, a: Entity, b: Entity, winning_lead: int) -> str:
    edges = [
        f"; {name_of(world, fighter)} +{edge} in a stalemate"
        for fighter, other in ((a, b), (b, a))
        if (edge := edge_over(world, fighter, other))
    ]
    return f"a lead of {winning_lead}{''.join(edges)}"


def contest(
    world: OttWorld,
    title: str,
    a: Entity,
    b: Entity,
    winning_lead: int,
    results: dict[Entity | None, str],
) -> Rule[Entity | None]:
    """Gives the winner, or None for a stalemate. `results` puts each into words."""
    for loser, winner in ((a, b), (b, a)):
        if armless(world, loser):
            words = f"{name_of(world, loser)} has no arms, and loses without a roll."
            world.emit(Announced(loser, words, "Helpless"))
            return winner
    edge = edge_over(world, a, b) - edge_over(world, b, a)

    def decide(a_total: int, b_total: int) -> Entity | None:
        lead = a_total - b_total
        if abs(lead) < winning_lead:
            lead += edge
        return None if abs(lead) < winning_lead else a if lead > 0 else b

    casts = [cast_of(world, a), cast_of(world, b)]
    need = terms(world, a, b, winning_lead)
    return (yield from roll(world, title, casts, decide, results.__getitem__, need))
