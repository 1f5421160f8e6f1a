"""What a player can ask for, and the key and gamepad button that ask for it."""

from enum import Enum
from typing import NamedTuple

import pygame

from game.ui.widgets import keyboard


class Binding(NamedTuple):
    label: str
    key: int  # as an American keyboard has it; on others, the key in the same place
    pad: str = ""


class Command(Enum):
    """Settings store a rebound key under its command's name."""

    UP = Binding("Focus up", pygame.K_UP, "Pad")
    DOWN = Binding("Focus down", pygame.K_DOWN, "Pad")
    LEFT = Binding("Focus left", pygame.K_LEFT, "Pad")
    RIGHT = Binding("Focus right", pygame.K_RIGHT, "Pad")
    NEXT = Binding("Next target", pygame.K_TAB, "Right bumper")
    PREVIOUS = Binding("Previous target", pygame.K_q, "Left bumper")
    CONFIRM = Binding("Move, attack, press", pygame.K_RETURN, "A")
    BACK = Binding("Back, menu", pygame.K_ESCAPE, "B, Start")
    PROCEED = Binding("End turn, skip", pygame.K_SPACE, "Y")
    UNDO = Binding("Undo", pygame.K_z, "X")
    HINT = Binding("Hint", pygame.K_h, "Select")
    ERASE = Binding("Erase", pygame.K_BACKSPACE)
    SCROLL_UP = Binding("Scroll up", pygame.K_PAGEUP, "Left trigger")
    SCROLL_DOWN = Binding("Scroll down", pygame.K_PAGEDOWN, "Right trigger")
    POINT_UP = Binding("Pointer up", pygame.K_w, "Left stick")
    POINT_DOWN = Binding("Pointer down", pygame.K_s, "Left stick")
    POINT_LEFT = Binding("Pointer left", pygame.K_a, "Left stick")
    POINT_RIGHT = Binding("Pointer right", pygame.K_d, "Left stick")
    PAN_UP = Binding("Pan up", pygame.K_i, "Right stick")
    PAN_DOWN = Binding("Pan down", pygame.K_k, "Right stick")
    PAN_LEFT = Binding("Pan left", pygame.K_j, "Right stick")
    PAN_RIGHT = Binding("Pan right", pygame.K_l, "Right stick")
    ZOOM = Binding("Zoom", pygame.K_e, "Press right stick")
    FULL_SCREEN = Binding("Full screen", pygame.K_F11)


BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Command.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Command.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Command.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Command.RIGHT,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Command.NEXT,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Command.PREVIOUS,
    pygame.CONTROLLER_BUTTON_A: Command.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Command.BACK,
    pygame.CONTROLLER_BUTTON_START: Command.BACK,
    pygame.CONTROLLER_BUTTON_Y: Command.PROCEED,
    pygame.CONTROLLER_BUTTON_X: Command.UNDO,
    pygame.CONTROLLER_BUTTON_BACK: Command.HINT,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: Command.ZOOM,
}
TRIGGERS = {
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: Command.SCROLL_UP,
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: Command.SCROLL_DOWN,
}
# By place, in the top row and on the keypad. They press the buttons that show them.
DIGITS = {
    first + digit - 1: digit
    for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1)
    for digit in range(1, 10)
}
# What a button's hint calls a command's key, whichever that really is.
USUAL_NAMES = {Command.BACK: "Esc", Command.PROCEED: "Space", Command.UNDO: "Z", Command.HINT: "H"}


class Keys:
    """The place of each command's key. `rebound` is the settings' own, and is changed in place."""

    def __init__(self, rebound: dict[str, int]) -> None:
        self.rebound = rebound

    def places(self) -> dict[Command, int]:
        chosen = {
            command: keyboard.place_of(self.rebound[command.name.lower()])
            for command in Command
            if command.name.lower() in self.rebound
        }
        usual = {command: keyboard.american_place(command.value.key) for command in Command}
        places = usual | chosen
        # A key stored as a character may lie in another command's usual place, on this layout.
        for command, place in usual.items():
            if command not in chosen and place in chosen.values():
                spare = keyboard.place_of(command.value.key), *usual.values()
                places[command] = next(at for at in spare if at not in places.values())
        return places

    def name(self, command: Command) -> str:
        if not self.rebound:  # buttons ask on every frame
            return keyboard.name_of(keyboard.american_place(command.value.key))
        return keyboard.name_of(self.places()[command])

    def command_at(self, place: int) -> Command | None:
        commands = {at: command for command, at in self.places().items()}
        if place == pygame.KSCAN_KP_ENTER:
            return commands.get(place, Command.CONFIRM)
        return commands.get(place)

    def bind(self, command: Command, place: int) -> None:
        """A command that had the key gets the old one in exchange, so that none is out of reach."""
        places = self.places()
        for other, at in places.items():
            if at == place:
                self.rebound[other.name.lower()] = places[command] | keyboard.BY_PLACE
        self.rebound[command.name.lower()] = place | keyboard.BY_PLACE

    def renamed(self, usual: str) -> str:
        """The name of the key that now does what this one usually does."""
        commands = (command for command, name in USUAL_NAMES.items() if name == usual)
        return next(map(self.name, commands), usual)
