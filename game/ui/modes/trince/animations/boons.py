"""A boon as it fires, the crowd's points as they are spent, and a gate's prize."""

from game.engine.events import signed
from game.modes.trince.spectacle.boons.events import BoonFired, PointsSpent
from game.modes.trince.spectacle.gates.events import PrizeWon
from game.ui import theme
from game.ui.fight.playing.animations import animate
from game.ui.fight.playing.stage import Animation, Stage
from game.ui.modes.trince.animations.strokes import rising

_BOON = "boon "  # with its id, the place of a boon's flourish


def glow_of(stage: Stage, boon: str) -> float:
    """1 as the boon fires, fading to 0."""
    lit = [flourish for flourish in stage.flourishes if flourish.place == _BOON + boon]
    return 1 - lit[0].age / lit[0].seconds if lit else 0.0


@animate.register
def _fired(event: BoonFired, stage: Stage) -> Animation:
    stage.commit()
    if not stage.skipping and (at := stage.seen(event.who)):
        # Boons set each other off, so each goes over those that are still to be seen.
        others = {other.place for other in stage.flourishes if other.place.startswith(_BOON)}
        over = at.shifted(0, -1.0 - len(others - {_BOON + event.boon}))
        stage.sound("favour")
        stage.flourish(1.3, rising(event.art or "laurel", over), _BOON + event.boon)
    return stage.pause(0.12)


@animate.register
def _spent(event: PointsSpent, stage: Stage) -> Animation:
    stage.commit()
    stage.sound("favour")
    if at := stage.seen(event.who):
        stage.flourish(1.0, rising("thumb_up", at, signed(-event.points), theme.GOLD))
    return stage.pause(0.2)


@animate.register
def _prize_won(event: PrizeWon, stage: Stage) -> Animation:
    stage.commit()
    stage.sound("pickup")
    if at := stage.seen(event.who):
        stage.flourish(1.4, rising(event.art, at, event.name, theme.GOLD))
    return stage.pause(0.6)
