"""Files as people write them load the same as a clean file."""

import codecs

import pytest

from game.engine.dice import Dice
from tests.content.armoury import EVENTS, WEAPONS, Bench, Drop, Effect

CLUB = """\
club:
  name: Massue à clous 棍棒
  cost: 10
  chart:
    1-2: no_effect
    3: disarm
    4-6: lose_arm
"""
SPELLINGS: dict[str, str | bytes] = {
    "crlf": CLUB.replace("\n", "\r\n").encode(),
    "utf-8 with a bom": CLUB.encode("utf-8-sig"),
    "utf-16 le": codecs.BOM_UTF16_LE + CLUB.encode("utf-16-le"),
    "utf-16 be": codecs.BOM_UTF16_BE + CLUB.encode("utf-16-be"),
    "document markers": f"---\n{CLUB}---\n",
    "spaced range": CLUB.replace("1-2", "1 - 2"),
    "en dash": CLUB.replace("1-2", "1–2"),
    "padded range": CLUB.replace("1-2", "01-02"),
    "quoted roll": CLUB.replace("3:", '"3":'),
    "open range": CLUB.replace("4-6", "4+"),
    "lines out of order": CLUB.replace("    3: disarm\n", "") + "    3: disarm\n",
    "effect in words": CLUB.replace("lose_arm", "Lose Arm"),
    "effect with a hyphen": CLUB.replace("lose_arm", "lose-arm"),
    "capitalised id and field": CLUB.replace("club", "Club").replace("cost", "Cost"),
    "accents as separate characters": CLUB.replace("à", "a\N{COMBINING GRAVE ACCENT}"),
    "full-width letters": CLUB.replace("disarm", "ｄｉｓａｒｍ"),
    "quoted number": CLUB.replace("10", '"10"'),
    "leading zero": CLUB.replace("10", "010"),
    "wrapped text": CLUB.replace("Massue à ", "|\n    Massue à\n    "),
}


@pytest.mark.parametrize("form", SPELLINGS)
def test_another_spelling_loads_the_same(bench: Bench, form: str) -> None:
    clean = bench.load(bench.weapons(CLUB, "clean"))[WEAPONS]
    assert (clean["club"].name, clean["club"].cost) == ("Massue à clous 棍棒", 10)
    assert bench.load(bench.weapons(SPELLINGS[form]))[WEAPONS] == clean


@pytest.mark.parametrize("name", ["duel/weapons.yml", "Duel/Weapons.YAML"])
def test_a_file_may_end_in_yml_or_have_capitals(bench: Bench, name: str) -> None:
    assert "club" in bench.load(bench.write("mod", {name: CLUB}))[WEAPONS]


@pytest.mark.parametrize("text", ["", "\n\n", "# nothing yet\n", "---\n", "{}", "\ufeff"])
def test_an_empty_file_changes_nothing(bench: Bench, text: str) -> None:
    mod = bench.write("mod", {"duel/weapons.yaml": text, "duel/fight.yaml": text, "mod.yaml": text})
    assert bench.load(mod)[WEAPONS] == bench.load()[WEAPONS]


def test_stray_files_are_let_be(bench: Bench) -> None:
    strays = [".DS_Store", "README.md", "duel/._weapons.yaml", "duel/weapons.yaml~"]
    strays += [".github/ci.yml", "__MACOSX/duel/weapons.yaml", "arenas/notes.txt"]
    mod = bench.write("mod", dict.fromkeys(strays, b"\0\xff"))
    assert bench.load(mod)[WEAPONS] == bench.load()[WEAPONS]


def test_anchors_and_merges_share_fields(bench: Bench) -> None:
    weapons = bench.load(
        bench.weapons(
            "club: &blunt {name: Club, cost: &price 3, chart: {1-6: disarm}}\n"
            "net: &dear {cost: 99, thrown: yes}\n"
            "mace: {name: Mace, <<: [*blunt, *dear]}\n"
            "axe: {cost: *price}\n"
        )
    )[WEAPONS]
    assert weapons["mace"] == weapons["club"].model_copy(update={"name": "Mace", "thrown": True})
    assert weapons["axe"].cost == 3


@pytest.mark.parametrize("word", ["No", "Null", "On", "007", "1.50", "12:30", "2001-01-01"])
def test_a_name_or_id_stays_text(bench: Bench, word: str) -> None:
    assert bench.sword(f"name: {word}").name == word
    if word.isalnum():
        assert word.lower() in bench.load(bench.weapons(f"{word}: {{like: axe}}"))[WEAPONS]


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("damage: d6+2", Dice(1, 6, 2)),
        ("damage: 1D6 + 2", Dice(1, 6, 2)),
        ("damage: 2d6-1", Dice(2, 6, -1)),
        ("damage: 2D6 − 1", Dice(2, 6, -1)),
        ("damage: 100d1000", Dice(100, 1000)),
        ("damage: 3", Dice(0, plus=3)),
        ("thrown: Yes", True),
        ("thrown: off", False),
        ("grip: Two Hands", "two_hands"),
        ("tags: [Very Sharp]", ("very_sharp",)),
        ("breaks_on: 06", 6),
        ("breaks_on: Never", "never"),
        ("breaks_on: null", None),
        ("breaks_on:", None),
        ("bonuses: {Lose Arm: -1}", {Effect.DISARM: 1, Effect.LOSE_ARM: -1}),
    ],
)
def test_text_becomes_what_its_field_needs(bench: Bench, line: str, value: object) -> None:
    assert getattr(bench.sword(line), line.partition(":")[0]) == value


def test_the_kind_of_a_step_may_be_written_in_words(bench: Bench) -> None:
    mod = bench.write("mod", {"crowd/events.yaml": "gift: {steps: [{Do: Drop Item, item: Net}]}"})
    assert bench.load(mod)[EVENTS]["gift"].steps == (Drop(do="drop_item", item="net"),)
