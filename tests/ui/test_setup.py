import pytest

from game.careers.registry import GAMES, load_tables
from game.modes.common.arenas import ARENAS
from tests.ui.driver import Driver

_WAYS_OFF = "Back", "To the sand", "Add a seat"


@pytest.mark.parametrize("game", GAMES)
def test_every_button_works_with_the_fewest_seats(tables, game):
    driver = Driver(tables, size=(640, 360))
    driver.click(game)
    setup = driver.screen
    while len(setup.draft.seats) > GAMES[game].seats[0]:
        driver.click("Remove")
    for key in [key for key in driver.hotspots if key not in _WAYS_OFF]:
        if key in driver.hotspots:
            driver.click(key)
        if driver.screen is not setup:
            driver.app.back()
            driver.frames()
        assert driver.screen is setup, key


@pytest.mark.parametrize(("game", "table"), [("ott", "fight"), ("warhammer", "bout")])
def test_the_arena_named_is_the_one_fought_in(tmp_path, game, table):
    (tmp_path / game).mkdir()
    (tmp_path / game / f"{table}.yaml").write_text("usual_arena: spike_pits")
    tables = load_tables([tmp_path])
    driver = Driver(tables, size=(640, 360))
    driver.click(game)
    assert tables[ARENAS]["spike_pits"].name in driver.words
    assert "spike_pit" in {fixture.kind for fixture in driver.screen.scene.fixtures}


def test_an_arena_is_described_with_what_the_house_rules_add_to_it(tables):
    driver = Driver(tables)
    driver.click("ott")
    assert "House rules add 2 spike pits and 2 braziers." in driver.words
    assert not driver.cut_or_overlapping_text()
    driver.click("perils")
    assert "four pillars" in driver.words and "House rules add" not in driver.words
