"""The fighters that were kept by name, for one game, and those that can be brought back."""

from dataclasses import dataclass, field
from functools import partial

from pygame import FRect

from game.engine.setup import Seat
from game.storage.files import Format
from game.ui import theme
from game.ui.app import App
from game.ui.menus.dialogs import confirm
from game.ui.menus.draft import Draft
from game.ui.menus.listing import Listing, take_button
from game.ui.menus.remembered import TABLETOP, Remembered
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_left, take_top

FORGOTTEN = Format("forgotten", sealed=False)
MOST_FORGOTTEN = 20  # of each game
_WHERE_IT_GOES = f"goes to Forgotten fighters, which keeps the last {MOST_FORGOTTEN}"


@dataclass(slots=True)
class Forgotten:
    fighters: dict[str, list[Seat]] = field(default_factory=dict)  # by game, newest first


def _kept(app: App, game: str) -> dict[str, Seat]:
    return app.kept(TABLETOP, Remembered).fighters.setdefault(game, {})


def _forgotten(app: App, game: str) -> list[Seat]:
    return app.kept(FORGOTTEN, Forgotten).fighters.setdefault(game, [])


def _forget(app: App, game: str, key: str) -> None:
    forgotten = _forgotten(app, game)
    forgotten[:] = [_kept(app, game).pop(key), *forgotten][:MOST_FORGOTTEN]


def keep_fighter(app: App, game: str, seat: Seat) -> None:
    """Asks first, if that would replace a different fighter of the same name."""
    namesake = _kept(app, game).get(seat.name, seat)
    differs = (namesake.look, namesake.spec) != (seat.look, seat.spec)

    def keep() -> None:
        if seat in (forgotten := _forgotten(app, game)):
            forgotten.remove(seat)
        if differs:
            _forget(app, game, seat.name)
        app.kept(TABLETOP, Remembered).keep(game, seat)
        app.gui.notify(f"{seat.name} is kept.")

    if differs:
        confirm(app, "Replace", f"The {seat.name} that is kept now {_WHERE_IT_GOES}.", keep)
    else:
        keep()


def _describe(gui: Gui, area: FRect, seat: Seat) -> None:
    gui.text(seat.name, take_top(area, 36), theme.STRONG)
    words = [*seat.spec.ids, *(f"{name} {n}" for name, n in seat.spec.settings.items())]
    gui.text(", ".join(words).replace("_", " "), area, theme.NOTE)


class KeptFighters(Listing[Seat]):
    """Puts a kept fighter in the seat that is being edited."""

    nothing = "No fighters are kept for this game yet."

    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app, "Kept fighters", [])
        self.draft, self.game = draft, draft.mode.id

    def shown(self) -> None:
        self.items = list(_kept(self.app, self.game).values())

    def draw_foot(self, gui: Gui, area: FRect) -> None:
        count = len(_forgotten(self.app, self.game))
        label, help = f"Forgotten fighters ({count})", "Any of them can be brought back."
        if count and gui.button(label, take_left(area, 320), key="forgotten", help=help):
            self.app.push(ForgottenFighters(self.app, self.game))

    def draw_row(self, gui: Gui, area: FRect, index: int, item: Seat) -> None:
        remove, use = (take_button(area, 190) for _ in range(2))
        _describe(gui, area, item)
        if gui.button("Take this seat", use, key=("use", index)):
            if self.draft.allows(item):
                self.draft.change_seat(name=item.name, look=item.look, spec=item.spec)
                self.app.back()
            else:
                gui.refuse(
                    f"{item.name} has something that is not in today’s tables. Is a mod off?"
                )
        elif gui.button("Forget", remove, key=("forget", index)):
            confirm(
                self.app, "Forget", f"{item.name} {_WHERE_IT_GOES}.", partial(self._forget, index)
            )

    def _forget(self, index: int) -> None:
        _forget(self.app, self.game, list(_kept(self.app, self.game))[index])
        self.shown()


class ForgottenFighters(Listing[Seat]):
    nothing = "No forgotten fighter is left."

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app, "Forgotten fighters", [])
        self.game = game

    def frame(self, gui: Gui) -> None:
        self.items = list(_forgotten(self.app, self.game))
        super().frame(gui)

    def draw_row(self, gui: Gui, area: FRect, index: int, item: Seat) -> None:
        button = take_button(area, 190)
        _describe(gui, area, item)
        if gui.button("Bring back", button, key=("bring back", index)):
            keep_fighter(self.app, self.game, item)
