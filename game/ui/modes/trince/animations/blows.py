"""Great blows, and what the crowd throws: how each kind is wound up, and how it lands."""

from collections.abc import Callable
from math import atan2, pi, sin, tau

from game.engine.point import Point
from game.engine.world import Entity
from game.modes.trince import grid
from game.modes.trince.spectacle.tells import events
from game.ui import theme
from game.ui.colours import Colour
from game.ui.fight.playing import flourishes
from game.ui.fight.playing.animations import animate
from game.ui.fight.playing.movements import along, hop
from game.ui.fight.playing.stage import Animation, Stage, ease, ease_out
from game.ui.modes.trince.animations import strokes
from game.ui.modes.trince.sand.squares import middle_of

Squares = tuple[Point, ...]
Blow = Callable[[Stage, Entity, Point, Squares], Animation]  # up to the moment when it lands

_GAZE: Colour = (150, 240, 110)
_SORCERY: Colour = (186, 120, 240)
_HOT: Colour = (255, 170, 90)
_GALLOP = 20.0  # inches a second
_MOST_PUFFS = 8


def _lunge(stage: Stage, who: Entity, at: Point, squares: Squares) -> Animation:
    actor, aim = stage.actor(who), middle_of(squares)
    stage.sound("swish")
    for t in stage.span(0.14):
        actor.at = at.toward(aim, 0.7 * sin(pi * t))
        yield
    for square in squares[:_MOST_PUFFS]:
        stage.flourish(0.45, flourishes.claw_marks(square, square.x < at.x))


def _charge(stage: Stage, who: Entity, at: Point, squares: Squares) -> Animation:
    """The run itself is an event of its own."""
    stage.sound("roar")
    return stage.pause(0.05)


def _sweep(stage: Stage, who: Entity, at: Point, squares: Squares) -> Animation:
    aim = middle_of(squares)
    turn = tau if aim.distance(at) < grid.INCHES / 3 else 0.9 * pi
    radius = max(grid.apart(at, square) for square in squares) * grid.INCHES + 0.7
    start = atan2(aim.y - at.y, aim.x - at.x) - turn / 2
    stage.sound("swish")
    stage.flourish(0.5, strokes.swoosh(at, radius, start, turn))
    left = stage.facing_left.get(who, False)
    for t in stage.span(0.24):
        stage.facing_left[who] = left != (0.25 < t < 0.75)
        yield


def _slam(stage: Stage, who: Entity, at: Point, squares: Squares) -> Animation:
    yield from hop(stage, stage.actor(who), 1.3, 0.32)
    stage.sound("slam")
    stage.flourish(0.7, flourishes.ripples(middle_of(squares), 0.5))


def _boulder(stage: Stage, who: Entity, at: Point, squares: Squares) -> Animation:
    aim = middle_of(squares)
    yield from strokes.fly(stage, "rock", at, [aim], (2.8, 3.5, 0.3), 2.2)
    stage.sound("slam")
    stage.flourish(0.7, flourishes.spray(aim, theme.FAINT, 26, 0.4, 2.6))


def _web(stage: Stage, who: Entity, at: Point, squares: Squares) -> Animation:
    return strokes.fly(stage, "web", at, squares, (1.0, 1.2, 0.2))


def _volley(stage: Stage, who: Entity, at: Point, squares: Squares) -> Animation:
    return strokes.fly(stage, "arrow", at, squares, (1.6, 0.7, 0.6))


def _gaze(stage: Stage, who: Entity, at: Point, squares: Squares) -> Animation:
    reach = max(grid.apart(at, square) for square in squares)
    ends = [square for square in squares if grid.apart(at, square) == reach]
    stage.sound("magic")
    stage.flourish(0.6, strokes.beam(at, ends, _GAZE))
    return stage.pause(0.25)


def _breath(stage: Stage, who: Entity, at: Point, squares: Squares) -> Animation:
    stage.sound("fire")
    stage.flourish(0.9, strokes.flames(sorted(squares, key=at.distance)))
    for square in squares:
        stage.mark(square, "scorch", 1.1)
    return stage.pause(0.4)


def _summon(stage: Stage, who: Entity, at: Point, squares: Squares) -> Animation:
    stage.sound("magic")
    for square in squares[:_MOST_PUFFS]:
        stage.flourish(0.8, flourishes.spray(square, _SORCERY, 18, 0.1, 0.9))
    return stage.pause(0.3)


_BLOWS: dict[str, Blow] = {
    "tell_charge": _charge,
    "tell_sweep": _sweep,
    "tell_slam": _slam,
    "tell_kick": _slam,
    "tell_boulder": _boulder,
    "tell_web": _web,
    "tell_shoot": _volley,
    "tell_gaze": _gaze,
    "tell_wail": _gaze,
    "tell_breath": _breath,
    "tell_summon": _summon,
}
_RAISE_DUST = _sweep, _slam, _boulder, _lunge


@animate.register
def _wound_up(event: events.WoundUp, stage: Stage) -> Animation:
    stage.commit()
    stage.sound("warning")
    stage.actor(event.who).pose = "wind_up"
    return stage.pause(0.18)


@animate.register
def _landed(event: events.BlowLanded, stage: Stage) -> Animation:
    at, blow = stage.where(event.who), _BLOWS.get(event.art, _lunge)
    if at is None or not event.squares:
        return
    stage.tray.close()
    stage.face(event.who, middle_of(event.squares))
    actor = stage.actor(event.who)
    actor.pose = "wind_up"
    yield from stage.pause(0.2)
    actor.pose = "strike"
    yield from blow(stage, event.who, at, event.squares)
    stage.commit()
    _shake_the_ground(stage, sorted(event.squares, key=at.distance), dusty=blow in _RAISE_DUST)
    yield from stage.pause(0.05 if blow is _charge else 0.15)


def _shake_the_ground(stage: Stage, squares: list[Point], dusty: bool) -> None:
    stage.flourish(0.5, strokes.flash(squares, _HOT))
    stage.rouse(0.6)
    stage.shake = 0.2 if dusty else 0.08
    for square in squares[:_MOST_PUFFS] if dusty else ():
        stage.flourish(0.6, flourishes.billow(square, 0.6))
        stage.mark(square, "scuff", 1.2)


@animate.register
def _charged(event: events.Charged, stage: Stage) -> Animation:
    path = event.tracks[0].path
    stage.face(event.who, path[-1])
    kicked_up = path[0]
    for t in stage.span(0.12 + path[0].distance(path[-1]) / _GALLOP):
        for entity, frames in event.tracks:
            actor = stage.actor(entity)
            actor.at = along(frames, t * t if entity == event.who else ease(t))
            actor.pose = "strike" if entity == event.who else "flinch"
        if (at := stage.where(event.who)) and at.distance(kicked_up) > 1.2:
            kicked_up, stage.shake = at, 0.06
            stage.flourish(0.6, flourishes.billow(at, 0.6))
            stage.mark(at, "scuff")
            stage.sound("step")
        yield


@animate.register
def _crashed(event: events.Crashed, stage: Stage) -> Animation:
    stage.commit()
    stage.sound("slam")
    stage.shake, actor = 0.25, stage.actor(event.who)
    stage.rouse(0.8)
    if at := stage.where(event.who):
        stage.flourish(0.35, strokes.burst(at, 2.0))
    actor.pose = "flinch"
    return hop(stage, actor, 0.3, 0.25)


@animate.register
def _marked(event: events.Marked, stage: Stage) -> Animation:
    stage.commit()
    stage.sound("warning")
    if event.squares:
        stage.flourish(0.7, flourishes.ripples(middle_of(event.squares), 0.1))
    return stage.pause(0.25)


@animate.register
def _throw_landed(event: events.ThrowLanded, stage: Stage) -> Animation:
    stage.commit()
    _shake_the_ground(stage, list(event.squares), dusty=True)
    return stage.pause(0.1)


@animate.register
def _summoned(event: events.Summoned, stage: Stage) -> Animation:
    """They come up through the sand, and not by a gate."""
    stage.commit()
    stage.sound("magic")
    stage.actor(event.who).pose = "cheer"
    for track in event.tracks:
        stage.flourish(0.8, flourishes.billow(track.path[-1], 0.8))
    for t in stage.span(0.55):
        for track in event.tracks:
            stage.actor(track.entity).sunk = 3 * (1 - ease_out(t))
        yield
