"""What is drawn over a gladiator in trouble: a net, or stars."""

from math import cos, pi, sin, tau

import pygame

from game.modes.warhammer.scene import BoutScene
from game.ui import theme
from game.ui.art.gear import loose_item
from game.ui.fight.playing import flourishes
from game.ui.fight.sand.arena import ArenaView
from game.ui.widgets.gui import Gui

_STARS, _POINTS = 4, 5


def draw_nets(gui: Gui, view: ArenaView, scene: BoutScene) -> None:
    for figure in scene.figures:
        if figure.entity in scene.netted:
            at, camera = view.stage.drawn_at(figure), view.camera
            lying = figure.posture in ("down", "dead")
            net = loose_item("net", theme.SAND, 2.3 * camera.inch, 0 if lying else 90)
            net.draw(gui.surface, camera.pixel(at, 0.3 if lying else 1.55))


def draw_stars(gui: Gui, view: ArenaView) -> None:
    """They circle the heads of the stunned, who are hard to tell by their pose in a crowd."""
    camera = view.camera
    for figure in view.stage.scene.figures:
        if figure.posture != "stunned":
            continue
        at = view.stage.drawn_at(figure)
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
