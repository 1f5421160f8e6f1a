"""A picture that knows which of its pixels stands on the spot."""

from typing import NamedTuple

import pygame


class Sprite(NamedTuple):
    image: pygame.Surface
    anchor: tuple[float, float]

    def rect(self, spot: tuple[float, float]) -> pygame.Rect:
        corner = round(spot[0] - self.anchor[0]), round(spot[1] - self.anchor[1])
        return pygame.Rect(corner, self.image.get_size())

    def draw(self, target: pygame.Surface, spot: tuple[float, float], alpha: int = 255) -> None:
        # Images are cached and shared, so each draw states its own alpha.
        self.image.set_alpha(alpha)
        target.blit(self.image, self.rect(spot))
