"""The moment of a kill by the arena: time slows, and the picture closes in on the victim."""

from game.engine.world import Entity
from game.ui.fight.playing.stage import Animation, CloseUp, Stage, ease

_TEMPO = 0.27  # of the usual speed
_CLOSING, _SLOW, _OPENING = 0.07, 0.42, 0.4  # seconds of the animation's own time


def in_slow_motion(stage: Stage, victim: Entity, animation: Animation) -> Animation:
    """With reduced motion, the fall is played as any other is."""
    at = stage.seen(victim)
    if at is None or stage.settings.reduced_motion:
        yield from animation
        return
    stage.sound("drums")
    stage.actor(victim).pose = "flinch"
    stage.tempo, age = _TEMPO, 0.0
    for t in stage.span(_CLOSING):
        stage.close_up = CloseUp(at, ease(t))
        yield
    for _ in animation:
        age += stage.elapsed
        opened = min(1.0, max(0.0, (age - _SLOW) / _OPENING))
        stage.tempo = _TEMPO + (1 - _TEMPO) * opened
        stage.close_up = CloseUp(at, 1 - ease(opened))
        yield
    stage.tempo, stage.close_up = 1.0, None
