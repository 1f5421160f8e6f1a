"""The kinds of single value that tables share: ids, text, dice and references."""

import re
from typing import Annotated, Any, Protocol
from unicodedata import normalize

from pydantic import AfterValidator, GetCoreSchemaHandler, GetPydanticSchema, WithJsonSchema
from pydantic_core import core_schema

from game.content.faults import quoted
from game.content.files.nodes import as_id
from game.engine.dice import Dice

LARGEST = 1_000_000_000
LONGEST_ID = 64
LONGEST_TEXT = 1000
MOST_DICE = 100
MOST_SIDES = 1000

_DICE = re.compile(
    r"^\s*(?:([0-9]*)\s*[dD]\s*([0-9]+)(?:\s*([-−–+]\s*[0-9]+))?|([-−–+]?[0-9]+))\s*$"
)
_ID = re.compile(r"[^\W_]+(_[^\W_]+)*")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_LINE_BREAK = re.compile(r"[\t\n\r\u2028\u2029]+")


def read_id(text: str) -> str:
    word = as_id(text)
    if len(word) > LONGEST_ID or not _ID.fullmatch(word):
        raise ValueError(
            f"{quoted(text)} cannot be an id. Use up to {LONGEST_ID} letters, digits and "
            "underscores, as in short_sword."
        )
    return word


def _read_text(text: str) -> str:
    # Long text is often wrapped in the file; the game does its own wrapping.
    line = _LINE_BREAK.sub(" ", normalize("NFC", text)).strip()
    if not line:
        raise ValueError("This needs some text. If it starts with '#', put it in quotes.")
    if len(line) > LONGEST_TEXT:
        raise ValueError(f"This text is too long. Keep it to {LONGEST_TEXT:,} characters.")
    if _CONTROL.search(line):
        raise ValueError(f"{quoted(line)} holds an invisible control character. Delete it.")
    return line


def _read_dice(value: object) -> Dice:
    if isinstance(value, Dice):
        return value
    if not isinstance(value, str | int):
        raise ValueError("This should be one roll of dice, such as D6, 2D6+1 or just 3.")
    text = str(value)
    match = _DICE.match(text) if len(text) <= LONGEST_TEXT else None
    if not match:
        raise ValueError(f"{quoted(text)} is not a roll of dice. Write it like D6, 2D6+1 or 3.")
    count, sides, bonus, number = match.groups()
    plus = int(re.sub("[−–]", "-", "".join((bonus or number or "0").split())))
    if abs(plus) > LARGEST:
        raise ValueError(f"{quoted(text)} is too large. Keep the number within {LARGEST:,}.")
    if number:
        return Dice(count=0, plus=plus)
    dice = Dice(int(count or 1), int(sides), plus)
    if not (1 <= dice.count <= MOST_DICE and 1 <= dice.sides <= MOST_SIDES):
        raise ValueError(
            f"{quoted(text)} cannot be rolled. Use 1 to {MOST_DICE} dice, of 1 to "
            f"{MOST_SIDES:,} sides."
        )
    return dice


def _dice_schema(source: Any, handler: GetCoreSchemaHandler) -> core_schema.CoreSchema:
    return core_schema.no_info_plain_validator_function(
        _read_dice, serialization=core_schema.to_string_ser_schema(when_used="always")
    )


Id = Annotated[str, AfterValidator(read_id)]
"""`lower_snake_case`. `Lose Arm` is read as `lose_arm`."""

Text = Annotated[str, AfterValidator(_read_text)]
"""A name or a sentence that players see, on one line."""

DiceRoll = Annotated[
    Dice,
    GetPydanticSchema(_dice_schema),
    WithJsonSchema({"type": ["string", "integer"], "pattern": _DICE.pattern}),
]
"""`d6+2`, `1D6 + 2`, or a plain number."""


class Catalogue(Protocol):
    """What the loader lends to validators. A row built in Python has none, and is trusted."""

    def has(self, table: str, entry: str, or_removed: bool) -> bool: ...

    def parts(self, folder: str) -> list[str]: ...


class UnknownEntry(ValueError):
    """Left for the loader to word: it knows what was removed, and by whom."""

    def __init__(self, entry: str, tables: tuple[str, ...]) -> None:
        super().__init__(entry, tables)
        self.entry, self.tables = entry, tables


class Ref:
    """`Annotated[Id, Ref("ott/weapons")]` must name an entry of one of these merged tables.

    `or_removed` is for a mention that does no harm once its entry is gone.
    """

    def __init__(self, *tables: str, or_removed: bool = False) -> None:
        self.tables, self.or_removed = tables, or_removed

    def __get_pydantic_core_schema__(
        self, source: Any, handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        return core_schema.with_info_after_validator_function(self._check, handler(source))

    def _check(self, entry: str | None, info: core_schema.ValidationInfo) -> str | None:
        catalogue: Catalogue | None = info.context
        if not (catalogue and entry):
            return entry
        if not any(catalogue.has(name, entry, self.or_removed) for name in self.tables):
            raise UnknownEntry(entry, self.tables)
        return entry
