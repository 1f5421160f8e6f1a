"""What the modes' builders share: the fighter, the shop and a chosen opponent, side by side."""

from collections.abc import Iterable
from typing import NamedTuple

from pygame import FRect

from game.engine.setup import Seat, Spec
from game.ui.app import App, Screen
from game.ui.menus.draft import Draft
from game.ui.menus.frame import done_button, open_screen
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_left, take_right

_POSE = 0.45  # seconds for which the figure shows off something new


class Opponent(NamedTuple):
    seat: Seat
    number: int | None = None  # of the seat; a ready-made fighter has none


class Builder(Screen):
    def __init__(self, app: App, draft: Draft, ready_made: Iterable[Seat]) -> None:
        super().__init__(app)
        self.draft, self._against, self._posing_until = draft, 0, 0.0
        self.opponents = [
            Opponent(seat, number)
            for number, seat in enumerate(draft.seats)
            if number != draft.chosen
        ]
        self.opponents += map(Opponent, ready_made)

    @property
    def opponent(self) -> Opponent:
        return self.opponents[self._against]

    def open(self, gui: Gui, title: str, left: float, right: float) -> list[FRect]:
        """Gives the room in each of the three columns, and in the foot."""
        _, area, foot = open_screen(gui, title)
        boxes = take_left(area, left, 16), area, take_right(area, right, 16)
        for box in boxes:
            gui.plate(box, radius=14)
        self.moving = gui.now < self._posing_until + _POSE
        return [*(box.inflate(-36, -28) for box in boxes), foot]

    def draw_done(self, gui: Gui, area: FRect) -> None:
        if done_button(gui, area):
            self.app.back()

    def pick_opponent(self, gui: Gui, area: FRect) -> None:
        step = gui.stepper("opponent", area, self.opponent.seat.name)
        self._against = (self._against + step) % len(self.opponents)

    def change_spec(self, gui: Gui, spec: Spec) -> None:
        self.draft.change_seat(spec=spec)
        self._posing_until, self.moving = gui.now + _POSE, True

    def is_posing(self, gui: Gui) -> bool:
        return gui.now < self._posing_until
