"""Holds a YAML file to the limits, before anything is built from it."""

from dataclasses import dataclass

import yaml

from game.content.faults import quoted
from game.content.files.limits import (
    MOST_BYTES,
    MOST_DEPTH,
    MOST_LETTERS,
    MOST_NODES,
    TOO_DEEP,
    Refused,
)

_TOO_MUCH = (
    f"The file is too large once every *alias is written out: the limit is {MOST_NODES:,} "
    f"keys and values, and {MOST_LETTERS // MOST_BYTES} MB of text. Repeat less, or split it up."
)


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
