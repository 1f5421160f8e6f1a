"""Tables for other eyes: YAML for people, and JSON Schema for their editors."""

import json
import re
from collections.abc import Iterable
from typing import Any

import yaml
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import core_schema

from game.content.fields.notes import note_on, note_on_row
from game.content.fields.reading import NUMBER, SWITCHES, WHOLE_NUMBER
from game.content.fields.row import Row
from game.content.tables import Entries, Folder, Table

Json = dict[str, Any]

SCHEMA_FOLDER = ".schemas"
SCHEMA_MARK = "# yaml-language-server: $schema="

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
    top = table.row.model_json_schema(
        ref_template="#/definitions/{model}", schema_generator=_AsModsWrite
    )
    definitions = top.pop("$defs", {})
    if "$ref" in top:  # a row that holds rows of its own kind
        top = dict(definitions[top["$ref"].rpartition("/")[2]])
    if isinstance(table, Entries):
        top["properties"] = top["properties"] | {
            "like": {**_TEXT, "description": "The id of an entry to start this one from."},
            "remove": {**_switch(), "description": "true takes this entry out of the game."},
        }
        top = {"additionalProperties": top}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        **top,
        "title": table.name,
        "type": ["object", "null"],
        "definitions": definitions,
    }


class _AsModsWrite(GenerateJsonSchema):
    """Pydantic's schema, widened to each spelling that loads, in the draft that editors know."""

    def field_is_required(self, field: object, total: bool) -> bool:
        return False

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def model_schema(self, schema: core_schema.ModelSchema) -> Json:
        row = super().model_schema(schema)
        if about := note_on_row(schema["cls"]):
            row["description"] = about
        for name, field in row["properties"].items():
            if "$ref" in field:  # draft 7 ignores whatever stands beside a reference
                field["allOf"] = [{"$ref": field.pop("$ref")}]
            if note := note_on(schema["cls"], name):
                field["description"] = note
        return row

    def str_schema(self, schema: core_schema.StringSchema) -> Json:
        return dict(_TEXT)

    def bool_schema(self, schema: core_schema.BoolSchema) -> Json:
        return _switch()

    def int_schema(self, schema: core_schema.IntSchema) -> Json:
        written = {"type": ["integer", "string"], "pattern": WHOLE_NUMBER.pattern}
        return super().int_schema(schema) | written

    def float_schema(self, schema: core_schema.FloatSchema) -> Json:
        written = {"type": ["number", "string"], "pattern": NUMBER.pattern}
        return super().float_schema(schema) | written

    def literal_schema(self, schema: core_schema.LiteralSchema) -> Json:
        return _choice(schema["expected"])

    def enum_schema(self, schema: core_schema.EnumSchema) -> Json:
        return _choice(schema["members"])

    def tagged_union_schema(self, schema: core_schema.TaggedUnionSchema) -> Json:
        # Not `oneOf`: a change that leaves out the tag may fit several.
        return {"anyOf": super().tagged_union_schema(schema)["oneOf"]}

    def tuple_schema(self, schema: core_schema.TupleSchema) -> Json:
        array = super().tuple_schema(schema)
        if "prefixItems" in array:
            array["items"] = array.pop("prefixItems")
        return array

    def dict_schema(self, schema: core_schema.DictSchema) -> Json:
        values = self.generate_inner(schema["values_schema"])
        if rolls := schema["keys_schema"].get("pattern"):  # a chart, which is replaced whole
            lines = {rolls: values}
            return {"type": "object", "patternProperties": lines, "additionalProperties": False}
        removal = {
            "type": "object",
            "properties": {"remove": _switch()},
            "additionalProperties": False,
        }
        return {"type": "object", "additionalProperties": {"anyOf": [values, removal]}}


def _choice(choices: list[Any]) -> Json:
    values = [getattr(choice, "value", choice) for choice in choices]
    return {"anyOf": [{"enum": values}, _any_spelling(map(str, values))]}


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
