"""How the crowd takes part: tokens, cheers, gifts, the reprieve and the voices of the fallen."""

from functools import lru_cache
from math import pi, sin

from game.engine.appearance import Ground
from game.engine.point import Point
from game.engine.world import Entity
from game.modes.common.spectacle.favour import events
from game.modes.common.spectacle.reprieve.sparing import Reprieved, ReprievesLapsed
from game.modes.common.spectacle.stands.state import Backed, VoiceRaised
from game.ui import theme
from game.ui.art.trinkets import trinket, trinket_icon
from game.ui.camera import TILT, Camera
from game.ui.fight.playing import flourishes
from game.ui.fight.playing.animations import animate
from game.ui.fight.playing.movements import hop, raise_dust, resting_angle
from game.ui.fight.playing.stage import Animation, Drawing, Stage, ease, ease_out
from game.ui.scenery.bowl import WALL_HEIGHT, Bowl
from game.ui.widgets.painter import Painter

# Each seat's place, as a share of the way round the wall. Plates would hide the near corners.
_PLACES = (0.075, 0.425, 0.975, 0.525, 0.13, 0.37, 0.025, 0.475)
_PLACES_ON_A_SQUARE = (0.04, 0.46, 0.96, 0.54, 0.085, 0.415, 0.915, 0.585)
_BEHIND_THE_WALL, _CHEST = 1.3, 1.6  # inches
_FLIGHT, _VERDICT = 0.55, 1.7  # seconds
_THUMBS = 22
_MERCY = 44, 116, 68  # the green of the token
_NO_MERCY = 140, 30, 26

_bowl_of = lru_cache(maxsize=2)(Bowl)


def place_in_the_stands(ground: Ground, seat: int) -> Point:
    """The point of the ground that is drawn where this seat's voice is."""
    places = _PLACES_ON_A_SQUARE if ground.shape == "square" else _PLACES
    return _in_the_stands(ground, places[seat % len(places)])


def _in_the_stands(ground: Ground, share: float, out: float = _BEHIND_THE_WALL) -> Point:
    bowl = _bowl_of(ground)
    x, y = bowl.spot(share * bowl.length, WALL_HEIGHT, out)
    return Point(x, y / TILT)


def _thrown_from(stage: Stage, to: Point, giver: Entity | None = None) -> Point:
    """The giver's place, or else the far stands on that side of the arena."""
    ground, voice = stage.scene.ground, stage.scene.figure(giver)
    if voice and voice.seat is not None:
        return place_in_the_stands(ground, voice.seat)
    return _in_the_stands(ground, 0.16 if to.x < 0 else 0.34)


def _flying_token(start: Point, end: Point, rising: bool = False) -> Drawing:
    """A token that spins along an arc: down to a fighter, or `rising` from one."""

    def draw(painter: Painter, camera: Camera, t: float) -> None:
        height = 2.2 * sin(pi * t) + _CHEST * (1 - t if rising else t)
        sprite = trinket("favour", camera.inch * 1.1, round(t * 12) * 30 % 360)
        alpha = flourishes.fade(t) if rising else 255
        sprite.draw(painter.surface, camera.pixel(start.blend(end, t), height), alpha)

    return draw


def _dropped_token(at: Point) -> Drawing:
    def draw(painter: Painter, camera: Camera, t: float) -> None:
        height = _CHEST * abs(sin(pi * (0.5 + 1.5 * t))) * (1 - t) ** 2
        sprite = trinket("favour", camera.inch * 0.9, round(t * 6) * 30)
        pixel = camera.pixel(at.shifted(1.2 * ease_out(t), 0.5 * t), height)
        sprite.draw(painter.surface, pixel, flourishes.fade(t))

    return draw


def _thumbs(ground: Ground, at: Point) -> Drawing:
    """Thumbs go up all round the stands, and the fighter's own token swells and is gone."""

    def draw(painter: Painter, camera: Camera, t: float) -> None:
        small = trinket_icon("reprieve", round(camera.inch * 1.05))
        for index in range(_THUMBS):
            age = min(1.0, max(0.0, 4 * t - index * 7 % _THUMBS / _THUMBS))
            place = _in_the_stands(ground, index / _THUMBS, 0.3 + index % 3 * 0.4)
            x, y = camera.pixel(place, 0.7 * ease_out(age))
            alpha = min(round(255 * age), flourishes.fade(t, 0.8))
            painter.picture(small, (x / painter.unit, y / painter.unit), alpha)
        size = round(8 * ease_out(min(1.0, 3 * t))) / 8  # each size is a picture to make
        token = trinket("reprieve", camera.inch * (0.6 + 1.3 * size))
        token.draw(painter.surface, camera.pixel(at, 2.4 + 2.2 * ease(t)), flourishes.fade(t))

    return draw


@animate.register
def _gained(event: events.FavourGained, stage: Stage) -> Animation:
    stage.rouse(0.6)
    if not stage.skipping and (at := stage.seen(event.who)):
        stage.flourish(_FLIGHT, _flying_token(_thrown_from(stage, at, event.giver), at))
        yield from stage.pause(_FLIGHT)
        stage.flourish(0.5, flourishes.spray(at, theme.GOLD, 10, _CHEST, 0.9))
    stage.commit()
    stage.sound("favour")
    yield from stage.pause(0.2)


@animate.register
def _lost(event: events.FavourLost, stage: Stage) -> Animation:
    stage.commit()
    stage.sound("boo")
    if not stage.skipping and (at := stage.seen(event.who)):
        stage.flourish(0.9, _dropped_token(at))
    return stage.pause(0.5)


@animate.register
def _spent(event: events.FavourSpent, stage: Stage) -> Animation:
    stage.commit()
    stage.sound("favour")
    if not stage.skipping and (at := stage.seen(event.who)):
        stage.flourish(_FLIGHT, _flying_token(at, _thrown_from(stage, at), rising=True))
    return stage.pause(0.3)


@animate.register
def _cheered_on(event: events.CheeredOn, stage: Stage) -> Animation:
    stage.commit()
    stage.sound("cheer")
    stage.rouse(0.7)
    if not stage.skipping and (at := stage.seen(event.who)):
        stage.flourish(0.6, flourishes.spray(at, theme.GOLD, 16, 0.4, 1.0))
    return stage.pause(0.3)


@animate.register
def _flourished(event: events.Flourished, stage: Stage) -> Animation:
    stage.commit()
    stage.sound("cheer")
    stage.rouse(0.85)
    actor = stage.actor(event.who)
    actor.pose = "cheer"
    for _ in range(2):
        yield from hop(stage, actor, 0.25, 0.3)


@animate.register
def _gift_thrown(event: events.GiftThrown, stage: Stage) -> Animation:
    stage.commit()
    end = stage.where(event.item)
    if end is None:
        return
    start, item = _thrown_from(stage, end, event.giver), stage.actor(event.item)
    stage.sound("swish")
    stage.rouse(0.7)
    for t in stage.span(0.85):
        before = item.at or start, item.height
        item.at, item.height = start.blend(end, t), 3.2 * sin(pi * t) + 0.01
        item.angle = resting_angle(event.item) + 720 * (1 - t)
        stage.flourish(0.2, flourishes.streak(before, (item.at, item.height)))
        yield
    stage.sound("thud")
    raise_dust(stage, end)
    yield from hop(stage, item, 0.3, 0.25)


@animate.register
def _reprieved(event: Reprieved, stage: Stage) -> Animation:
    stage.commit()
    stage.sound("sigh")
    figure, at = stage.figure(event.who), stage.seen(event.who)
    if figure and at and not stage.skipping:
        stage.flourish(_VERDICT, _thumbs(stage.scene.ground, at))
        flourishes.hang_banner(stage, _VERDICT, f"{figure.name} is reprieved!", _MERCY)
    stage.actor(event.who).pose = "flinch"
    for _ in stage.span(_VERDICT - 0.3):
        stage.rouse(0.9)
        yield


@animate.register
def _reprieves_lapsed(event: ReprievesLapsed, stage: Stage) -> Animation:
    stage.commit()
    stage.sound("boo")
    stage.rouse(0.9)
    if not stage.skipping:
        flourishes.hang_banner(stage, _VERDICT, "No more reprieves!", _NO_MERCY)
    return stage.pause(_VERDICT - 0.3)


@animate.register
def _voice_raised(event: VoiceRaised, stage: Stage) -> Animation:
    stage.commit()
    stage.tray.close()
    voice = stage.figure(event.who)
    if voice and voice.seat is not None and not stage.skipping:
        place = place_in_the_stands(stage.scene.ground, voice.seat)
        stage.flourish(0.8, flourishes.ripples(place, 0.3))
        if stage.is_human(event.who) and len(stage.humans) > 1:
            words = f"{theme.numeral(voice.seat)}  {voice.name}, from the stands"
            flourishes.hang_banner(stage, 1.1, words, theme.seat_colour(voice.seat))
    return stage.pause(0.15)


@animate.register
def _backed(event: Backed, stage: Stage) -> Animation:
    stage.commit()
    stage.sound("cheer")
    voice, at = stage.figure(event.who), stage.seen(event.fighter)
    if voice and at and not stage.skipping:
        stage.flourish(0.7, flourishes.spray(at, theme.seat_colour(voice.seat), 22, 2.2, 1.2))
    return stage.pause(0.4)
