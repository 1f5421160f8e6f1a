"""Names in every script."""

import os

import pygame
import pytest

from game.ui.widgets import lettering
from game.ui.widgets.fonts import bundled, runs

WHITE = (255, 255, 255)
FACES = ["title", "text", "bold"]


@pytest.fixture(autouse=True)
def fonts_started():
    pygame.font.init()


def need_a_font_for(words):
    if any(run.path == bundled("text") for run in runs(words, "text")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"No font here has {words!a}.")


def pixels(words, face="text"):
    return pygame.image.tobytes(lettering.line(words, face, 30, WHITE), "RGBA")


@pytest.mark.parametrize("face", FACES)
@pytest.mark.parametrize("name", ["Спартак", "Λεωνίδας", "Nguyễn"])
def test_latin_greek_and_cyrillic_come_whole_from_a_bundled_font(name, face):
    (run,) = runs(name, face)
    assert run.path in map(bundled, FACES)
    assert len({pixels(letter, face) for letter in name}) == len(set(name))  # boxes are all alike


@pytest.mark.parametrize("face", FACES)
@pytest.mark.parametrize("name", ["关羽", "صلاح", "שמשון", "นเรศวร"])
def test_other_scripts_come_from_the_system(name, face):
    need_a_font_for(name)
    assert len({pixels(letter, face) for letter in name}) == len(set(name))
    words = f"{name} wins"
    assert lettering.line(words, face, 30, WHITE).width == lettering.width_of(words, face, 30)


def test_a_right_to_left_name_is_turned_within_an_english_line():
    need_a_font_for("דודהמלך")
    found = [(run.letters.strip(), run.backwards) for run in runs("Afer hits דוד 12 המלך!", "text")]
    assert [run for run in found if run[0]] == [
        ("Afer hits", False),
        ("המלך", True),
        ("12", False),
        ("דוד", True),
        ("!", False),
    ]
    assert runs("דוד…", "text")[0].letters == "…"


def test_two_right_to_left_names_keep_their_places_and_their_numbers():
    need_a_font_for("דודשמשון")
    words = "Brawl: דוד 6, שמשון 2. דוד wins."
    assert "".join(run.letters for run in runs(words, "text")) == words


def test_arabic_letters_join():
    need_a_font_for("س")
    assert lettering.width_of("سسس", "text", 30) < 2.7 * lettering.width_of("س", "text", 30)


def test_an_accent_typed_apart_is_the_same_letter():
    assert pixels("Rene\u0301", "title") == pixels("René", "title")


def test_text_without_spaces_is_wrapped():
    words = "角斗士" * 10
    lines = lettering.wrapped(words, "text", 30, 200)
    assert "".join(lines) == words
    assert all(lettering.width_of(line, "text", 30) <= 200 for line in lines)


@pytest.mark.parametrize(
    "words", ["\0\ud800", "\u200d", "\u0301", "\U0010fffd", "\U00013000 א\u200c"]
)
def test_any_string_can_be_drawn(words):
    assert lettering.line(words, "title", 30, WHITE).width == lettering.width_of(words, "title", 30)
