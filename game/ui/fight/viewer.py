"""What a fight and its replay both show: the arena, the heading, the dice and the panel."""

from abc import abstractmethod
from collections import deque
from collections.abc import Iterator
from functools import partial
from itertools import islice
from math import inf

from pygame import FRect

from game.engine.scene import Scene
from game.engine.setup import HUMAN, Setup
from game.engine.world import Entity
from game.ui import theme
from game.ui.app import App, Screen
from game.ui.fight.controls.aiming import Aiming
from game.ui.fight.panels import side_panel
from game.ui.fight.part import Part
from game.ui.fight.playing import tray
from game.ui.fight.playing.playback import Playback
from game.ui.fight.playing.spacing import spots_matter
from game.ui.fight.playing.stage import Stage
from game.ui.fight.running.beats import AnyBeat
from game.ui.fight.sand import ahead, badges, brawls, hunts, labels, marks, voices
from game.ui.fight.sand.arena import OVER_THE_BAR, ArenaView, floating_plates
from game.ui.fight.sand.zoom import Zoom
from game.ui.widgets.focus import Reach
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import centred, columns, take_left, take_right, take_top

_SMALL_FIGURES = 0.74
_BEATS_AHEAD = 4
_SMALL = theme.STRONG.sized(19)


class Viewer(Screen):
    moving, has_music, holds_much = True, False, True
    aiming: Aiming | None = None  # a replay has nobody at the controls

    _controls_top = inf  # as of the last frame, since they are drawn after the arena

    def __init__(
        self, app: App, part: Part, setup: Setup, beats: deque[AnyBeat], opening: Scene
    ) -> None:
        super().__init__(app)
        self.part, self.setup, self.zoom = part, setup, Zoom()
        self._ahead: Iterator[object] = iter(())
        self._ahead_for: object = None
        self.wear(setup)
        self.restage(beats, opening)

    def restage(self, beats: deque[AnyBeat], opening: Scene) -> None:
        humans = [number for number, seat in enumerate(self.setup.seats) if seat.player == HUMAN]
        self.stage = Stage(opening, self.app.settings, self.app.sound.play, humans)
        self.stage.spacing.exact = spots_matter(self.setup)
        self.playback = Playback(beats, self.stage, self.part)
        self.view = ArenaView(self.stage, self.part.item_art)
        self.panel = side_panel.SidePanel(self.stage, self.setup)

    def catch_up(self) -> None:
        """Jumps to the end of all the beats that wait, leaving their log and their marks."""
        self.playback.skip(len(self.playback.beats))
        self.stage.flourishes.clear()
        self.stage.shake = 0
        self.stage.tray.age(inf)

    def excitement(self) -> float:
        return self.stage.excitement

    def work_ahead(self) -> Iterator[object]:
        if not self.view.is_drawn:
            return iter(())
        beats = list(islice(self.playback.beats, _BEATS_AHEAD))
        if (wanted := (self.stage.after, beats, self.view.figure_inch)) != self._ahead_for:
            self._ahead_for, self._ahead = wanted, self._prepare(beats)
        return self._ahead

    def _prepare(self, beats: list[AnyBeat]) -> Iterator[object]:
        scenes = [self.stage.after]
        for beat in beats:
            scenes.append(beat.scene)
            yield None
        yield from ahead.paint(self.view, scenes)
        yield from self.panel.paint_ahead(self.app.gui, scenes)
        yield from self.app.sound.load_ahead()

    def draw(self, gui: Gui) -> None:
        room = gui.screen
        side = take_right(room, side_panel.WIDTH)
        gui.card_room = room.inflate(-16, -16)
        gui.card_room.height -= OVER_THE_BAR
        self._draw_arena(gui, room)
        gui.in_play = self.view.in_play(gui)
        pointed_at = self.sense(gui, room)
        badges.explain(gui, self.view)
        voices.explain(gui, self.view)
        marks.explain(gui, self.stage, self.view.outlines)
        # The keyboard may reach what is out of view, and the pointer must not.
        followed = (None if gui.focus.pointing else pointed_at) or self.stage.scene.active
        self.zoom.steer(gui, room, self.stage.where(followed) if followed else None)
        gui.sense("panel", side.copy(), Reach.POINTER)
        self._draw_heading(gui, room.inflate(-32, -28))
        self.draw_beside(gui, room)
        self.draw_controls(gui, room)
        self._controls_top = gui.card_room.bottom
        seat = self.panel.draw(gui, side, pointed_at)
        self.draw_under_sheet(gui, side, seat)
        self.playback.log.draw(gui, side)

    @abstractmethod
    def sense(self, gui: Gui, room: FRect) -> Entity | None:
        """Gives the thing on the sand that the pointer or the focus is on."""

    @abstractmethod
    def draw_controls(self, gui: Gui, room: FRect) -> None: ...

    def draw_beside(self, gui: Gui, room: FRect) -> None:
        self.part.draw_beside(gui, room, self.view, self.aiming)

    def draw_guides(self, gui: Gui, over: bool) -> None:
        """Ranges and paths under the figures, and distances over them."""

    def draw_hint_button(self, gui: Gui, area: FRect) -> None:
        """In the heading, beside Menu and Zoom."""

    def draw_under_sheet(self, gui: Gui, area: FRect, seat: int | None) -> None:
        """Takes room off the panel, under the sheet of this seat's fighter."""

    def _draw_arena(self, gui: Gui, room: FRect) -> None:
        view, size = self.view, gui.pixels(room).size
        gui.surface.set_clip(gui.pixels(room))
        camera, whole = self.zoom.cameras(self.stage.scene.ground, size)
        plain = self.part.is_plain(self.stage.scene)
        view.figure_size = _SMALL_FIGURES if plain else 1.0
        view.draw_ground(gui, camera, gui.sway, whole)
        self.part.draw_under(gui, view, self.aiming)
        self.draw_guides(gui, over=False)
        badges.draw_under(gui, view)
        hunts.draw_under(gui, view, gui.sway)
        brawls.draw_under(gui, view)
        voices.draw(gui, view)
        labels.draw_halo(gui, view, gui.sway)
        view.draw_pieces(gui, gui.sway)
        kept = [*self.aiming.footwork.room(gui), *floating_plates(gui)] if self.aiming else []
        kept += [*voices.room(gui, view), *badges.draw_over(gui, view)]
        if plain:
            self.stage.plates.clear()
        else:
            labels.draw(gui, view, gui.sway, kept, self._controls_top)
        self.draw_guides(gui, over=True)
        self.part.draw_over(gui, view, self.aiming)
        view.draw_flourishes(gui, gui.sway)
        gui.surface.set_clip(None)

    def _draw_heading(self, gui: Gui, area: FRect) -> None:
        scene = self.stage.scene
        strip = take_top(area, tray.HEIGHT, 10)
        corner = take_left(strip, 300, 12)
        shown = scene.title, scene.status
        self.draw_hint_button(gui, gui.cached("corner", corner, shown, partial(self._corner, gui)))
        self.stage.tray.draw(gui, strip)
        if scene.warning:
            size = gui.width_of(scene.warning, theme.STRONG) + 48, 40
            warning = centred(size, take_top(area, 40).center)
            gui.plate(warning, theme.WALL, theme.GOLD, radius=20, opacity=0.95)
            gui.text(scene.warning, warning, theme.STRONG, "centre")

    def _corner(self, gui: Gui, area: FRect) -> FRect:
        """The title, Menu and Zoom. Gives the room for one more button."""
        plate = take_top(area, 72, 8)
        gui.plate(plate, opacity=0.93)
        plate.inflate_ip(-32, -12)
        gui.text(self.stage.scene.title, take_top(plate, 34), theme.HEADING.sized(26))
        gui.text(self.stage.scene.status, plate, theme.NOTE)
        menu, zoom, spare = columns(take_top(area, 40), 3, 6)
        if gui.button("Menu", menu, style=_SMALL):
            if self.aiming:
                self.aiming.reset()
            gui.input.command = Command.BACK
        keys = gui.input.keys
        help = f"Also the wheel, or {keys.name(Command.ZOOM)}. Drag with the right button to pan."
        if gui.button("Zoom", zoom, key="zoom", help=help, style=_SMALL):
            self.zoom.cycle()
        return spare
