"""What is refused at once, before it can cost time or memory."""

import stat
from dataclasses import dataclass
from pathlib import Path

import yaml

from game.content.faults import quoted

MOST_BYTES = 1024 * 1024
MOST_DEPTH = 32
MOST_NODES = 200_000
MOST_LETTERS = 8 * MOST_BYTES

TOO_DEEP = f"This is nested more than {MOST_DEPTH} levels deep. Write it with fewer levels."
_TOO_MUCH = (
    f"The file is too large once every *alias is written out: the limit is {MOST_NODES:,} "
    f"keys and values, and {MOST_LETTERS // MOST_BYTES} MB of text. Repeat less, or split it up."
)


class Refused(ValueError):
    """A file that cannot be used at all."""

    def __init__(self, message: str, event: yaml.Event | None = None) -> None:
        super().__init__(message)
        mark = event.start_mark if event else None
        self.line, self.column = (mark.line + 1, mark.column + 1) if mark else (1, 1)


def read_small(path: Path) -> bytes:
    try:
        # Opening a pipe would wait for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise Refused("This is not an ordinary file. Put a text file in its place.")
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Refused(f"The file cannot be read: {error.strerror}.") from error
    return small(data)


def small(data: bytes) -> bytes:
    if len(data) > MOST_BYTES:
        raise Refused("The file is larger than the limit of 1 MB. Make it smaller.")
    return data


@dataclass(slots=True)
class _Extent:
    nodes: int
    letters: int
    depth: int


def measure(data: bytes) -> None:
    """Refuses YAML that is too deep or, with its aliases written out, too large."""
    nodes = letters = 0
    anchored: dict[str | None, _Extent] = {}
    # The counts at the start of each unfinished list or block, and the deepest level inside it.
    unfinished: list[tuple[str | None, _Extent]] = []
    for event in yaml.parse(data, yaml.CSafeLoader):
        if isinstance(event, yaml.CollectionEndEvent):
            anchor, start = unfinished.pop()
            depth = start.depth
            anchored[anchor] = _Extent(
                nodes - start.nodes, letters - start.letters, depth - len(unfinished)
            )
        elif isinstance(event, yaml.NodeEvent):
            extent = _extent(event, anchored)
            depth = len(unfinished) + extent.depth
            if isinstance(event, yaml.CollectionStartEvent):
                unfinished.append((event.anchor, _Extent(nodes, letters, depth)))
            nodes += extent.nodes
            letters += extent.letters
        else:
            continue
        if depth > MOST_DEPTH:
            raise Refused(TOO_DEEP, event)
        if nodes > MOST_NODES or letters > MOST_LETTERS:
            raise Refused(_TOO_MUCH, event)
        if unfinished and depth > unfinished[-1][1].depth:
            unfinished[-1][1].depth = depth


def _extent(event: yaml.NodeEvent, anchored: dict[str | None, _Extent]) -> _Extent:
    if isinstance(event, yaml.AliasEvent):
        if event.anchor not in anchored:
            alias, anchor = quoted(f"*{event.anchor}"), quoted(f"&{event.anchor}")
            raise Refused(
                f"{alias} repeats the value marked {anchor}, which must be finished earlier in "
                "this file. If it is just text, put it in quotes.",
                event,
            )
        return anchored[event.anchor]
    if getattr(event, "tag", None):
        raise Refused(
            "Tags that start with '!' are not allowed. If it is just text, put it in quotes.", event
        )
    if isinstance(event, yaml.ScalarEvent):
        extent = anchored[event.anchor] = _Extent(1, len(event.value), 0)
        return extent
    return _Extent(1, 0, 1)
