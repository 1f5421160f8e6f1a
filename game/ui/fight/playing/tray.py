"""The dice, rolled in view: each roll of a chain with its modifiers and what it needs."""

from dataclasses import dataclass
from functools import partial
from math import sin

from pygame import FRect

from game.engine.dice import Faces
from game.engine.events import Cast, Rolled, signed
from game.engine.scene import Scene
from game.ui import theme
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_left, take_top

HEIGHT = 148
LINGER = 1.5  # seconds
DIE, _GAP, _PADDING = 50, 8, 14
_MOST_DICE = 6  # of one cast; more are shown as their total
_TITLE = theme.STRONG.sized(19).tinted(theme.GOLD)
_SUM = theme.STRONG.sized(24)


@dataclass(slots=True)
class Throw:
    rolled: Rolled
    scene: Scene
    settled: float = 0.0  # 1 once the dice lie still

    @property
    def opposed(self) -> bool:
        """Two dice of one side, or of nobody, are only a handful."""
        figures = [self.scene.figure(cast.by) for cast in self.rolled.casts]
        return len(figures) == len({figure.side for figure in figures if figure}) == 2

    @property
    def between(self) -> float:
        return 34 if self.opposed else 10


class Tray:
    def __init__(self) -> None:
        self.chain: list[Throw] = []
        self._closed = False
        self._closed_for = 0.0

    def add(self, rolled: Rolled, scene: Scene) -> Throw:
        self.chain = [*([] if self._closed else self.chain[-8:]), Throw(rolled, scene)]
        self._closed = False
        return self.chain[-1]

    def close(self) -> None:
        """The chain stays just long enough to be read, unless a roll starts a new one."""
        if not self._closed:
            self._closed, self._closed_for = True, 0.0

    def age(self, seconds: float) -> None:
        self._closed_for += seconds
        if self._closed and self._closed_for > LINGER:
            self.clear()

    def clear(self) -> None:
        self.chain, self._closed = [], False

    def draw(self, gui: Gui, room: FRect) -> None:
        rolls, strip = [throw.rolled for throw in self.chain], room.copy()
        widths = gui.cached("tray", room, rolls, partial(self._widths, gui))
        for index, width in enumerate(widths, len(self.chain) - len(widths)):
            area, throw = take_left(strip, width, _GAP), self.chain[index]
            live = index == len(self.chain) - 1 and not self._closed
            inputs = throw.rolled, throw.scene, throw.settled, live
            gui.cached(
                ("throw", index), area, inputs, partial(_draw_plate, gui, throw, index, live)
            )

    def _widths(self, gui: Gui, room: FRect) -> list[float]:
        """Of as many of the last throws as there is room for."""
        widths = [min(room.width, _width(gui, throw)) for throw in self.chain]
        while sum(widths) + _GAP * (len(widths) - 1) > room.width:
            del widths[0]
        return widths


def _draw_plate(gui: Gui, throw: Throw, index: int, live: bool, area: FRect) -> None:
    gui.plate(area, edge=theme.GOLD if live else theme.EDGE, opacity=0.93)
    _draw_throw(gui, throw, area.inflate(-2 * _PADDING, -12))
    if throw.settled == 1:
        words = throw.rolled.line(lambda entity: throw.scene.names.get(entity, ""))
        gui.explain(("throw", index), area, Card(throw.rolled.title, (words,)))


def _need(rolled: Rolled) -> str:
    if rolled.need:
        return f"needs {rolled.need}"
    return ", ".join(reason for cast in rolled.casts for reason in cast.reasons())


def _sum(cast: Cast, faces: Faces | None) -> str:
    """What stands after the dice, where they are not the whole total."""
    added = cast.bonus + cast.dice.plus
    if faces is None:
        return signed(added) if added else ""
    plain = len(faces) == 1 and not added
    parts = "best" if cast.dice.keep_highest else "", signed(added) if added else ""
    return "" if plain else " ".join([*filter(None, parts), "=", str(cast.total(faces))])


def _cast_width(gui: Gui, cast: Cast, faces: Faces | None) -> float:
    words = _sum(cast, faces)
    dice = cast.dice.count if cast.dice.count <= _MOST_DICE else 1
    return dice * (DIE + 4) + (gui.width_of(words, _SUM) + 6 if words else 0)


def _parties(rolled: Rolled) -> list[tuple[Cast, Faces | None]]:
    return list(zip(rolled.casts, rolled.faces or [None] * len(rolled.casts), strict=True))


def _dice_width(gui: Gui, throw: Throw) -> float:
    rolled, between = throw.rolled, throw.between
    return sum(_cast_width(gui, *party) + between for party in _parties(rolled)) - between


def _width(gui: Gui, throw: Throw) -> float:
    rolled = throw.rolled
    words = (
        gui.width_of(rolled.title, _TITLE),
        gui.width_of(_need(rolled), theme.SMALL),
        gui.width_of(rolled.result, theme.STRONG),
    )
    return max(_dice_width(gui, throw), min(max(words), 420), 96) + 2 * _PADDING


def _draw_throw(gui: Gui, throw: Throw, area: FRect) -> None:
    rolled = throw.rolled
    gui.text(rolled.title, take_top(area, 25), _TITLE, "centre")
    gui.text(_need(rolled), take_top(area, 21, 4), theme.SMALL, "centre")
    row = take_top(area, DIE, 4)
    whole = _dice_width(gui, throw)
    squeeze = min(1.0, row.width / max(whole, 1))  # a plain number has no dice
    row.inflate_ip(whole * squeeze - row.width, 0)
    for index, (cast, faces) in enumerate(_parties(rolled)):
        if index:
            between = take_left(row, throw.between * squeeze)
            gui.text("vs" if throw.opposed else "", between, theme.SMALL, "centre")
        cell = take_left(row, _cast_width(gui, cast, faces) * squeeze)
        draw_cast(gui, throw, cast, faces, cell, squeeze)
    draw_result(gui, throw, area)


def draw_result(gui: Gui, throw: Throw, area: FRect) -> None:
    if throw.settled == 1:
        colour = {True: theme.GOOD, False: theme.BAD, None: theme.PARCHMENT}[throw.rolled.success]
        gui.text(throw.rolled.result, area, theme.STRONG.tinted(colour), "centre")


def draw_cast(
    gui: Gui, throw: Throw, cast: Cast, faces: Faces | None, area: FRect, squeeze: float
) -> None:
    figure = throw.scene.figure(cast.by)
    colour = theme.seat_colour(figure.seat) if figure else theme.PARCHMENT
    shown: list[int | None] = list(faces) if faces else [None] * cast.dice.count
    sides, left = cast.dice.sides, 1 - throw.settled
    if len(shown) > _MOST_DICE:
        shown, sides = [sum(faces) if faces else None], 0
    for face in shown:
        cell = take_left(area, (DIE + 4) * squeeze).inflate(0, DIE * (squeeze - 1))
        phase = cell.x * 0.37
        if left and face:
            face = int(left * left * 9 + phase) * 5 % cast.dice.sides + 1
        hop = abs(sin(left * 7 + phase)) * 16 * left
        gui.die(face, sides, cell.move(0, -hop), colour, round(left * left * 14) * 30 % 180)
        if figure and len(throw.rolled.casts) > 1 and figure.seat is not None and not left:
            tag = FRect(cell.x - 8, cell.bottom - 14, 26, 18)
            gui.text(theme.numeral(figure.seat), tag, _TITLE.sized(15), "centre", outline=1.5)
    gui.text(_sum(cast, None if left else faces), area, _SUM, "right" if not left else "left")
