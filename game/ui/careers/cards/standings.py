"""The standings at the end of a round of games, with who has climbed and who has dropped."""

from collections.abc import Sequence

from pygame import FRect

from game.careers.standings import Row, Standings
from game.engine.events import signed
from game.ui import theme
from game.ui.app import App
from game.ui.careers.cards.card import CareerCard
from game.ui.careers.drawing import draw_row_plate
from game.ui.careers.fighters import Fighters
from game.ui.fight.figures import sheet
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, columns, take_bottom, take_left, take_right, take_top
from game.ui.widgets.paging import paged

HEADINGS = 30  # their height
_TALLEST, _SHORTEST, _GAP = 84, 44, 5
_SCORE = 124  # the width of one


class StandingsCard(CareerCard):
    def __init__(self, app: App, title: str, standings: Standings, fighters: Fighters) -> None:
        super().__init__(app)
        self.title, self.standings, self._fighters = title, standings, fighters

    def frame(self, gui: Gui) -> None:
        rows = self.standings.rows
        table = max(400, min(790, HEADINGS + len(rows) * _TALLEST))
        area = self.open_box(gui, (1400, table + 240))
        gui.text("Standings", take_top(area, 58), theme.DISPLAY.sized(46), "centre")
        gui.text(self.title, take_top(area, 30, 12), theme.BODY.sized(24), "centre")
        foot = take_bottom(area, 58, 16)
        self._draw_leader(gui, take_left(area, 300, 30), rows)
        draw_table(gui, area, rows, self._fighters)
        self.offer_to_go_on(gui, centred((310, foot.height), foot.center))

    def _draw_leader(self, gui: Gui, area: FRect, rows: Sequence[Row]) -> None:
        area, leader = centred((area.width, min(area.height, 460)), area.center), rows[0]
        words = "takes the lead" if leader.climbed else "leads"
        if sum(row.place == 1 for row in rows) > 1:
            words = "shares the lead"
        gui.text(words, take_bottom(area, 28), theme.BODY.tinted(theme.GOLD), "centre")
        gui.text(leader.placing.name, take_bottom(area, 36, 6), theme.NAME.sized(28), "centre")
        self._fighters.draw_hero(gui, leader.placing.fighter, area)


def draw_table(gui: Gui, area: FRect, rows: Sequence[Row], fighters: Fighters) -> None:
    head = take_top(area, HEADINGS)
    shown = paged(gui, "placings", area, rows, int(area.height // _SHORTEST))
    height = min(_TALLEST, area.height / min(len(rows), area.height // _SHORTEST))
    headings = [heading for heading, _ in rows[0].placing.scores]
    head.right = area.right
    with gui.usual_text():
        cells = columns(take_right(head, _SCORE * len(headings)), len(headings), 0)
        for heading, cell in zip(headings, cells, strict=True):
            gui.text(heading, cell, theme.NOTE, "centre")
        for row in shown:
            _draw_row(gui, take_top(area, height - _GAP, _GAP), row, fighters)


def _draw_row(gui: Gui, area: FRect, row: Row, fighters: Fighters) -> None:
    placing = row.placing
    draw_row_plate(gui, area, row.place == 1)
    colour = theme.GOLD if row.place == 1 else theme.MUTED
    gui.text(str(row.place), take_left(area, 52), theme.STRONG.sized(28).tinted(colour), "centre")
    movement = take_left(area, 46, 4)
    if row.climbed:
        colour = theme.GOOD if row.climbed > 0 else theme.BAD
        arrow = sheet.arrow(gui.px(18), colour, up=row.climbed > 0)
        gui.picture(arrow, take_left(movement, 18, 3).center)
        gui.text(str(abs(row.climbed)), movement, theme.STRONG.sized(19).tinted(colour))
    niche = take_left(area, area.height, 12).inflate(-6, -6)
    fighters.draw_portrait(gui, placing.fighter, niche, placing.who)
    cells = columns(take_right(area, _SCORE * len(placing.scores)), len(placing.scores), 0)
    for number, ((_, score), cell) in enumerate(zip(placing.scores, cells, strict=True)):
        style = theme.STRONG.sized(26).tinted(theme.PARCHMENT if number else theme.GOLD)
        gui.text(str(score), cell, style, "centre")
        if gain := row.gains[number] if row.gains else 0:
            take_left(cell, (cell.width + gui.width_of(str(score), style)) / 2, 5)
            gui.text(signed(gain), cell, theme.SMALL.sized(16))
    if placing.note and area.height >= 52:
        area = centred((area.width, 52), area.center)
        gui.text(placing.note, take_bottom(area, 22), theme.SMALL)
    elif placing.note:
        gui.text(placing.note, take_right(area, area.width * 0.36, 6), theme.SMALL, "right")
    gui.text(placing.name, area, theme.STRONG.sized(23))
