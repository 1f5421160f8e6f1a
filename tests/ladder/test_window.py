"""The ladder's screens, at their fullest."""

from dataclasses import replace

import pygame
import pytest

from game.bots.simulation import Series
from game.careers.ladder.state import Bet, Player
from game.careers.registry import CAREERS
from game.engine.recording import Recording
from game.engine.setup import HUMAN
from game.storage.progress import Progress
from game.storage.slots import Slot
from game.ui.careers.ladder.screen import LadderScreen
from game.ui.careers.run import Run
from tests.ui.driver import Driver


@pytest.mark.parametrize("text_size", [1, 1.25])
def test_eight_long_names_shop_and_bet_by_clicks(tables, text_size):
    setup = Series("ladder", tables, (HUMAN, *["veteran"] * 7), 0).setup(0)
    seats = tuple(replace(each, name=f"{each.name} Magnus Aemilianus"[:24]) for each in setup.seats)
    rules = CAREERS["ladder"].rules(tables, replace(setup, seats=seats))
    world = rules.begin()
    for player in world[Player]:
        world.change(player, Player, gold=100)
    driver, progress = Driver(tables), replace(Progress.fresh(rules), latest=Recording(world))
    driver.app.settings.text_size = text_size
    run = Run(driver.app, rules, Slot.create(rules.setup, tables), progress)
    driver.app.push(screen := LadderScreen(driver.app, run))
    me, purse = next(iter(world[Player].items()))
    for target in ("buy:trident", "buy:flail", "sword:flail", "end", f"back:{purse.character}"):
        driver.until(lambda target=target: screen.choice and target in driver.hotspots)
        assert not driver.cut_or_overlapping_text()
        driver.click(target)
        driver.send(
            pygame.MOUSEMOTION, pos=(0, 0)
        )  # or the card of what was clicked would lie over the rest
    driver.click("Half", "Place the bet")
    driver.until(lambda: "fight" in driver.hotspots)
    assert not driver.cut_or_overlapping_text()
    assert (screen.world[Bet][me], screen.world[Player][me].gold) == (Bet(purse.character, 27), 28)
