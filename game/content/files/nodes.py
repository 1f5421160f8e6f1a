"""A file's contents as plain text, lists and dicts that remember where they were written."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from game.content.faults import Fault
from game.content.files.opening import Files

_WORD_BREAK = re.compile(r"\s+|(?<=[^\W\d])-(?=\w)|(?<=\w)-(?=[^\W\d])")


def as_id(text: str) -> str:
    """`Lose Arm` and `lose-arm` both spell `lose_arm`. Dashes between numbers are kept."""
    if text.isascii() and text.isidentifier():  # nearly all are
        return text.lower()
    return _WORD_BREAK.sub("_", normalize("NFKC", text).strip().lower())


@dataclass(frozen=True, slots=True)
class Source:
    """One file of the base tables (layer 0) or of a mod (1 and up, in the order they apply)."""

    files: Files
    name: str
    layer: int

    @property
    def path(self) -> Path:
        return self.files.root / self.name

    @property
    def start(self) -> "Place":
        return Place(self, 1, 1)


class Place(NamedTuple):
    source: Source
    line: int
    column: int

    def fault(self, message: str) -> Fault:
        return Fault(self.source.path, self.line, self.column, message)

    def __str__(self) -> str:
        """For a mention in a message. Where the game is installed is of no use to a modder."""
        file = self.source.path if self.source.layer else f"the game's own {self.source.name}"
        return f"{file}:{self.line}:{self.column}"


class Word(str):
    """A single value, still as text: only the schema knows whether `No` is a name."""

    __slots__ = ("is_null", "key", "place")
    place: Place
    key: "Word | None"
    is_null: bool


class Items(list["Node"]):
    """A list."""

    __slots__ = ("key", "place")
    place: Place
    key: Word | None


class Block(dict[str, "Node"]):
    """`key: value` lines, filed by `as_id` of the key. Each value keeps its `key` as written."""

    __slots__ = ("key", "place")
    place: Place
    key: Word | None

    @classmethod
    def at(cls, place: Place, key: Word | None = None) -> "Block":
        block = cls()
        block.place, block.key = place, key
        return block

    def holding(self, values: dict[str, "Node"]) -> "Block":
        """Another block at the same place. Blocks are shared, so they are never changed."""
        block = Block.at(self.place, self.key)
        block.update(values)
        return block


Node = Word | Items | Block


def heading(node: Node) -> Place:
    """Where a value is introduced: at its key, if it has one."""
    return node.place if node.key is None else node.key.place


def size(node: Node) -> int:
    """How many keys and values it holds, with long text counting for more."""
    if isinstance(node, Word):
        return 1 + len(node) // 100
    if isinstance(node, Items):
        return 1 + sum(map(size, node))
    return 1 + len(node) + sum(map(size, node.values()))
