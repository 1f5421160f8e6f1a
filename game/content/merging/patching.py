"""Changing one value by another: rows and dicts field by field, all else whole."""

from collections.abc import Iterator

from game.content.fields.reading import read_switch
from game.content.fields.type_hints import Hint, hints_of
from game.content.files.nodes import Block, Node, Word, as_id
from game.content.tables import FieldPath

_UNKNOWN = Hint(object)


def patched(old: Node | None, new: Node, hint: Hint) -> Node:
    if isinstance(old, Block) and isinstance(new, Block):
        members = hint.members
        for member in members:
            if member.is_dict or (member.is_row and (len(members) == 1 or _fits(member, old, new))):
                return patched_block(old, new, member)
    return new


def patched_block(old: Block, new: Block, hint: Hint) -> Block:
    result = new.holding(old)
    for name, node in new.items():
        if hint.is_dict and name in old and _only_removes(node):
            del result[name]
        else:
            result[name] = patched(old.get(name), node, _child(hint, name))
    return result


def _fits(row: Hint, old: Block, new: Block) -> bool:
    """Whether both are this one of a union's rows. A row of another kind starts afresh."""
    fields = hints_of(row.kind)
    for name, node in [*old.items(), *new.items()]:
        if name not in fields:
            return False
        tags = fields[name].choices
        if len(tags) == 1 and isinstance(node, Word) and as_id(node) not in tags:
            return False
    return True


def _only_removes(node: Node) -> bool:
    return isinstance(node, Block) and len(node) == 1 and read_switch(node.get("remove")) is True


def _child(hint: Hint, name: str) -> Hint:
    if hint.is_dict:
        return hint.inner[1]
    return hints_of(hint.kind).get(name, _UNKNOWN)


def paths_set(node: Node, hint: Hint) -> Iterator[FieldPath]:
    """The path to each value that is set whole."""
    group = next((member for member in hint.members if member.is_row or member.is_dict), None)
    if isinstance(node, Block) and group:
        for name, child in node.items():
            yield from ((name, *path) for path in paths_set(child, _child(group, name)))
    else:
        yield ()
