"""Turns mouse, keyboard and gamepad events into one vocabulary."""

from collections import defaultdict, deque
from collections.abc import Iterable
from contextlib import suppress

import pygame
from pygame import Vector2
from pygame._sdl2 import controller

from game.ui.widgets import keyboard
from game.ui.widgets.bindings import BUTTONS, DIGITS, TRIGGERS, Keys
from game.ui.widgets.bindings import Command as Command
from game.ui.widgets.presses import Moment

_POINTING = Command.POINT_LEFT, Command.POINT_RIGHT, Command.POINT_UP, Command.POINT_DOWN
_PANNING = Command.PAN_LEFT, Command.PAN_RIGHT, Command.PAN_UP, Command.PAN_DOWN
_REPEATING = (
    *(Command.UP, Command.DOWN, Command.LEFT, Command.RIGHT, Command.NEXT, Command.PREVIOUS),
    *(Command.SCROLL_UP, Command.SCROLL_DOWN, Command.ERASE),
)
_LEFT_STICK = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY
_RIGHT_STICK = pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY
_DEAD_ZONE = 0.2
_FULL_TILT = 32767
_USUAL = Keys({})


class Input:
    """One frame's input. A frame takes at most one press, so that quick ones are never merged."""

    def __init__(self) -> None:
        self.mouse_scale = 1.0  # surface pixels to one of the window's, on a high-DPI screen
        self.dragging = False
        self.keys = _USUAL
        self.typing = False  # if so, a letter is a letter, whatever it has been bound to
        self.by_keyboard = False  # whether the last press was a key's
        self.clock = 0.0  # real seconds, which a slow frame does not hold back
        self._queue: deque[tuple[pygame.Event, Moment]] = deque()
        self._held: dict[int, Command | None] = {}  # by place
        self._tilts: defaultdict[int, float] = defaultdict(float)
        self._gamepads: list[controller.Controller] = []
        self.next_frame((), 0)

    @property
    def busy(self) -> bool:
        return bool(self._queue or self.steering or self.panning)

    @property
    def steering(self) -> Vector2:
        return self._push(_POINTING, _LEFT_STICK)

    @property
    def panning(self) -> Vector2:
        return self._push(_PANNING, _RIGHT_STICK)

    def next_frame(self, events: Iterable[pygame.Event], elapsed: float) -> None:
        self.when = Moment(self.clock, self.clock + elapsed)  # of this frame's press
        self.clock += elapsed
        self.mouse: tuple[float, float] | None = None  # where it has just moved to
        self.clicked = self.released = self.wheeled = False
        self.pan_drag = Vector2()  # pixels that it has moved with the right or middle button down
        self.command: Command | None = None
        self.key: int | None = None  # its place
        self.digit: int | None = None
        self.typed = ""
        self._queue.extend((event, self.when) for event in events)
        while self._queue and not any(
            (self.clicked, self.released, self.command, self.key, self.typed)
        ):
            event, self.when = self._queue.popleft()
            self._read_mouse(event)
            self._read_keys(event)
            self._read_gamepad(event)

    def take(self, command: Command) -> bool:
        """Whether this command was given. Only the first to ask is told."""
        if self.command is not command:
            return False
        self.command = None
        return True

    def drop_press(self) -> None:
        self.clicked = False
        self.command = self.key = self.digit = None

    def _push(self, commands: tuple[Command, ...], stick: tuple[int, int]) -> Vector2:
        left, right, up, down = (command in self._held.values() for command in commands)
        return Vector2(right - left + self._tilts[stick[0]], down - up + self._tilts[stick[1]])

    def _read_mouse(self, event: pygame.Event) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self.mouse = event.pos[0] * self.mouse_scale, event.pos[1] * self.mouse_scale
            self.clicked = getattr(event, "button", None) == pygame.BUTTON_LEFT
            self.by_keyboard &= not self.clicked
            self.dragging, *others = map(bool, getattr(event, "buttons", (False,)))
            if any(others):
                self.pan_drag += Vector2(event.rel) * self.mouse_scale
        elif event.type == pygame.MOUSEBUTTONUP:
            self.released = event.button == pygame.BUTTON_LEFT
        elif event.type == pygame.MOUSEWHEEL and event.y:
            self.command = Command.SCROLL_UP if event.y > 0 else Command.SCROLL_DOWN
            self.wheeled = True

    def _read_key_down(self, place: int, shifted: bool) -> None:
        command = (_USUAL if self.typing else self.keys).command_at(place)
        if self.typing and command is Command.PREVIOUS:
            command = None
        if command is Command.NEXT and shifted:
            command = Command.PREVIOUS
        if place not in self._held or command in _REPEATING:
            self.key, self.command, self.digit = place, command, DIGITS.get(place)
            self._held[place], self.by_keyboard = command, True

    def _read_keys(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN:
            self._read_key_down(keyboard.place_pressed(event), bool(event.mod & pygame.KMOD_SHIFT))
        elif event.type == pygame.KEYUP:
            self._held.pop(keyboard.place_pressed(event), None)
        elif event.type == pygame.KEYMAPCHANGED:
            keyboard.layout.cache_clear()
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held.clear()
        elif event.type == pygame.TEXTINPUT:
            self.typed = event.text

    def _read_gamepad(self, event: pygame.Event) -> None:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            with suppress(pygame.error):  # it was pulled out again
                self._gamepads.append(controller.Controller(event.device_index))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._tilts.clear()
        elif event.type == pygame.CONTROLLERBUTTONDOWN:
            self.command, self.by_keyboard = BUTTONS.get(event.button), False
        elif event.type == pygame.CONTROLLERAXISMOTION:
            tilt, before = event.value / _FULL_TILT, self._tilts[event.axis]
            self._tilts[event.axis] = tilt if abs(tilt) > _DEAD_ZONE else 0.0
            if self._tilts[event.axis] and not before:
                self.command = TRIGGERS.get(event.axis)
