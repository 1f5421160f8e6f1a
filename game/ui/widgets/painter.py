"""Draws in design units: the screen is always at least 1920 by 1080 of them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

import pygame
from pygame import FRect

from game.ui import theme
from game.ui.colours import Colour
from game.ui.sprite import Spot, Sprite
from game.ui.theme import Style
from game.ui.widgets import lettering, shapes
from game.ui.widgets.layout import take_top
from game.ui.widgets.painting_time import PaintingTime

DESIGN_SIZE = 1920, 1080
LEADING = 1.25
_TIGHTEST = 1.1  # leading
_SMALLEST_SHARE = 0.6  # of its size, to which a line shrinks before it is cut short
_LARGE_ENOUGH = 30  # the text-size setting makes nothing bigger than this

Align = Literal["left", "centre", "right"]
# A picture or a fill, where, and its alpha. An opaque picture has None, or is very slow to blit.
Stroke = tuple[pygame.Surface | Colour, pygame.Rect, int | None]


class Written(NamedTuple):
    words: str
    pixels: pygame.Rect
    cut: bool


class Painter:
    def __init__(self, surface: pygame.Surface) -> None:
        self.text_size, self.painting_time = 1.0, PaintingTime()
        self.begin(surface)

    def begin(self, surface: pygame.Surface) -> None:
        self.surface = surface
        self.painting_time.next_frame()
        self.unit = min(surface.width / DESIGN_SIZE[0], surface.height / DESIGN_SIZE[1])
        self.written: list[Written] = []  # this frame's text
        self.strokes: list[Stroke] = []  # all that these methods have drawn in this frame

    def _stroke(
        self, paint: pygame.Surface | Colour, place: pygame.Rect, alpha: int | None = 255
    ) -> None:
        self.strokes.append((paint, place, alpha))
        if isinstance(paint, pygame.Surface):
            paint.set_alpha(alpha)  # pictures are cached and shared, so each draw states its own
            self.surface.blit(paint, place)
        else:
            self.surface.fill(paint, place)

    def flattened(self, strokes: list[Stroke]) -> list[Stroke]:
        """One stroke for all that these have just drawn, with what lies behind them."""
        boxes = [place for _, place, _ in strokes]
        if not boxes:
            return []
        box = boxes[0].unionall(boxes).clip(self.surface.get_rect())
        return [(self.surface.subsurface(box).copy(), box, None)] if box else []

    @property
    def screen(self) -> FRect:
        return FRect(0, 0, self.surface.width / self.unit, self.surface.height / self.unit)

    def px(self, length: float) -> int:
        return max(1, round(length * self.unit))

    def pixels(self, area: FRect) -> pygame.Rect:
        unit = self.unit
        x, y, width, height = area
        size = max(1, round(width * unit)), max(1, round(height * unit))
        return pygame.Rect((round(x * unit), round(y * unit)), size)

    def units(self, pixels: pygame.Rect) -> FRect:
        unit = self.unit
        return FRect(pixels.x / unit, pixels.y / unit, pixels.width / unit, pixels.height / unit)

    def fill(self, area: FRect, colour: Colour) -> None:
        self._stroke(colour, self.pixels(area))

    def plate(
        self,
        area: FRect,
        fill: Colour = theme.PANEL,
        edge: Colour | None = theme.EDGE,
        *,
        radius: float = 10,
        opacity: float = 1,
        edge_width: float = 1.5,
        sheen: float = 0,
    ) -> None:
        box, line = self.pixels(area), max(1.0, edge_width * self.unit)
        corner = min(self.px(radius), min(box.size) // 2)
        self._stroke(shapes.plate(box.size, corner, fill, opacity, edge, line, sheen), box)

    def picture(self, image: pygame.Surface, centre: Spot, alpha: int = 255) -> None:
        middle = round(centre[0] * self.unit), round(centre[1] * self.unit)
        self._stroke(image, image.get_rect(center=middle), alpha)

    def sprite(self, sprite: Sprite, pixel: Spot) -> None:
        self._stroke(sprite.image, sprite.rect(pixel))

    def grown(self, style: Style) -> Style:
        """At the player's text size. Text takes this size wherever there is room for it."""
        if self.text_size == 1:
            return style
        return style.sized(max(style.size, min(style.size * self.text_size, _LARGE_ENOUGH)))

    def width_of(self, words: str, style: Style) -> float:
        return lettering.width_of(words, style.face, self.px(self.grown(style).size)) / self.unit

    def text(
        self,
        words: str,
        area: FRect,
        style: Style = theme.BODY,
        align: Align = "left",
        *,
        outline: float = 0,
        alpha: int = 255,
    ) -> None:
        """One line, in the middle of the area's height. It shrinks to fit the width."""
        box = self.pixels(area)
        whole = words
        wanted = max(style.size, min(self.grown(style).size, area.height / _TIGHTEST))
        least = self.px(style.size * _SMALLEST_SHARE)
        words, size = lettering.fitted(words, style.face, self.px(wanted), least, box.width + 1)
        image = lettering.line(words, style.face, size, style.colour, outline and self.px(outline))
        anchor = {"left": "midleft", "centre": "center", "right": "midright"}[align]
        place = image.get_rect(**{anchor: getattr(box, anchor)})
        self._stroke(image, place, alpha)
        self.written.append(Written(words, place, words != whole))

    def lines(self, words: str, width: float, style: Style) -> tuple[str, ...]:
        return lettering.wrapped(words, style.face, self.px(self.grown(style).size), self.px(width))

    def height_of(self, words: str, width: float, style: Style) -> float:
        return len(self.lines(words, width, style)) * self.grown(style).size * LEADING

    def paragraph(
        self, words: str, area: FRect, style: Style = theme.BODY, align: Align = "left"
    ) -> None:
        """Takes the lines that it needs off the top of the area."""
        fits = self.height_of(words, area.width, style) <= area.height + 1
        with self.usual_text(not fits):
            for words_of_line in self.lines(words, area.width, style):
                line = take_top(area, self.grown(style).size * LEADING)
                self.text(words_of_line, line, style, align)

    @contextmanager
    def usual_text(self, wanted: bool = True) -> Iterator[None]:
        """For a place that has no room for larger text."""
        size, self.text_size = self.text_size, 1.0 if wanted else self.text_size
        try:
            yield
        finally:
            self.text_size = size

    def rubric(self, words: str, area: FRect) -> None:
        """Takes a heading, with a rule beside it, off the top of the area."""
        strip = take_top(area, 30, 6)
        self.text(words, strip, theme.RUBRIC)
        start = strip.x + self.width_of(words, theme.RUBRIC) + 14
        if start < strip.right:
            self.fill(FRect(start, strip.centery + 1, strip.right - start, 1), theme.EDGE)

    def die(
        self, face: int | None, sides: int, area: FRect, colour: Colour, angle: int = 0
    ) -> None:
        self.picture(shapes.die(face, sides, self.px(area.height), colour, angle), area.center)

    def bar(self, area: FRect, share: float, colour: Colour) -> None:
        self.plate(area, theme.WELL, theme.INK, radius=area.height / 2)
        if share > 0:
            filled = FRect(
                area.topleft, (max(area.height, area.width * min(share, 1)), area.height)
            )
            self.plate(filled.inflate(-3, -3), colour, None, radius=area.height / 2, sheen=0.15)
