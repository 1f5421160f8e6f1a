"""Champions: which may come, their entrance, and their phases."""

from game.engine.questions import Rule
from game.engine.values import replace
from game.engine.world import Entity
from game.modes.common.steps.interpreter import follow
from game.modes.common.steps.vocabulary import Context
from game.modes.trince.arena import alive, monsters
from game.modes.trince.components import Profile, Wounds
from game.modes.trince.ruleset import Ruleset, TrinceWorld
from game.modes.trince.spectacle.champions.components import InPhase
from game.modes.trince.spectacle.champions.events import ChampionEntered, PhaseBegan
from game.modes.trince.spectacle.champions.table import Champion, ChampionPhase
from game.modes.trince.spectacle.tells.components import Rhythm


def for_release(rules: Ruleset, number: int) -> list[tuple[str, ...]]:
    """§11.14 Each champion that may come in this release, followed by its escort."""
    return [
        (champion, *[monster for monster in row.escort if monster in rules.monsters])
        for champion, row in rules.champions.items()
        if row.release == number
    ]


def present(world: TrinceWorld) -> dict[Entity, Champion]:
    """§11.14"""
    rows, profiles = world.rules.champions, world[Profile]
    if not rows:
        return {}
    return {who: rows[profiles[who].id] for who in monsters(world) if profiles[who].id in rows}


def phase_index(world: TrinceWorld, who: Entity, row: Champion) -> int:
    """§11.15 A mod that is edited during a run may have taken phases away."""
    return min(world[InPhase].get(who, InPhase()).index, len(row.phases) - 1)


def threshold(world: TrinceWorld, who: Entity, phase: ChampionPhase) -> int:
    """§11.15 The wounds at which the phase begins."""
    return world[Profile][who].wounds * phase.at // 100


def enter_or_change_phase(world: TrinceWorld, who: Entity, row: Champion) -> Rule[None]:
    """§11.14, §11.15 Only between intents, so that it never goes back on what it has shown."""
    if who not in world[InPhase]:
        world.put(who, InPhase())
        world.emit(ChampionEntered(who, row.title, row.phases[0].says))
        yield from _begin(world, who, row.phases[0])
    for index, phase in enumerate(row.phases):
        due = world[Wounds][who].left <= threshold(world, who, phase)
        if alive(world, who) and due and index > world[InPhase][who].index:
            world.put(who, InPhase(index), Rhythm())
            world.emit(PhaseBegan(who, index + 1, phase.name, phase.says))
            yield from _begin(world, who, phase)


def _begin(world: TrinceWorld, who: Entity, phase: ChampionPhase) -> Rule[None]:
    """§11.15"""
    profile = world[Profile][who]
    world.put(who, replace(profile, attacks=profile.attacks + phase.attacks))
    yield from follow(world, phase.steps, Context(who, cause=phase.name))
