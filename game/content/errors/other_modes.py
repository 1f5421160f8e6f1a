"""Telling a word of another mode's steps from a slip of the pen."""

from collections.abc import Iterable, Iterator

from game.content.faults import listed, quoted
from game.content.fields.row import Row
from game.content.fields.type_hints import Hint, hints_of
from game.content.files.nodes import as_id
from game.content.tables import Table

_KINDS = {"do": "a step", "who": "a 'who'", "that": "a condition", "when": "a moment"}


def of_another_mode(tables: Iterable[Table[Row]], field: str, word: str) -> str:
    """For a word that this field has refused: a sentence on where it belongs, if anywhere."""
    if field not in _KINDS:
        return ""
    modes = dict.fromkeys(
        table.name.partition("/")[0]
        for table in tables
        if "/" in table.name and as_id(word) in _choices(Hint(table.row), field, set())
    )
    if not modes:
        return ""
    return f"{quoted(word)} is {_KINDS[field]} of {listed(list(modes))}, and cannot be used here."


def _choices(hint: Hint, field: str, seen: set[type]) -> Iterator[str]:
    """Those of every field of that name, however deep. For a mapping, its keys."""
    for inner in hint.inner:
        yield from _choices(inner, field, seen)
    if hint.is_row and hint.kind not in seen:
        seen.add(hint.kind)
        for name, inner in hints_of(hint.kind).items():
            if name == field:
                for member in (inner.inner[0] if inner.is_dict else inner).members:
                    yield from member.choices
            yield from _choices(inner, field, seen)
