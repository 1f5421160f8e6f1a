"""Who won, how each seat did, and the rematch."""

from pygame import FRect

from game.ui import theme
from game.ui.art.trinkets import trinket_icon
from game.ui.fight import sheet
from game.ui.screens.overlay import FightOverlay
from game.ui.screens.review import ReviewScreen
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import columns, take_bottom, take_left, take_top

_ROW = 54


class ResultsScreen(FightOverlay):
    def frame(self, gui: Gui) -> None:
        session = self.fight.session
        result = session.match.result
        assert result
        area = self.open_box(gui, (1320, 360 + max(5, len(session.seats)) * _ROW))
        self._buttons(gui, take_bottom(area, 60, 16))
        seats = sorted(range(len(session.seats)), key=lambda seat: seat not in result.winners)
        figures = {each.seat: each for each in self.fight.stage.scene.figures}
        honoured = [figures[seat] for seat in result.winners or seats if seat in figures]
        niche = take_left(area, 330, 30)
        if honoured:
            figure = min(honoured, key=lambda each: each.posture == "dead")
            if result.winners:
                gui.picture(trinket_icon("laurel", gui.px(360)), niche.move(0, -16).center, 110)
            sheet.draw_model(
                gui,
                figure,
                niche.inflate(0, max(-niche.height + 430, -200)),
                self.app.settings.gore,
                "cheer" if result.winners else None,
            )
        gui.text(result.headline, take_top(area, 66), theme.NAME.sized(52).tinted(theme.GOLD))
        gui.text(result.reason, take_top(area, 32, 14), theme.BODY)
        records = {seat: session.rules.record(session.match.world, seat) for seat in seats}
        widths = [
            max(
                gui.width_of(stats[0].label, theme.NOTE),
                *(gui.width_of(stat.value, theme.STRONG) for stat in stats),
            )
            + 24
            for stats in zip(*records.values(), strict=True)
        ]
        self._row(
            gui, take_top(area, 30), "", [stat.label for stat in records[0]], widths, theme.NOTE
        )
        for seat, record in records.items():
            row = take_top(area, _ROW - 4, 4)
            won = seat in result.winners
            gui.plate(
                row, theme.RAISED if won else theme.WELL, theme.GOLD if won else None, radius=8
            )
            if seat in figures:
                sheet.draw_portrait(gui, figures[seat], FRect(row.x + 3, row.y + 3, 44, 44))
            self._row(
                gui,
                row,
                session.seats[seat].name,
                [stat.value for stat in record],
                widths,
                theme.STRONG,
            )

    def _row(
        self,
        gui: Gui,
        row: FRect,
        name: str,
        values: list[str],
        widths: list[float],
        style: theme.Style,
    ) -> None:
        take_left(row, 60)
        gui.text(name, take_left(row, 290, 8), style)
        scale = row.width / sum(widths)
        for value, width in zip(values, widths, strict=True):
            gui.text(value, take_left(row, width * scale), style, "centre")

    def _buttons(self, gui: Gui, area: FRect) -> None:
        again, review, look, *leave = columns(area, 3 if self.fight.in_career else 4, 12)
        onward = "Continue" if self.fight.in_career else "Rematch"
        if gui.button(onward, again, chosen=True):
            self.leave() if self.fight.in_career else self.rematch()
        elif gui.button("How it went", review):
            self.app.push(ReviewScreen(self.fight, self._backdrop))
        elif gui.button("Look at the sand", look, shortcut=gui.input.take(Command.BACK)):
            self.app.back()
        elif leave and gui.button("Leave the arena", leave[0]):
            self.leave()
        gui.prefer(onward)
