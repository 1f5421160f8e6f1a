"""Turns mouse, keyboard and gamepad events into one vocabulary."""

from collections import deque
from collections.abc import Iterable
from enum import Enum, auto

import pygame
from pygame._sdl2 import controller


class Command(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    NEXT = auto()
    PREVIOUS = auto()
    CONFIRM = auto()
    BACK = auto()
    PROCEED = auto()  # end the turn, or skip an animation
    UNDO = auto()
    ERASE = auto()
    SCROLL_UP = auto()
    SCROLL_DOWN = auto()


_KEYS = {
    pygame.K_UP: Command.UP,
    pygame.K_DOWN: Command.DOWN,
    pygame.K_LEFT: Command.LEFT,
    pygame.K_RIGHT: Command.RIGHT,
    pygame.K_TAB: Command.NEXT,
    pygame.K_RETURN: Command.CONFIRM,
    pygame.K_KP_ENTER: Command.CONFIRM,
    pygame.K_ESCAPE: Command.BACK,
    pygame.K_SPACE: Command.PROCEED,
    pygame.K_z: Command.UNDO,
    pygame.K_BACKSPACE: Command.ERASE,
    pygame.K_PAGEUP: Command.SCROLL_UP,
    pygame.K_PAGEDOWN: Command.SCROLL_DOWN,
}
_BUTTONS = {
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
}
_STEERING = {pygame.K_w: (0, -1), pygame.K_a: (-1, 0), pygame.K_s: (0, 1), pygame.K_d: (1, 0)}
_STICK = {pygame.CONTROLLER_AXIS_LEFTX: 0, pygame.CONTROLLER_AXIS_LEFTY: 1}
_DEAD_ZONE = 0.2
_FULL_TILT = 32767


class Input:
    """One frame's input. A frame takes at most one press, so that quick ones are never merged."""

    def __init__(self) -> None:
        self.mouse_scale = 1.0  # surface pixels to one of the window's, on a high-DPI screen
        self.dragging = False
        self._queue: deque[pygame.Event] = deque()
        self._held: set[int] = set()
        self._stick = [0.0, 0.0]
        self._gamepads: list[controller.Controller] = []
        self.next_frame(())

    @property
    def busy(self) -> bool:
        return bool(self._queue) or self.steering != (0, 0)

    @property
    def steering(self) -> tuple[float, float]:
        """The way that W, A, S, D or the stick pushes the pointer."""
        pushes = [self._stick, *(_STEERING[key] for key in self._held)]
        return sum(push[0] for push in pushes), sum(push[1] for push in pushes)

    def next_frame(self, events: Iterable[pygame.Event]) -> None:
        self.mouse: tuple[float, float] | None = None  # where it has just moved to
        self.clicked = False
        self.command: Command | None = None
        self.digit: int | None = None
        self.typed = ""
        self._queue.extend(events)
        while self._queue and not (self.clicked or self.command or self.digit or self.typed):
            event = self._queue.popleft()
            self._read_mouse(event)
            self._read_keys(event)
            self._read_gamepad(event)

    def take(self, command: Command) -> bool:
        """Whether this command was given. Only the first to ask is told."""
        if self.command is not command:
            return False
        self.command = None
        return True

    def _read_mouse(self, event: pygame.Event) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self.mouse = event.pos[0] * self.mouse_scale, event.pos[1] * self.mouse_scale
            self.clicked = getattr(event, "button", None) == pygame.BUTTON_LEFT
            self.dragging = bool(getattr(event, "buttons", (False,))[0])
        elif event.type == pygame.MOUSEWHEEL and event.y:
            self.command = Command.SCROLL_UP if event.y > 0 else Command.SCROLL_DOWN

    def _read_keys(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN:
            self.command = _KEYS.get(event.key)
            if self.command is Command.NEXT and event.mod & pygame.KMOD_SHIFT:
                self.command = Command.PREVIOUS
            if pygame.K_1 <= event.key <= pygame.K_9:
                self.digit = event.key - pygame.K_0
            if event.key in _STEERING:
                self._held.add(event.key)
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held.clear()
        elif event.type == pygame.TEXTINPUT:
            self.typed = event.text

    def _read_gamepad(self, event: pygame.Event) -> None:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._gamepads.append(controller.Controller(event.device_index))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._stick = [0.0, 0.0]
        elif event.type == pygame.CONTROLLERBUTTONDOWN:
            self.command = _BUTTONS.get(event.button)
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _STICK:
            tilt = event.value / _FULL_TILT
            self._stick[_STICK[event.axis]] = tilt if abs(tilt) > _DEAD_ZONE else 0.0
