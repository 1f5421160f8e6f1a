"""Watching a replay. It runs no rule: all that it shows was recorded."""

import secrets
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from pygame import FRect

from game.engine.events import Fell
from game.engine.recording import Recording
from game.engine.rules import Rules
from game.engine.setup import HUMAN, Spec
from game.engine.world import Entity
from game.modes.registry import MODES
from game.modes.starting import dice_for
from game.storage.files import StorageError
from game.storage.progress import Progress
from game.storage.replays import Replay
from game.ui import theme
from game.ui.app import App, Screen
from game.ui.fight.controls import bar
from game.ui.fight.controls.aiming import SAND, about, things_on
from game.ui.fight.part import Part
from game.ui.fight.running.autosave import Autosave
from game.ui.fight.running.beats import AnyBeat
from game.ui.fight.viewer import Viewer
from game.ui.menus.draft import Draft
from game.ui.settings import SPEEDS
from game.ui.widgets.cards import Card
from game.ui.widgets.focus import Reach
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import centred, take_left

OpenFight = Callable[[App, Part, Rules, Autosave, Progress], Screen]

_RUN_UP = 5  # beats shown before a fall
_NOTCHES = 24  # places on the timeline that keys and a gamepad can reach
_NEXT_DEATH = "Skips to just before the next fighter falls: a red mark on the timeline."
_TAKING_OVER = "Play on as whoever chooses next, with fresh dice, outside any career."


class _Plain(Part):
    """For a replay whose mode has changed too much to be drawn in its own way."""

    def edit_fighter(self, gui: Gui, area: FRect, draft: Draft) -> Spec:
        return draft.seat.spec


class ReplayScreen(Viewer):
    def __init__(
        self,
        app: App,
        fights: Sequence[Replay],
        parts: Mapping[str, Part],
        open_fight: OpenFight,
        number: int = 0,
    ) -> None:
        """`open_fight` makes the screen for a fight that is taken over. Raises StorageError."""
        self._parts, self._open_fight = parts, open_fight
        self.fights, self.number, self.replay = fights, number, fights[number]
        self.all = self.replay.beats()
        part, kinds = parts.get(self.replay.setup.mode), {type(beat.scene) for beat in self.all}
        part = part if part and kinds == {part.scene_type} else _Plain()
        self.playing, self.speed = True, 1.0
        self._deaths = [n for n, beat in enumerate(self.all, 1) if isinstance(beat.event, Fell)]
        self._fed = 0  # beats handed to the playback
        self._waiting: deque[AnyBeat] = deque()
        super().__init__(app, part, self.replay.setup, self._waiting, self.all[0].scene)

    def frame(self, gui: Gui) -> None:
        if self.playing and self.playback.caught_up:
            self._feed(self._next_stop())
            self.playing = bool(self._waiting)
        self.playback.update(gui.elapsed * self.speed)
        self.draw(gui)
        self.moving = self.playing or not self.playback.caught_up or bool(self.stage.flourishes)
        if gui.input.take(Command.BACK):
            self.app.back()

    def sense(self, gui: Gui, room: FRect) -> Entity | None:
        gui.sense(SAND, room, Reach.POINTER)
        pointed_at = None
        for thing in things_on(self.view):
            handle = self.view.handle(gui, thing.entity)
            if gui.sense(("thing", thing.entity), handle, Reach.ARROWS).hot:
                gui.show(about(thing), handle)
                pointed_at = thing.entity
        return pointed_at

    def draw_controls(self, gui: Gui, room: FRect) -> None:
        actions = [
            bar.Action(
                "play", "Pause" if self.playing else "Play", self._toggle, command=Command.PROCEED
            ),
            bar.Action("back", "Step back", self._step_back),
            bar.Action("step", "Step", self._step),
            bar.Action("death", "Next fall", self._next_death, help=_NEXT_DEATH),
            bar.Action("speed", f"Speed ×{self.speed:.1f}", self._faster),
            bar.Action(
                "take",
                "Take over from here",
                self._take_over,
                help=_TAKING_OVER,
            ),
        ]
        if len(self.fights) > 1:
            label = f"Next fight ({self.number + 1} of {len(self.fights)})"
            actions.append(bar.Action("next", label, self._next_fight))
        top = bar.draw_actions(gui, room, actions)
        self._timeline(gui, centred((room.width - 360, 34), (room.centerx, top - 22)))
        if self._fed == len(self.all) and self.playback.caught_up:
            top = bar.draw_prompt(gui, room, top - 44, None, self.replay.headline) + 44
        gui.card_room.height = top - 60

    def seek(self, beats: int) -> None:
        """Shows the fight as it stood after so many events."""
        if beats < self._fed:
            self._waiting.clear()
            self._fed = 0
            self.restage(self._waiting, self.all[0].scene)
        self._feed(max(1, beats))
        self.catch_up()

    def _timeline(self, gui: Gui, area: FRect) -> None:
        gui.plate(area, opacity=0.94, radius=10)
        track = area.inflate(-36, -22)
        gui.bar(track, self._fed / len(self.all), theme.GOLD)
        for death in self._deaths:
            x = track.x + track.width * death / len(self.all)
            gui.fill(FRect(x - 1, track.y - 4, 3, track.height + 8), theme.BAD)
        strip = track.inflate(0, 22)
        for notch in range(_NOTCHES):
            cell = take_left(strip, track.width / _NOTCHES)
            hot, pressed = gui.sense(("notch", notch), cell, Reach.ARROWS)
            if hot:
                x = gui.focus.pointer.x if gui.focus.pointing else cell.centerx
                gui.fill(FRect(x - 1, cell.y + 3, 2, cell.height - 6), theme.PARCHMENT)
                beats = round((x - track.x) / track.width * len(self.all))
                beats = max(1, min(beats, len(self.all)))
                gui.show(Card(self.all[beats - 1].scene.status), cell)
                if pressed or (gui.input.dragging and gui.input.mouse):
                    self.seek(beats)

    def _feed(self, up_to: int) -> None:
        self._waiting.extend(self.all[self._fed : up_to])
        self._fed = max(self._fed, min(up_to, len(self.all)))

    def _tells(self, index: int) -> bool:
        event, scene = self.all[index]
        return bool(event.line(lambda entity: scene.names.get(entity, "")))

    def _next_stop(self) -> int:
        """A step runs to the next line of the log."""
        ahead = range(self._fed, len(self.all))
        return next((index + 1 for index in ahead if self._tells(index)), len(self.all))

    def _toggle(self) -> None:
        if not self.playing and self._fed == len(self.all):
            self.seek(0)
        self.playing = not self.playing

    def _step(self) -> None:
        self.playing = False
        self.playback.skip(len(self._waiting))
        self._feed(self._next_stop())

    def _step_back(self) -> None:
        self.playing = False
        behind = reversed(range(self._fed - 1))
        self.seek(next((index + 1 for index in behind if self._tells(index)), 0))

    def _next_death(self) -> None:
        ahead = (death - _RUN_UP for death in self._deaths if death - _RUN_UP > self._fed)
        self.seek(next(ahead, len(self.all)))
        self.playing = True

    def _faster(self) -> None:
        self.speed = next((speed for speed in SPEEDS if speed > self.speed), min(SPEEDS))

    def _next_fight(self) -> None:
        self.app.back()
        number = (self.number + 1) % len(self.fights)
        self.app.push(ReplayScreen(self.app, self.fights, self._parts, self._open_fight, number))

    def _take_over(self) -> None:
        try:
            tables, recording, seat = self.replay.up_to(self._fed)
        except StorageError as error:
            self.app.gui.refuse(str(error))
            return
        seats = list(self.setup.seats)
        seats[seat] = replace(seats[seat], player=HUMAN)
        # The dice are fresh, but the seed stays: gates and floors were drawn from it.
        setup = replace(self.setup, seats=tuple(seats))
        origin = recording.origin.copy()
        origin.rules = rules = MODES[setup.mode].rules(tables, setup)
        so_far = Recording(origin, recording.answers)
        progress = Progress(so_far, dice_for(secrets.randbits(31)), taken_over=True)
        part, autosave = self._parts[setup.mode], Autosave(self.app, tables)
        self.app.push(self._open_fight(self.app, part, rules, autosave, progress))
