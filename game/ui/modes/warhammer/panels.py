"""The track of Crowd Favour."""

from pygame import FRect

from game.engine.events import signed
from game.modes.warhammer.scene import BoutScene
from game.ui import theme
from game.ui.colours import mix
from game.ui.fight.figures import sheet
from game.ui.widgets.cards import Card, percent
from game.ui.widgets.focus import Reach
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, columns, take_left, take_right, take_top

_TRACK = 390, 108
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
    gui.sense(("plate", "favour"), area, Reach.POINTER)
    gui.plate(area, opacity=0.93)
    gui.explain("favour", area, Card("Crowd Favour", _TRACK_HELP))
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
    gui.text(f"Spared {percent(crowd.mercy[0])}", left, theme.SMALL)
    gui.text(f"Spared {percent(crowd.mercy[1])}", right, theme.SMALL, "right")
