"""How the Almurzani's own events look and sound."""

from game.modes.almurzani import events
from game.ui import theme
from game.ui.fight.playing.animations import animate
from game.ui.fight.playing.movements import bleed, caption, hop, raise_dust
from game.ui.fight.playing.stage import Animation, Stage

_BLOOD = {"minor": 0.35, "major": 0.9, "permanent": 1.4}


@animate.register
def _wounded(event: events.Wounded, stage: Stage) -> Animation:
    stage.commit()
    at, severity = stage.where(event.who), event.wound.severity
    assert at
    stage.actor(event.who).pose = "flinch"
    bleed(stage, at, _BLOOD[severity])
    stage.rouse(_BLOOD[severity] / 1.6)
    if severity != "minor":
        stage.sound("slice")
        stage.sound("gasp")
    return stage.pause(0.75)


@animate.register
def _floored(event: events.Floored, stage: Stage) -> Animation:
    at, loser = stage.where(event.who), stage.actor(event.who)
    assert at
    loser.pose, stage.actor(event.by).pose = "flinch", "guard"
    yield from hop(stage, loser, 0.4, 0.3)
    stage.commit()
    stage.shake = 0.14
    raise_dust(stage, at)
    stage.mark(at, "scuff", 1.4)
    stage.sound("thud")
    stage.sound("cheer")
    stage.rouse(0.9)
    yield from stage.pause(0.6)


@animate.register
def _spared(event: events.Spared, stage: Stage) -> Animation:
    stage.actor(event.by).pose = "wind_up"
    yield from stage.pause(0.5)
    stage.actor(event.by).pose = "stand"
    stage.sound("cheer")
    yield from stage.pause(0.6)


@animate.register
def _surrendered(event: events.Surrendered, stage: Stage) -> Animation:
    stage.actor(event.who).pose = "flinch"
    yield from stage.pause(0.4)
    stage.commit()
    stage.sound("boo")
    yield from stage.pause(0.7)


@animate.register
def _gambits_shown(event: events.GambitsShown, stage: Stage) -> Animation:
    stage.sound("drums")
    for fighter, pick in event.picks:
        better = fighter == event.better
        stage.actor(fighter).pose = "wind_up" if better else "guard"
        words, colour = (f"{pick}!", theme.GOLD) if better else (pick, theme.PARCHMENT)
        caption(stage, fighter, words, colour)
    yield from stage.pause(0.5)
    stage.commit()
    yield from stage.pause(0.7)
