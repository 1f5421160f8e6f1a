"""Letters on the screen, for typing a name with only a mouse or a gamepad."""

from pygame import FRect

from game.ui import theme
from game.ui.widgets.focus import HEADINGS, Focus
from game.ui.widgets.input import Command, Input
from game.ui.widgets.layout import take_grid
from game.ui.widgets.painter import Painter

_ACROSS = 15
_SPACE, _ERASE, _CASE, _DONE = "Space", "Erase", "Aa", "Done"
_KEYS = (*"abcdefghijklmnopqrstuvwxyz-'.!0123456789&", _CASE, _SPACE, _ERASE, _DONE)


class ScreenKeyboard:
    def __init__(self, screen: FRect) -> None:
        self.area = FRect(0, 0, 1240, 226).move_to(midbottom=(screen.centerx, screen.bottom - 16))
        self._cells = take_grid(self.area.inflate(-28, -28), len(_KEYS), _ACROSS, 62, 6)
        self._at, self._capital = 0, True

    def take_input(self, given: Input, focus: Focus) -> bool:
        """Turns a press on the board into typing. Gives whether that has ended."""
        over = [n for n, cell in enumerate(self._cells) if cell.collidepoint(focus.pointer)]
        if given.mouse and over:
            self._at = over[0]
        pressed = given.clicked and bool(over)
        given.clicked &= not self.area.collidepoint(focus.pointer)
        if not given.by_keyboard:
            if given.command in HEADINGS:
                x, y = HEADINGS[given.command]
                self._at, given.command = int(self._at + x + y * _ACROSS) % len(_KEYS), None
            pressed |= given.take(Command.CONFIRM)
        if pressed:
            self._press(_KEYS[self._at], given)
        return pressed and _KEYS[self._at] == _DONE

    def _press(self, key: str, given: Input) -> None:
        if key == _ERASE:
            given.command = Command.ERASE
        elif key == _CASE:
            self._capital = not self._capital
        elif key != _DONE:
            given.typed = " " if key == _SPACE else self._shown(key)
            self._capital = key == _SPACE

    def _shown(self, key: str) -> str:
        return key.upper() if self._capital and len(key) == 1 else key

    def draw(self, painter: Painter) -> None:
        painter.plate(self.area, edge=theme.GOLD, radius=14)
        for number, (key, cell) in enumerate(zip(_KEYS, self._cells, strict=True)):
            hot = number == self._at
            painter.plate(
                cell, theme.WALL if hot else theme.RAISED, theme.PARCHMENT if hot else theme.EDGE
            )
            painter.text(self._shown(key), cell.inflate(-8, 0), theme.STRONG, "centre")
