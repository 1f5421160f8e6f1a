"""A screen that lies over another, which waits dimmed beneath it."""

import pygame
from pygame import FRect

from game.ui.app import App, Screen
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred


class Overlay(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._backdrop = self._dimmed()

    def _dimmed(self) -> pygame.Surface:
        picture = self.app.gui.surface.copy()
        picture.fill((104, 94, 88), special_flags=pygame.BLEND_RGB_MULT)
        return picture

    def open_box(
        self, gui: Gui, size: tuple[float, float], centre: tuple[float, float] | None = None
    ) -> FRect:
        """Draws the backdrop and a box on it, and gives the room inside."""
        if self._backdrop.size != gui.surface.size:
            self._backdrop = pygame.transform.smoothscale(self._backdrop, gui.surface.size)
        gui.surface.blit(self._backdrop)
        box = centred(size, centre or gui.screen.center)
        gui.plate(box, radius=18, edge_width=2.5, opacity=0.98)
        return box.inflate(-80, -64)
