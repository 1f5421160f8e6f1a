"""How the Almurzani's own events look and sound."""

from game.modes.almurzani import events
from game.ui import theme
from game.ui.fight.playing import flourishes
from game.ui.fight.playing.animations import animate
from game.ui.fight.playing.movements import bleed, caption, hop, raise_dust
from game.ui.fight.playing.stage import Animation, Stage, ease_out
from game.ui.modes.almurzani.clashes import clash
from game.ui.modes.almurzani.tokens import BREATH, COLOURS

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


@animate.register
def _gambits_met(event: events.GambitsMet, stage: Stage) -> Animation:
    stage.sound("drums")
    for fighter, name, motion in event.played:
        words = f"{name}!" if fighter == event.better else name
        caption(stage, fighter, words, COLOURS[motion])
        stage.actor(fighter).pose = "guard"
    stage.commit()
    yield from stage.pause(0.35)
    yield from clash(stage, event.played)
    for fighter, _, motion in event.played:
        if motion == "block" and (at := stage.where(fighter)):
            stage.flourish(0.6, flourishes.spray(at, BREATH, 8, 2.0, 0.5))


@animate.register
def _staggered(event: events.Staggered, stage: Stage) -> Animation:
    """The victim reels back to where the new scene has them, and the striker follows."""
    caption(stage, event.who, event.caption(), theme.BAD)
    starts = {figure.entity: figure.at for figure in stage.scene.figures}
    stage.commit()
    stage.rouse(0.2 * event.poise)
    stage.shake = 0.06 * event.poise
    raise_dust(stage, starts[event.who])
    for t in stage.span(0.45):
        for figure in stage.scene.figures:
            actor, is_victim = stage.actor(figure.entity), figure.entity == event.who
            actor.pose = "flinch" if is_victim else "guard"
            actor.at = starts[figure.entity].blend(figure.at, ease_out(t) if is_victim else t * t)
        yield
    yield from stage.pause(0.2)
