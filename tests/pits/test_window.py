from dataclasses import replace
from unittest.mock import patch

import pygame
import pytest

from game.careers.pits import words
from game.careers.pits.components import (
    Agenda,
    Booking,
    Fallen,
    Gladiator,
    Offered,
    Serving,
    living,
    overseer,
)
from game.careers.pits.rules import attendants, challenges, rivals, stable
from game.careers.pits.rules.popularity import popularity
from game.engine.body import Name, name_of
from game.engine.dice import Rng
from game.engine.recording import Recording
from game.engine.rules import Round
from game.engine.setup import HUMAN, Setup, Spec
from game.engine.world import FIGHT
from game.modes.starting import fill_seats
from game.modes.warhammer.kit import read_spec
from game.modes.warhammer.rules.building import cost
from game.storage.progress import Progress
from game.storage.slots import Slot
from game.ui.careers.fighters import FighterPage
from game.ui.careers.pits.screen import PitsScreen
from game.ui.careers.run import Run
from game.ui.fight.replay import ReplayScreen
from game.ui.modes.warhammer.builder import BuilderScreen
from game.ui.settings import TEXT_SIZES
from tests.pits.days import KIND, PITS
from tests.ui.driver import Driver

LONG = "Wolfram of the Marshland"
CHAMPION = Spec(
    ("sword", "sword", "helmet", "dodge", "step_aside"), {"ws": 9, "t": 9, "a": 6, "s": 9}
)


def staged(tables, stage=None, players=(HUMAN,), days=100, house=KIND):
    seats = tuple(
        replace(seat, name=LONG) for seat in fill_seats(players, [CHAMPION] * len(players))
    )
    rules = PITS.rules(
        tables, Setup("pits", seats, 5, None, frozenset(house), dials={"days": days})
    )
    world, driver = rules.begin(), Driver(tables)
    if stage:
        stage(world, living(world, 0)[0])
    run = Run(
        driver.app, rules, Slot.create(rules.setup, tables), Progress(Recording(world), Rng(1))
    )
    driver.app.push(PitsScreen(driver.app, run))
    return waiting(driver)


def waiting(driver):
    driver.frames()
    driver.until(lambda: driver.screen.choice or {"settle", "Finish"} & set(driver.hotspots))
    return driver


def crowded(chore):
    def stage(world, me):
        world.put(
            me, replace(world[Gladiator][me], wins=100, losses=22, draws=11, points=120, rerolls=1)
        )
        for kit in list(stable.ready_made(world.rules.warhammer).values())[
            : 2 + (chore == "stable")
        ]:
            stable.enrol(world, 0, LONG, world[Gladiator][me].look, kit)
        own = attendants.take_on(world, "armourer", me)
        for _ in range(12):
            world.put(rivals.bring_in(world, 50), Fallen(100, LONG))
        for who in (*world[Gladiator], own):
            world.put(who, Name(LONG))
        world.put(FIGHT, Booking(me, overseer(world)))
        home = me - 1
        who = {"teach": own, "stable": home, "recruit": home, "bout": FIGHT}.get(chore, me)
        world.put(FIGHT, Agenda(((chore, who),)))

    return stage


@pytest.mark.parametrize("chore", ["stable", "recruit", "train", "hire", "teach", "attend", "bout"])
def test_each_view_holds_with_long_names_and_records(tables, chore):
    driver = staged(tables, crowded(chore), (HUMAN,) * 8)
    assert not driver.cut_or_overlapping_text()
    driver.app.settings.text_size = 1.25
    driver.frames()
    assert not driver.cut_or_overlapping_text()


def test_the_rolls_hold_with_long_names_and_the_fallen_have_pages(tables):
    driver = staged(tables, crowded("stable"))
    for roll in ("Rankings", "Attendants", "Hall of fame"):
        driver.press(*[pygame.K_ESCAPE] * (roll != "Rankings"))
        driver.click(roll)
        driver.send(pygame.MOUSEMOTION, pos=(0, 0))
        assert not driver.cut_or_overlapping_text()
    driver.click(("page", driver.screen.items[0]))
    assert f"Fell to {LONG} on day 100" in driver.words


def test_a_recruit_is_named_and_built_in_the_builder_and_outlasts_quitting(tables):
    driver = Driver(tables)
    driver.click("pits")
    driver.screen.draft.house_rules = set()  # for the prices as written
    driver.click("To the sand")
    waiting(driver).click(("vacancy", 1), "name")
    driver.type("[red] Ж")
    driver.press(pygame.K_RETURN)
    driver.click("Open the builder")
    assert isinstance(driver.screen, BuilderScreen)
    driver.click("Start again", ("Right hand", "two_hander"), ("skill", "dodge"), "Done", "enrol")
    assert "5 over the 20 points" in driver.words
    driver.click("Open the builder", ("skill", "dodge"), "Done", "enrol")
    driver.app.close()
    again = Driver(tables)
    again.click("Continue")
    world = waiting(again).screen.world
    rookie = living(world, 0)[1]
    assert (name_of(world, rookie), world[Gladiator][rookie].kit.ids) == (
        "[red] Ж",
        ("two_hander",),
    )


def test_training_is_done_and_undone_by_keys(tables):
    driver = staged(
        tables, lambda world, me: world.put(me, replace(world[Gladiator][me], points=5))
    )
    me = driver.screen.stable.chosen
    for key in (f"train:{me}", "buy:greaves"):
        driver.tab_to(key)
        driver.press(pygame.K_RETURN)
    assert "greaves" in driver.screen.world[Gladiator][me].kit.gear
    driver.press(pygame.K_z)
    assert driver.screen.world[Gladiator][me].points == 5


def test_a_win_leads_to_an_attendants_dice_in_view_and_a_replay_on_the_page(tables):
    driver = staged(tables)
    pits, me = driver.screen, driver.screen.stable.chosen
    driver.click("book", "settle", "yes")
    driver.until(lambda: pits.choice)
    driver.app.settings.speed = 1
    driver.press(pygame.K_SPACE)
    assert pits.world[Serving]
    assert "Service check" in driver.words
    assert "re-roll" not in driver.words  # nothing is told before the dice have landed
    assert not driver.cut_or_overlapping_text()
    driver.app.settings.speed = 20
    waiting(driver).click(("page", me))
    assert isinstance(driver.screen, FighterPage)
    assert "1 won of 1" in driver.words
    driver.click(("replay", 0))
    assert isinstance(driver.screen, ReplayScreen)


def test_an_attendants_dice_are_slow_only_the_first_time(tables):
    driver, seconds = staged(tables), []
    pits = driver.screen
    for _ in range(2):
        driver.app.settings.speed = 20
        driver.click("book", "settle", "yes")
        driver.until(lambda: pits.choice)
        driver.app.settings.speed, began = 1, driver.app.gui.now
        driver.press(pygame.K_SPACE)
        driver.until(lambda: pits.news.tray.chain[-1].rolled.title == words.PATRON)
        seconds.append(driver.app.gui.now - began)
        driver.app.settings.speed = 20
        waiting(driver)
    assert seconds[1] < seconds[0] / 2


def test_every_challenges_terms_are_shown_whole_at_the_largest_text(tables):
    driver = staged(tables, house=PITS.house_rules(tables))
    driver.app.settings.text_size = max(TEXT_SIZES)
    rules = driver.screen.world.rules
    for terms in rules.terms.values():
        with patch.object(challenges, "terms_between", return_value=terms):
            driver.frames()
        assert terms.about in driver.words


def test_a_bots_bouts_pass_without_asking_and_the_career_ends_with_standings(tables):
    driver = staged(tables, players=("veteran", HUMAN), days=1)
    assert (driver.screen.choice.seat, driver.screen.choice.kind) == (1, "stable")
    driver.click("book", "settle", "yes")
    waiting(driver).click("end")
    waiting(driver).send(pygame.MOUSEMOTION, pos=(0, 0))
    assert "The season ends level" in driver.words
    assert not driver.cut_or_overlapping_text()


def test_a_champion_thinks_through_the_thinker_while_the_stables_are_on_show(tables):
    driver = staged(tables, players=(HUMAN, *["champion"] * 7))
    thoughts = []
    driver.app.thinker.answer = lambda thought, patience: thoughts.append(thought)  # never done
    driver.click("book", "settle", "yes")
    waiting(driver).click("end")
    driver.until(lambda: len(thoughts) > 1)
    driver.send(pygame.MOUSEMOTION, pos=(0, 0))
    assert len(set(thoughts)) == 1
    assert driver.screen.moving
    assert f"{LONG} is deciding" in driver.words
    assert not driver.cut_or_overlapping_text()


def test_esc_goes_back_to_the_yard_and_a_half_made_recruit_is_kept(tables):
    driver = staged(
        tables, lambda world, me: world.put(me, replace(world[Gladiator][me], points=5))
    )
    pits = driver.screen
    driver.click(("vacancy", 1), "name")
    driver.type("Nerva")
    driver.press(pygame.K_ESCAPE)  # out of the field
    assert pits.choice.kind == "recruit"
    for door in (f"train:{pits.stable.chosen}", ("vacancy", 1)):
        driver.press(pygame.K_ESCAPE)
        assert (driver.screen, pits.choice.kind) == (pits, "stable")
        driver.click(door)
    assert "Enrol Nerva" in driver.words


def test_a_recruit_is_shown_with_the_ld_that_they_get(tables):
    driver = staged(tables)
    driver.click(("vacancy", 1))
    assert "LD 7" in driver.words
    assert "LD 5" not in driver.words
    driver.click("enrol")
    world = driver.screen.world
    assert popularity(world.rules, world[Gladiator][living(world, 0)[1]]) == 7


def test_esc_calls_off_a_bout_that_is_booked_until_it_is_begun(tables):
    driver = staged(tables)
    pits, asked = driver.screen, driver.screen.choice
    driver.click("book")
    booked = pits.run.match.bout
    driver.press(pygame.K_ESCAPE)
    assert (driver.screen, pits.choice) == (pits, asked)
    driver.click("book")
    assert pits.run.match.bout == booked  # with the same dice
    pits.run.fight()
    driver.frames()
    assert "Back" not in driver.hotspots


def test_a_challenge_is_picked_by_its_tile_and_shows_its_terms_before_the_bout(tables):
    driver = staged(tables, house=("challenges",))
    world = driver.screen.world
    (offered,) = world[Offered].values()
    hardest = offered.challenges[-1]
    driver.click(("foe", hardest.foe), "book")
    waiting(driver)
    assert driver.screen.world.fact(Booking).opponent == hardest.foe
    assert world.rules.terms[hardest.terms].about in str(driver.words)


def test_a_click_on_a_foes_face_picks_them_and_a_new_day_starts_from_the_safest(tables):
    driver = staged(tables, house=("challenges",))
    pits, me = driver.screen, driver.screen.stable.chosen
    hardest = pits.world[Offered][me].challenges[-1].foe
    face = driver.app.gui.pixels(driver.hotspots["foe", hardest].area.move(-90, -30)).center
    driver.send(pygame.MOUSEBUTTONDOWN, pos=face, button=pygame.BUTTON_LEFT)
    assert (driver.screen, pits.stable.opponent) == (pits, hardest)
    driver.send(pygame.MOUSEBUTTONDOWN, pos=face, button=pygame.BUTTON_LEFT)
    assert isinstance(driver.screen, FighterPage)
    driver.press(pygame.K_ESCAPE)
    world = pits.run.match.world
    world.put(me, replace(world[Offered][me], day=2))  # the same foes are back
    world.put(FIGHT, Round(2))
    driver.frames()
    assert pits.stable.opponent == world[Offered][me].challenges[0].foe


def test_the_dice_are_put_away_at_the_next_decision(tables):
    driver = staged(tables)
    driver.click("book", "settle", "yes")
    waiting(driver).press(pygame.K_SPACE)
    assert waiting(driver).screen.news.tray.chain
    driver.click("book")
    assert not driver.screen.news.tray.chain


def test_the_usual_recruit_spends_their_points_at_the_career_s_prices(tables):
    driver = staged(tables, house=("fair_points",))
    driver.click(("vacancy", 1))
    draft, rules = waiting(driver).screen._recruiting.draft, driver.screen.world.rules
    assert draft.house_rules == {"fair_points"}
    assert 17 <= cost(rules.warhammer, read_spec(rules.warhammer, draft.seat.spec)) <= 20
