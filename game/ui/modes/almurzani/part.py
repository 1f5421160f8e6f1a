"""What the Almurzani add to the shared screens."""

from pygame import FRect

from game.content.tables import Tables
from game.engine.appearance import Look, Outfit
from game.engine.events import Struck
from game.engine.scene import Scene
from game.engine.setup import Spec
from game.engine.world import Event
from game.modes.almurzani.scene import AlmurzaniScene
from game.modes.almurzani.tables import SEVERITIES, tables_of
from game.ui import theme
from game.ui.fight.controls.aiming import Aiming
from game.ui.fight.part import Emblem, Part, SetupPart
from game.ui.fight.playing import tray
from game.ui.fight.sand.arena import ArenaView
from game.ui.menus.draft import Draft
from game.ui.modes.almurzani import animations as animations  # registers them
from game.ui.modes.almurzani import hand, panels, readings, setup
from game.ui.modes.almurzani.agreements import AgreementField
from game.ui.modes.almurzani.builder import BuilderScreen
from game.ui.modes.almurzani.controls import AlmurzaniBar
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, columns, take_bottom, take_left, take_right, take_top

_BAR_ROOM = 140  # at the foot of the arena, for the prompt and its buttons


class AlmurzaniSetupPart(SetupPart):
    """The set-up of a duel, and of a tournament."""

    starts_at_spectacle = True
    has_sides = has_looks = False
    builder = BuilderScreen

    def __init__(self) -> None:
        self._field = AgreementField()
        self._typing_for: tuple[Draft, int] | None = None  # the seat whose field it is

    def edit_fighter(self, gui: Gui, area: FRect, draft: Draft) -> Spec:
        if self._typing_for != (draft, draft.chosen):
            self._typing_for, self._field = (draft, draft.chosen), AgreementField()
        return setup.edit(gui, area, draft, self._field)

    def objection(self, draft: Draft) -> str:
        return setup.objection(draft)


class AlmurzaniPart(AlmurzaniSetupPart, Part):
    blurb = "A duel of reputations: read your rival, and know when to yield."
    emblem = Emblem(
        Outfit(
            Look(),
            "wiry",
            right_hand="sword",
            left_hand="buckler",
            worn=("almurzani_hide", "almurzani_kobold", "almurzani_brown", "almurzani_pads"),
        )
    )
    scene_type = AlmurzaniScene
    bar_type = AlmurzaniBar

    def haste(self, event: Event, scene: Scene) -> float:
        return 1.3 if isinstance(event, Struck) and event.outcome == "clashes" else 1.0

    def draw_beside(self, gui: Gui, room: FRect, view: ArenaView, aiming: Aiming | None) -> None:
        scene, room = view.stage.scene, room.inflate(-32, 0)
        assert isinstance(scene, AlmurzaniScene)
        take_top(room, tray.HEIGHT + 28)
        if scene.readings:
            self._draw_readings(gui, room, view, scene)
            is_picking = aiming is not None and aiming.session.asked is not None
            if aiming is None:  # a replay, whose controls stay up
                take_bottom(room, _BAR_ROOM - 30)
        else:
            take_bottom(room, _BAR_ROOM)
            panels.draw_boards(gui, room, scene)
            is_picking = False
        if scene.chances and not is_picking:
            area = centred((740, panels.ODDS_HEIGHT + 22), take_bottom(room, 104).center)
            gui.plate(area, opacity=0.92, radius=12)
            words = "The exact odds of the opposed roll, with the modifiers as they stand."
            gui.explain("odds", area, Card("One roll", (words,)))
            seats = [figure.seat for figure in scene.figures]
            panels.draw_odds(gui, area.inflate(-28, -22), scene.chances, seats)

    def _draw_readings(self, gui: Gui, room: FRect, view: ArenaView, scene: AlmurzaniScene) -> None:
        """Leaves the foot of the room to the gambits, and to the odds once they are shown."""
        boards = room.copy()
        take_bottom(boards, hand.HEIGHT + 44)
        pasts = take_top(boards, readings.PAST_HEIGHT, 10)
        panels.draw_boards(gui, boards, scene)
        sides = take_left(pasts, panels.WIDTH), take_right(pasts, panels.WIDTH)
        for figure, reading, side in zip(scene.figures, scene.readings, sides, strict=True):
            readings.draw_past(gui, side, figure, reading, live=bool(scene.chances))
            if scene.chances:
                readings.draw_meters(gui, view, figure, reading)
        take_bottom(room, 30)

    def draw_panel(self, gui: Gui, area: FRect, tables: Tables) -> None:
        lines = tables_of(tables).wounds.chart.lines[:8]
        gui.rubric("The wound roll", area)
        for line, cell in zip(lines, columns(take_top(area, 56, 8), len(lines), 4), strict=True):
            gui.plate(cell, theme.WELL, None, radius=6)
            rolls = f"{line.low}+" if line is lines[-1] else line.rolls.replace("-", "–")
            gui.text(rolls, take_top(cell, 30), theme.STRONG, "centre")
            colour = panels.wound_colour(line.value) if line.value in SEVERITIES else theme.MUTED
            gui.text(
                line.value, take_top(cell, 20).inflate(-6, 0), theme.SMALL.tinted(colour), "centre"
            )


PART = AlmurzaniPart()
