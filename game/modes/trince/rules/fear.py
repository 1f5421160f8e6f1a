"""Fear, which makes a foe harder to hit."""

from game.engine.body import name_of
from game.engine.dice import D6
from game.engine.events import Cast, Modifier
from game.engine.questions import Rule
from game.engine.rolling import at_least
from game.engine.values import replace
from game.engine.world import Entity, reads
from game.modes.common.steps.components import Effects
from game.modes.trince import words
from game.modes.trince.arena import foes
from game.modes.trince.components import Fears, InPlay, Profile
from game.modes.trince.events import Frightened
from game.modes.trince.rules.effects import effects_on
from game.modes.trince.rules.handfuls import together
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.tells.words import FEAR


@reads(InPlay, Profile, Effects)
def fear_of(world: TrinceWorld, who: Entity) -> int:
    """§3.7 Of two fears the higher counts."""
    profile = world[Profile][who]
    gained = [effect.fear_over_level for effect in effects_on(world, who)]
    return max([profile.fear, *[profile.level + more for more in gained if more is not None]])


def is_afraid(world: TrinceWorld, who: Entity, foe: Entity) -> bool:
    """§3.7"""
    return foe in world[Fears][who].feared and fear_of(world, foe) > 0


def unmet_fears(world: TrinceWorld, who: Entity) -> list[Entity]:
    """§3.7 The fearsome foes that it has yet to roll against."""
    fears = world[Fears][who]
    met = fears.faced + fears.feared
    return [foe for foe in foes(world, who) if foe not in met and fear_of(world, foe)]


def face_fears(world: TrinceWorld, who: Entity) -> Rule[None]:
    """§3.7 D6 + level must beat each foe's fear."""
    unmet = unmet_fears(world, who)
    rolls = [_roll_against_fear(world, who, foe) for foe in unmet]
    thrown = (yield from together(world, FEAR, rolls)) if world.rules.tells else None
    for index, foe in enumerate(unmet):
        fears = world[Fears][who]
        if thrown[index] if thrown else (yield from rolls[index]):
            world.put(who, replace(fears, faced=(*fears.faced, foe)))
        else:
            world.put(who, replace(fears, feared=(*fears.feared, foe)))
            world.emit(Frightened(who))


def _roll_against_fear(world: TrinceWorld, who: Entity, foe: Entity) -> Rule[bool]:
    """§3.7"""
    level = world[Profile][who].level
    need = max(fear_of(world, foe) + 1, level + 2)  # a natural 1 always fails
    cast, title = Cast(who, D6, (Modifier(level, "level"),)), words.FEAR.format(name_of(world, foe))
    return at_least(world, title, cast, need, *words.FEAR_RESULTS)
