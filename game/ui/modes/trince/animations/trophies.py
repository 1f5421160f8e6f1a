"""Parts that are cut off, and weapons that fall, fly and break."""

from math import pi, sin

from game.engine.point import Point
from game.modes.trince.spectacle.trophies import events
from game.ui import theme
from game.ui.art.gear import loose_item
from game.ui.camera import Camera
from game.ui.fight.playing import flourishes
from game.ui.fight.playing.animations import animate
from game.ui.fight.playing.movements import bleed, heading_of, skitter
from game.ui.fight.playing.stage import Animation, Stage
from game.ui.modes.trince.animations import strokes
from game.ui.widgets.painter import Painter

_THROWN = 20.0  # inches a second


@animate.register
def _part_taken(event: events.PartTaken, stage: Stage) -> Animation:
    at = stage.where(event.who)
    if at is None:
        return
    stage.actor(event.who).pose = "flinch"
    stage.sound("slice")
    stage.sound("gasp")
    stage.rouse(0.8)
    stage.flourish(0.3, strokes.burst(at, 1.7))
    bleed(stage, at)
    yield from skitter(stage, event.remains, at, 1.8, slowness=1.3)


@animate.register
def _fell(event: events.WeaponFell, stage: Stage) -> Animation:
    stage.sound("steel")
    yield from skitter(stage, event.weapon, event.start)
    stage.sound("pickup")


@animate.register
def _taken(event: events.WeaponTaken, stage: Stage) -> Animation:
    stage.commit()
    stage.sound("pickup")
    stage.actor(event.who).pose = "cheer"
    return stage.pause(0.3)


@animate.register
def _thrown(event: events.WeaponThrown, stage: Stage) -> Animation:
    start, end, thrower = event.path[0], event.path[-1], stage.actor(event.who)
    stage.face(event.who, end)
    thrower.pose = "wind_up"
    yield from stage.pause(0.18)
    stage.commit()
    thrower.pose = "strike"
    stage.sound("swish")
    stage.actor(event.weapon).alpha = 0  # the scene may have it where it will land
    seconds, flight = 0.1 + start.distance(end) / _THROWN, [(start, 1.6)]
    heading = round(heading_of(start, end) / 10) * 10 % 360

    def draw(painter: Painter, camera: Camera, _: float) -> None:
        for at, height in flight[-1:]:
            sprite = loose_item(event.art, theme.WALL, camera.inch, heading)
            sprite.draw(painter.surface, camera.pixel(at, height))

    stage.flourish(8 * seconds, draw)
    for t in stage.span(seconds):
        flight.append((start.blend(end, t), 1.6 + 0.4 * sin(pi * t) - 0.3 * t))
        yield
    stage.flourish(0.25, flourishes.streak(flight[len(flight) // 2], flight[-1]))
    flight.clear()
    _ring_out(stage, end)


@animate.register
def _broke(event: events.WeaponBroke, stage: Stage) -> Animation:
    stage.commit()
    if at := stage.where(event.who):
        _ring_out(stage, at)
    return stage.pause(0.25)


def _ring_out(stage: Stage, at: Point) -> None:
    stage.sound("steel")
    stage.flourish(0.45, flourishes.spray(at, flourishes.SPARKS, 16, 1.3))
