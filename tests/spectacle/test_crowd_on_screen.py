"""Tokens, gifts and the stands on the fight screen."""

from dataclasses import replace

import pygame
import pytest

from game.engine.appearance import Ground
from game.engine.questions import Pick
from game.engine.rules import Result
from game.engine.setup import HUMAN, Setup, read_spec
from game.modes.common.spectacle.favour.gifts import as_it_would_lie
from game.modes.common.spectacle.favour.spending import gift_options
from game.modes.registry import MODES
from game.modes.starting import fill_seats
from game.ui.fight.dialogs.results import backers
from game.ui.fight.playing.crowd import place_in_the_stands
from tests.ui.driver import Driver


def rules_for(tables, mode, seats=2):
    seated = fill_seats([HUMAN] * seats, [read_spec("sword")] * seats)
    house = frozenset({"favour", "reprieve", "stands"})
    return MODES[mode].rules(tables, Setup(mode, seated, 1, house_rules=house))


def asked(tables, mode="ott", seats=2):
    driver = Driver(tables, rules_for(tables, mode, seats))
    driver.until(lambda: driver.screen.choice)
    return driver


def point_at(driver, spot):
    driver.send(pygame.MOUSEMOTION, pos=[round(axis * driver.app.gui.unit) for axis in spot])


@pytest.mark.parametrize("mode", ["ott", "warhammer"])
def test_tokens_explain_themselves_on_the_sheet_and_the_plate(tables, mode):
    driver = asked(tables, mode)
    driver.hover("tokens")
    assert "1 favour token" in driver.words
    who = driver.screen.choice.who
    driver.screen.answer(Pick("cheer"))
    driver.until(lambda: driver.screen.choice)
    plate = driver.screen.stage.plates[who]
    point_at(driver, (plate.x + 14, plate.y + 12))
    assert "leaves them standing" in driver.words
    point_at(driver, (plate.x + 44, plate.y + 12))
    assert "Cheered on: +1 to their next roll." in driver.words


@pytest.mark.parametrize("mode", ["ott", "warhammer"])
def test_every_gift_can_be_looked_over_before_it_is_chosen(tables, mode):
    world = rules_for(tables, mode).begin()
    fighter = world.rules.scene(world).figures[0].entity
    lying = [
        as_it_would_lie(world, gift, fighter) for gift in gift_options(world, fighter).values()
    ]
    assert len(lying) > 5
    assert [litter.name for litter in lying if not (litter.help or litter.charts)] == []
    assert not world.rules.scene(world).litter


def with_backing(scene, backs):
    """By seat: whom each of the fallen backs."""
    entities = {figure.seat: figure.entity for figure in scene.figures}
    figures = [
        replace(figure, posture="dead", in_stands=True, backs=entities[backs[figure.seat]])
        if figure.seat in backs
        else figure
        for figure in scene.figures
    ]
    return replace(scene, figures=tuple(figures))


def test_a_banner_in_the_stands_tells_whom_it_backs(tables):
    driver = asked(tables, seats=4)
    stage = driver.screen.stage
    stage.scene = with_backing(stage.scene, {0: 2})
    stage.flourishes.clear()
    point_at(
        driver, driver.screen.view.spot(driver.app.gui, place_in_the_stands(stage.scene.ground, 0))
    )
    assert "backs III" in driver.words
    assert f"They back {driver.screen.session.seats[2].name}." in driver.words


@pytest.mark.parametrize("shape", ["oval", "square"])
def test_each_of_eight_voices_has_a_place_of_its_own_off_the_sand(shape):
    places = [place_in_the_stands(Ground(shape, 24, 16, ()), seat) for seat in range(8)]
    assert all((x / 12) ** 2 + (y / 8) ** 2 > 1 for x, y in places)
    assert min(a.distance(b) for a in places for b in places if a is not b) > 3


def test_5_5_the_results_name_who_backed_the_champion(tables):
    rules = rules_for(tables, "ott", 4)
    scene, names = rules.scene(rules.begin()), [seat.name for seat in rules.setup.seats]
    scene = with_backing(scene, {0: 3, 1: 2})
    assert backers(scene, Result((3,), "", "")) == f"Backed from the stands by {names[0]}."
    assert backers(scene, Result((0, 3), "", "")) == "Nobody in the stands backed the champion."
    assert backers(scene, Result((), "", "")) == ""
