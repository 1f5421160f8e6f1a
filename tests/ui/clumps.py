"""Stages crowded moments in the real window."""

from dataclasses import replace
from math import sqrt

from game.engine.appearance import Look, Outfit
from game.engine.point import Point
from game.engine.setup import HUMAN, Setup, Spec
from game.modes.registry import MODES
from game.modes.starting import fill_seats
from game.modes.trince.grid import INCHES
from tests.ott import fights
from tests.ui.driver import Driver
from tests.warhammer import bouts

_ROW = sqrt(3) / 2
# Every base touches its neighbours, as tightly as eight can be packed.
CLUMP = (
    (0, 0), (1, 0), (-1, 0), (-0.5, -_ROW), (0.5, -_ROW), (-0.5, _ROW), (0.5, _ROW), (0, -2 * _ROW),
)  # fmt: skip
LOCKS = (0, 1), (0, 5), (2, 3), (4, 7), (1, 6)
OTT = "sword,shield", "axe", "spear", "flail,shield", "hammer", "trident", "sword,sword", "axe"
WARHAMMER = (
    "sword,large_shield", "two_hander", "spear,helmet", "glaive", "hand_weapon,buckler",
    "trident,net", "sword,dagger", "hand_weapon,light_armour",
)  # fmt: skip
MONSTERS = "orc", "skeleton", "goblin_archer", "troll", "minotaur", "ghoul", "giant_rat", "ogre"


def watch(tables, staged, size=(1280, 720)):
    """The window on a staged match."""
    driver = Driver(tables, staged.world.rules, size)
    fight = driver.screen
    fight.catch_up()
    fight.session.match = staged.match
    staged.match.listener = staged.match.world.listener = fight.session._hear
    fight.stage.scene = fight.stage.after = fight.session.scene()
    fight.stage.tray.clear()
    fight.session._ordered = lambda choice: None  # or a question with one answer would play on
    fight.session.asked = None
    fight.stage.spacing.jump()
    driver.frames(3)
    return driver


def ott_clump(tables):
    return watch(tables, fights.stage(tables, *OTT, at=CLUMP, locks=LOCKS, arena="great_oval"))


def warhammer_clump(tables):
    return watch(tables, bouts.stage(tables, *WARHAMMER, at=CLUMP, locks=LOCKS))


def trince(tables, size=(1280, 720)):
    seats = fill_seats([HUMAN], [Spec(("barbarian",))])
    driver = Driver(tables, MODES["trince"].rules(tables, Setup("trince", seats, 3)), size)
    driver.until(lambda: driver.screen.choice)
    return driver


def ringed(tables):
    """A Trince warrior with a monster on each of the eight squares about."""
    driver = trince(tables)
    fight = driver.screen
    warrior = replace(fight.stage.scene.figures[0], at=Point(1, 1))
    around = [(x, y) for x in (-INCHES, 0, INCHES) for y in (-INCHES, 0, INCHES) if x or y]
    monsters = [
        replace(
            warrior,
            entity=900 + number,
            name=art.replace("_", " ").capitalize(),
            seat=None,
            at=warrior.at.shifted(*step),
            outfit=Outfit(Look(art)),
            wounds=(3 + number, 12),
        )
        for number, (art, step) in enumerate(zip(MONSTERS, around, strict=True))
    ]
    fight.stage.scene = fight.stage.after = replace(fight.stage.scene, figures=(warrior, *monsters))
    fight.stage.spacing.jump()
    driver.frames(3)
    return driver
