"""What is in the user's folder, and whether it opens. Nothing here writes, or takes a lock."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple, get_args

from game.careers.registry import GAMES
from game.engine.setup import Setup
from game.engine.snapshot import load
from game.modes.registry import MODES
from game.storage import replays
from game.storage.files import Data, Format, StorageError, is_stored
from game.storage.kept_files import Kept, path_of_kept
from game.storage.progress import Progress
from game.storage.saves import saves, summarise
from game.storage.slots import CAREER, FIGHT, START, path_of
from game.storage.stored_tables import refusing_bad_data, unpack_tables


class Item(NamedTuple):
    name: str
    ok: bool
    path: str
    about: str = ""
    note: str = ""  # why it does not open, or what the player would be told on opening it


def of_saves(whole: bool) -> list[Item]:
    """Without `whole`, each is read only as far as the window's list reads it."""
    items = []
    for folder, saved in saves():
        save = summarise(folder, saved)
        ok, note = not save.trouble, save.trouble
        if ok and whole:
            try:
                note = _open_save(folder)
            except StorageError as error:
                ok, note = False, str(error)
        about = " · ".join(filter(None, (save.name, save.game, save.status, save.players)))
        items.append(Item(folder.name, ok, str(folder), about, note))
    return items


def _open_save(folder: Path) -> str:
    def read(part: Format) -> Data:
        data, damage = part.recover(path_of(folder, part))
        if damage:
            raise StorageError(damage.replace("was opened", "would be opened"))
        return data

    with refusing_bad_data(path_of(folder, START)):
        start = read(START)
        setup, tables = load(start["setup"], Setup), unpack_tables(start["tables"])
        rules = GAMES[setup.mode].rules(tables, setup)
    part = FIGHT if setup.mode in MODES else CAREER
    with refusing_bad_data(path_of(folder, part)):
        progress = Progress.load(read(part), rules)
        match = progress.resume(lambda event, world: None)
        match.settle()
    if match.bout and is_stored(path_of(folder, FIGHT)):
        with refusing_bad_data(path_of(folder, FIGHT)):
            data, due = read(FIGHT), match.bout.setup
            if load(data["setup"], Setup).seed == due.seed:  # else it is the bout before
                return Progress.load(data, MODES[due.mode].rules(tables, due)).notice
    return progress.notice


def of_replays(whole: bool) -> list[Item]:
    items = []
    for path in replays.in_groups(*get_args(replays.Group)):
        try:
            fights = replays.read(path)
            if whole:
                for fight in fights:
                    fight.beats()
                    fight.recording()
            items.append(Item(path.name, True, str(path), fights[0].headline))
        except StorageError as error:
            items.append(Item(path.name, False, str(path), note=str(error)))
    return items


def of_kept(kinds: Mapping[Format, type[Any]]) -> list[Item]:
    items = []
    for form, kind in kinds.items():
        if is_stored(path := path_of_kept(form)):
            trouble = Kept(form, kind).trouble
            items.append(Item(path.name, not trouble, str(path), note=trouble))
    return items
