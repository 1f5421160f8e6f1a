"""The rulebook numbers its clauses, and each rule names the clause that it plays, as §3.2."""

import ast
import re
from pathlib import Path

import pytest

from game.careers.registry import GAMES
from game.rulebook.pages import BULLET, PAGES, Passage, read_page

GAME = Path(__file__).parent.parent / "game"
# Code that serves several games names the page too: ott §3.2.
CITATION = re.compile(rf"(?:\b({'|'.join(PAGES)}) )?§(\d+\.\d+)")


def sections_of(game, tables):
    return [
        (section.heading, [b.mark for b in section.blocks if isinstance(b, Passage)])
        for section in read_page(game, tables).sections[1:-1]
    ]


def clauses_of(game, tables):
    return {mark for _, marks in sections_of(game, tables) for mark in marks} - {BULLET}


def citations():
    for path in GAME.rglob("*.py"):
        own = next((part for part in path.relative_to(GAME).parts if part in PAGES), None)
        for page, clause in CITATION.findall(path.read_text("utf-8")):
            yield page or own, clause, path


def rule_functions(game):
    for path in GAME.glob(f"*/{game}/rules/**/*.py"):
        for node in ast.parse(path.read_bytes()).body:
            if isinstance(node, ast.FunctionDef):
                asks = "Rule[" in ast.unparse(node.returns)
                if asks or not node.name.startswith("_"):
                    yield f"{path.name}: {node.name}", ast.get_docstring(node) or ""


@pytest.mark.parametrize("game", PAGES)
def test_sections_and_clauses_are_numbered_in_order(tables, game):
    for number, (heading, marks) in enumerate(sections_of(game, tables), 1):
        clauses = [mark for mark in marks if mark != BULLET]
        assert heading.startswith(f"{number}. ")
        assert clauses == [f"{number}.{clause + 1}" for clause in range(len(clauses))]


def test_code_names_only_clauses_that_exist(tables):
    known = {game: clauses_of(game, tables) for game in PAGES}
    cited = list(citations())
    assert cited
    assert [cite for cite in cited if cite[1] not in known.get(cite[0], ())] == []


@pytest.mark.parametrize("game", PAGES)
def test_every_clause_is_named_by_the_code_that_plays_it(tables, game):
    cited = {clause for page, clause, _ in citations() if page == game}
    assert sorted(clauses_of(game, tables) - cited) == []


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_function_names_its_clause(game):
    functions = dict(rule_functions(GAMES[game].page.id))
    assert functions
    assert [name for name, docstring in functions.items() if "§" not in docstring] == []
