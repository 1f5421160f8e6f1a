"""The graph of each side's chance of winning, as a fight went."""

from bisect import bisect
from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.bots.champion.review import Moment, Review
from game.ui import theme
from game.ui.colours import mix
from game.ui.widgets.cards import Card
from game.ui.widgets.focus import Reach
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, take_bottom, take_left, take_top

_FINE = 2  # the graph is drawn this much too large, and shrunk to smooth its edges
_ROUND_GAP = 46  # the least room between two rounds' numbers


class ChanceGraph:
    def __init__(self, name: Callable[[tuple[int, ...]], str], round_name: str) -> None:
        """`name` gives that of the side which has these seats."""
        self._round_name = round_name
        self._name, self._image = name, pygame.Surface((0, 0))

    def draw(self, gui: Gui, area: FRect, review: Review) -> Moment | None:
        """Gives the moment that is pressed."""
        moments, scale = review.moments, take_left(area, 62, 8)
        rounds, pins = take_bottom(area, 28, 2), take_top(area, 32, 2)
        if self._image.size != gui.pixels(area).size:
            self._image = _bands(review, gui.pixels(area).size)
        gui.surface.blit(self._image, gui.pixels(area))
        for share in (0, 0.5, 1):
            y = area.bottom - share * area.height
            gui.text(f"{share:.0%}", centred((62, 24), (scale.centerx, y)), theme.SMALL, "right")
        x_of = partial(_across, area, moments)
        gui.text(self._round_name, FRect(scale.x, rounds.y + 6, 62, 24), theme.SMALL, "right")
        free, shown = 0.0, 0
        for moment in moments:
            if moment.round > shown and free <= x_of(moment) <= area.right - 20:
                gui.fill(FRect(x_of(moment), area.bottom, 1.5, 8), theme.MUTED)
                gui.text(
                    str(moment.round), FRect(x_of(moment) + 5, rounds.y + 6, 40, 24), theme.SMALL
                )
                free = x_of(moment) + _ROUND_GAP
            shown = moment.round
        self._name_the_bands(gui, area, review)
        free = 0
        for number, point in enumerate(review.turning_points, 1):
            gui.fill(FRect(x_of(point.after) - 1, area.y - 4, 2, area.height + 4), theme.GOLD)
            free = max(free + 30, x_of(point.after))
            draw_pin(gui, number, (free, pins.centery))
        hot, pressed = gui.sense("graph", area, Reach.POINTER)
        if hot:
            moment = moments[max(0, bisect(moments, gui.focus.pointer.x, key=x_of) - 1)]
            line = FRect(x_of(moment) - 1, area.y, 2, area.height)
            gui.fill(line, theme.PARCHMENT)
            gui.show(self._card(review, moment), line)
            if pressed:
                return moment
        return None

    def _name_the_bands(self, gui: Gui, area: FRect, review: Review) -> None:
        """Each where it begins, since every side has some chance then."""
        top = area.bottom
        for seats, chance in zip(review.sides, review.moments[0].chances, strict=True):
            top -= chance * area.height
            band = FRect(area.x + 10, top, 330, chance * area.height)
            if band.height >= 18:
                words, size = (
                    f"{theme.numeral(seats[0])}  {self._name(seats)}",
                    min(22, band.height),
                )
                gui.text(words, band, theme.STRONG.sized(size), outline=1.5)

    def _card(self, review: Review, moment: Moment) -> Card:
        ranked = sorted(zip(moment.chances, review.sides, strict=True), reverse=True)
        chances = [f"{self._name(seats)}: {chance:.0%}" for chance, seats in ranked if chance]
        return Card(
            f"{self._round_name} {moment.round}",
            (moment.words, *chances, "Click to watch from here."),
        )


def _across(area: FRect, moments: tuple[Moment, ...], moment: Moment) -> float:
    """A margin is left at the right, in which the result shows."""
    return area.x + area.width * 0.97 * moment.events / max(1, moments[-1].events)


def _bands(review: Review, size: tuple[int, int]) -> pygame.Surface:
    """Each side's chance as a band, stacked from the bottom."""
    image = pygame.Surface((size[0] * _FINE, size[1] * _FINE))
    image.fill(theme.WELL)
    area, moments = FRect(image.get_rect()), review.moments
    xs = [*(_across(area, moments, moment) for moment in moments), area.right]
    for count in range(len(review.sides), 0, -1):
        ys = [area.bottom - area.height * sum(moment.chances[:count]) for moment in moments]
        edge = [(xs[0], ys[0])]
        for index in range(1, len(ys)):
            # A change is steep, since it comes with the last event before the moment.
            edge += [
                (max(xs[index - 1], xs[index] - area.width / 120), ys[index - 1]),
                (xs[index], ys[index]),
            ]
        edge.append((xs[-1], ys[-1]))
        colour = mix(theme.seat_colour(review.sides[count - 1][0]), theme.WELL, 0.18)
        pygame.draw.polygon(image, colour, [*edge, area.bottomright, area.bottomleft])
        pygame.draw.lines(image, theme.PARCHMENT, False, edge, _FINE + 1)
    for x in range(0, image.width, 12 * _FINE):
        image.fill(theme.MUTED, (x, area.centery, 4 * _FINE, _FINE))
    pygame.draw.rect(image, theme.EDGE, area, 2 * _FINE)
    return pygame.transform.smoothscale(image, size)


def draw_pin(gui: Gui, number: int, at: tuple[float, float]) -> None:
    area = centred((28, 28), at)
    gui.plate(area, theme.GOLD, theme.INK, radius=14)
    gui.text(str(number), area, theme.STRONG.tinted(theme.INK).sized(19), "centre")
