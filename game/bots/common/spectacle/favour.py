"""What a judge makes of the crowd's favour."""

from game.engine.world import AnyWorld, Entity
from game.modes.common.spectacle.favour.tokens import cheer_of, tokens_of

_PER_TOKEN = 1.15  # judgement, and no rule


def favoured(world: AnyWorld, fighter: Entity) -> float:
    """What their tokens and any waiting cheer multiply their odds of winning by."""
    return _PER_TOKEN ** ((tokens_of(world, fighter) or 0) + cheer_of(world, fighter))
