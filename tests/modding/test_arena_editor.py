"""The arena editor, worked by input events."""

import pygame
import pytest

from game.careers.registry import GAMES, load_tables
from game.engine.point import Point
from game.modes.common.arenas import ARENAS
from game.storage.arena_mods import ArenaMod
from game.storage.mods import mods_folder
from game.ui.menus.dialogs import ConfirmScreen
from game.ui.workshop.arena.draft import EMPTY
from game.ui.workshop.arena.screen import ArenaEditor
from game.ui.workshop.screen import WorkshopScreen
from tests.ui.driver import Driver, Unchanging


def editing(tables, arena=EMPTY, **more):
    driver = Driver(tables, **more)
    driver.app.push(ArenaEditor(driver.app, arena))
    driver.frames()
    return driver, driver.screen.draft


def drag(driver, start, end):
    driver.click(start)
    driver.hover(end)
    driver.send(pygame.MOUSEBUTTONUP, button=pygame.BUTTON_LEFT)


def test_the_mouse_adds_moves_resizes_and_turns_and_each_is_one_step_to_undo(tables):
    driver, draft = editing(tables)
    drag(driver, ("add", "low_wall"), Point(2, 3))
    drag(driver, Point(2.8, 3), Point(-1.2, 2))
    drag(driver, Point(-0.5, 2), Point(-3.5, -2))
    drag(driver, driver.screen.view.handles("low_wall")["radius"], Point(-4.25, 0))
    wall = draft.arena.terrain["low_wall"]
    assert (wall.at, wall.to, wall.radius) == ((-3.5, 2), (-3.5, -2), 0.5)
    driver.press(*[pygame.K_z] * 4)
    assert draft.arena == EMPTY
    driver.click("Redo")
    assert draft.arena.terrain["low_wall"].at == (0.5, 3)


def test_a_gamepad_alone_places_turns_and_resizes_and_can_think_better_of_it(tables):
    driver, draft = editing(tables)
    press, onward = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER
    driver.tab_to(("add", "low_wall"), lambda: driver.pad(onward))
    driver.pad(press, *[pygame.CONTROLLER_BUTTON_DPAD_RIGHT] * 2, *[onward] * 6)
    driver.send(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_TRIGGERLEFT, value=30000)
    driver.pad(press, press, pygame.CONTROLLER_BUTTON_DPAD_UP, pygame.CONTROLLER_BUTTON_B)
    wall = draft.arena.terrain["low_wall"]
    assert (wall.at, wall.to, wall.radius) == ((1, -1.5), (1, 1.5), 0.3)
    assert len(draft.past) == 1


def test_levers_are_linked_and_a_fault_bars_saving_until_it_is_mended(tables):
    driver, draft = editing(tables, tables[ARENAS]["iron_gates"])
    drag(driver, Point(-7.4, 0.1), Point(-7.4, 0.1))
    driver.click("link", Point(0, -3))
    assert draft.arena.terrain["left_lever"].works == ("near_gate",)
    drag(driver, Point(0, 3.2), Point(0, 3.2))
    driver.click("Delete")
    assert "needs 'works'" in driver.words
    assert not driver.cut_or_overlapping_text()
    driver.click("Save as a mod")
    assert not mods_folder().exists()


def test_a_wall_across_the_arena_is_warned_of(tables):
    driver, _ = editing(tables)
    drag(driver, ("add", "low_wall"), Point(0, 0))
    drag(driver, Point(-1.5, 0), Point(0, -8.4))
    drag(driver, Point(1.5, 0), Point(0, 8.4))
    driver.until(lambda: "cuts the arena apart" in driver.words, most=30)


@pytest.mark.parametrize("mode", ["ott", "warhammer"])
def test_it_is_tried_in_either_mode_and_leaving_unsaved_work_asks_first(tables, mode):
    driver = Driver(tables)
    workshop = WorkshopScreen(driver.app)
    workshop.page = "Arenas"
    driver.app.push(workshop)
    driver.frames()
    driver.click(("arena", ""))
    editor = driver.screen
    drag(driver, ("add", None), Point(3, 2))
    driver.click(("mode", mode), "Fight here")
    assert driver.screen.setup.mode == mode
    assert driver.screen.rules.scene(driver.screen.rules.begin()).figures[0].at == (3, 2)
    driver.click("Back to the editor", "Back", "no")
    assert driver.screen is editor
    assert editor.objects_to_quitting()
    assert isinstance(driver.screen, ConfirmScreen)
    driver.frames()
    driver.click("no", "Back", "yes")
    assert driver.screen is workshop
    driver.app.close()


def test_a_saved_arena_is_on_and_is_replaced_only_on_a_yes(tables, open_mod_list, monkeypatch):
    monkeypatch.setattr("game.storage.mods.load_sound", _quickly(tables))
    driver, draft = editing(tables, mod_list=open_mod_list())
    drag(driver, ("add", "pillar"), Point(3, -2))
    driver.click("Save as a mod")
    file = mods_folder() / "my_arena_mod" / "arenas" / "arena.yaml"
    assert file.read_text("utf-8").splitlines()[1:] == [
        "my_arena:",
        "  name: My arena",
        "  width: 24",
        "  depth: 17",
        "  terrain:",
        "    pillar: {kind: pillar, at: [3, -2], radius: 0.7}",
    ]
    assert driver.app.tables[ARENAS]["my_arena"] == draft.arena
    file.write_text(typed := file.read_text("utf-8") + "# mine\n", "utf-8")
    driver.click(("light", "dusk"), "Save as a mod", "no")
    assert file.read_text("utf-8") == typed
    driver.click("Save as a mod", "yes")
    assert driver.app.tables[ARENAS]["my_arena"].light == "dusk"


def _quickly(tables):
    """Loads OTT's tables alone, and seeks no warnings."""

    def load_sound(schemas, mods):
        ott = load_tables(mods, GAMES["ott"])
        return type(ott)({**tables.contents, **ott.contents}, ott.mods), {}

    return load_sound


def test_any_name_is_saved_as_text_in_a_folder_of_its_own(tables):
    names = ["../../up", "CON", "No", "a: [b] #c", "闘技場", "!!", "010", "The Great Oval", "İ ǅ ﷺ"]
    gates = tables[ARENAS]["iron_gates"]
    arenas = [gates.model_copy(update={"name": name, "about": name}) for name in names]
    mods = [ArenaMod(tables, arena) for arena in arenas]
    for mod in mods:
        mod.save(Unchanging(tables))
    assert {mod.folder for mod in mods} == set(mods_folder().iterdir())
    loaded = load_tables([mod.folder for mod in mods], GAMES["ott"])
    assert list(loaded[ARENAS].values()) == [*tables[ARENAS].values(), *arenas]
