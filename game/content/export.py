"""Tables for other eyes: YAML for people, and JSON Schema for their editors."""

import json
import re
from collections.abc import Iterable
from inspect import cleandoc
from types import UnionType
from typing import Any

import yaml
from pydantic import BaseModel
from pydantic.fields import FieldInfo
from pydantic_core import to_jsonable_python

from game.content.fields.chart import RANGE, Chart
from game.content.fields.notes import note_on
from game.content.fields.reading import NUMBER, SWITCHES, WHOLE_NUMBER, reads_itself
from game.content.fields.row import Row
from game.content.fields.type_hints import Hint, fields_of
from game.content.fields.values import DICE
from game.content.tables import Entries, Folder, Table
from game.engine.dice import Dice

Json = dict[str, Any]

SCHEMA_FOLDER = ".schemas"
SCHEMA_MARK = "# yaml-language-server: $schema="

_BOUNDS = {"ge": "minimum", "gt": "exclusiveMinimum", "le": "maximum", "lt": "exclusiveMaximum"}
# An editor reads `name: No` as false and `version: 1.2` as a number.
_TEXT: Json = {"type": ["string", "number", "boolean"]}


def as_yaml(data: object) -> str:
    """Plain data, laid out as a modder would write it."""
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent_sequence(
        self, tag: str, sequence: Iterable[Any], flow_style: bool | None = None
    ) -> yaml.SequenceNode:
        is_flat = not any(isinstance(item, dict | list | tuple) for item in sequence)
        return super().represent_sequence(tag, sequence, flow_style=is_flat)


def schema_files(tables: Iterable[Table[Row]]) -> dict[str, str]:
    """The text of each table's schema, by its path inside `rules/` or a mod."""
    return {
        _schema_path(table): json.dumps(json_schema(table), ensure_ascii=False) + "\n"
        for table in tables
    }


def schema_line(table: Table[Row]) -> str:
    """The first line of a table's file, which tells an editor where its schema is."""
    depth = table.name.count("/") + isinstance(table, Folder)
    return f"{SCHEMA_MARK}{'../' * depth or './'}{_schema_path(table)}\n"


def _schema_path(table: Table[Row]) -> str:
    return f"{SCHEMA_FOLDER}/{table.name}.schema.json"


def json_schema(table: Table[Row]) -> Json:
    """What one of the table's files may hold. Nothing is required, as a mod gives only changes."""
    definitions: Json = {}
    top = _fields(table.row, definitions)
    if isinstance(table, Entries):
        top["properties"] |= {
            "like": {**_TEXT, "description": "The id of an entry to start this one from."},
            "remove": {**_switch(), "description": "true takes this entry out of the game."},
        }
        top = {"additionalProperties": top}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": table.name,
        **top,
        "type": ["object", "null"],
        "definitions": definitions,
    }


def _fields(row: type[BaseModel], definitions: Json) -> Json:
    properties = {
        name: _field(hint, field, note_on(row, name), definitions)
        for name, (hint, field) in fields_of(row).items()
    }
    schema = {"type": "object", "properties": properties, "additionalProperties": False}
    return schema | ({"description": cleandoc(row.__doc__)} if row.__doc__ else {})


def _field(hint: Hint, field: FieldInfo, note: str, definitions: Json) -> Json:
    schema = _value(hint, definitions)
    # Draft 7 ignores whatever stands beside a reference.
    schema = {"allOf": [schema]} if "$ref" in schema else dict(schema)
    if note:
        schema["description"] = note
    if isinstance(field.default, str | int | float):
        schema["default"] = to_jsonable_python(field.default)
    return schema


def _value(hint: Hint, definitions: Json) -> Json:
    if hint.kind is UnionType:
        members = [_value(member, definitions) for member in hint.members]
        return {"anyOf": [*members, {"type": "null"}] if hint.is_optional else members}
    if hint.is_row:
        schema = _reference(hint.kind, definitions)
    elif hint.is_list or hint.is_dict or hint.kind is Chart:
        schema = _container(hint, [_value(each, definitions) for each in hint.inner])
    else:
        schema = _single(hint)
    return {"anyOf": [schema, {}]} if reads_itself(hint) and hint.kind is not str else schema


def _reference(row: type[BaseModel], definitions: Json) -> Json:
    name = re.sub(r"\W", "_", f"{row.__module__}.{row.__name__}")
    if name not in definitions:
        definitions[name] = {}  # Claimed first, because a row may hold rows of its own kind.
        definitions[name] = _fields(row, definitions)
    return {"$ref": f"#/definitions/{name}"}


def _container(hint: Hint, inner: list[Json]) -> Json:
    if hint.kind is Chart:
        return {
            "type": "object",
            "patternProperties": {RANGE: inner[0]},
            "additionalProperties": False,
        }
    if hint.is_dict:
        removal = {
            "type": "object",
            "properties": {"remove": _switch()},
            "additionalProperties": False,
        }
        return {"type": "object", "additionalProperties": {"anyOf": [inner[1], removal]}}
    if hint.is_fixed_list:
        return {"type": "array", "items": inner, "minItems": len(inner), "maxItems": len(inner)}
    return {"type": "array", "items": inner[0]}


def _single(hint: Hint) -> Json:
    if choices := hint.choices:
        values = to_jsonable_python(list(choices.values()))
        return {"anyOf": [{"enum": values}, _any_spelling(choices)]}
    if hint.kind is bool:
        return _switch()
    if hint.kind is int:
        return {"type": ["integer", "string"], "pattern": WHOLE_NUMBER, **_bounds(hint)}
    if hint.kind is float:
        return {"type": ["number", "string"], "pattern": NUMBER, **_bounds(hint)}
    if hint.kind is Dice:
        return {"type": ["string", "integer"], "pattern": DICE}
    return _TEXT if hint.kind is str else {}


def _bounds(hint: Hint) -> Json:
    return {_BOUNDS[name]: limit for name, limit in hint.limits.items()}


def _switch() -> Json:
    return {"anyOf": [{"type": "boolean"}, _any_spelling(SWITCHES)]}


def _any_spelling(words: Iterable[str]) -> Json:
    """JSON Schema has no flag for ignoring case."""
    spellings = ("".join(map(_either_case, word)) for word in words)
    return {"type": "string", "pattern": f"^({'|'.join(spellings)})$"}


def _either_case(char: str) -> str:
    if char in "_ -":
        return "[_ -]"
    return f"[{char.lower()}{char.upper()}]" if char.isalpha() else re.escape(char)
