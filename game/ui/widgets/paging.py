"""Rows that hold more than fits, as mods can make them."""

from collections.abc import Hashable, Sequence
from typing import TypeVar

from pygame import FRect

from game.ui import theme
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_left, take_right

T = TypeVar("T")


def paged(gui: Gui, key: Hashable, area: FRect, items: Sequence[T], room_for: int) -> Sequence[T]:
    """The items to show. If there are too many, arrows take the two ends of the area."""
    if len(items) <= room_for:
        return items
    style = theme.STRONG.sized(30)
    back = gui.button("‹", take_left(area, 32, 6), key=(key, "back"), style=style)
    onward = gui.button("›", take_right(area, 32, 6), key=(key, "onward"), style=style)
    page = gui.pages[key] = (gui.pages.get(key, 0) + onward - back) % -(-len(items) // room_for)
    return items[page * room_for :][:room_for]
