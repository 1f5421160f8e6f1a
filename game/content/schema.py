"""The one import that a table's author needs."""

from game.content.faults import Flaw, Flaws, did_you_mean
from game.content.fields.art import Art, Parts
from game.content.fields.chart import Chart, Covers, Line
from game.content.fields.row import Row
from game.content.fields.values import LARGEST, DiceRoll, Id, Ref, Text
from game.content.fields.warnings import chart_warnings, rows_within, totals_of
from game.content.tables import Entries, Folder, Settings, Table, Tables

__all__ = [
    "LARGEST",
    "Art",
    "Chart",
    "Covers",
    "DiceRoll",
    "Entries",
    "Flaw",
    "Flaws",
    "Folder",
    "Id",
    "Line",
    "Parts",
    "Ref",
    "Row",
    "Settings",
    "Table",
    "Tables",
    "Text",
    "chart_warnings",
    "did_you_mean",
    "rows_within",
    "totals_of",
]
