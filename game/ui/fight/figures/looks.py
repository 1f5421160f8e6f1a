"""Choosing a person's figure, skin and face."""

from dataclasses import replace

from pygame import FRect

from game.engine.appearance import Look
from game.ui import theme
from game.ui.art.figures import FACES, SKINS
from game.ui.fight.figures.miniatures import PEOPLE
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_left, take_top


def edit_look(gui: Gui, area: FRect, look: Look) -> Look:
    bodies, skin, face = {body: body.capitalize() for body in PEOPLE}, look.skin, look.face
    body = gui.segments("body", labelled(gui, area, "Figure"), bodies, look.body)
    skin += gui.stepper("skin", labelled(gui, area, "Skin"), f"{skin + 1} of {SKINS}")
    face += gui.stepper("face", labelled(gui, area, "Face"), f"{face + 1} of {FACES}")
    return replace(look, body=body, skin=skin % SKINS, face=face % FACES)


def labelled(gui: Gui, area: FRect, label: str) -> FRect:
    """Takes a row off the area, and gives the room beside its label."""
    row = take_top(area, 46, 9)
    gui.text(label, take_left(row, 76), theme.NOTE)
    return row
