"""A rulebook page as the docs print it. What the game shades as ours is a block quote."""

from itertools import groupby
from textwrap import fill, indent

from game.rulebook.charts import Chart
from game.rulebook.pages import BULLET, Block, Page, Passage, is_ours

_WIDTH = 98  # and two for a quote's mark


def as_markdown(page: Page) -> str:
    parts = [f"# {page.title}"]
    for section in page.sections:
        parts.append(f"## {section.heading}")
        for ours, blocks in groupby(section.blocks, is_ours):
            text = _blocks(list(blocks))
            parts.append(indent(text, "> ").replace("\n\n", "\n>\n") if ours else text)
    return "\n\n".join(parts) + "\n"


def _blocks(blocks: list[Block]) -> str:
    parts = []
    for bullets, run in groupby(blocks, _is_bullet):
        texts = (_passage(block) if isinstance(block, Passage) else _table(block) for block in run)
        parts.append(("\n" if bullets else "\n\n").join(texts))
    return "\n\n".join(parts)


def _is_bullet(block: Block) -> bool:
    return isinstance(block, Passage) and block.mark == BULLET


def _passage(passage: Passage) -> str:
    words = "**".join(passage.runs)
    if passage.mark == BULLET:
        return fill(f"- {words}", _WIDTH, subsequent_indent="  ", break_on_hyphens=False)
    if passage.mark:
        if words.startswith("**"):  # in italics, so that it does not run into the bold number
            words = words.replace("**", "*", 2)
        words = f"**§{passage.mark}** {words}"
    return fill(words, _WIDTH, break_on_hyphens=False)


def _table(chart: Chart) -> str:
    rows = [f"| {' | '.join(row)} |" for row in (chart.headings, *chart.rows)]
    return "\n".join([rows[0], "|---" * len(chart.headings) + "|", *rows[1:]])
