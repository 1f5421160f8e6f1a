"""The picture neither hides nor misstates the fight."""

from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from game.engine.appearance import Look, Outfit
from game.engine.dice import Dice
from game.engine.events import Cast, Rolled
from game.engine.point import Point
from game.engine.scene import Change
from game.ui import theme
from game.ui.art.rig import Rig
from game.ui.art.sheets import gear_sheet
from game.ui.fight.playing import movements, spacing, tray
from game.ui.fight.playing.falls import Falls
from game.ui.widgets import cards
from tests.ott import fights
from tests.ott.fights import FAR, HEAD, LEG, WIN
from tests.ui import clumps
from tests.ui.driver import Driver
from tests.warhammer import bouts
from tests.warhammer.bouts import A_FIRST, B_FIRST, HAMPER, MISS, OUT

PIT = "spike_pit", 0.5, (4, 0)


def scene_of(staged):
    return staged.world.rules.scene(staged.world)


def bodies(driver):
    """The part of each miniature that its arms and weapons do not leave."""
    view, gui = driver.screen.view, driver.app.gui
    return {
        figure.entity: gui.units(view.outlines[figure.entity]).scale_by(0.4, 0.8)
        for figure in view.stage.scene.figures
    }


def written_on(driver, area):
    gui = driver.app.gui
    return [line for line in gui.written if gui.pixels(area).collidepoint(line.pixels.center)]


@pytest.fixture
def card_areas(monkeypatch):
    areas, place = [], cards.clear_of

    def noting(*arguments):
        areas.append(place(*arguments).copy())
        return areas[-1].copy()

    monkeypatch.setattr(cards, "clear_of", noting)
    return areas


@pytest.mark.parametrize(
    ("clump", "held"),
    [(clumps.ott_clump, "Sword + Shield"), (clumps.warhammer_clump, "Sword + Large shield")],
)
def test_eight_in_a_clump_show_who_is_who_what_they_hold_and_whom_they_fight(tables, clump, held):
    driver = clump(tables)
    scene, plates, drawn = driver.screen.stage.scene, driver.screen.stage.plates, bodies(driver)
    for one, other in combinations([*drawn.values(), *plates.values()], 2):
        assert not one.colliderect(other)
    assert held in driver.words
    for figure in scene.figures:
        foes = [theme.numeral(scene.figure(foe).seat) for foe in figure.locked_with]
        assert {line.words for line in written_on(driver, plates[figure.entity])} >= {
            f"{theme.numeral(figure.seat)} {figure.name}",
            " + ".join(figure.held),
            *foes,
        }
    assert not driver.cut_or_overlapping_text()


@pytest.mark.parametrize("angle", range(0, 180, 15))
def test_two_in_contact_are_drawn_apart_from_whichever_side_they_meet(tables, angle):
    there = tuple(pygame.Vector2(1, 0).rotate(angle))
    fight = fights.stage(tables, "sword", "axe", "spear", at=((0, 0), there, FAR), locks=[(0, 1)])
    scene = scene_of(fight)
    shifts = spacing.arrange(scene, scene.figures, {})
    assert set(shifts) == {fight.a, fight.b}
    one, other = (fight.at(fighter).shifted(*shift) for fighter, shift in shifts.items())
    assert abs(one.x - other.x) > 1.6 or abs(one.y - other.y) > 3.8


def test_a_pillar_turns_see_through_for_feet_and_for_loot(tables):
    pillars = [("pillar", 0.7, (x, 2)) for x in (-6, 0, 6)]
    fight = fights.stage(
        tables, "sword", "axe", at=((-6, -1.6), (3, -5)), terrain=pillars, litter=[("axe", (0, 0))]
    )
    view = clumps.watch(tables, fight).screen.view
    by_feet, by_loot, _ = (piece.entity for piece in view.stage.scene.fixtures)
    assert view.seen_through == {by_feet, by_loot}


def test_an_odds_card_leaves_the_fighters_the_path_and_the_pit_in_sight(tables, card_areas):
    fight = fights.stage(tables, "sword", "axe", "spear", at=((-4, 1), (1, 0), FAR), terrain=[PIT])
    driver = clumps.watch(tables, fight)
    view, gui = driver.screen.view, driver.app.gui
    driver.hover(("thing", fight.b))
    card = card_areas[-1]
    assert "Brawl with" in driver.words
    assert card.collidelist([gui.units(outline) for outline in view.outlines.values()]) < 0
    start, end = (view.spot(gui, fight.at(fighter)) for fighter in (fight.a, fight.b))
    assert not card.clipline(start, end)

    card_areas.clear()
    driver.hover(("thing", fight.a))
    assert not card_areas, "every move leaves the pointer on one's own fighter"


def test_a_long_name_leaves_room_for_the_wounds(tables):
    driver = clumps.ringed(tables)
    stage = driver.screen.stage
    warrior, monster, *others = stage.scene.figures
    monster = replace(monster, name="Ancient two-headed cave troll of the north", wounds=(123, 200))
    stage.scene = stage.after = replace(stage.scene, figures=(warrior, monster, *others))
    driver.frames()
    plates = driver.screen.stage.plates
    assert "123" in [line.words for line in written_on(driver, plates[monster.entity])]
    assert not any(one.colliderect(other) for one, other in combinations(plates.values(), 2))


@pytest.mark.parametrize("size", [(1280, 720), (960, 720)])
def test_plates_leave_trinces_gates_and_belt_in_sight(tables, size):
    driver = clumps.trince(tables, size)
    fight, gui = driver.screen, driver.app.gui
    plates = [spot.area for key, spot in driver.hotspots.items() if key[0] == "plate"]
    edge = fight.stage.scene.ground.width / 2 + 1.3  # of a side gate's arch
    left, right = (fight.view.spot(gui, Point(x, 0))[0] for x in (-edge, edge))
    assert len(plates) >= 4
    assert all(plate.right < left or plate.left > right for plate in plates)
    room = gui.units(pygame.Rect((0, 0), fight.view.camera.size))
    over_the_belt = pygame.FRect(0, 0, 420, 300).move_to(topright=plates[-1].topright)
    assert fight.view.place(gui, over_the_belt, room).collidelist(plates) < 0


def test_a_bloodless_creature_leaves_no_blood(tables):
    stage = clumps.trince(tables).screen.stage
    for bloodless, mark in ((False, "blood"), (True, "scuff")):
        figure = replace(stage.scene.figures[0], bloodless=bloodless)
        stage.scene = replace(stage.scene, figures=(figure,))
        movements.bleed(stage, figure.at)
        assert stage.marks[-1].kind == mark


@pytest.mark.parametrize("costume", ["wizard_robe", "dwarf_mail"])
def test_a_costume_gives_a_beard_to_men_alone(costume):
    parts = gear_sheet(costume, "light_armour").parts
    assert "beard" not in parts
    for body in ("man", "woman"):
        layers = Rig(Outfit(Look(body), worn=(costume,))).piece("head")
        assert any(layer.part is parts["man_beard"] for layer in layers) == (body == "man")


def test_lowered_stats_are_marked(tables):
    fight = fights.duel(tables)
    fight.brawl(WIN, LEG, then=[fight.cut("left_leg")])
    changes = dict(scene_of(fight).figure(fight.b).changes)
    assert set(changes) == {"Move", "Brawl", "Limbs"}
    assert max(changes.values()) < 0
    assert not scene_of(fight).figure(fight.a).changes

    bout = bouts.locked(tables).play(A_FIRST, HAMPER, MISS)
    assert Change("W", -1) in bout.figure(bout.b).changes


def test_the_tray_empties_and_the_panel_leaves_the_dead(tables):
    fight = fights.apart(tables, "sword", "axe", inches=1)
    driver = clumps.watch(tables, fight)
    screen = driver.screen
    driver.click(("portrait", fight.b))
    driver.hover(Point(0, 5))
    assert "Axe" in driver.words
    fight.brawl(WIN, HEAD)
    screen.session.asked = None
    driver.until(lambda: screen.stage.tray.chain)
    driver.until(lambda: screen.choice and screen.stage.figure(fight.b).posture == "dead")
    driver.frames(round(tray.LINGER / 0.05) + 2)
    assert not screen.stage.tray.chain
    assert "Player I " in driver.words
    assert "Player II " not in driver.words


def test_a_roll_of_no_dice_is_shown(tables):
    fight, gui, dice = fights.duel(tables), Driver(tables).app.gui, tray.Tray()
    rolled = Rolled(fight.a, "Damage", (Cast(fight.a, Dice(0)),), None, "", "Nothing")
    dice.add(rolled, scene_of(fight)).settled = 1
    dice.draw(gui, gui.screen)
    assert "Nothing" in [text.words for text in gui.written]


def told(staged, who, before):
    falls = Falls()
    for event in staged.events:
        falls.hear(event, before, before.names)
    return falls.told[who]


def test_the_summary_says_who_killed_whom_and_how(tables):
    before = scene_of(fight := fights.duel(tables))
    assert told(fight.brawl(WIN, HEAD), fight.b, before).endswith("Felled by Maxima (sword).")
    before = scene_of(fight := fights.duel(tables, terrain=[PIT]))
    words = told(fight.brawl(WIN, 4, mine="push"), fight.b, before)
    assert words == "Is impaled. Felled by the spike pit, thanks to Maxima."
    before = scene_of(bout := bouts.locked(tables))
    words = told(bout.play(A_FIRST, OUT), bout.b, before)
    assert words == "Is out of the fight. Felled by Maxima (hand weapon)."


def test_the_plate_of_one_who_yields_has_the_wounds_of_the_result(tables):
    bout = bouts.locked(tables, "hand_weapon,w=2", house=["stances"]).play(B_FIRST, picks=["yield"])
    driver = clumps.watch(tables, bout)
    record = {stat.label: stat.value for stat in bout.world.rules.record(bout.world, 0)}
    assert record["W left"] == "2"
    assert "2" in [line.words for line in written_on(driver, driver.screen.stage.plates[bout.a])]
