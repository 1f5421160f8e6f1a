"""A field that narrows a shop to the wares of a name, where a mod has made it long."""

from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

from pygame import FRect

from game.ui import theme
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_right, take_top

T = TypeVar("T")

_FEW_PAGES = 3
_HEIGHT, _WIDTH, _LONGEST = 44, 380, 24


class Finder:
    def __init__(self) -> None:
        self._typed: dict[Hashable, str] = {}

    def narrow(
        self,
        gui: Gui,
        key: Hashable,
        area: FRect,
        wares: Sequence[T],
        name: Callable[[T], str],
        a_page: int,
    ) -> Sequence[T]:
        """Takes a row off the area if it is needed. `key` is that of the wares' `paged`."""
        if len(wares) <= _FEW_PAGES * a_page:
            return wares
        row, field, before = take_top(area, _HEIGHT, 6), (key, "find"), self._typed.get(key, "")
        box = take_right(row, _WIDTH, 16)
        words = self._typed[key] = gui.field(field, box, before, _LONGEST)
        if not words and gui.editing != field:
            gui.text("Find by name…", box.inflate(-28, 0), theme.NOTE.tinted(theme.FAINT))
        if words != before:
            gui.pages[key] = 0
        found = [ware for ware in wares if words.casefold() in name(ware).casefold()]
        pages = -(-len(found) // a_page)
        place = f"Page {gui.pages.get(key, 0) % pages + 1} of {pages}" if found else "None found"
        gui.text(place, row, theme.NOTE, "right")
        return found
