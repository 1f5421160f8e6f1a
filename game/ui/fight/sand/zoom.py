"""Zoom and pan."""

from math import exp

from pygame import FRect, Vector2

from game.engine.appearance import Ground
from game.engine.point import Point
from game.ui.camera import Camera
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command

_ZOOMS = 1.0, 1.35, 1.8  # few, because the amphitheatre is painted afresh for each
_PAN_SPEED = 900  # design units a second
_FOLLOWING = 0.25  # seconds to get most of the way to whoever acts
_SLACK = 0.22  # of the view: how far they may stray from its middle before it moves


class Zoom:
    def __init__(self) -> None:
        self._step = 0
        self._middle = Vector2(0.5, 0.5)  # of the view, as shares of the whole picture
        self._whole: Camera | None = None
        self._left_behind: Point | None = None  # where the action was when a hand panned away

    @property
    def zoom(self) -> float:
        return _ZOOMS[self._step]

    def cycle(self) -> None:
        self._step, self._left_behind = (self._step + 1) % len(_ZOOMS), None

    def cameras(self, ground: Ground, size: tuple[int, int]) -> tuple[Camera, Camera]:
        """One for the part that is in view, and one for the whole picture."""
        width, height = size
        self._whole = whole = Camera.framing(
            ground, (round(width * self.zoom), round(height * self.zoom))
        )
        edge = 0.5 / self.zoom
        self._middle = Vector2([min(max(share, edge), 1 - edge) for share in self._middle])
        left, top = (round((self._middle[n] - edge) * whole.size[n]) for n in (0, 1))
        return Camera(size, (whole.origin[0] - left, whole.origin[1] - top), whole.inch), whole

    def steer(self, gui: Gui, room: FRect, action: Point | None) -> None:
        """Acts on the input, or else keeps the action in view."""
        given, whole = gui.input, self._whole
        if whole is None:
            return
        if given.take(Command.ZOOM):
            self.cycle()
        if given.wheeled and room.collidepoint(gui.focus.pointer):
            notch = given.take(Command.SCROLL_UP) - given.take(Command.SCROLL_DOWN)
            # What is under the pointer stays under it.
            off_middle = Vector2(gui.focus.pointer - room.center).elementwise() / Vector2(room.size)
            self._middle += off_middle / self.zoom
            self._step = min(max(self._step + notch, 0), len(_ZOOMS) - 1)
            self._middle -= off_middle / self.zoom
            self._left_behind = action
        elif push := given.panning * _PAN_SPEED * gui.unit * gui.elapsed - given.pan_drag:
            self._middle += push.elementwise() / Vector2(whole.size)
            self._left_behind = action
        elif action and action != self._left_behind:
            stray = Vector2(whole.pixel(action)).elementwise() / Vector2(whole.size) - self._middle
            slack = _SLACK / self.zoom
            beyond = stray - Vector2([min(max(share, -slack), slack) for share in stray])
            self._middle += beyond * (1 if gui.still else 1 - exp(-gui.elapsed / _FOLLOWING))
