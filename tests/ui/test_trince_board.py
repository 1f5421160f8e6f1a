"""Trince's Spectacle on the fight screen, worked by real input events."""

import pygame
import pytest

from game.engine.body import place
from game.engine.dice import Rng
from game.engine.questions import END
from game.engine.recording import Recording
from game.engine.scene import Beat
from game.engine.setup import HUMAN, Setup, Spec
from game.modes.starting import fill_seats
from game.modes.trince import arena
from game.modes.trince.components import Score, Wounds
from game.modes.trince.events import Hurt
from game.modes.trince.mode import MODE
from game.modes.trince.rules.floor import scenery
from game.modes.trince.rules.gear import weapons
from game.modes.trince.spectacle.boons.components import Boons
from game.modes.trince.spectacle.boons.events import BoonFired
from game.modes.trince.spectacle.tells.components import Intent, Windup
from game.modes.trince.spectacle.tells.events import BlowLanded
from game.storage.progress import Progress
from game.ui.art.svg import names_in
from game.ui.fight.running.autosave import NoAutosave
from game.ui.fight.sand.arena import UNDER_THE_DICE
from game.ui.fight.screen import FightScreen
from game.ui.modes.trince.animations.boons import glow_of
from game.ui.modes.trince.part import PART
from game.ui.modes.trince.sand import intents
from game.ui.modes.trince.sand.intents import Toll, toll_on
from game.ui.modes.trince.tutorial import LESSONS
from tests.trince.bout import Bout, grid
from tests.ui.driver import FRAME, Driver

SIZE = 640, 360


def opened(tables, bout):
    driver, world = Driver(tables, size=SIZE), bout.world
    world.listener = None
    autosave = NoAutosave(driver.app, tables, with_replay=False)
    progress = Progress(Recording(world), Rng(1))
    driver.app.push(FightScreen(driver.app, PART, world.rules, autosave, progress))
    wait(driver)
    return driver


def wait(driver):
    driver.frames(2)
    driver.until(lambda: driver.screen.choice)
    driver.frames(2)


def toll(driver, who):
    aiming = driver.screen.aiming
    return toll_on(who, aiming.scene, aiming.foreseen)


def world_of(driver):
    return driver.screen.session.match.world


@pytest.fixture
def bout(tables):
    return Bout(tables, house=("tells", "footwork", "scenery", "trophies", "boons"))


@pytest.fixture
def charge(bout):
    """A minotaur will charge down row 2. An orc stands between that row and the warrior."""
    minotaur, orc = bout.add("minotaur", 7, 2, fear=0), bout.dummy(4, 4)
    bout.world.put(minotaur, Intent((Windup("charge", -1, 0),)))
    return orc


def test_pointing_at_a_square_shows_what_would_be_lost_there(tables, bout):
    bout.world.put(bout.add("minotaur", 7, 5, fear=0), Intent((Windup("charge", -1, 0),)))
    driver = opened(tables, bout)
    harm = toll(driver, bout.me).wounds
    assert harm > 0
    assert f"End turn (−{harm})" in driver.words
    driver.hover(grid.square(4, 7))
    assert toll(driver, bout.me) == Toll(0, False, 0)
    assert "Safe" in driver.words
    driver.hover(grid.square(3, 5))
    assert "Safe" not in driver.words
    driver.click(END)
    wait(driver)
    assert f"loses {harm} wounds (charge)" in driver.words


def by_its_arrow(driver, orc):
    driver.click(("knob", f"shove:{orc}"))


def by_the_button(driver, orc):
    driver.press(pygame.K_2)
    driver.click(("thing", orc))


def by_keys(driver, orc):
    driver.tab_to(("knob", f"shove:{orc}"))
    driver.press(pygame.K_RETURN)


def by_gamepad(driver, orc):
    bumper = pygame.CONTROLLER_BUTTON_RIGHTSHOULDER
    driver.tab_to(("knob", f"shove:{orc}"), lambda: driver.pad(bumper))
    driver.pad(pygame.CONTROLLER_BUTTON_A)


@pytest.mark.parametrize("shove", [by_its_arrow, by_the_button, by_keys, by_gamepad])
def test_a_shove_ends_where_its_ghost_stood(tables, bout, charge, shove):
    driver = opened(tables, bout)
    assert not toll(driver, charge).wounds
    driver.hover(("knob", f"shove:{charge}"))
    ghost, harm = driver.screen.aiming.foreseen.figure(charge).at, toll(driver, charge).wounds
    assert f"−{harm}" in driver.words
    driver.hover(grid.square(1, 8))
    shove(driver, charge)
    wait(driver)
    assert place(world_of(driver), charge) == ghost == grid.square(4, 2)


def test_a_click_on_a_monster_strikes_though_it_could_be_shoved(tables, bout, charge):
    driver = opened(tables, bout)
    driver.click(("thing", charge))
    wait(driver)
    assert place(world_of(driver), charge) == grid.square(4, 4)
    assert driver.screen.stage.scene.attacks_left == 1


def test_a_click_on_a_monsters_square_strikes_it_though_the_warrior_stands_before_it(
    tables, bout, charge
):
    driver = opened(tables, bout)
    driver.frames(30)  # in which the two are drawn apart
    driver.click(grid.square(4, 4))
    wait(driver)
    assert driver.screen.stage.scene.attacks_left == 1


def test_the_arrow_keys_go_square_by_square(tables, bout, charge):
    driver = opened(tables, bout)
    driver.tab_to(("thing", charge))
    driver.press(pygame.K_LEFT, pygame.K_DOWN, pygame.K_RETURN)
    wait(driver)
    assert place(world_of(driver), bout.me) == grid.square(3, 5)


def test_a_square_behind_a_monster_is_reached_by_its_footprints(tables, bout):
    bout.dummy(5, 5)
    driver = opened(tables, bout)
    driver.click(("step", grid.square(5, 4)))
    wait(driver)
    assert place(world_of(driver), bout.me) == grid.square(5, 4)


def test_a_monster_sinks_into_a_pit_in_slow_motion(tables, bout):
    bout.put(bout.me, 2, 5)
    orc = bout.dummy(3, 5)
    scenery.set_floor(bout.world, "the_well")
    bout.dummy(8, 8)
    driver = opened(tables, bout)
    driver.hover(("knob", f"shove:{orc}"))
    assert toll(driver, orc).fatal
    driver.app.settings.speed, stage = 3, driver.screen.stage
    by_its_arrow(driver, orc)
    driver.until(lambda: stage.close_up and orc in stage.actors and stage.actors[orc].sunk)
    wait(driver)
    assert stage.scene.figure(orc) is None
    assert (stage.close_up, stage.tempo) == (None, 1)


def test_a_weapon_in_hand_is_thrown_from_its_plate(tables, bout):
    orc = bout.dummy(7, 5)
    weapons.let_fall(bout.world, orc, grid.square(3, 5))
    driver = opened(tables, bout)
    driver.click(("thing", weapons.lying(bout.world)[0]))
    wait(driver)
    driver.click("throw")
    driver.hover(("thing", orc))
    harm = toll(driver, orc).wounds
    driver.click(("thing", orc))
    wait(driver)
    assert world_of(driver)[Wounds][orc].left == 50 - harm < 50


def test_the_crowds_points_are_spent_on_a_tile(tables, bout):
    bout.dummy(8, 8)
    bout.world.put(bout.arena, Score(excited=9))
    driver = opened(tables, bout)
    call = driver.screen.stage.scene.boons.calls[0]
    driver.click(call.option)
    wait(driver)
    assert arena.score_of(world_of(driver)).excited == 9 - call.cost


def test_a_boon_explains_itself_and_lights_up_as_it_fires(tables, bout):
    bout.dummy(8, 8)
    bout.world.put(bout.arena, Boons(held=("butcher",)))
    driver = opened(tables, bout)
    stage = driver.screen.stage
    (boon,) = stage.scene.boons.held
    driver.hover(("boon held", boon.id))
    assert boon.help in driver.words
    assert not glow_of(stage, boon.id)
    fired = BoonFired(bout.me, boon.id, boon.name, boon.art)
    driver.screen.playback.beats.append(Beat(fired, stage.scene))
    driver.frames()
    assert glow_of(stage, boon.id) > 0.5


def test_a_knack_explains_itself_and_is_called_out_as_it_acts(tables):
    bout = Bout(tables, "barbarian", house=("tells", "footwork"))
    bout.put(bout.me, 2, 5)
    goblin = bout.add("goblin", 1, 5)
    bout.dummy(8, 8)
    driver = opened(tables, bout)
    stage = driver.screen.stage
    (knack,) = stage.scene.knacks
    driver.hover(("boon held", knack.id))
    assert knack.help in driver.words
    driver.app.settings.speed = 4
    by_its_arrow(driver, goblin)
    driver.until(lambda: glow_of(stage, knack.id) and "Bloodlust!" in driver.words, 60)


def test_every_boon_of_a_long_run_has_its_tile(tables, bout):
    held = tuple(bout.world.rules.boon_list)[:20]
    bout.world.put(bout.arena, Boons(held=held))
    driver = opened(tables, bout)
    assert all(("boon held", boon) in driver.hotspots for boon in held)


def test_the_buttons_keep_their_places_when_the_move_is_spent(tables, bout):
    orc = bout.dummy(8, 1)
    driver = opened(tables, bout)
    before = {key: driver.hotspots[key].area for key in ("attack", "retreat", "undo", END)}
    driver.click(grid.square(8, 5))
    wait(driver)
    assert not driver.screen.stage.scene.squares_left and orc in driver.screen.stage.scene.reach
    assert {key: driver.hotspots[key].area for key in before} == before


def test_pointing_at_a_fallen_weapon_compares_it_with_the_one_in_hand(tables, bout):
    weapons.let_fall(bout.world, bout.dummy(8, 8), grid.square(3, 5))
    weapons.let_fall(bout.world, bout.add("goblin_archer", 8, 1), grid.square(2, 5))
    axe, bow = weapons.lying(bout.world)
    driver = opened(tables, bout)
    driver.click(("thing", axe))
    wait(driver)
    driver.hover(("thing", bow))
    assert "Attacks from up to 6 squares" in driver.words
    assert "It replaces the hand axe. +1 damage." in driver.words


def test_no_sign_or_toll_hides_a_monster_in_a_column_or_lies_under_the_dice(tables, bout):
    bout.put(bout.me, 6, 2)
    for row, kind in enumerate(("minotaur", "imp", "orc", "goblin"), 1):
        blows = (Windup("charge", 0, 1),) if row == 1 else ()
        bout.world.put(bout.add(kind, 4, row, fear=0), Intent(blows))
    driver = opened(tables, bout)
    gui, view = driver.app.gui, driver.screen.view
    scene = view.stage.scene
    signs = [(threat.source, area) for threat, area in intents.signs(gui, view, scene)]
    tolls = [(who, area) for who, _, area in intents.tolls(gui, view, scene, scene, [])]
    assert len(signs) == 4 and len(tolls) >= 3
    for who, area in signs + tolls:
        assert area.top >= UNDER_THE_DICE
        for other in scene.reach.keys() - {who}:
            assert not area.collidepoint(view.handle(gui, other).center)
    for who, area in tolls:
        assert not area.collidepoint(view.spot(gui, view.stage.seen(who), height=0.3))


def test_an_attack_warns_that_it_ends_most_of_the_move(tables, bout, charge):
    driver = opened(tables, bout)
    driver.hover(("thing", charge))
    assert "It cuts the rest of your move to 1 square." in driver.words
    driver.click(("thing", charge))
    wait(driver)
    assert driver.screen.stage.scene.squares_left == 1
    assert "It cuts the rest" not in driver.words


def test_ending_the_turn_on_a_fatal_mark_asks_first(tables, bout):
    bout.world.put(bout.add("minotaur", 7, 5, fear=0), Intent((Windup("charge", -1, 0),)))
    bout.wound(bout.me, 2)
    driver = opened(tables, bout)
    fight = driver.screen
    driver.press(pygame.K_SPACE, pygame.K_SPACE)
    assert "you will fall for certain" in driver.words
    driver.press(pygame.K_ESCAPE)
    driver.click(grid.square(4, 7))
    wait(driver)
    driver.press(pygame.K_SPACE)
    assert driver.screen is fight and not fight.session.match.can_undo()


def test_a_victor_is_asked_whether_to_go_on(tables, bout):
    goal = len(bout.world.rules.releases)
    bout.set(released=goal, cleared=goal)
    assert "Victory! Retire with your purse, or fight on." in opened(tables, bout).words


def frames_to_play(driver, *events):
    playback, frames = driver.screen.playback, 0
    driver.app.settings.speed = 1
    playback.beats.extend(Beat(event, playback.stage.scene) for event in events)
    while not playback.caught_up:
        playback.update(FRAME)
        driver.screen.view.draw_flourishes(driver.app.gui, 0)
        frames += 1
    return frames


def test_the_wounds_of_one_blow_are_shown_together_and_each_is_logged(tables, bout, charge):
    driver = opened(tables, bout)
    mine, its = Hurt(bout.me, 2, False, "Sweep"), Hurt(charge, 3, False, "Sweep")
    assert frames_to_play(driver, mine, its) == frames_to_play(driver, mine)
    driver.frames()
    assert "Orc loses 3 wounds" in driver.words


def test_every_kind_of_great_blow_is_drawn_and_is_soon_over(tables, bout, charge):
    driver = opened(tables, bout)
    squares = tuple(grid.square(column, 5) for column in (3, 4, 5))
    for art in [name for name in names_in("trinkets") if name.startswith("tell_")] + ["a_mods"]:
        driver.screen.stage.flourishes.clear()
        assert 4 < frames_to_play(driver, BlowLanded(charge, "Blow", art, squares)) < 30, art
        assert driver.screen.stage.flourishes, art


def test_a_champion_is_announced_and_a_click_ends_that(tables):
    seats = fill_seats([HUMAN], [Spec(("dwarf",))])
    house_rules, waves = frozenset({"tells", "choose_the_gate"}), (("champion_minotaur",),)
    rules = MODE.rules(tables, Setup("trince", seats, 1, None, house_rules, releases=waves))
    driver = Driver(tables, rules, SIZE)
    driver.until(lambda: driver.screen.choice)
    driver.app.settings.speed = 4
    driver.press(pygame.K_1)
    driver.until(lambda: "A champion of the arena" in driver.words, 60)
    assert "Belt" not in driver.words  # whose plate would lie across the band
    driver.click(grid.square(1, 1))
    assert "A champion of the arena" not in driver.words and "Belt" in driver.words
    wait(driver)
    (champion,) = driver.screen.stage.scene.tells.champions
    assert f"{champion.phase_name} (1 of {len(champion.thresholds) + 1})" in driver.words


def tutorial(tables):
    driver = Driver(tables, size=SIZE)
    driver.app.push(PART.tutorial(driver.app, PART))
    wait(driver)
    return driver


def test_doing_as_the_tutorial_says_teaches_a_tell_and_a_shove(tables):
    driver, taught = tutorial(tables), []
    while (fight := driver.screen).lesson.deed != "win" and len(taught) < 12:
        lesson, scene = fight.lesson, fight.stage.scene
        taught.append(lesson.deed)
        if lesson.drill is not fight.drill:
            driver.click(END)
        elif lesson.deed in ("step", "place"):
            driver.click(fight.square)
        elif lesson.deed == "attack":
            driver.click(("thing", next(iter(scene.reach))))
        else:
            driver.click(fight.set_task(lesson)[1])
        wait(driver)
        assert not driver.cut_or_overlapping_text()
    assert [*dict.fromkeys(taught), "win"] == [lesson.deed for lesson in LESSONS]
    scene = fight.stage.scene
    assert any(toll(driver, monster).wounds for monster in scene.reach)


def test_a_pupil_who_stays_on_the_marks_gets_the_chance_again(tables):
    driver = tutorial(tables)
    first = driver.screen
    driver.click(END)
    driver.until(lambda: driver.screen is not first)
    assert driver.screen.lesson is LESSONS[0]
    driver.frames()
    assert "that chance again" in driver.words


def test_the_tutorial_ends_with_its_last_wave(tables):
    driver = Driver(tables, size=SIZE)
    title, done = driver.screen, frozenset(lesson.deed for lesson in LESSONS[:-1])
    driver.app.push(fight := PART.tutorial(driver.app, PART, done))
    while not (fight.session.match.result or arena.run_of(fight.session.match.world).cleared):
        fight.session.answer(fight.session.pick_at_once())
    fight.catch_up()
    driver.until(lambda: driver.screen is title, 40)
    driver.frames()
    assert "That is the tutorial" in driver.words
