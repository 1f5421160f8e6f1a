"""A champion's entrance, and the turn of each phase."""

from functools import lru_cache

import pygame
from pygame import FRect

from game.engine.scene import Figure
from game.modes.trince.spectacle.champions import events
from game.ui import theme
from game.ui.art.figures import Pose
from game.ui.camera import Camera
from game.ui.fight.figures.miniatures import miniature
from game.ui.fight.playing import flourishes
from game.ui.fight.playing.animations import animate
from game.ui.fight.playing.movements import hop
from game.ui.fight.playing.stage import Animation, Drawing, Stage, ease_out
from game.ui.widgets.layout import centred, take_left, take_top
from game.ui.widgets.painter import Painter

_ENTRANCE = 3.2  # seconds
_BAND, _WIDTH, _NICHE = 300, 940, 380  # design units
_BILLING = "billing"  # the place of its flourish
_TRIAL = 20  # pixels to an inch, at which a champion is measured
_TALLEST = 360  # design units; the champion stands out of the band


def is_billing(stage: Stage) -> bool:
    return any(flourish.place == _BILLING for flourish in stage.flourishes)


@lru_cache(maxsize=1)
def _shade(size: tuple[int, int]) -> pygame.Surface:
    shade = pygame.Surface(size)
    shade.fill(theme.WELL)
    return shade


def _billing(
    stage: Stage, champion: Figure, event: events.ChampionEntered, shown: list[float]
) -> Drawing:
    """A band across the darkened arena. `shown` holds its progress, at the pace of play."""
    wide, tall = miniature(champion, _TRIAL, "cheer", stage.settings.gore).image.size
    inch = _TRIAL * min(_NICHE / wide, _TALLEST / tall)

    def draw(painter: Painter, camera: Camera, _: float) -> None:
        (t,), still = shown, stage.settings.reduced_motion
        opened = 1 if still else ease_out(min(1.0, 9 * t, 12 * (1 - t)))
        room, alpha = painter.units(pygame.Rect((0, 0), camera.size)), round(255 * opened)
        painter.picture(_shade(camera.size), room.center, round(150 * opened))
        band = centred((room.width, _BAND * opened), room.center)
        painter.fill(band.inflate(0, 10), theme.GOLD)
        painter.fill(band, theme.WELL)
        area = centred((_WIDTH, _BAND - 70), room.center)
        niche, drift = take_left(area, _NICHE, 24), 0 if still else 20 * t - 10 - 200 * (1 - opened)
        pose: Pose = "cheer" if 0.25 < t < 0.6 else "stand"
        sprite = miniature(champion, inch * painter.unit, pose, stage.settings.gore)
        middle = niche.bottom + 20 - sprite.image.height / painter.unit / 2
        painter.picture(sprite.image, (niche.centerx + drift, middle), alpha)
        if opened == 1:
            painter.text("A champion of the arena", take_top(area, 30), theme.RUBRIC)
            painter.text(champion.name, take_top(area, 76), theme.NAME.sized(66))
            painter.text(event.title, take_top(area, 40, 8), theme.NAME.tinted(theme.BAD))
            painter.paragraph(event.words, FRect(area), theme.BODY.sized(24))

    return draw


@animate.register
def _entered(event: events.ChampionEntered, stage: Stage) -> Animation:
    stage.commit()
    champion, shown = stage.figure(event.who), [0.0]
    if champion is None:
        return
    stage.sound("drums")
    stage.flourish(8 * _ENTRANCE, _billing(stage, champion, event, shown), _BILLING)
    for shown[0] in stage.span(_ENTRANCE):
        stage.rouse(1.0)
        yield
    stage.flourishes = [other for other in stage.flourishes if other.place != _BILLING]
    _roar(stage, champion)


@animate.register
def _phase_began(event: events.PhaseBegan, stage: Stage) -> Animation:
    stage.commit()
    champion = stage.figure(event.who)
    if champion is None:
        return
    if not stage.skipping:
        flourishes.hang_banner(stage, 2.0, f"{champion.name}: {event.name}", theme.BLOOD)
    actor = stage.actor(event.who)
    actor.pose = "cheer"
    yield from hop(stage, actor, 0.7, 0.35)
    _roar(stage, champion)
    yield from stage.pause(0.8)


def _roar(stage: Stage, champion: Figure) -> None:
    stage.sound("roar")
    stage.rouse(1.0)
    stage.shake = 0.25
    stage.flourish(0.9, flourishes.ripples(champion.at, champion.radius))
