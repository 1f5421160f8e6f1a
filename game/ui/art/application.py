"""The application's icon."""

import pygame

from game.ui.art.drawings import Folder, drawing

_FOLDER = Folder(".", side=256, default="icon")


def application_icon(size: int) -> pygame.Surface:
    return drawing(_FOLDER, "icon").icon(size)
