"""The house rule Mercy and dread: what comes of sparing, and of slaying."""

from dataclasses import replace

from game.careers.tournament.components import Reputation
from game.careers.tournament.events import Avenged, BecameSlayer, ShowedMercy
from game.careers.tournament.ruleset import TournamentWorld
from game.engine.world import Entity
from game.modes.almurzani.tables import Harm


def judge(world: TournamentWorld, won: Entity, lost: Entity, fate: Harm | None) -> None:
    """§5.1 Sparing. §5.2 Slaying, §5.3 unless of a slayer. A wound is neither."""
    if not world.rules.mercy:
        return
    winner, loser = _used_up(world, won, lost), _used_up(world, lost, won)
    world.put(won, winner)
    world.put(lost, loser)
    if fate == "unhurt":
        world.put(won, replace(winner, favoured=True, slayer=False))
        world.put(lost, replace(loser, spared_by=(*loser.spared_by, won)))
        world.emit(ShowedMercy(won, lost))
    elif fate == "death" and loser.slayer:
        world.put(won, replace(winner, favoured=True))
        world.emit(Avenged(won))
    elif fate == "death" and not winner.slayer:
        world.put(won, replace(winner, slayer=True))
        world.emit(BecameSlayer(won))


def _used_up(world: TournamentWorld, fighter: Entity, foe: Entity) -> Reputation:
    """§5.1 Favour and a grudge each last for one bout."""
    name = world[Reputation].get(fighter, Reputation())
    others = tuple(sparer for sparer in name.spared_by if sparer != foe)
    return replace(name, favoured=False, spared_by=others)
