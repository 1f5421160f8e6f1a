"""Turning mods on and off, ordering them, and reading what is wrong with them."""

import webbrowser
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from pygame import FRect

from game.content.faults import Fault, listed
from game.content.tables import Tables
from game.engine.events import counted
from game.storage.files import StorageError
from game.storage.mods import ListedMod, mods_folder
from game.storage.new_mod import start_mod
from game.ui import theme
from game.ui.app import App
from game.ui.colours import Colour
from game.ui.menus.listing import Listing, take_button
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import columns, take_bottom, take_right, take_top
from game.ui.widgets.painter import LEADING

Passage = tuple[str, theme.Style]

_DETAILS_WIDTH = 760
_HEADING = theme.STRONG.tinted(theme.GOLD)
_PLAIN = theme.BODY.sized(19)
_WELCOME = (
    "A mod is a folder of text files that add to the game’s tables or change them. Press New mod"
    " for one to edit. To add somebody else’s, drop its zip or its folder on this window."
)


class ModsScreen(Listing[ListedMod]):
    shows_mod_trouble = True
    nothing = "There are no mods yet."

    def __init__(self, app: App) -> None:
        super().__init__(app, "Mods", app.mod_list.mods)
        self._chosen = next((item.mod.folder for item in self.items if item.faults), None)
        self._details_page = 0

    def frame(self, gui: Gui) -> None:
        self.items = self.app.mod_list.mods
        if all(item.mod.folder != self._chosen for item in self.items):
            self._choose(self.items[0].mod.folder if self.items else None)
        super().frame(gui)

    def _choose(self, folder: Path | None) -> None:
        self._chosen, self._details_page = folder, 0

    def draw_row(self, gui: Gui, area: FRect, index: int, item: ListedMod) -> None:
        mod_list, folder = self.app.mod_list, item.mod.folder
        down, up, switch = (take_button(area, 74, 8) for _ in range(3))
        if gui.tile(("mod", folder), area.move(-8, 0), chosen=folder == self._chosen):
            self._choose(folder)
        area = area.move(-8, 0).inflate(-28, -8)
        gui.text(f"{item.mod.name}  {item.mod.version}".strip(), take_top(area, 33), theme.STRONG)
        status, colour = self._status(item)
        gui.text(status, area, theme.NOTE.tinted(colour))
        if gui.button("On" if item.on else "Off", switch, key=("on", folder), chosen=item.on):
            mod_list.switch(folder, not item.on)
            self._choose(folder)
        for label, cell, by, help in (
            ("Up", up, -1, "Lays it down earlier, so that the mods below may overrule it."),
            ("Down", down, 1, "Lays it down later. Where two mods disagree, the later wins."),
        ):
            refusal = self._why_not_swap(min(index, index + by))
            if gui.button(label, cell, key=(label, folder), help=help, refusal=refusal):
                mod_list.move(folder, by)

    def _why_not_swap(self, upper: int) -> str:
        if not 0 <= upper < len(self.items) - 1:
            return "It is at the end of the list."
        first, second = (item.mod for item in self.items[upper : upper + 2])
        if any(map(first.is_called, second.requires)):
            return f"{second.name} requires {first.name}, and so comes after it."
        return ""

    def _status(self, item: ListedMod) -> tuple[str, Colour]:
        if item.warnings and not item.faults:
            return f"In play, with {counted(len(item.warnings), 'warning')}", theme.GOLD
        if not item.faults:
            return ("In play", theme.GOOD) if item.on else ("Switched off", theme.MUTED)
        faults = counted(len(item.faults), "fault")
        in_play = self.app.mod_list.is_in_play(item.mod.folder)
        return f"{faults}: {'its last good tables stay' if in_play else 'left out'}", theme.SAND

    def draw_beside(self, gui: Gui, area: FRect) -> None:
        area = take_right(area, _DETAILS_WIDTH, 24)
        leading = gui.grown(_HEADING).size * LEADING
        self._draw_buttons(gui, take_bottom(area, 52, 10))
        lines = [
            (line, style)
            for words, style in self._passages()
            for line in gui.lines(words, area.width, style) or ("",)
        ]
        pager = take_bottom(area, 44, 6)
        room = int(area.height / leading)
        if (pages := -(-len(lines) // room)) > 1:
            label = f"{self._details_page + 1} of {pages}"
            self._details_page += gui.stepper("details", take_right(pager, 240), label)
        self._details_page %= pages
        for line, style in lines[self._details_page * room :][:room]:
            gui.text(line, take_top(area, leading), style)

    def _passages(self) -> Iterator[Passage]:
        mod_list = self.app.mod_list
        item = next((item for item in self.items if item.mod.folder == self._chosen), None)
        owned = {str(fault) for item in self.items for fault in item.faults}
        yield from (
            (words, _PLAIN.tinted(theme.BAD)) for words in mod_list.trouble if words not in owned
        )
        if mod_list.named is not None:
            yield "This game was started with its mods named, so it has only those.", theme.NOTE
        if item:
            yield from _about(item, mod_list.tables)
        else:
            yield "Your mods live in", _HEADING
            yield str(mods_folder()), _PLAIN
            yield _WELCOME, theme.NOTE

    def _draw_buttons(self, gui: Gui, row: FRect) -> None:
        mod_list = self.app.mod_list
        new, show, reload = columns(row, 3)
        barred = (
            "" if mod_list.named is None else "Start Harena with no command to use your folder."
        )
        if gui.button("New mod", new, refusal=barred):
            self._new_mod()
        folder = self._chosen or mods_folder()
        if folder.is_file():
            folder = folder.parent
        if gui.button("Open the folder", show) and not webbrowser.open(folder.resolve().as_uri()):
            gui.notify(f"It could not be opened. It is {folder}")
        if gui.button("Reload", reload, help="Saving a file does this too."):
            mod_list.reload()

    def _new_mod(self) -> None:
        folders = (mods_folder() / ("my_mod" if n == 1 else f"my_mod_{n}") for n in count(1))
        with self.app.refusing(StorageError, OSError):
            start_mod(folder := next(path for path in folders if not path.exists()))
            self.app.mod_list.reload()
            self._choose(folder)


def _about(item: ListedMod, tables: Tables) -> Iterator[Passage]:
    mod = item.mod
    yield mod.name, _HEADING.sized(26)
    yield str(mod.folder), theme.SMALL
    if mod.author:
        yield f"By {mod.author}", _PLAIN
    if mod.description:
        yield mod.description, _PLAIN
    if mod.requires:
        yield f"Requires {listed(mod.requires)}.", _PLAIN
    for fault in (*item.faults, *item.warnings):
        yield "", _PLAIN
        place = _place_of(fault, mod.folder)
        if fault in item.faults:
            yield place, _HEADING.tinted(theme.BAD)
        else:
            yield f"Warning: {place}", _HEADING
        yield fault.message, _PLAIN
    clashes = [
        str(clash)
        for clash in tables.clashes
        if mod.folder in (clash.earlier.folder, clash.later.folder)
    ]
    for title, lines in (
        ("Where mods disagree", clashes),
        ("What it sets", _changes(item, tables)),
    ):
        if lines:
            yield "", _PLAIN
            yield title, _HEADING
            yield from ((line, _PLAIN) for line in lines)


def _place_of(fault: Fault, mod: Path) -> str:
    if fault.path == mod:
        return mod.name
    path = fault.path.relative_to(mod) if mod in fault.path.parents else fault.path
    return f"{path}, line {fault.line}, column {fault.column}"


def _changes(item: ListedMod, tables: Tables) -> list[str]:
    lines = []
    for name in tables.names:
        paths = [
            path for path, mod in tables.origins(name).items() if mod.folder == item.mod.folder
        ]
        entries = {path[0]: " (removed)" if path[1:] == ("remove",) else "" for path in paths}
        if entries:
            lines.append(f"{name}: {', '.join(entry + note for entry, note in entries.items())}")
    return lines
