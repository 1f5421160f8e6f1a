import pytest

from game.careers.registry import GAMES, load_tables
from game.modes.mode import SPECTACLE
from game.rulebook.pages import Passage, read_page
from tools.make_rule_pages import pages
from tools.rule_markdown import as_markdown


@pytest.mark.parametrize("game", GAMES)
def test_a_page_has_a_guide_marked_rulings_every_figure_and_a_credit(tables, game):
    page = read_page(game, tables)
    passages = [b for section in page.sections for b in section.blocks if isinstance(b, Passage)]
    words = " ".join("".join(passage.runs) for passage in passages)
    assert (page.sections[0].heading, page.sections[-1].heading) == ("In short", "Credit")
    assert any(passage.ours for passage in passages)
    assert "{" not in words
    assert "*" not in words  # a page has bold, and no italics
    assert " – " not in words


@pytest.mark.parametrize("game", GAMES)
def test_a_page_names_each_house_rule_of_its_own(tables, game):
    text, mode = as_markdown(read_page(game, tables)), getattr(GAMES[game], "mode", None)
    text += as_markdown(read_page(SPECTACLE, tables))
    inherited = mode.house_rules(tables) if mode else ()
    for rule_id, rule in GAMES[game].house_rules(tables).items():
        assert rule_id in inherited or f"house rule, {rule.name}".lower() in " ".join(
            text.lower().split()
        )


def test_figures_and_charts_follow_a_mod(tmp_path):
    (tmp_path / "trince").mkdir()
    (tmp_path / "trince" / "arena.yaml").write_text("release_on: 6")
    (tmp_path / "trince" / "monsters.yaml").write_text("newt: {like: orc, name: Giant newt}")
    text = " ".join(as_markdown(read_page("trince", load_tables([tmp_path]))).split())
    assert "comes on 6+" in text
    assert "| Giant newt |" in text


def test_bullets_belong_to_the_clause_above_them(tables, tmp_path, monkeypatch):
    monkeypatch.setattr("game.rulebook.pages.ASSETS", tmp_path)
    (tmp_path / "rulebook").mkdir()
    (tmp_path / "rulebook" / "toy.md").write_text(
        "# Toy\n## 1. Moves\n1.1 Walk.\n- Far.\n\n1.2 **Our ruling:** run.\n- Fast.\n- Free."
    )
    page = read_page("toy", tables)
    assert [block.nested for block in page.sections[0].blocks] == [False, True, False, True, True]
    assert as_markdown(page).endswith(
        "**§1.1** Walk.\n\n- Far.\n\n> **§1.2** *Our ruling:* run.\n>\n> - Fast.\n> - Free.\n"
    )


def test_the_docs_have_todays_rulebook():
    stale = [path.name for path, text in pages().items() if path.read_text("utf-8") != text]
    assert not stale, "Run python -m tools.make_rule_pages"
