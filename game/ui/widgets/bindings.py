"""What a player can ask for, and the key and gamepad button that ask for it."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

import pygame


class Binding(NamedTuple):
    label: str
    key: int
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
DIGITS = range(pygame.K_1, pygame.K_9 + 1)  # they press the buttons that show them
_SHORT_NAMES = {"Escape": "Esc", "Return": "Enter"}


def key_name(key: int) -> str:
    name = pygame.key.name(key).title() or (chr(key).upper() if 32 < key < 0x2000 else f"Key {key}")
    return _SHORT_NAMES.get(name, name)


class Keys:
    """Which key gives each command. `rebound` belongs to the settings, and is changed in place."""

    def __init__(self, rebound: dict[str, int]) -> None:
        self.rebound = rebound

    def of(self, command: Command) -> int:
        return self.rebound.get(command.name.lower(), command.value.key)

    def name(self, command: Command) -> str:
        return key_name(self.of(command))

    def commands(self) -> Mapping[int, Command]:
        return {pygame.K_KP_ENTER: Command.CONFIRM, **{self.of(each): each for each in Command}}

    def bind(self, command: Command, key: int) -> None:
        """A command that had the key gets the old one in exchange, so that none is out of reach."""
        old = self.of(command)
        for each in Command:
            if self.of(each) == key:
                self.rebound[each.name.lower()] = old
        self.rebound[command.name.lower()] = key

    def renamed(self, usual: str) -> str:
        """The name of the key that now does what this one usually does."""
        moved = (each for each in Command if each.name.lower() in self.rebound)
        return next((self.name(each) for each in moved if key_name(each.value.key) == usual), usual)
