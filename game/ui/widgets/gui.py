"""Widgets. A screen calls them every frame, and each says at once whether it was used.

A widget is "hot" while the pointer is on it or, when keys or a gamepad are in use, while it has the
focus. Its `key` tells it from the others from one frame to the next.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Self, TypeVar, cast

import pygame
from pygame import FRect, Vector2

from game.ui import theme
from game.ui.colours import mix
from game.ui.sound import Sound
from game.ui.sprite import Spot
from game.ui.widgets import cards, shapes
from game.ui.widgets.cards import Card
from game.ui.widgets.digits import Digits
from game.ui.widgets.focus import Focus, Hotspot, Reach
from game.ui.widgets.input import Command, Input
from game.ui.widgets.layout import centred, columns, take_left, take_right
from game.ui.widgets.painter import Painter, Stroke, Written
from game.ui.widgets.presses import Press, Presses, Question
from game.ui.widgets.screen_keyboard import ScreenKeyboard

T = TypeVar("T")

_LONGEST_STEP = 0.05  # seconds; after a hitch, animation goes on from where it was
_POINTER_SPEED = 520  # design units a second
_LETTERS_A_SECOND = 25  # at which a notice is read


class Sense(NamedTuple):
    hot: bool
    pressed: bool


class Drawn(NamedTuple):
    """What one part of the screen came to, and from what."""

    inputs: object
    strokes: list[Stroke]
    written: list[Written]
    hotspots: list[Hotspot]
    area_left: FRect
    result: Any


class Gui(Painter):
    def __init__(self, surface: pygame.Surface, sound: Sound) -> None:
        super().__init__(surface)
        self.sound = sound
        self.input, self.focus, self.presses = Input(), Focus(), Presses()
        self.digits: defaultdict[Hashable, Digits] = defaultdict(Digits)  # those of the screen
        self.now = self.elapsed = 0.0
        self.hot: Hashable = None
        self.editing: Hashable = None
        self.field_area = FRect()  # of the one that is being edited
        self.pages: dict[Hashable, int] = {}  # where each paged row has been turned to
        self.still = False  # the player has asked for reduced motion
        self._screen_keyboard: ScreenKeyboard | None = None
        self._replacing = False  # a field was just entered, so typing replaces what it holds
        self._steered = False  # the pointer is not where the mouse is, so it must be drawn
        self._notice, self._notice_until = "", 0.0
        self.drawn: dict[Hashable, Drawn] = {}
        self.start_frame(surface, (), 0)

    def start_frame(
        self,
        surface: pygame.Surface,
        events: Iterable[pygame.Event],
        elapsed: float,
        take_input: Callable[[Self], None] = lambda gui: None,
    ) -> None:
        """`take_input` sees the input before any widget does."""
        self.begin(surface)
        self.elapsed = min(elapsed, _LONGEST_STEP)
        self.now += self.elapsed
        self.input.typing = self.editing is not None
        self.input.next_frame(events, elapsed)
        self._steer()
        if (press := self._press()) and not self.presses.admit(press):
            self.input.drop_press()
        take_input(self)
        if self.editing is None:
            self._screen_keyboard = None
        elif self._screen_keyboard and self._screen_keyboard.take_input(self.input, self.focus):
            self.editing = None
        if self.focus.move(self.input.command):
            self.input.command = self.editing = None
            self.presses.aim()
        if self.input.command is Command.CONFIRM and self.focus.hot is None:
            self.focus.pointing = False  # the pointer is on nothing, so the focus is meant
        was_hot, self.hot = self.hot, self.focus.hot
        if self.hot != was_hot:  # its card must be lettered
            self.painting_time.use_up()
        self.pressed = self.input.clicked or (
            self.editing is None and self.input.take(Command.CONFIRM)
        )
        if self.editing is not None and self.pressed:
            self.editing = None
        self.card_room = self.screen.inflate(-16, -16)
        self.in_play: list[FRect] = []  # what a card must leave in sight
        self._hotspots: list[Hotspot] = []
        self._preferred: Hashable = None
        self._card: tuple[Card, FRect] | None = None

    def _press(self) -> Press | None:
        given, hot = self.input, self.focus.hot
        on_button = any(spot.key == hot and spot.reach is Reach.TAB for spot in self.focus.hotspots)
        if given.clicked and given.mouse:
            # The letters on the screen lie over other widgets, and are no hotspots.
            return Press(given.when, None, given.mouse, (hot, self.editing), not on_button)
        if given.command is Command.CONFIRM:
            return Press(given.when, given.command, (0, 0), hot, not on_button)
        if given.command is Command.PROCEED or given.digit:
            return Press(given.when, given.command or given.digit, (0, 0), None, True)
        return None

    def ask(self, question: Question | None) -> None:
        """Says each frame, before the widgets, what they ask. None is an animation to wait for."""
        if question is not None and question != self.presses.question:
            # This frame's press was made before the question could be seen.
            self.pressed, self.input.digit = False, None
            self.input.take(Command.PROCEED)
        self.presses.ask(question)

    def end_frame(self) -> None:
        self.focus.hotspots = self._hotspots
        if self._preferred and all(spot.key != self.focus.key for spot in self._hotspots):
            self.focus.key = self._preferred
        if self._card:
            cards.draw(self, *self._card, self.card_room, self.in_play)
        if self._screen_keyboard and self.editing is not None:
            self._screen_keyboard.draw(self)
        if self.now < self._notice_until:
            self._draw_notice()
        if self._steered and self.focus.pointing:
            x, y = self.focus.pointer
            self.picture(shapes.pointer(self.px(26), theme.PARCHMENT), (x, y - 11))

    def _draw_notice(self) -> None:
        style, room = theme.STRONG.sized(24), self.card_room
        width = min(self.width_of(self._notice, style) + 2, room.width - 160)
        area = FRect(0, 0, width, self.height_of(self._notice, width, style))
        area.midbottom = room.centerx, room.bottom - 24
        self._draw_banner(self._notice, area, style, (56, 24))

    def _draw_banner(self, words: str, area: FRect, style: theme.Style, padding: Spot) -> None:
        self.plate(area.inflate(padding), theme.WALL, theme.GOLD, opacity=0.97)
        self.paragraph(words, area, style, "centre")

    @property
    def sway(self) -> float:
        """Seconds, for movement that is only decoration. It stands still under reduced motion."""
        return 0.0 if self.still else self.now

    @property
    def busy(self) -> bool:
        """Whether the next frame may differ, even with no new input."""
        timing = self.now < self._notice_until or self.presses.watching(self.input.clock)
        return self.input.busy or timing or self.editing is not None or self.painting_time.is_behind

    def forget(self) -> None:
        """For a change of screen: nothing of the old one can be pressed any more."""
        self.focus.key = self.editing = self._card = self._preferred = None
        self.pressed = False
        self.input.drop_press()
        self.presses.change_screen()
        self.drawn.clear()
        self.painting_time.forget()

    def cached(
        self,
        key: Hashable,
        area: FRect,
        inputs: object,
        draw: Callable[[FRect], T],
        *,
        flat: bool = False,
    ) -> T:
        """Repeats what `draw` last drew and gave, if its inputs are equal and none of it is in use.

        So it must draw only through these methods, and act only on its own hotspots and shortcuts.
        If what is behind it never changes, it can be kept `flat`, as one picture.
        """
        inputs, drawn = (inputs, *area, self.unit, self.text_size), self.drawn.get(key)
        if drawn and drawn.inputs == inputs and not self._may_be_used(drawn.hotspots):
            for stroke in drawn.strokes:
                self._stroke(*stroke)
            self.written += drawn.written
            self._hotspots += drawn.hotspots
            area.update(drawn.area_left)
            return cast(T, drawn.result)
        strokes, written, hotspots = len(self.strokes), len(self.written), len(self._hotspots)
        result, spots = draw(area), self._hotspots[hotspots:]
        if self._may_be_used(spots):
            self.drawn.pop(key, None)
        else:
            made = self.flattened(self.strokes[strokes:]) if flat else self.strokes[strokes:]
            lines = self.written[written:]
            self.drawn[key] = Drawn(inputs, made, lines, spots, area.copy(), result)
        return result

    def _may_be_used(self, hotspots: Sequence[Hotspot]) -> bool:
        keyed = self.input.command or self.input.digit
        return any(spot.key == self.hot or (keyed and spot.reach is Reach.TAB) for spot in hotspots)

    def _steer(self) -> None:
        if self.input.clicked:
            self.focus.hidden = None
        if self.input.mouse:
            self.focus.point_at(Vector2(self.input.mouse) / self.unit)
            self._steered = False
        elif self.editing is None and (push := self.input.steering):
            spots = [spot.area.center for spot in self.focus.hotspots if spot.key == self.focus.key]
            known = self.focus.pointing and self.screen.collidepoint(self.focus.pointer)
            start = self.focus.pointer if known else Vector2((*spots, self.screen.center)[0])
            spot = FRect(start + push * _POINTER_SPEED * self.elapsed, (1, 1)).clamp(self.screen)
            self.focus.point_at(Vector2(spot.topleft))
            self._steered = True

    def sense(self, key: Hashable, area: FRect, reach: Reach = Reach.TAB) -> Sense:
        """Makes the area a hotspot. Its key must be the only one like it on the screen."""
        self._hotspots.append(Hotspot(key, area.copy(), reach))
        hot = self.hot == key
        return Sense(hot, hot and self.pressed)

    def cover(self, area: FRect) -> None:
        """Puts out of reach all that has been drawn there so far."""
        covered = [spot for spot in self._hotspots if area.collidepoint(spot.area.center)]
        self._hotspots = [spot for spot in self._hotspots if spot not in covered]
        box = self.pixels(area)
        self.written = [line for line in self.written if not box.colliderect(line.pixels)]
        self._card, self._preferred, self.in_play = None, None, []

    def prefer(self, key: Hashable) -> None:
        """Where the focus goes if it has nowhere else to be."""
        self._preferred = key

    def show(self, card: Card, beside: FRect) -> None:
        self._card = card, beside.copy()

    def explain(self, key: Hashable, area: FRect, card: Card) -> None:
        if self.sense(key, area, Reach.ARROWS).hot:
            self.show(card, area)
            self.plate(area.inflate(8, 4), theme.GOLD, None, radius=6, opacity=0.12)

    def warn(self, faults: Sequence[str]) -> None:
        """A banner along the top, for as long as it is called."""
        more = f"  (and {len(faults) - 1} more, on the Mods screen)" if len(faults) > 1 else ""
        words, style = faults[0][:400] + more, theme.NOTE.tinted(theme.PARCHMENT)
        area = FRect(self.screen.centerx - 550, 8, 1100, self.height_of(words, 1100, style))
        self._draw_banner(words, area, style, (32, 12))

    def edit(self, key: Hashable) -> None:
        """Puts the caret in a field."""
        self.editing, self._replacing = key, True
        self._screen_keyboard = None if self.input.by_keyboard else ScreenKeyboard(self.screen)

    def notify(self, words: str) -> None:
        if words:
            self._notice, self._notice_until = words, self.now + 2 + len(words) / _LETTERS_A_SECOND

    def refuse(self, why: str) -> None:
        self.sound.play("refuse")
        self.notify(why)

    def tile(
        self,
        key: Hashable,
        area: FRect,
        *,
        chosen: bool = False,
        refusal: str = "",
        card: Card | None = None,
        shortcut: bool = False,
    ) -> bool:
        """A blank button for the caller to draw on. One with a refusal only says it."""
        hot, pressed = self.sense(key, area)
        fill = theme.WALL if chosen else theme.PANEL if refusal else theme.RAISED
        edge = theme.PARCHMENT if hot else theme.GOLD if chosen else theme.EDGE
        fill = mix(fill, theme.GOLD, 0.14) if hot and not refusal else fill
        self.plate(area, fill, edge, radius=8, sheen=0.05, edge_width=2.5 if hot else 1.5)
        if hot and card:
            self.show(card._replace(refusal=refusal), area)
        if (pressed or shortcut) and refusal:
            self.refuse(refusal)
        elif pressed or shortcut:
            self.sound.play("click")
            return True
        return False

    def button(
        self,
        label: str,
        area: FRect,
        *,
        key: Hashable = None,
        chosen: bool = False,
        refusal: str = "",
        help: str = "",
        hint: str = "",
        shortcut: bool = False,
        style: theme.Style = theme.STRONG,
    ) -> bool:
        """`hint` names its usual key, and `shortcut` is whether that was pressed."""
        card = Card(label, (help,)) if help or refusal else None
        key = label if key is None else key
        used = self.tile(key, area, chosen=chosen, refusal=refusal, card=card, shortcut=shortcut)
        inner = area.inflate(-min(24, area.width / 4), 0)
        if hint := self.input.keys.renamed(hint):
            small = theme.SMALL.sized(15).tinted(theme.PARCHMENT if chosen else theme.MUTED)
            self.text(hint, take_right(inner, self.width_of(hint, small), 6), small, "right")
        style = style.tinted(theme.FAINT) if refusal else style
        self.text(label, inner, style, "left" if hint else "centre")
        return used

    def segments(
        self,
        key: Hashable,
        area: FRect,
        labels: Mapping[T, str],
        value: T,
        helps: Mapping[T, str] | None = None,
        refusal: str = "",
    ) -> T:
        """One of a few values, side by side."""
        style, shown = theme.STRONG.sized(min(22, area.height * 0.52)), value
        cells = columns(area, len(labels), 6)
        for cell, (offered, label) in zip(cells, labels.items(), strict=True):
            if self.button(
                label,
                cell,
                key=(key, offered),
                chosen=offered == shown,
                refusal=refusal,
                help=helps.get(offered, "") if helps else "",
                style=style,
            ):
                value = offered
        return value

    def stepper(self, key: Hashable, area: FRect, label: str) -> int:
        """Gives -1 or 1 when one of its arrows is pressed, and otherwise 0."""
        area, style = area.copy(), theme.STRONG.sized(30)
        back = self.button("‹", take_left(area, area.height), key=(key, -1), style=style)
        onward = self.button("›", take_right(area, area.height), key=(key, 1), style=style)
        self.text(label, area.inflate(-12, 0), theme.STRONG, "centre")
        return onward - back

    def checkbox(self, key: Hashable, area: FRect, label: str, value: bool, help: str = "") -> bool:
        hot, pressed = self.sense(key, area)
        if hot and help:
            self.show(Card(label, (help,)), area)
        if pressed:
            self.sound.play("click")
        area = area.copy()
        box = centred((26, 26), take_left(area, 26, 12).center)
        edge = theme.PARCHMENT if hot else theme.GOLD if value else theme.EDGE
        fill = theme.WALL if value else theme.WELL
        self.plate(box, fill, edge, radius=6, edge_width=2.5 if hot else 1.5)
        if value:
            self.text("✓", box, theme.STRONG.sized(20), "centre")
        self.text(label, area, theme.BODY.tinted(theme.PARCHMENT if value or hot else theme.MUTED))
        return value != pressed

    def field(self, key: Hashable, area: FRect, words: str, longest: int) -> str:
        hot, pressed = self.sense(key, area)
        if pressed:
            self.edit(key)
        editing = self.editing == key
        if editing:
            words, self.field_area = self._edit(words)[:longest], area.copy()
        edge = theme.GOLD if editing else theme.PARCHMENT if hot else theme.EDGE
        self.plate(area, theme.WELL, edge, radius=8, edge_width=2.5 if hot or editing else 1.5)
        inner, style = area.inflate(-28, -16), theme.STRONG.sized(24)
        used = FRect(inner.topleft, (min(self.width_of(words, style), inner.width), inner.height))
        if editing and self._replacing:
            self.plate(used.inflate(8, 0), theme.EDGE, None, radius=4)
        elif editing and self.now % 1 < 0.6:
            self.fill(FRect(used.right + 2, used.y, 2, used.height), theme.GOLD)
        self.text(words, inner, style)
        return words

    def _edit(self, words: str) -> str:
        typed = "".join(filter(str.isprintable, self.input.typed))
        erase = self.input.take(Command.ERASE)
        if self.input.take(Command.CONFIRM) or self.input.take(Command.BACK):
            self.editing = None
        self.input.command = self.input.digit = None  # letters are not shortcuts in here
        if (typed or erase) and self._replacing:
            words, self._replacing = "", False
        return (words[:-1] if erase else words) + typed
