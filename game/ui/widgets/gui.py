"""Widgets. A screen calls them every frame, and each says at once whether it was used."""

from collections.abc import Hashable, Mapping
from typing import TypeVar

from pygame import FRect

from game.ui import theme
from game.ui.colours import mix
from game.ui.widgets.cards import Card
from game.ui.widgets.input import Command
from game.ui.widgets.interaction import Interaction
from game.ui.widgets.layout import centred, columns, take_left, take_right

T = TypeVar("T")


class Gui(Interaction):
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
