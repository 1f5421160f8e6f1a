"""Reads a page of `assets/rulebook/`, and fills in its figures and charts from the tables."""

import re
from functools import reduce
from typing import Any, NamedTuple

from game.content.tables import Tables
from game.folders import ASSETS
from game.rulebook.charts import Chart
from game.rulebook.charts.registry import CHARTS

CREDITS = "credits"
BULLET = "-"

_FIGURE = re.compile(r"\{\{(\w+/\w+|arenas)\.([\w.-]+)\}\}")
_CHART = re.compile(r"\{\{chart (\w+)\}\}")
_MARK = re.compile(r"(?:(-|\d+\.\d+) )?(.*)")
_OURS = ("**Our ruling", "**House rule")
_REMOVED = "–"


class Passage(NamedTuple):
    mark: str  # a clause's number, or BULLET, or nothing
    runs: tuple[str, ...]  # plain and bold by turns, so that a mod's own asterisks stay text
    ours: bool = False  # a ruling or a house rule, and not the tabletop author's


class Section(NamedTuple):
    heading: str
    blocks: tuple[Passage | Chart, ...]


class Page(NamedTuple):
    title: str
    sections: tuple[Section, ...]


def read_page(name: str, tables: Tables) -> Page:
    """Of a mode or a career, or the credits."""
    text = (ASSETS / "rulebook" / f"{name}.md").read_text(encoding="utf-8")
    charts = CHARTS[name](tables) if name in CHARTS else {}
    head, *parts = re.split(r"^## ", text, flags=re.MULTILINE)
    title, _, preface = head.removeprefix("# ").partition("\n")

    def block(words: str) -> Passage | Chart:
        if chart := _CHART.fullmatch(words):
            return charts[chart[1]]
        _, mark, bare, _ = _MARK.split(words, maxsplit=1)
        runs = (_FIGURE.sub(lambda m: _figure(tables, m[1], m[2]), run) for run in bare.split("**"))
        return Passage(mark or "", tuple(runs), bare.startswith(_OURS))

    sections = []
    for part in parts:
        heading, _, body = part.partition("\n")
        pieces = re.split(r"\n\s*\n|\n(?=- |\{\{chart)", f"{preface}\n\n{body}")
        blocks = tuple(block(" ".join(each.split())) for each in pieces if each.strip())
        sections.append(Section(heading.strip(), blocks))
        preface = ""
    return Page(title.strip(), tuple(sections))


def _figure(tables: Tables, table: str, path: str) -> str:
    def step(value: Any, field: str) -> Any:
        return value[int(field)] if isinstance(value, list) else value[field]

    try:
        value = reduce(step, path.split("."), tables.dump(table))
    except (LookupError, TypeError):  # a mod has removed the entry
        return _REMOVED
    return ", ".join(map(_number, value)) if isinstance(value, list) else _number(value)


def _number(value: object) -> str:
    return f"{value:g}".replace("-", "−") if isinstance(value, int | float) else str(value)
