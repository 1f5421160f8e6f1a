"""A picture with an anchor: the pixel that goes on the spot where it is drawn."""

from typing import NamedTuple

import pygame

Spot = tuple[float, float]


class Sprite(NamedTuple):
    image: pygame.Surface
    anchor: Spot = (0, 0)

    def rect(self, spot: Spot) -> pygame.Rect:
        corner = round(spot[0] - self.anchor[0]), round(spot[1] - self.anchor[1])
        return pygame.Rect(corner, self.image.get_size())

    def draw(self, target: pygame.Surface, spot: Spot, alpha: int = 255) -> None:
        # Images are cached and shared, so each draw states its own alpha.
        self.image.set_alpha(alpha)
        target.blit(self.image, self.rect(spot))

    def centred(self) -> "Sprite":
        return Sprite(self.image, (self.image.width / 2, self.image.height / 2))

    def trimmed(self) -> "Sprite":
        """Without its clear border, which would cost time at every blit."""
        area, (x, y) = self.image.get_bounding_rect(), self.anchor
        return Sprite(self.image.subsurface(area).copy(), (x - area.x, y - area.y))
