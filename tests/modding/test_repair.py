"""A remembered set-up is mended to fit today's tables."""

from dataclasses import replace

import pytest

from game.careers.registry import GAMES, load_tables
from game.engine.setup import Spec
from game.ui.careers.registry import CAREER_PARTS
from game.ui.menus.draft import Draft
from game.ui.menus.remembered import TABLETOP, Remembered
from game.ui.modes.registry import PARTS
from game.ui.screens.setup import SetupScreen
from tests.modding.folders import write
from tests.ui.driver import Driver

ALL_PARTS = {**PARTS, **CAREER_PARTS}


def remembered(game, tables, spec=None):
    draft = Draft(GAMES[game], tables, spectacle=True)
    draft.chosen = 0
    draft.change_seat(name="Ursa", spec=spec or draft.seat.spec)
    return draft.setup(0)


def adopted(setup, tables):
    draft = Draft(GAMES[setup.mode], tables, spectacle=False)
    notice = draft.adopt(setup, ALL_PARTS[setup.mode].objection)
    draft.mode.rules(tables, draft.fresh()).begin()
    return draft, notice


@pytest.mark.parametrize("game", GAMES)
def test_what_fits_is_kept_and_what_is_gone_is_told(game, tables):
    setup = remembered(game, tables)
    draft, notice = adopted(setup, tables)
    assert (draft.setup(0), notice) == (setup, "")

    first, *others = setup.seats
    odd = replace(first, spec=replace(first.spec, ids=(*first.spec.ids, "lost_thing")))
    rules = setup.house_rules | {"old_rule"}
    draft, notice = adopted(
        replace(setup, seats=(odd, *others), arena="gone", house_rules=rules), tables
    )
    assert draft.setup(0) == setup
    assert notice.endswith("no arena gone or house rule old rule; Ursa loses lost thing.")


def test_a_lost_weapon_gives_way_to_the_usual_one(tables):
    draft, _ = adopted(remembered("ott", tables, Spec(("agile", "club", "armour"))), tables)
    assert draft.seats[0].spec == Spec(("agile", "armour", "sword"))


@pytest.mark.parametrize("game", ["warhammer", "pits"])
def test_what_has_grown_too_dear_is_given_up(game, tables, tmp_path):
    setup = remembered(game, tables, Spec(("sword", "buckler")))
    mod = write(tmp_path, "warhammer/spectacle.yaml", "fair_points: {prices: {buckler: 99}}")
    draft, notice = adopted(setup, load_tables([mod], GAMES[game]))
    assert draft.seats[0].spec == Spec(("sword",))
    assert "Ursa loses buckler" in notice


def test_the_ladder_starts_with_a_new_usual_weapon(tables, tmp_path):
    mod = write(tmp_path, "ott/fight.yaml", "usual_weapon: spear")
    driver, begun = Driver(load_tables([mod], GAMES["ladder"])), []
    setup = remembered("ladder", tables, Spec(("agile", "sword")))
    driver.app.kept(TABLETOP, Remembered).setups["ladder"] = setup
    driver.app.push(SetupScreen(driver.app, GAMES["ladder"], ALL_PARTS["ladder"], begun.append))
    driver.frames(2)
    assert "mended to fit the tables: Ursa loses sword" in driver.words
    driver.click("To the sand")
    assert [seat.spec.ids for seat in begun[0].seats[:2]] == [
        ("agile", "spear"),
        ("average", "spear"),
    ]
    driver.app.close()
