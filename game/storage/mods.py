"""The tables that the window plays with."""

from collections.abc import Sequence
from pathlib import Path

from game.careers.registry import load_tables


class Shelf:
    def __init__(self, named: Sequence[Path] | None) -> None:
        self.tables = load_tables(named or ())
        self.trouble: tuple[str, ...] = ()

    def poll(self) -> bool:
        return False

    def close(self) -> None:
        pass
