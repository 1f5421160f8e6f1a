"""Under Breath: each fighter's poise and breath, and their past picks, moment by moment."""

from pygame import FRect

from game.engine.scene import Figure
from game.modes.almurzani.readings import PastRow, Reading
from game.ui import theme
from game.ui.fight.sand.arena import ArenaView
from game.ui.modes.almurzani.tokens import BREATH, draw_breath, draw_poise, draw_token
from game.ui.widgets.cards import Card
from game.ui.widgets.focus import Reach
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, take_left, take_right, take_top

_ROW, _TOKEN = 32, 22
PAST_HEIGHT = 48 + 4 * _ROW + 8
_NOW = "This is the moment now."


def draw_meters(gui: Gui, view: ArenaView, figure: Figure, reading: Reading) -> None:
    """On the sand, at the fighter's feet."""
    x, y = view.camera.pixel(figure.at.shifted(0, figure.radius))
    width = min(176, 2.05 * view.camera.inch / gui.unit)
    area = centred((width, 74), (x / gui.unit, y / gui.unit + 78))
    notes = (
        f"Poise {reading.poise} of {reading.most_poise}. With none, the bout is lost.",
        f"Breath {reading.breath} of {reading.most_breath}. Gambits cost it, or win it back.",
    )
    gui.explain(("meters", figure.entity), area, Card(figure.name, notes))
    gui.plate(area, theme.PANEL, theme.seat_colour(figure.seat), radius=9, opacity=0.94)
    area.inflate_ip(-16, -10)
    with gui.usual_text():
        small = theme.STRONG.sized(15)
        gui.text(
            f"Poise {reading.poise}",
            take_left(top := take_top(area, 18, 2), 60),
            small.tinted(theme.GOLD),
        )
        gui.text(f"Breath {reading.breath}", top, small.tinted(BREATH), "right")
    draw_poise(gui, take_top(area, 16, 5), reading.poise, reading.most_poise)
    draw_breath(gui, take_top(area, 20), reading.breath, reading.most_breath)


def draw_past(gui: Gui, area: FRect, figure: Figure, reading: Reading, live: bool = True) -> None:
    """It needs PAST_HEIGHT. While the bout is `live`, the row for this moment is lit."""
    key = "past", figure.entity
    gui.sense(key, area, Reach.POINTER)
    gui.plate(area, theme.PANEL, theme.seat_colour(figure.seat), radius=12, opacity=0.94)
    area = area.inflate(-24, -12)
    with gui.usual_text():
        head = take_top(area, 36, 4)
        gui.explain((key, "habit"), head, Card(reading.habit, (reading.habit_help,)))
        gui.text("Past picks", take_left(head, 140), theme.RUBRIC)
        gui.text(reading.habit, head, theme.NOTE, "right")
        for row in reading.past:
            strip, now = take_top(area, _ROW), live and row.is_now
            gui.explain((key, row.label), strip, _card(row, now))
            _draw_row(gui, strip, row, now)


def _draw_row(gui: Gui, area: FRect, row: PastRow, now: bool) -> None:
    if now:
        gui.plate(area.inflate(10, -2), theme.RAISED, theme.GOLD, radius=6)
    gui.text(
        row.label, take_left(area, 112), theme.SMALL.tinted(theme.PARCHMENT if now else theme.MUTED)
    )
    if row.leans:
        ring = take_right(area, _ROW - 2, 10).inflate(0, -2)
        gui.plate(ring, theme.GOLD, None, radius=7)
        draw_token(gui, row.leans.motion, ring.inflate(-5, -5))
    room = max(1, int(area.width // (_TOKEN + 2)))
    for token in row.picks[-room:]:
        draw_token(gui, token.motion, take_left(area, _TOKEN, 2))


def _card(row: PastRow, now: bool) -> Card:
    names = [token.name for token in row.picks]
    counts = ", ".join(f"{name} × {names.count(name)}" for name in dict.fromkeys(names))
    habit = f"By habit: {row.leans.name.lower()}." if row.leans else ""
    notes = f"{counts}." if counts else "Nothing seen yet.", habit, _NOW if now else ""
    return Card(row.label, tuple(filter(None, notes)))
