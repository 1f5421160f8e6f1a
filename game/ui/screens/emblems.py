"""The picture by which a game is known, on the title screen and beside a save or a replay."""

from functools import lru_cache

import pygame
from pygame import FRect

from game.ui import theme
from game.ui.art import creatures, figures
from game.ui.art.trinkets import trinket_icon
from game.ui.careers.registry import CAREER_PARTS
from game.ui.fight.figures.miniatures import PEOPLE
from game.ui.fight.part import Emblem
from game.ui.modes.registry import PARTS
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_left


@lru_cache(maxsize=16)
def emblem_picture(emblem: Emblem, seat: int, size: int) -> pygame.Surface:
    picture, body = pygame.Surface((size, size), pygame.SRCALPHA), emblem.outfit.look.body
    if emblem.trinket:
        picture.blit(trinket_icon(emblem.trinket, size))
    inch = size / 2.9
    sprite = (
        figures.miniature(
            emblem.outfit, theme.seat_colour(seat), inch, "guard", False, False, False
        )
        if body in PEOPLE
        else creatures.creature(body, inch, "guard", False)
    )
    figure = sprite.image.subsurface(sprite.image.get_bounding_rect())
    figure = pygame.transform.smoothscale_by(figure, min(1, size / max(figure.size)))
    picture.blit(figure, figure.get_rect(midbottom=(size / 2, size)))
    return picture


def draw_emblem(gui: Gui, row: FRect, game: str) -> None:
    """Takes its room off the left of the row. A game that is not known leaves it blank."""
    area = take_left(row, row.height, 14)
    if part := PARTS.get(game) or CAREER_PARTS.get(game):
        gui.plate(area, theme.RAISED, radius=8)
        outfit, size = part.emblem.outfit, gui.px(area.height - 6)
        if outfit.look.body in PEOPLE:
            picture = figures.portrait(outfit, theme.WALL, size)
        else:
            picture = creatures.creature_portrait(outfit.look.body, size)
        gui.picture(picture, area.center)
