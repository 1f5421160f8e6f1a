"""A rulebook page as the docs print it."""

from textwrap import fill

from game.rulebook.charts import Chart
from game.rulebook.pages import BULLET, Page, Passage

_WIDTH = 100


def as_markdown(page: Page) -> str:
    text, in_a_list = f"# {page.title}", False
    for section in page.sections:
        text, in_a_list = f"{text}\n\n## {section.heading}", False
        for block in section.blocks:
            bullet = isinstance(block, Passage) and block.mark == BULLET
            text += "\n" if bullet and in_a_list else "\n\n"
            text += _passage(block) if isinstance(block, Passage) else _table(block)
            in_a_list = bullet
    return f"{text}\n"


def _passage(passage: Passage) -> str:
    first, rest = {BULLET: ("- ", "  "), "": ("", "")}.get(passage.mark, (f"`{passage.mark}` ", ""))
    words = "**".join(passage.runs)
    return fill(words, _WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)


def _table(chart: Chart) -> str:
    rows = [f"| {' | '.join(row)} |" for row in (chart.headings, *chart.rows)]
    return "\n".join([rows[0], "|---" * len(chart.headings) + "|", *rows[1:]])
