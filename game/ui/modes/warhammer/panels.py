"""The track of Crowd Favour."""

from pygame import FRect

from game.engine.events import signed
from game.modes.warhammer.scene import BoutScene, Standing
from game.ui import theme
from game.ui.colours import mix
from game.ui.fight.figures import sheet
from game.ui.widgets.cards import Card, percent
from game.ui.widgets.focus import Reach
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, columns, take_left, take_right, take_top
from game.ui.widgets.painter import Align

_TRACK = 390, 108
_LINE = 22
_TOKENS_HELP = "Each favour token won in this bout adds 1 to the plea too, spent or not."
_TRACK_HELP = (
    "An injury, a trick that comes off or showing off moves it your way. A round of backing away"
    " with no attack moves it against you.",
    "It is added to a loser’s plea for mercy. Whoever ends with it rolls for Prestige.",
)


def draw_track(gui: Gui, room: FRect, scene: BoutScene) -> None:
    """The first seat's end is on the left."""
    crowd, pair = scene.crowd, sorted(scene.figures, key=lambda figure: figure.seat or 0)[:2]
    assert crowd
    area = FRect((0, 0), _TRACK).move_to(right=room.right - 16, top=room.top + 164)
    if scene.standings:
        area.height += _LINE * max(len(standing.sway) for standing in scene.standings)
    gui.sense(("plate", "favour"), area, Reach.POINTER)
    gui.plate(area, opacity=0.93)
    help = (*_TRACK_HELP, _TOKENS_HELP) if scene.standings else _TRACK_HELP
    gui.explain("favour", area, Card("Crowd Favour", help))
    area.inflate_ip(-20, -12)
    favourite = pair[crowd.lean < 0]
    words = (
        f"Favour {signed(abs(crowd.lean))}: {favourite.name}" if crowd.lean else "Favour is level"
    )
    gui.text(words, take_top(area, 26, 2), theme.STRONG.sized(20).tinted(theme.GOLD), "centre")
    row = take_top(area, 42, 2)
    for figure, end in zip(pair, (take_left(row, 42, 8), take_right(row, 42, 8)), strict=True):
        sheet.draw_portrait(gui, figure, end, bool(crowd.lean) and figure is favourite)
    steps = range(crowd.reach, -crowd.reach - 1, -1)
    for step, cell in zip(steps, columns(row, len(steps), 3), strict=True):
        colour = theme.seat_colour(pair[step < 0].seat) if step else theme.SAND
        passed = step * crowd.lean >= 0 and abs(step) <= abs(crowd.lean)
        pip = centred((cell.width, 34 if step == crowd.lean else 18), cell.center)
        edge = theme.PARCHMENT if step == crowd.lean else None
        gui.plate(pip, colour if passed else mix(colour, theme.WELL, 0.7), edge, radius=5)
    left, right = columns(area, 2)
    if scene.standings:
        _draw_standing(gui, left, scene.standings[0], crowd.mercy[0], "left")
        _draw_standing(gui, right, scene.standings[1], crowd.mercy[1], "right")
        return
    gui.text(f"Spared {percent(crowd.mercy[0])}", left, theme.SMALL)
    gui.text(f"Spared {percent(crowd.mercy[1])}", right, theme.SMALL, "right")


def _draw_standing(gui: Gui, area: FRect, standing: Standing, mercy: float, align: Align) -> None:
    """The chance of mercy, what it would be with no favour, and what has moved it."""
    was = standing.unswayed
    colour = theme.GOOD if mercy > was else theme.BAD if mercy < was else theme.PARCHMENT
    words = f"Spared {percent(mercy)}" + (f", from {percent(was)}" if mercy != was else "")
    gui.text(words, take_top(area, _LINE), theme.STRONG.sized(17).tinted(colour), align)
    for amount, why in standing.sway:
        gui.text(f"{why} {signed(amount)}", take_top(area, _LINE), theme.SMALL, align)
