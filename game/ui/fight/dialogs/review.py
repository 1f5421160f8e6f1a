"""After a fight: each side's chance as it went, the turning points, and the dice."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.bots.background_thinking import Job
from game.bots.champion.review import DiceTally, Review, TurningPoint, review
from game.engine.recording import Recording
from game.ui import theme
from game.ui.app import App
from game.ui.colours import Colour
from game.ui.fight.dialogs.chances import ChanceGraph, draw_pin
from game.ui.fight.running.session import Session
from game.ui.menus.frame import back_button
from game.ui.menus.overlay import Overlay
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, take_bottom, take_left, take_right, take_top

_DICE = "The sum of all the dice rolled face up, against their average. A few rolls are better low."


class ReviewScreen(Overlay):
    def __init__(
        self, app: App, session: Session, backdrop: pygame.Surface, watch: Callable[[int], None]
    ) -> None:
        super().__init__(app)
        self.session, match = session, session.match
        self.wear(session.setup)
        self._backdrop, self._watch = backdrop, watch
        self._job = Job(review, Recording(match.origin, tuple(match.record)))
        self._graph = ChanceGraph(self._name, session.rules.round_name)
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
            if moment := self._graph.draw(gui, area, self.review):
                self._watch(moment.events)
            self._draw_fortunes(gui, take_right(below, 760, 40), self.review)
            self._draw_turning_points(gui, below, self.review)
        if back_button(gui, back):
            self.app.back()
        gui.prefer("Back")

    def _name(self, seats: tuple[int, ...]) -> str:
        seat = self.session.seats[seats[0]]
        return theme.side_name(seat.side) if len(seats) > 1 else seat.name

    def _draw_turning_points(self, gui: Gui, area: FRect, review: Review) -> None:
        gui.rubric("Turning points: pick one to watch it", area)
        if not review.turning_points:
            gui.text("No one moment decided this fight.", take_top(area, 40), theme.NOTE)
        for number, point in enumerate(review.turning_points, 1):
            row = take_top(area, 76, 8)
            if gui.tile(("turning point", number), row):
                self._watch(point.before.events)
            self._turning_point(gui, row.inflate(-28, -8), number, point, review.sides[point.side])

    def _turning_point(
        self, gui: Gui, row: FRect, number: int, point: TurningPoint, seats: tuple[int, ...]
    ) -> None:
        draw_pin(gui, number, take_left(row, 30, 14).center)
        before, after = point.before.chances[point.side], point.after.chances[point.side]
        swing = (
            f"{self.session.rules.round_name} {point.before.round}.  "
            f"{self._name(seats)}: from {before:.0%} to {after:.0%}"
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
            gui.text(f"{rest[0]}…" if len(rest) > 1 else "".join(rest), row, small)

    def _draw_fortunes(self, gui: Gui, area: FRect, review: Review) -> None:
        gui.rubric("Luck: dice rolled against dice expected", area)
        heads = take_top(area, 26)
        gui.explain("luck", heads, Card("Luck", (_DICE,)))
        _cells(gui, heads, ["", "Dice", "Rolled", "Expected"], theme.SMALL)
        gui.text("Low", heads, theme.SMALL)
        gui.text("High", heads, theme.SMALL, "right")
        names: dict[int | None, str] = {
            number: seat.name for number, seat in enumerate(self.session.seats)
        }
        if None in review.fortunes:
            names[None] = "The arena’s creatures"
        height = min(46, area.height / len(names))
        for seat, name in names.items():
            row, fortune = take_top(area, height), review.fortunes.get(seat, DiceTally())
            chance = f"About {fortune.percentile:.0%} of such sets of dice add up to less."
            gui.explain(("luck", seat), row, Card(name, (chance,)))
            figures = [str(fortune.dice), str(fortune.rolled), f"{fortune.expected:g}"]
            _cells(gui, row, [f"{theme.numeral(seat)}  {name}".strip(), *figures], theme.BODY)
            _gauge(
                gui, row.inflate(0, 14 - row.height), fortune.percentile, theme.seat_colour(seat)
            )


def _cells(gui: Gui, row: FRect, words: list[str], style: theme.Style) -> None:
    gui.text(words[0], take_left(row, 300, 4), style)
    for cell, width in zip(words[1:], (60, 80, 100), strict=True):
        gui.text(cell, take_left(row, width, 4), style, "right")
    take_left(row, 24)


def _gauge(gui: Gui, area: FRect, share: float, colour: Colour) -> None:
    gui.plate(area, theme.WELL, theme.EDGE, radius=7)
    gui.fill(FRect(area.centerx - 1, area.y - 3, 2, area.height + 6), theme.MUTED)
    x = area.x + 9 + (area.width - 18) * share
    gui.plate(centred((20, 20), (x, area.centery)), colour, theme.PARCHMENT, radius=10)
