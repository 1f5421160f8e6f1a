"""Shoves and what they end in, and the scenery as it rises and sinks."""

from collections.abc import Sequence

from game.board.geometry import middle
from game.engine.scene import Fixture
from game.modes.trince.spectacle.footwork.events import Collided, Shoved
from game.modes.trince.spectacle.scenery.events import FloorChanged, PortcullisDropped, Swallowed
from game.ui import theme
from game.ui.fight.playing import flourishes
from game.ui.fight.playing.animations import animate
from game.ui.fight.playing.movements import along, square_up
from game.ui.fight.playing.stage import Animation, Stage, ease, ease_out
from game.ui.modes.trince.animations import strokes

_DEEP = 3.8  # inches, which hide the tallest figure or pillar
_BARGE = 0.9  # inches
_MOST_PUFFS = 10


@animate.register
def _shoved(event: Shoved, stage: Stage) -> Animation:
    home, start = stage.where(event.by), event.tracks[0].path[0]
    if home and event.by != event.who and stage.figure(event.by):
        square_up(stage, event.by, event.who)
        for t in stage.span(0.12):
            stage.actor(event.by).at = home.toward(start, _BARGE * t * t)
            yield
        stage.flourish(0.2, strokes.burst(start.toward(home, 0.6)))
    stage.sound("shield")
    stage.shake, scuffed = 0.08, start
    for t in stage.span(0.16 + 0.05 * start.distance(event.tracks[0].path[-1])):
        if home and event.by in stage.actors:
            stage.actor(event.by).at = home.toward(start, _BARGE * (1 - ease(t)))
        for entity, path in event.tracks:
            actor = stage.actor(entity)
            actor.at, actor.pose = along(path, t), "flinch"
        if (at := stage.where(event.who)) and at.distance(scuffed) > 0.8:
            scuffed = at
            stage.mark(at, "scuff", 0.9)
            stage.flourish(0.45, flourishes.billow(at, 0.4))
        yield


@animate.register
def _collided(event: Collided, stage: Stage) -> Animation:
    stage.commit()
    stage.sound("slam")
    stage.shake = 0.22
    stage.rouse(0.7)
    stage.flourish(0.35, strokes.burst(event.at))
    stage.flourish(0.6, flourishes.spray(event.at, flourishes.DUST, 16, 1.2))
    for who in filter(None, (event.who, event.against)):
        actor = stage.actor(who)
        actor.pose, actor.flash = "flinch", True
    return stage.pause(0.14)


@animate.register
def _swallowed(event: Swallowed, stage: Stage) -> Animation:
    actor = stage.actor(event.who)
    edge, actor.pose = stage.where(event.who) or event.at, "flinch"
    stage.sound("gasp")
    for t in stage.span(0.55):
        actor.at = edge.blend(event.at, ease_out(min(1.0, 3 * t)))
        actor.sunk = _DEEP * max(0.0, 1.4 * t - 0.4) ** 2
        stage.facing_left[event.who] = t < 0.5 and bool(int(t * 12) % 2)
        yield
    stage.sound("thud")
    stage.shake = 0.1
    stage.flourish(0.8, flourishes.billow(event.at, 0.7))
    yield from stage.pause(0.25)


@animate.register
def _floor_changed(event: FloorChanged, stage: Stage) -> Animation:
    old = [piece for piece in stage.scene.fixtures if piece not in stage.after.fixtures]
    new = [piece for piece in stage.after.fixtures if piece not in stage.scene.fixtures]
    stage.tray.close()
    yield from _move_scenery(stage, old, rising=False)
    stage.commit()
    stage.rake()  # old blood would be taken for a tell
    if not stage.skipping:
        flourishes.hang_banner(stage, 1.5, event.name, theme.RAISED)
    yield from _move_scenery(stage, new, rising=True)


def _move_scenery(stage: Stage, pieces: Sequence[Fixture], rising: bool) -> Animation:
    if not pieces:
        return
    stage.sound("chains")
    for piece in pieces[:_MOST_PUFFS]:
        stage.flourish(0.9, flourishes.billow(middle(piece.footprint), 0.8))
    for t in stage.span(0.7 if rising else 0.45):
        risen, stage.shake = ease_out(t) if rising else 1 - t * t, 0.04
        for piece in pieces:
            stage.actor(piece.entity).sunk = _DEEP * (1 - risen)
            stage.appearing[piece.entity] = min(1.0, 1.5 * risen)
        yield
    stage.sound("slam" if rising else "thud")


@animate.register
def _portcullis_dropped(event: PortcullisDropped, stage: Stage) -> Animation:
    levers = [piece for piece in stage.scene.fixtures if piece.entity == event.lever]
    gates = [gate for lever in levers for gate in lever.works]
    stage.actor(event.who).pose = "strike"
    stage.sound("chains")
    for t in stage.span(0.3):
        stage.raised.update(dict.fromkeys(gates, 1 - t**3))
        stage.raised[event.lever] = 1 - ease_out(t)
        yield
    stage.sound("slam")
    stage.shake = 0.25
    stage.rouse(0.8)
    for square in event.squares[:_MOST_PUFFS]:
        stage.flourish(0.7, flourishes.billow(square, 0.8))
    yield from stage.pause(0.25)
    for t in stage.span(0.25):
        stage.raised.update(dict.fromkeys(gates, ease(t)))
        yield
