"""Spectacle by hand: the ring, the fan, the purse and placing, through input events alone."""

from dataclasses import replace
from types import SimpleNamespace

import pygame
import pytest

from game.board.geometry import clearance
from game.board.physics import solve
from game.bots.registry import bots_for
from game.engine.body import place
from game.engine.dice import Rng
from game.engine.point import Point
from game.engine.questions import END, Choice, Option, Pick
from game.engine.setup import Setup, Spec
from game.modes.common.marks import Marked, danger
from game.modes.common.spectacle.favour.state import Tokens
from game.modes.registry import MODES
from game.modes.starting import fill_seats
from game.ui.fight.running.forecasts import WORKING
from game.ui.fight.running.session import ASK, OUT_OF_TURN
from game.ui.menus.remembered import TABLETOP, Remembered
from game.ui.modes.ott import drills
from game.ui.modes.ott.tutorial import LESSONS
from game.ui.widgets.focus import Reach
from tests.ott import fights
from tests.ui.clumps import watch
from tests.ui.driver import Driver
from tests.ui.test_playing import TINY, wait_for_a_turn

OTT = MODES["ott"]


@pytest.fixture(scope="module")
def staged(tables):
    return {drill: drills.staged(tables, drill) for drill in (drills.PIT, drills.PERIL)}


def fight(tables, setup):
    driver = Driver(tables, MODES[setup.mode].rules(tables, setup), TINY)
    wait_for_a_turn(driver)
    return driver


@pytest.fixture
def pit(tables, staged):
    return fight(tables, staged[drills.PIT])


def knobs(driver, verb):
    return [knob for knob in driver.screen.aiming.footwork.knobs if knob.option.verb == verb]


def stop(driver, verb):
    """The one knob of its kind that Tab stops on."""
    (found,) = [one for one in knobs(driver, verb) if driver.hotspots[one.key].reach is Reach.TAB]
    return found


def picks(driver):
    return [answer.id for answer in driver.screen.session.match.record if isinstance(answer, Pick)]


def take_the_best(driver, *verbs):
    for verb in verbs:
        driver.click(stop(driver, verb).key)
        wait_for_a_turn(driver)


def test_each_knob_means_its_own_option_and_none_is_on_the_bar(pit):
    for _ in ("from afar", "in contact"):
        aiming = pit.screen.aiming
        for knob in aiming.footwork.knobs:
            pit.hover(knob.key)
            assert aiming.intent.pick == Pick(knob.option.id)
            assert knob.option.id not in pit.hotspots
        pit.hover(("thing", aiming.footwork.foe.entity))
        assert aiming.intent.pick.id.startswith("attack:")
        take_the_best(pit, "circle") if knobs(pit, "circle") else None
    assert len(knobs(pit, "shove")) == 5


def test_a_shove_shows_where_it_ends_and_a_near_miss_of_its_knob_still_takes_it(pit):
    take_the_best(pit, "circle")
    knob = stop(pit, "shove")
    x, y = pit.pixel(knob.key)
    pit.send(pygame.MOUSEMOTION, pos=(x - 7, y))
    pit.frames()
    assert pit.hotspots[knob.key].area.collidepoint(pit.app.gui.focus.pointer) is False
    meant = pit.screen.aiming.intent.pick.id
    assert meant.startswith("shove:")
    pit.hover(knob.key)
    pit.frames()
    assert "% in the spike pit" in pit.words
    assert pit.words.index("is shoved") < pit.words.index("D6 against")
    pit.send(pygame.MOUSEBUTTONDOWN, pos=(x - 7, y), button=pygame.BUTTON_LEFT)
    assert meant in picks(pit)


def test_fighters_in_contact_are_drawn_close_to_where_they_stand(pit):
    take_the_best(pit, "circle")
    pit.frames(10)
    stage = pit.screen.stage
    assert all(figure.locked_with for figure in stage.scene.figures)
    assert all(stage.drawn_at(one).distance(one.at) < 0.56 for one in stage.scene.figures)


@pytest.mark.parametrize("pad", [False, True], ids=["keys", "gamepad"])
def test_left_and_right_go_round_the_ring_and_turn_the_aim(pit, pad):
    def press(key, button):
        pit.pad(button) if pad else pit.press(key)

    for verb in ("circle", "shove"):
        first, seen = stop(pit, verb), []
        pit.tab_to(first.key, lambda: press(pygame.K_TAB, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER))
        for _ in knobs(pit, verb):
            press(pygame.K_RIGHT, pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
            seen.append(pit.screen.aiming.intent.pick.id)
        assert sorted(seen) == sorted(knob.option.id for knob in knobs(pit, verb))
        press(pygame.K_LEFT, pygame.CONTROLLER_BUTTON_DPAD_LEFT)
        press(pygame.K_RETURN, pygame.CONTROLLER_BUTTON_A)
        assert seen[-2] in picks(pit)
        wait_for_a_turn(pit)


def test_odds_that_are_not_ready_hold_up_no_frame(pit, monkeypatch):
    with monkeypatch.context() as slow:
        slow.setattr(pit.app.thinker, "result", lambda job, patience: None)
        pit.hover(stop(pit, "circle").key)
        assert WORKING in pit.words
    pit.frames(2)
    assert WORKING not in pit.words
    assert "%" in pit.words


@pytest.fixture
def worker(pit, monkeypatch):
    """Stands in for the other process: it does the jobs that it is given while it `is_free`."""
    worker = SimpleNamespace(is_free=True, jobs=[])

    def result(job, patience):
        worker.jobs += [] if job in worker.jobs else [job]
        return job.work(job.recording) if worker.is_free else None

    monkeypatch.setattr(pit.app.thinker, "apart", True)
    monkeypatch.setattr(pit.app.thinker, "result", result)
    return worker


def test_odds_are_worked_out_before_they_are_pointed_at(pit, worker):
    options = pit.screen.choice.options
    for _ in range(2 * len(options)):
        pit.app.work_ahead(0)
    assert 0 < len(worker.jobs) <= len(options)
    worker.is_free = False
    pit.hover(stop(pit, "circle").key)
    assert WORKING not in pit.words
    assert "%" in pit.words


def test_odds_that_are_pointed_at_come_before_those_that_are_not(pit, worker):
    worker.is_free = False
    pit.app.work_ahead(0)
    pit.hover(knobs(pit, "circle")[-1].key)
    assert WORKING in pit.words
    worker.is_free = True
    pit.app.work_ahead(0)
    pit.frames(1)
    assert len(worker.jobs) == 2
    assert WORKING not in pit.words


def test_every_ghost_says_where_it_ends(pit):
    seen = ""
    for knob in knobs(pit, "circle")[::3]:
        pit.hover(knob.key)
        pit.frames(2)
        seen += pit.words
    assert "% on open sand" in seen


def test_a_pointer_left_where_it_clicked_covers_neither_the_name_nor_the_blow(pit):
    me = place(pit.screen.session.match.world, pit.screen.choice.who)
    foe = "thing", pit.screen.aiming.footwork.foe.entity
    pit.click(Point(me.x, me.y + 1.2))
    wait_for_a_turn(pit)
    assert not [line for line in pit.app.gui.written if line.words == "0″"]
    pit.app.settings.speed = 1
    pit.click(foe)
    assert not pit.screen.choice
    assert pit.app.gui._card is None
    x, y = pit.pixel(foe)
    pit.send(pygame.MOUSEMOTION, pos=(x + 1, y))
    assert pit.app.gui._card


def test_favour_is_spent_by_a_digit_that_the_bar_never_takes(tables, staged):
    driver = fight(tables, staged[drills.PERIL])
    driver.press(pygame.K_9)
    assert "It costs 2 favour" in driver.words
    driver.press(pygame.K_7)
    assert picks(driver)[-1] == "cheer"


@pytest.mark.parametrize(("fighters", "asked"), [(2, False), (3, True)])
def test_the_last_foe_s_weapon_does_not_hold_up_the_victory(tables, fighters, asked):
    seats = fill_seats(["human"] * fighters, [Spec(("trident",))] * fighters)
    driver = fight(tables, Setup("ott", seats, 1))
    session, match = driver.screen.session, driver.screen.session.match
    session.orders.update({(seat, OUT_OF_TURN): ASK for seat in range(fighters)})
    while (choice := match.settle()).kind != "spoils":
        match.answer(bots_for("ott")["brute"](match.view(), Rng(match.answered)))
    driver.screen.catch_up()
    driver.until(lambda: match.result or driver.screen.choice)
    driver.frames()
    assert (choice.prompt in driver.words) is asked
    assert (match.result is None) is asked


def test_a_peril_is_bought_and_placed_by_pointing(tables, staged):
    driver = fight(tables, staged[drills.PERIL])
    screen = driver.screen
    driver.click("peril")
    assert "It costs 2 favour" in driver.words
    match = screen.session.match
    world = match.view().history()[0].copy()
    world.put(screen.choice.who, Tokens(3))
    screen.session.match = type(match)(world, solve, Rng(1), listener=screen.session._hear)
    screen.session.match.settle()
    driver.frames(2)
    wait_for_a_turn(driver)
    driver.click("peril")
    wait_for_a_turn(driver)
    barred = next(at for x in range(12) if screen.choice.placing.why_not(at := Point(x, 0)))
    driver.hover(barred)
    assert "Not here" in driver.words
    spot = next(at for y in range(6) if not screen.choice.placing.why_not(at := Point(-8, y)))
    driver.click(spot)
    marks = screen.session.match.world[Marked].values()
    assert any(clearance(mark.footprint, spot) < 0 for mark in marks)


@pytest.fixture
def in_the_stands(tables):
    seats = fill_seats(["human", *["veteran"] * 3], [Spec(("sword",))] * 4)
    driver = fight(tables, Setup("ott", seats, 1, house_rules=frozenset({"stands"})))
    screen, match = driver.screen, driver.screen.session.match
    while (choice := match.settle()).kind != "voice" or choice.seat:
        bot = bots_for("ott")["veteran" if choice.seat else "random"]
        match.answer(bot(match.view(), Rng(match.answered)))
    screen.catch_up()
    driver.frames(3)
    return driver


def test_a_voice_in_the_stands_can_leave_them(in_the_stands):
    in_the_stands.click("silent")
    assert in_the_stands.screen.session.silent == {0}
    assert not wait_for_a_turn(in_the_stands)


def test_a_voice_in_the_stands_picks_a_button_and_then_a_fighter(in_the_stands):
    driver, choice = in_the_stands, in_the_stands.screen.choice
    target = next(option for option in choice.options if option.verb == "throw_in")
    driver.click(("throw_in", None))
    driver.tab_to(("thing", target.target))
    assert not driver.screen.aiming._line_of_aim(driver.screen.stage.scene.figure(choice.who))
    driver.press(pygame.K_RETURN)
    assert picks(driver).count(target.id) == 1


def test_a_question_with_one_answer_is_not_put(pit):
    session, who = pit.screen.session, pit.screen.choice.who
    only = Choice(0, who, "limb", "Which?", (Option("arm", "limb", "Arm"),))
    assert not session._needs_asking(only)
    assert session._needs_asking(replace(only, options=(*only.options, Option(END, END, "No"))))


def test_a_quick_fight_is_spectacle_until_as_written_is_chosen(tables):
    driver = Driver(tables, size=TINY)
    driver.click("Quick fight")
    assert driver.screen.setup.house_rules == set(OTT.house_rules(tables))
    driver.app.back()
    driver.frames(2)
    driver.click("ott", ("preset", frozenset()), "Back", "Quick fight")
    assert not driver.screen.setup.house_rules


@pytest.mark.parametrize(
    ("then", "spectacle"), [({"stances", "heavy_blows"}, True), ({"stances"}, False)]
)
def test_the_first_release_s_spectacle_is_today_s(tables, then, spectacle):
    driver, seats = Driver(tables, size=TINY), fill_seats(["human"] * 2, [Spec()] * 2)
    earlier = Setup("warhammer", seats, 0, house_rules=frozenset(then))
    driver.app.kept(TABLETOP, Remembered).setups["warhammer"] = earlier
    driver.click("warhammer")
    today = set(MODES["warhammer"].house_rules(tables))
    assert driver.screen.draft.house_rules == (today if spectacle else then)


def at_the_drills(tables):
    driver = Driver(tables, size=TINY)
    driver.click("Tutorial")
    driver.screen.done |= {lesson.deed for lesson in LESSONS if not lesson.drill}
    driver.until(lambda: driver.screen.drill and driver.screen.choice)
    driver.frames()
    return driver


def test_the_drills_teach_a_pit_a_peril_and_favour(tables):
    driver = at_the_drills(tables)
    take_the_best(driver, "circle", "shove")
    driver.until(lambda: driver.screen.drill is drills.PERIL and driver.screen.choice)
    driver.frames()
    take_the_best(driver, "circle", "shove")
    screen = driver.screen
    foe = next(figure for figure in screen.stage.scene.figures if figure.seat == 1)
    assert danger(screen.session.match.world, place(screen.session.match.world, foe.entity))
    assert screen.lesson.deed == "cheer"
    while not screen.choice.option(Pick("cheer")):
        driver.click("end")
        wait_for_a_turn(driver)
    driver.click("cheer")
    assert screen.lesson is LESSONS[-1]


def test_a_drill_whose_chance_is_wasted_is_staged_again(tables):
    driver = at_the_drills(tables)
    first = driver.screen
    driver.click(("thing", first.aiming.footwork.foe.entity))
    driver.until(lambda: driver.screen is not first)
    assert driver.screen.lesson.deed == "circle"


def test_a_pair_who_stand_north_and_south_are_drawn_side_by_side_near_their_spots(tables):
    staged = fights.stage(tables, "sword", "axe", at=((0, 0), (0, -1)), locks=((0, 1),))
    stage = watch(tables, staged).screen.stage
    stage.spacing.exact = True
    stage.spacing.jump()
    stage.spacing.plan(stage.scene)
    shifts = sorted(stage.spacing.shift(figure.entity) for figure in stage.scene.figures)
    assert shifts == [Point(-0.55, 0), Point(0.55, 0)]
