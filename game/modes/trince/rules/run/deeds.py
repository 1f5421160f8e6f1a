"""What a run's story remembers."""

from game.engine.values import replace
from game.engine.world import Entity
from game.modes.trince.arena import arena_of, run_of
from game.modes.trince.components import Creature, Profile, Wounds
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.story.components import Deeds, Haul, Killer


def note_harm(world: TrinceWorld, victim: Entity, lost: int, by: Entity, cause: str) -> None:
    """§17.6 The best turn is the one in which the monsters lost the most wounds."""
    arena, run, rows = arena_of(world), run_of(world), world.rules.monsters
    deeds, fell = world[Deeds].get(arena), not world[Wounds][victim].left
    if deeds is None or not lost:
        return
    if victim == run.warrior and fell:
        monster = world[Profile][by].id if by in world[Profile] else None
        world.put(arena, replace(deeds, killer=Killer(monster if monster in rows else None, cause)))
    elif world[Creature][victim].role == "monster":
        before = deeds.latest if deeds.latest.turn == run.turn else Haul()
        causes = tuple(filter(None, dict.fromkeys((*before.causes, cause.lower()))))
        latest = Haul(before.wounds + lost, before.kills + fell, run.turn, run.released, causes)
        row = rows.get(world[Profile][victim].id)
        champions = (*deeds.champions, row.name) if fell and row and row.boss else deeds.champions
        world.put(arena, Deeds(latest, max(deeds.best, latest), champions, deeds.killer))
