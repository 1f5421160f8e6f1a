"""The reference to every field, as Markdown, from the same models that check the files."""

from collections.abc import Iterator, Sequence
from inspect import cleandoc

from pydantic import BaseModel
from pydantic.fields import FieldInfo
from pydantic_core import to_jsonable_python

from game.content.faults import listed
from game.content.fields.art import Parts
from game.content.fields.chart import Chart, Covers
from game.content.fields.notes import note_on, note_on_row
from game.content.fields.type_hints import Hint, hints_of
from game.content.fields.values import Ref, read_id
from game.content.schema import Entries, Folder, Row, Table
from game.engine.dice import Dice

_PLAIN = {bool: "yes or no", int: "whole number", float: "number", Dice: "dice", str: "text"}


class Reference:
    """One page. A group of fields is described once, after the first table that has it."""

    def __init__(self) -> None:
        self._titles: dict[type[BaseModel], str] = {}
        self._waiting: list[type[BaseModel]] = []

    def page(self, title: str, tables: Sequence[Table[Row]]) -> str:
        parts = [
            f"# {title}",
            "`tools/make_schemas.py` writes this page from the models that check the files. "
            "A new entry needs each field that has no default. "
            "The [guide](../README.md) explains merging, dice and charts.",
        ]
        for table in tables:
            name = f"{table.name}/*.yaml" if isinstance(table, Folder) else f"{table.name}.yaml"
            link = f"../../../rules/{name.removesuffix('*.yaml')}"
            about = f"{_shape(table)} [The game's own]({link}) has comments and values."
            parts += [f"## {name}", *self._section(table.row, about)]
            while self._waiting:
                row = self._waiting.pop(0)
                parts += [f"### {self._titles[row]}", *self._section(row, "")]
        return "\n\n".join(parts) + "\n"

    def _section(self, row: type[BaseModel], shape: str) -> Iterator[str]:
        if words := f"{_one_line(note_on_row(row))} {shape}".strip():
            yield words
        lines = [
            f"| `{name}` | {self._kind(hint)} | {_default(row, name)} | {_meaning(row, name)} |"
            for name, hint in hints_of(row).items()
        ]
        yield "\n".join(["| Field | Takes | Default | Meaning |", "|---|---|---|---|", *lines])

    def _kind(self, hint: Hint) -> str:
        if hint.is_union:
            members = hint.members
            if all(_tag(member) for member in members):
                for member in members:
                    self._link(member.kind, f"Step: {_tag(member)}")
                return "[steps](../steps.md)"
            return listed([self._kind(member) for member in members], "or")
        if hint.is_row:
            return self._link(hint.kind, _title(hint.kind))
        if hint.choices:
            return listed([f"`{choice}`" for choice in hint.choices], "or")
        inner = [self._kind(part) for part in hint.inner]
        if hint.kind is Chart:
            return f"chart{_covered(hint)}: {inner[0]}"
        if hint.is_dict:
            return f"for each {inner[0]}: {inner[1]}"
        if hint.kind is tuple and ... not in hint.args:
            return f"[{', '.join(inner)}]"
        return f"list of {inner[0]}" if hint.is_list else _single(hint)

    def _link(self, row: type[BaseModel], title: str) -> str:
        if row not in self._titles:
            taken = title in self._titles.values()
            self._titles[row] = f"{title} {len(self._titles)}" if taken else title
            self._waiting.append(row)
        title = self._titles[row]
        return f"[{title}](#{title.lower().replace(':', '').replace(',', '').replace(' ', '-')})"


def _shape(table: Table[Row]) -> str:
    is_keyed = isinstance(table, Entries)
    return "Each id has these fields." if is_keyed else "The file holds these fields."


def _title(row: type[BaseModel]) -> str:
    words = "".join(f" {char}" if char.isupper() else char for char in row.__name__)
    return words.strip().capitalize()


def _tag(hint: Hint) -> str:
    """The `do` of a step."""
    do = hints_of(hint.kind).get("do") if hint.is_row else None
    return ", ".join(do.choices) if do else ""


def _covered(hint: Hint) -> str:
    covers = next((mark for mark in hint.marks if isinstance(mark, Covers)), Covers(1, 6))
    if covers.low is None:
        return ""
    return f" from {covers.low}" + ("" if covers.high is None else f" to {covers.high}")


def _single(hint: Hint) -> str:
    for mark in hint.marks:
        if isinstance(mark, Ref):
            return f"id in {listed([f'`{table}`' for table in mark.tables], 'or')}"
        if isinstance(mark, Parts):
            return f"art: a name in `assets/{mark.folder}`, or an SVG file"
    if any(getattr(mark, "func", None) is read_id for mark in hint.marks):
        return "id"
    kind, limits = _PLAIN.get(hint.kind, "any value"), _limits(hint)
    if "ge" in limits and "le" in limits:
        return f"{kind}, {limits['ge']:g} to {limits['le']:g}"
    words = {"ge": "at least", "gt": "over", "le": "at most", "lt": "under"}
    return ", ".join([kind, *(f"{words[name]} {limit:g}" for name, limit in limits.items())])


def _limits(hint: Hint) -> dict[str, float]:
    """A number's bounds, under pydantic's names."""
    return {
        name: getattr(limit, name)
        for mark in hint.marks
        for limit in (mark.metadata if isinstance(mark, FieldInfo) else [mark])
        for name in ("ge", "gt", "le", "lt")
        if getattr(limit, name, None) is not None
    }


def _default(row: type[BaseModel], name: str) -> str:
    field = row.model_fields[name]
    if field.is_required():
        return ""
    value = field.get_default(call_default_factory=True, validated_data={})
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not value and not isinstance(value, int | float):
        return "none"
    if isinstance(value, tuple):
        return f"`[{', '.join(map(str, value))}]`"
    if isinstance(value, BaseModel):
        return "its defaults"
    return f"`{value if isinstance(value, Dice) else to_jsonable_python(value)}`"


def _meaning(row: type[BaseModel], name: str) -> str:
    return _one_line(note_on(row, name)).replace("|", "\\|")


def _one_line(text: str | None) -> str:
    return " ".join(cleandoc(text or "").split())
