"""Who won, how each seat did, and the rematch."""

from collections.abc import Callable, Mapping

from pygame import FRect

from game.engine.rules import Result
from game.engine.scene import Figure, Scene
from game.ui import theme
from game.ui.app import Screen
from game.ui.art.trinkets import trinket_icon
from game.ui.fight.dialogs.overlay import FightOverlay
from game.ui.fight.dialogs.review import ReviewScreen
from game.ui.fight.figures import sheet
from game.ui.fight.playing.log import Entry, Log
from game.ui.fight.playing.playback import Playback
from game.ui.fight.running.autosave import Autosave
from game.ui.fight.running.session import Session
from game.ui.menus.scenario_record import SCENARIO_RECORD, LeadsToScenarios, ScenarioRecord
from game.ui.widgets import decor
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import centred, columns, take_bottom, take_left, take_top

_ROW, _LEAST_ROWS = 62, 8
_DECIDING, _LAST_BLOW = 10, 5  # lines of the log, back from its end
_PORTRAIT = 68
_BACKING, _BACKING_WIDTH = theme.BODY.tinted(theme.GOLD), 860
_LEAST_STORY = 100  # the height in which the last moments are worth telling


def _last_moments(entries: list[Entry]) -> list[Entry]:
    """What was notable, and every roll from the deciding one on."""
    entries = entries[:-1]  # the very last is the result, which the headline tells
    start = max(0, len(entries) - _DECIDING)
    rolls = [index for index in range(start, len(entries)) if entries[index].opposed]
    deciding = rolls[-1] if rolls else max(0, len(entries) - _LAST_BLOW)
    return [entry for index, entry in enumerate(entries) if entry.notable or index >= deciding]


def backers(scene: Scene, result: Result) -> str:
    """spectacle §5.5 Of those who lost: an ally has won already."""
    champions = [figure.entity for figure in scene.figures if figure.seat in result.winners]
    losers = [figure for figure in scene.figures if figure.backs and figure.entity not in champions]
    names = [figure.name for figure in losers if figure.backs in champions]
    if names:
        return f"Backed from the stands by {', '.join(names)}."
    return "Nobody in the stands backed the champion." if losers and champions else ""


class ResultsScreen(FightOverlay):
    def __init__(
        self,
        session: Session,
        autosave: Autosave,
        rematch: Callable[[], Screen],
        playback: Playback,
        watch: Callable[[int], None],
    ) -> None:
        """`watch` opens the fight's replay after so many events."""
        super().__init__(session, autosave, rematch)
        self.playback, self._watch = playback, watch
        self._story = Log("The last moments")
        self._story.entries = _last_moments(playback.log.entries)
        if session.setup.scenario and session.match.result:
            record = self.app.kept(SCENARIO_RECORD, ScenarioRecord)
            record.note(session.setup, session.match.result)

    def frame(self, gui: Gui) -> None:
        session = self.session
        result = session.match.result
        assert result
        backing = backers(self.playback.stage.scene, result)
        backing_height = gui.height_of(backing, _BACKING_WIDTH, _BACKING) + 8 if backing else 0
        rows = max(_LEAST_ROWS, len(session.seats))
        area = self.open_box(gui, (1360, 300 + rows * _ROW + backing_height))
        self._buttons(gui, take_bottom(area, 60, 16))
        seats = sorted(range(len(session.seats)), key=lambda seat: seat not in result.winners)
        figures = {figure.seat: figure for figure in self.playback.stage.scene.figures}
        niche = centred((350, 476), take_left(area, 350, 36).center)
        if honoured := [figures[seat] for seat in result.winners or seats if seat in figures]:
            figure = min(honoured, key=lambda figure: figure.posture == "dead")
            self._honour(gui, niche, figure, bool(result.winners))
        gui.text(result.headline, take_top(area, 66), theme.NAME.sized(52).tinted(theme.GOLD))
        gui.text(result.reason, take_top(area, 32, 14), theme.BODY)
        if backing:
            gui.paragraph(backing, take_top(area, backing_height), _BACKING)
        self._table(gui, area, seats, figures, result)
        take_top(area, 12)
        if area.height >= _LEAST_STORY and self._story.entries:
            self._story.draw(gui, area)

    def again_label(self) -> str:
        return "Continue" if self.session.in_career else "Rematch"

    def _honour(self, gui: Gui, niche: FRect, figure: Figure, won: bool) -> None:
        room = decor.draw_alcove(gui, niche, theme.seat_colour(figure.seat), lit=won)
        if won:
            gui.picture(trinket_icon("laurel", gui.px(290)), room.move(0, -30).center, 150)
        sheet.draw_model(gui, figure, room, self.app.settings.gore, "cheer" if won else None)

    def _table(
        self,
        gui: Gui,
        area: FRect,
        seats: list[int],
        figures: Mapping[int | None, Figure],
        result: Result,
    ) -> None:
        session = self.session
        records = {seat: session.rules.record(session.match.world, seat) for seat in seats}
        widths = [
            max(
                gui.width_of(stats[0].label, theme.NOTE),
                *(gui.width_of(stat.value, theme.STRONG) for stat in stats),
            )
            + 24
            for stats in zip(*records.values(), strict=True)
        ]

        def write(row: FRect, name: str, values: list[str], style: theme.Style) -> None:
            take_left(row, _PORTRAIT)
            gui.text(name, take_left(row, 290, 8), style)
            scale = row.width / sum(widths)
            for value, width in zip(values, widths, strict=True):
                gui.text(value, take_left(row, width * scale), style, "centre")

        write(take_top(area, 30), "", [stat.label for stat in records[0]], theme.NOTE)
        for seat, record in records.items():
            row, won = take_top(area, _ROW - 4, 4), seat in result.winners
            fill, edge = (theme.RAISED, theme.GOLD) if won else (theme.WELL, None)
            gui.plate(row, fill, edge, radius=8)
            if seat in figures:
                sheet.draw_portrait(gui, figures[seat], FRect(row.x + 3, row.y + 3, 52, 52))
                if fall := self.playback.falls.told.get(figures[seat].entity):
                    line = take_bottom(row, 28).move(0, -3)
                    take_left(line, _PORTRAIT)
                    gui.text(fall, line, theme.NOTE)
                    take_top(row, 4)
            write(row, session.seats[seat].name, [stat.value for stat in record], theme.STRONG)

    def _buttons(self, gui: Gui, area: FRect) -> None:
        scenario, result = self.session.setup.scenario, self.session.match.result
        moves_on = bool(scenario and result and 0 in result.winners)
        if scenario and gui.button("Next scenario", take_left(area, 246, 12), chosen=moves_on):
            self._go_to_scenario_after(scenario)
            return
        again, review, look, *leave = columns(area, 3 if self.session.in_career else 4, 12)
        onward = "Continue" if self.session.in_career else "Rematch"
        if gui.button(self.again_label(), again, key=onward, chosen=not moves_on):
            self.leave() if self.session.in_career else self.rematch()
        elif gui.button("How it went", review):
            self.app.push(ReviewScreen(self.app, self.session, self._backdrop, self._watch))
        elif gui.button("Look at the sand", look, shortcut=gui.input.take(Command.BACK)):
            self.app.back()
        elif leave and gui.button("Leave the arena", leave[0]):
            self.leave()
        gui.prefer("Next scenario" if moves_on else onward)

    def _go_to_scenario_after(self, scenario_id: str) -> None:
        app = self.app
        while not isinstance(app.screen, LeadsToScenarios):  # the title screen is one
            app.back()
        app.screen.show_scenario_after(scenario_id)
