"""Picking things up and putting them down, by mouse, keys or gamepad."""

from dataclasses import dataclass
from typing import Literal

import pygame
from pygame import FRect, Vector2

from game.board.geometry import middle, off_line
from game.engine.point import Point
from game.ui.widgets.focus import HEADINGS, Reach
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import centred
from game.ui.workshop.arena.draft import ArenaDraft, Thing
from game.ui.workshop.arena.view import EditorView, Handle

SAND = "sand"
LENGTH_STEP, TURN_STEP = 0.5, 15
_KEY_STEP = 0.5  # inches
_SLIP = 5  # design units that a click may move and still be no drag
_GRIP = 16  # design units round a handle
_AXIS = 0.15  # inches within which a middle snaps to the arena's middle lines


@dataclass
class Grip:
    part: Handle | Literal["whole"]
    pointer: Vector2  # where it was last
    offset: Point  # from the pointer to what is held
    by_button: bool  # so letting go of the mouse's button puts it down
    moved: bool = False


class Hand:
    def __init__(self, draft: ArenaDraft, view: EditorView) -> None:
        self.draft, self.view = draft, view
        self.chosen: Thing | None = None
        self.hovered: Thing | None = None
        self.grip: Grip | None = None
        self.linking = False  # the chosen lever waits for a portcullis

    def choose(self, thing: Thing | None) -> None:
        self.chosen, self.grip, self.linking = thing, None, False

    def take_new(self, gui: Gui, thing: Thing) -> None:
        """It jumps to the pointer once that is over the sand."""
        self.choose(thing)
        self.grip = Grip("whole", Vector2(gui.focus.pointer), Point(0, 0), gui.input.clicked)

    def take_input(self, gui: Gui) -> None:
        """While something is held, the keys that move the focus move and turn that."""
        given, thing = gui.input, self.chosen
        if thing is None or gui.editing is not None:
            return
        if wider := given.take(Command.SCROLL_UP) - given.take(Command.SCROLL_DOWN):
            self.widen(wider)
        elif given.take(Command.ERASE) or given.key == pygame.KSCAN_DELETE:
            self.delete()
        elif self.linking and given.take(Command.BACK):
            self.linking = False
        elif self.grip is None:
            return
        elif given.command in HEADINGS:
            x, y = HEADINGS[given.command] * _KEY_STEP
            self.draft.move(thing, middle(self.draft.footprint(thing)).shifted(x, y))
            given.command, gui.focus.pointing = None, False
            gui.presses.aim()
        elif turn := given.take(Command.NEXT) - given.take(Command.PREVIOUS):
            self.turn(turn)
        elif given.take(Command.BACK) or given.take(Command.UNDO):
            self.draft.revert()
            self.choose(thing if thing in self.draft.things() else None)
        elif given.take(Command.CONFIRM):
            self._put_down(gui)

    def widen(self, steps: int) -> None:
        if isinstance(self.chosen, str):
            radius = self.draft.footprint(self.chosen).radius
            self.draft.resize(self.chosen, radius + steps * (0.05 if radius < 0.5 else 0.1))

    def turn(self, steps: int) -> None:
        if isinstance(self.chosen, str) and self.draft.arena.terrain[self.chosen].to:
            length, angle = self.draft.bearing(self.chosen)
            # Or the rounding of its ends would add up, turn after turn.
            whole = round(length / LENGTH_STEP) * LENGTH_STEP
            length = whole if abs(whole - length) < 0.15 else length
            self.draft.reshape(self.chosen, length, (round(angle / TURN_STEP) + steps) * TURN_STEP)

    def delete(self) -> None:
        if self.chosen is not None:
            self.draft.delete(self.chosen)
        self.choose(None)

    def sense(self, gui: Gui, area: FRect) -> None:
        if self.chosen not in self.draft.things():
            self.choose(None)
        self.hovered = None
        for thing in self.draft.things():
            spot = self.view.spot(gui, middle(self.draft.footprint(thing)))
            if gui.sense(("thing", thing), centred((30, 30), spot)).hot:
                self.hovered = thing
        # It lies over the things, since the pointer finds those by their true shapes.
        over_sand = gui.sense(SAND, area, Reach.POINTER).hot
        at = self.view.point(gui, gui.focus.pointer)
        if self.grip:
            self._carry(gui, self.grip, at if over_sand else None)
            return
        if over_sand:
            self.hovered = self.view.thing_at(gui, gui.focus.pointer)
        handle = self._handle_under(gui) if over_sand else None
        if gui.pressed and (over_sand or self.hovered is not None):
            gui.pressed = False
            self._press(gui, at, handle)

    def _handle_under(self, gui: Gui) -> Handle | None:
        gaps = {
            handle: gui.focus.pointer.distance_to(self.view.spot(gui, at))
            for handle, at in self.view.handles(self.chosen).items()
        }
        return min((key for key in gaps if gaps[key] < _GRIP), key=gaps.__getitem__, default=None)

    def _press(self, gui: Gui, at: Point, handle: Handle | None) -> None:
        if self.linking and isinstance(self.chosen, str):
            self.linking = False
            if isinstance(self.hovered, str) and self.hovered in self.draft.portcullises():
                self.draft.link(self.chosen, self.hovered)
                gui.sound.play("chains")
            else:
                gui.refuse("That is no portcullis.")
            return
        if not handle:
            self.choose(self.hovered)
        if self.chosen is not None:
            centre = middle(self.draft.footprint(self.chosen))
            held = self.view.handles(self.chosen)[handle] if handle else centre
            offset = Point(held.x - at.x, held.y - at.y) if gui.focus.pointing else Point(0, 0)
            pointer = Vector2(gui.focus.pointer)
            self.grip = Grip(handle or "whole", pointer, offset, gui.input.clicked)
            gui.sound.play("click")

    def _carry(self, gui: Gui, grip: Grip, at: Point | None) -> None:
        """`at` is None while the pointer is off the sand."""
        gone = gui.focus.pointer.distance_to(grip.pointer)
        if at and gone > (0 if grip.moved else _SLIP):
            grip.pointer, grip.moved = Vector2(gui.focus.pointer), True
            self._drag(grip.part, at.shifted(*grip.offset))
        if gui.input.clicked or (gui.input.released and grip.by_button and (at or grip.moved)):
            gui.pressed &= at is None
            self._put_down(gui)
        elif gui.input.released:
            grip.by_button = False  # a click on the tray: the next one puts it down

    def _drag(self, part: Handle | Literal["whole"], at: Point) -> None:
        thing = self.chosen
        assert thing is not None
        if part == "whole" or isinstance(thing, int):
            self.draft.move(thing, Point(*(0.0 if abs(way) < _AXIS else way for way in at)))
        elif part == "radius":
            footprint = self.draft.footprint(thing)
            self.draft.resize(thing, off_line(footprint.start, footprint.end, at) - self.view.CLEAR)
        else:
            self.draft.move_end(thing, part, at)

    def _put_down(self, gui: Gui) -> None:
        self.grip, gui.focus.key = None, ("thing", self.chosen)
        self.draft.settle()
        gui.sound.play("click")
