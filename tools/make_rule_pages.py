"""Writes `docs/rules/` from the game's own rulebook and the base tables."""

from pathlib import Path

from game.careers.registry import load_tables
from game.rulebook.pages import PAGES, read_page
from tools.rule_markdown import as_markdown

FOLDER = Path(__file__).parent.parent / "docs" / "rules"
_NOTE = "<!-- Made by tools/make_rule_pages.py from assets/rulebook/{}.md -->\n"


def pages() -> dict[Path, str]:
    tables = load_tables()
    return {
        FOLDER / f"{game}.md": _NOTE.format(game) + as_markdown(read_page(game, tables))
        for game in PAGES
    }


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
