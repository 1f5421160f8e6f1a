"""After a fight: each side's chance as it went, the turning points, and the dice."""

from bisect import bisect
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.bots.champion.review import Fortune, Moment, Review, TurningPoint, review
from game.bots.thinker import Job
from game.engine.recording import Recording
from game.storage import replays
from game.storage.files import StorageError
from game.ui import theme
from game.ui.art.svg import Colour, mix
from game.ui.screens.furniture import back_button
from game.ui.screens.overlay import FightOverlay
from game.ui.widgets.cards import Card
from game.ui.widgets.focus import Reach
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, take_bottom, take_left, take_right, take_top

if TYPE_CHECKING:
    from game.ui.fight.screen import FightScreen

_FINE = 2  # the graph is drawn this much too large, and shrunk to smooth its edges
_ROUND_GAP = 46  # the least room between two rounds' numbers
_DICE = "The sum of all the dice rolled face up, against their average. A few rolls are better low."


class ReviewScreen(FightOverlay):
    def __init__(self, fight: "FightScreen", backdrop: pygame.Surface) -> None:
        super().__init__(fight)
        self._backdrop, match = backdrop, fight.session.match
        self._job = Job(review, Recording(match.origin, tuple(match.record)))
        self._graph = pygame.Surface((0, 0))
        self.review: Review | None = None
        self.moving = True

    def frame(self, gui: Gui) -> None:
        self.review = self.review or self.app.thinker.result(self._job)
        self.moving = self.review is None
        area = self.open_box(gui, (1760, 1020))
        heading = take_top(area, 52, 6)
        back = take_right(heading, 190, 20)
        gui.text("How the fight went", heading, theme.HEADING.sized(38))
        if self.review is None:
            gui.text("Going over the fight…", area, theme.NOTE.sized(26), "centre")
        else:
            below = take_bottom(area, 372, 8)
            gui.rubric("Chance of winning (an estimate)", area)
            self._draw_graph(gui, area, self.review)
            self._draw_fortunes(gui, take_right(below, 760, 40), self.review)
            self._draw_turning_points(gui, below, self.review)
        if back_button(gui, back):
            self.app.back()
        gui.prefer("Back")

    def _name(self, seats: tuple[int, ...]) -> str:
        seat = self.fight.session.seats[seats[0]]
        return theme.side_name(seat.side) if len(seats) > 1 else seat.name

    def _draw_graph(self, gui: Gui, area: FRect, review: Review) -> None:
        moments, scale = review.moments, take_left(area, 62, 8)
        rounds, pins = take_bottom(area, 28, 2), take_top(area, 32, 2)
        if self._graph.size != gui.pixels(area).size:
            self._graph = _bands(review, gui.pixels(area).size)
        gui.surface.blit(self._graph, gui.pixels(area))
        for share in (0, 0.5, 1):
            y = area.bottom - share * area.height
            gui.text(f"{share:.0%}", centred((62, 24), (scale.centerx, y)), theme.SMALL, "right")
        x_of = partial(_across, area, moments)
        gui.text("Round", FRect(scale.x, rounds.y + 6, 62, 24), theme.SMALL, "right")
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
            _pin(gui, number, (free, pins.centery))
        hot, pressed = gui.sense("graph", area, Reach.POINTER)
        if hot:
            moment = moments[max(0, bisect(moments, gui.focus.pointer.x, key=x_of) - 1)]
            line = FRect(x_of(moment) - 1, area.y, 2, area.height)
            gui.fill(line, theme.PARCHMENT)
            gui.show(self._card(review, moment), line)
            if pressed:
                self._watch(moment)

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
        return Card(f"Round {moment.round}", (moment.words, *chances, "Click to watch from here."))

    def _draw_turning_points(self, gui: Gui, area: FRect, review: Review) -> None:
        gui.rubric("Turning points: pick one to watch it", area)
        if not review.turning_points:
            gui.text("No one moment decided this fight.", take_top(area, 40), theme.NOTE)
        for number, point in enumerate(review.turning_points, 1):
            row = take_top(area, 76, 8)
            if gui.tile(("turning point", number), row):
                self._watch(point.before)
            self._turning_point(gui, row.inflate(-28, -8), number, point, review.sides[point.side])

    def _turning_point(
        self, gui: Gui, row: FRect, number: int, point: TurningPoint, seats: tuple[int, ...]
    ) -> None:
        _pin(gui, number, take_left(row, 30, 14).center)
        before, after = point.before.chances[point.side], point.after.chances[point.side]
        swing = (
            f"Round {point.before.round}.  {self._name(seats)}: from {before:.0%} to {after:.0%}"
        )
        gui.text(
            swing,
            take_bottom(row, 24),
            theme.NOTE.tinted(theme.GOOD if after > before else theme.BAD),
        )
        words, small = point.after.words, theme.STRONG.sized(17)
        if gui.width_of(words, theme.STRONG) <= row.width:
            gui.text(words, row, theme.STRONG)
            return
        with gui.usual_text():
            first, *rest = gui.lines(words, row.width, small)
            gui.text(first, take_top(row, row.height / 2) if rest else row, small)
            gui.text(rest[0] + "…" * (len(rest) > 1) if rest else "", row, small)

    def _draw_fortunes(self, gui: Gui, area: FRect, review: Review) -> None:
        gui.rubric("Luck: dice rolled against dice expected", area)
        heads = take_top(area, 26)
        gui.explain("luck", heads, Card("Luck", (_DICE,)))
        _cells(gui, heads, ["", "Dice", "Rolled", "Expected"], theme.SMALL)
        gui.text("Low", heads, theme.SMALL)
        gui.text("High", heads, theme.SMALL, "right")
        names: dict[int | None, str] = {
            number: seat.name for number, seat in enumerate(self.fight.session.seats)
        }
        if None in review.fortunes:
            names[None] = "The arena’s creatures"
        height = min(46, area.height / len(names))
        for seat, name in names.items():
            row, fortune = take_top(area, height), review.fortunes.get(seat, Fortune())
            chance = f"About {fortune.percentile:.0%} of such sets of dice add up to less."
            gui.explain(("luck", seat), row, Card(name, (chance,)))
            figures = [str(fortune.dice), str(fortune.rolled), f"{fortune.expected:g}"]
            _cells(gui, row, [f"{theme.numeral(seat)}  {name}".strip(), *figures], theme.BODY)
            _gauge(
                gui, row.inflate(0, 14 - row.height), fortune.percentile, theme.seat_colour(seat)
            )

    def _watch(self, moment: Moment) -> None:
        from game.ui.fight.replay import ReplayScreen  # which is built on the fight's screen

        self.app.finish_chores()
        try:
            path = replays.find(self.fight.session.progress().replay)
            replay = ReplayScreen(self.app, replays.read(path))
        except StorageError as error:
            self.app.gui.refuse(str(error))
            return
        replay.seek(moment.events)
        self.app.push(replay)


def _across(area: FRect, moments: tuple[Moment, ...], moment: Moment) -> float:
    """A margin is left at the right, in which the result shows."""
    return area.x + area.width * 0.97 * moment.events / max(1, moments[-1].events)


def _bands(review: Review, size: tuple[int, int]) -> pygame.Surface:
    """Each side's chance as a band, stacked from the bottom."""
    image = pygame.Surface((size[0] * _FINE, size[1] * _FINE))
    image.fill(theme.WELL)
    area, moments = FRect(image.get_rect()), review.moments
    xs = [*(_across(area, moments, each) for each in moments), area.right]
    for count in range(len(review.sides), 0, -1):
        ys = [area.bottom - area.height * sum(each.chances[:count]) for each in moments]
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


def _pin(gui: Gui, number: int, at: tuple[float, float]) -> None:
    area = centred((28, 28), at)
    gui.plate(area, theme.GOLD, theme.INK, radius=14)
    gui.text(str(number), area, theme.STRONG.tinted(theme.INK).sized(19), "centre")


def _cells(gui: Gui, row: FRect, words: list[str], style: theme.Style) -> None:
    gui.text(words[0], take_left(row, 300, 4), style)
    for each, width in zip(words[1:], (60, 80, 100), strict=True):
        gui.text(each, take_left(row, width, 4), style, "right")
    take_left(row, 24)


def _gauge(gui: Gui, area: FRect, share: float, colour: Colour) -> None:
    gui.plate(area, theme.WELL, theme.EDGE, radius=7)
    gui.fill(FRect(area.centerx - 1, area.y - 3, 2, area.height + 6), theme.MUTED)
    x = area.x + 9 + (area.width - 18) * share
    gui.plate(centred((20, 20), (x, area.centery)), colour, theme.PARCHMENT, radius=10)
