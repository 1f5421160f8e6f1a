"""Reads a page of `assets/rulebook/`, and fills in its figures and charts from the tables.

A page is Markdown limited to headings, paragraphs, bullets and bold. A paragraph that begins with a
number such as 3.2 is a clause. `{{table.field}}` is a figure, and `{{chart name}}` a chart.
"""

import re
from collections.abc import Iterator, Mapping
from functools import reduce
from typing import Any, NamedTuple

from game.careers.registry import GAMES
from game.content.tables import Tables
from game.folders import ASSETS
from game.modes.mode import SPECTACLE
from game.rulebook.charts import Chart
from game.rulebook.charts.registry import CHARTS

CREDITS = "credits"
PAGES = dict(game.page for game in GAMES.values()) | {SPECTACLE: "Spectacle"}
BULLET = "-"

_FIGURE = re.compile(r"\{\{(\w+(?:/\w+)?)\.([\w.-]+)\}\}")
_CHART = re.compile(r"\{\{chart (\w+)\}\}")
_MARK = re.compile(r"(?:(-|\d+\.\d+) )?(.*)")
_OURS = ("**Our ruling", "**House rule")
_REMOVED = "–"


class Passage(NamedTuple):
    mark: str  # a clause's number, or BULLET, or nothing
    runs: tuple[str, ...]  # plain and bold by turns, so that a mod's own asterisks stay text
    ours: bool = False  # a ruling or a house rule, and not the tabletop author's
    nested: bool = False  # a bullet under a clause


Block = Passage | Chart


class Section(NamedTuple):
    heading: str
    blocks: tuple[Block, ...]


class Page(NamedTuple):
    title: str
    sections: tuple[Section, ...]


def page_of(name: str) -> str:
    """A game's page. A page's own name stands for itself."""
    return GAMES[name].page.id if name in GAMES else name


def read_page(name: str, tables: Tables) -> Page:
    """One of `PAGES`, a game's page, or the credits."""
    name = page_of(name)
    text = (ASSETS / "rulebook" / f"{name}.md").read_text(encoding="utf-8")
    charts = CHARTS[name](tables) if name in CHARTS else {}
    head, *parts = re.split(r"^## ", text, flags=re.MULTILINE)
    title, _, preface = head.removeprefix("# ").partition("\n")

    sections = []
    for part in parts:
        heading, _, body = part.partition("\n")
        blocks = _read_blocks(f"{preface}\n\n{body}", tables, charts)
        sections.append(Section(heading.strip(), tuple(blocks)))
        preface = ""
    return Page(title.strip(), tuple(sections))


def is_ours(block: Block) -> bool:
    return isinstance(block, Passage) and block.ours


def _read_blocks(text: str, tables: Tables, charts: Mapping[str, Chart]) -> Iterator[Block]:
    clause = None
    for paragraph in re.split(r"\n\s*\n|\n(?=- |\{\{chart)", text):
        words = " ".join(paragraph.split())
        if chart := _CHART.fullmatch(words):
            if charts[chart[1]].rows:  # some tables are empty until a mod fills them
                yield charts[chart[1]]
        elif words:
            passage = _read_passage(words, tables)
            if passage.mark != BULLET:
                clause = passage if passage.mark else None
            elif clause:
                passage = passage._replace(ours=passage.ours or clause.ours, nested=True)
            yield passage


def _read_passage(words: str, tables: Tables) -> Passage:
    _, mark, bare, _ = _MARK.split(words, maxsplit=1)
    runs = (_FIGURE.sub(lambda m: _figure(tables, m[1], m[2]), run) for run in bare.split("**"))
    return Passage(mark or "", tuple(runs), bare.startswith(_OURS))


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
