"""What animations are made of: walks, hops, tumbles, blood and dust. Any mode may borrow them."""

from collections.abc import Sequence
from math import atan2, degrees, pi, sin
from typing import get_args

from game.board.geometry import cut, length
from game.engine.point import Path, Point
from game.engine.questions import Track
from game.engine.world import Entity
from game.ui import theme
from game.ui.camera import TILT
from game.ui.colours import Colour
from game.ui.fight.playing import flourishes
from game.ui.fight.playing.stage import Actor, Animation, Stage, ease, ease_out
from game.ui.sound import Cue

_STRIDE = 0.8  # inches
_BONE_DUST = 244, 236, 214


def caption(
    stage: Stage, who: Entity, words: str, colour: Colour = theme.PARCHMENT, height: float = 2.9
) -> None:
    if words and not stage.skipping and (at := stage.seen(who)):
        stage.flourish(1.2, flourishes.caption(words, at, colour, height, stage.plates))


def hop(stage: Stage, actor: Actor, height: float, seconds: float) -> Animation:
    for t in stage.span(seconds):
        actor.height = height * sin(pi * t)
        yield


def cry_out(stage: Stage, who: Entity) -> None:
    """Only a beast does."""
    if (figure := stage.figure(who)) and figure.cry:
        stage.sound(next((cue for cue in get_args(Cue) if cue == figure.cry), "roar"))


def raise_dust(stage: Stage, at: Point) -> None:
    """Where a body hits the sand."""
    stage.flourish(0.5, flourishes.spray(at, flourishes.DUST, 16, 0.1, 1.4))


def heading_of(start: Point, end: Point) -> float:
    """Of a flight, in degrees, as it is seen on the screen."""
    return degrees(atan2((start.y - end.y) * TILT, end.x - start.x))


def square_up(stage: Stage, a: Entity, b: Entity) -> None:
    for one, other in ((a, b), (b, a)):
        if stage.figure(one) and stage.where(other):
            stage.face_up_to(one, other)
            stage.actor(one).pose = "guard"


def march(
    stage: Stage, tracks: Sequence[Track], seconds: float, fade_in: bool = False
) -> Animation:
    """Walks figures along their paths together."""
    strides = dict.fromkeys((track.entity for track in tracks), 0)
    for t in stage.span(seconds):
        for entity, path in tracks:
            actor, gone = stage.actor(entity), ease(t) * length(path)
            actor.at = cut(path, gone)[-1]
            stage.face(entity, cut(path, gone + 0.2)[-1])
            actor.height = 0.1 * abs(sin(gone / _STRIDE * pi)) if t < 1 else 0
            actor.pose = "step_left" if int(gone / _STRIDE) % 2 else "step_right"
            actor.alpha = round(255 * min(1.0, t * 3)) if fade_in else 255
            if int(gone / _STRIDE) > strides[entity]:
                strides[entity] = int(gone / _STRIDE)
                stage.mark(actor.at, "step")
                stage.sound("step")
        yield
    stage.commit()
    for entity, _ in tracks:
        del stage.actors[entity]


def along(frames: Path, share: float) -> Point:
    """Tracks are sampled at the same moments, so bases that pymunk moved together stay so."""
    place = share * (len(frames) - 1)
    index = int(place)
    return frames[index].blend(frames[min(index + 1, len(frames) - 1)], place - index)


def skitter(
    stage: Stage, entity: Entity, start: Point, height: float = 1.4, slowness: float = 1
) -> Animation:
    """Tumbles an item or a limb to where the new scene has it, with one bounce."""
    stage.commit()
    end = stage.where(entity)
    if end is None:
        return
    actor, bounce = stage.actor(entity), 0.72
    for t in stage.span(slowness * (0.3 + 0.12 * start.distance(end))):
        actor.at, actor.angle = start.blend(end, ease_out(t)), resting_angle(entity) + 400 * (1 - t)
        fall = t / bounce
        actor.height = (
            height * (1 - fall) + 0.4 * start.distance(end) * sin(pi * fall)
            if t < bounce
            else 0.22 * sin(pi * (t - bounce) / (1 - bounce))
        )
        yield


def resting_angle(entity: Entity) -> int:
    return entity * 53 % 70 - 35 + 180 * (entity % 2)


def bleed(stage: Stage, at: Point, size: float = 1.0) -> None:
    """From whoever stands there. A bloodless creature sheds dust instead."""
    there = [figure for figure in stage.scene.figures if stage.where(figure.entity) == at]
    victim = max(there, key=lambda figure: figure.entity in stage.actors, default=None)
    dust = _BONE_DUST if victim and victim.bloodless else None
    at = stage.drawn_at(victim) if victim else at
    colour = dust or (theme.BLOOD if stage.settings.gore else flourishes.SPARKS)
    stage.flourish(0.6, flourishes.spray(at, colour, round(20 * size)))
    stage.mark(at.shifted(0.2, 0.3), "scuff" if dust else "blood", size)
