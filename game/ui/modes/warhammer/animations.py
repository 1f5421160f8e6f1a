"""How the events of a Warhammer-stat bout look and sound."""

from math import cos, pi, sin, tau

import pygame

from game.modes.warhammer import events
from game.ui import theme
from game.ui.fight import flourishes
from game.ui.fight.animations import animate, bleed, square_up
from game.ui.fight.arena import ArenaView
from game.ui.fight.stage import Animation, Stage, ease
from game.ui.modes.warhammer.tray import tray_of
from game.ui.widgets.gui import Gui

_STARS, _POINTS = 4, 5


@animate.register
def _attack_began(event: events.AttackBegan, stage: Stage) -> Animation:
    stage.commit()
    tray_of(stage).begin(event, stage.scene)
    if event.weapon:
        square_up(stage, event.who, event.victim)
    else:
        stage.sound("gasp")
    return stage.pause(0.25 if event.weapon else 0.6)


@animate.register
def _injured(event: events.Injured, stage: Stage) -> Animation:
    at = stage.where(event.who)
    assert at
    if event.harmed:
        stage.sound("slice")
        stage.rouse(0.6)
        bleed(stage, at, 0.7)
        if event.losses and not stage.skipping:
            stage.flourish(1.3, flourishes.caption(event.losses, at, theme.GOLD, 2.1))
        victim = stage.actor(event.who)
        victim.pose = "flinch"
        for t in stage.span(0.25):
            victim.height = 0.15 * sin(pi * t)
            yield
        victim.pose = None
    stage.commit()
    yield from stage.pause(0.6)


@animate.register
def _yielded(event: events.Yielded, stage: Stage) -> Animation:
    stage.commit()
    stage.sound("boo")
    return stage.pause(0.9)


@animate.register
def _mercy_asked(event: events.MercyAsked, stage: Stage) -> Animation:
    stage.commit()
    tray = tray_of(stage)
    tray.begin(event, stage.scene)
    assert tray.plea
    stage.sound("drums")
    for t in stage.span(0.5):
        tray.plea.shown = ease(t)
        yield
    for _ in stage.span(2.4):
        stage.rouse(0.5)
        yield


@animate.register
def _judged(event: events.Judged, stage: Stage) -> Animation:
    tray, at = tray_of(stage), stage.where(event.who)
    assert tray.plea
    assert at
    plea = tray.plea
    plea.spared = event.spared
    stage.sound("cheer" if event.spared else "boo")
    for t in stage.span(1.1):
        plea.turned = min(1.0, 2 * t)
        stage.rouse(1.0)
        yield
    stage.commit()
    if not event.spared:
        stage.sound("slice")
        stage.sound("thud")
        stage.shake = 0.2
        bleed(stage, at, 1.8)
    yield from stage.pause(1.3)
    for t in stage.span(0.3):
        plea.shown = 1 - ease(t)
        yield
    tray.plea = None
    tray.close()


def draw_stars(gui: Gui, view: ArenaView) -> None:
    """They circle the heads of the stunned, who are hard to tell by their pose in a crowd."""
    camera = view.camera
    for figure in view.stage.scene.figures:
        if figure.posture != "stunned":
            continue
        at = view.stage.where(figure.entity) or figure.at
        for star in range(_STARS):
            angle = gui.sway * 3 + tau * star / _STARS
            middle = camera.pixel(at.shifted(0.55 * cos(angle), 0.22 * sin(angle)), 2.55)
            size = camera.inch * (0.16 + 0.04 * sin(angle))
            corners = [
                pygame.Vector2(0, -size / (1 + corner % 2)).rotate_rad(
                    pi * corner / _POINTS + angle
                )
                + middle
                for corner in range(2 * _POINTS)
            ]
            pygame.draw.polygon(gui.surface, flourishes.SPARKS, corners)
            pygame.draw.aalines(gui.surface, theme.INK, True, corners)
