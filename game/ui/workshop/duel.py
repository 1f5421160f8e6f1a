"""The Workshop's first page: any two fighters, their exact odds, and how often each wins."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pygame import FRect

from game.bots.registry import VETERAN
from game.bots.simulation.balance import Entrant, Rate
from game.bots.simulation.monsters import MONSTERS_OF, MonsterSeries
from game.bots.simulation.series import Series
from game.content.tables import Tables
from game.engine.appearance import Look, Outfit
from game.engine.rules import Rules
from game.engine.scene import Figure
from game.engine.setup import HUMAN, BadSetup, Spec, read_spec
from game.modes.mode import Mode
from game.ui import theme
from game.ui.app import App
from game.ui.fight.figures import sheet
from game.ui.menus.draft import Draft
from game.ui.modes.registry import PARTS
from game.ui.widgets import cards
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import columns, take_bottom, take_left, take_right, take_top
from game.ui.workshop import trince
from game.ui.workshop.games import Games
from game.ui.workshop.grid import draw_interval
from game.ui.workshop.monsters import described, pick_monster
from game.ui.workshop.odds import draw_odds
from game.ui.workshop.sparring import SparringScreen

_SIDES = "AB"
_MODELS, _LINE = 290, 29
_EDITOR, _TYPED, _MONSTER = "editor", "typed", "monster"  # where a fighter comes from
_LONGEST_SPEC = 300  # characters
_SPEC_HELP = (
    "Ids from the tables and name=number settings, joined by commas, as on the command line. "
    "Prices and budgets are not enforced."
)


class Duel:
    def __init__(self, app: App, mode: Mode) -> None:
        self.app, self.mode, self.part = app, mode, PARTS[mode.id]
        self.monsters = MONSTERS_OF.get(mode.id)
        self.sources, self.typed, self.monster = [_EDITOR, _EDITOR], ["", ""], ""
        self._staged: Series | None = None  # the last pair that could be
        self._figures: dict[int, Figure] = {}
        self.draft = self._new_draft(app.tables)

    def _new_draft(self, tables: Tables) -> Draft:
        draft = Draft(self.mode, tables, spectacle=False)
        del draft.seats[len(_SIDES) :]
        while len(draft.seats) < len(_SIDES):
            draft.add_seat(VETERAN)
        draft.chosen = 0
        return draft

    def follow_the_tables(self) -> None:
        """Keeps as much of both fighters as the new tables allow."""
        old, tables = self.draft, self.app.tables
        if old.tables is not tables:
            self.draft = self._new_draft(tables)
            self.draft.adopt(old.setup(0))
            self.draft.chosen = old.chosen
        if self.monster not in self._monster_rows:
            self.monster = next(iter(self._monster_rows), "")
        if not self.monster and self.sources[1] == _MONSTER:
            self.sources[1] = _EDITOR

    @property
    def _monster_rows(self) -> Mapping[str, Any]:
        return self.draft.tables[self.monsters.table] if self.monsters else {}

    def draw(self, gui: Gui, area: FRect, games: Games, house_rules: frozenset[str]) -> None:
        results = take_right(area, 640, 16)
        for box in (area, results):
            gui.plate(box, radius=14)
        area, results = area.inflate(-40, -32), results.inflate(-44, -28)
        try:
            specs = a, b = self._spec(0), self._spec(1)
            kind = MonsterSeries if self.sources[1] == _MONSTER else Series
            bots = VETERAN, VETERAN
            series = kind(self.mode.id, self.draft.tables, bots, 0, specs, None, house_rules)
            self._stage(series)
        except BadSetup as refusal:
            games.stop()
            gui.paragraph(str(refusal), results, theme.BODY.tinted(theme.BAD))
        else:
            self._offer_a_fight(gui, take_bottom(results, 52, 8), series)
            if kind is Series or self.mode.id == trince.MODE:  # a beast is no SPEC
                draw_odds(gui, results, self.mode, series.tables, a, b, house_rules)
            self._draw_games(gui, results, games, series)
        for seat, cell in enumerate(columns(take_top(area, _MODELS, 10), len(_SIDES), 12)):
            self._draw_fighter(gui, cell, seat)
        self._edit(gui, area)  # last, so that all the above is of one pair

    def _spec(self, seat: int) -> Spec:
        if self.sources[seat] == _TYPED:
            return read_spec(self.typed[seat])
        return (
            Spec((self.monster,)) if self.sources[seat] == _MONSTER else self.draft.seats[seat].spec
        )

    def _stage(self, series: Series) -> None:
        """Finds the two figures. Raises BadSetup."""
        if series == self._staged:
            return
        rules = series.rules(0)
        assert isinstance(rules, Rules)
        a, *others = rules.public_scene(rules.begin()).figures
        if others:
            b = others[0]
        elif isinstance(series, MonsterSeries):  # not yet released
            b = replace(a, outfit=Outfit(Look(self._monster_rows[self.monster].art)), charts=())
        else:  # each seat has an arena of its own
            swapped = replace(rules.setup, seats=rules.setup.seats[::-1])
            b = self.mode.preview(series.tables, swapped).figures[0]
        self._figures = {0: a, 1: replace(b, seat=1)}
        self._staged = series

    def _draw_fighter(self, gui: Gui, cell: FRect, seat: int) -> None:
        if gui.tile(("fighter", seat), cell):
            self.draft.chosen = seat
        if seat == self.draft.chosen:
            gui.plate(cell.inflate(-8, -8), edge=theme.GOLD, radius=6, opacity=0, edge_width=3)
        cell.inflate_ip(-28, -20)
        if figure := self._figures.get(seat):
            sheet.draw_model(gui, figure, take_left(cell, 170, 12), self.app.settings.gore)
        gui.text(f"Fighter {_SIDES[seat]}", take_top(cell, 44), theme.HEADING)
        for view in figure.charts[::-1] if figure else ():
            cards.chart(gui, view, take_bottom(cell, cards.CHART_HEIGHT))
            gui.text(view.title, take_bottom(cell, 26), theme.SMALL.tinted(theme.GOLD))
        lines = gui.lines(self._in_words(seat), cell.width, theme.BODY)
        for line in lines[: int(cell.height / _LINE)]:
            gui.text(line, take_top(cell, _LINE))

    def _in_words(self, seat: int) -> str:
        if self.sources[seat] == _TYPED:
            return self.typed[seat]
        if self.sources[seat] == _MONSTER:
            row = self._monster_rows[self.monster]
            return " ".join((f"{row.name}.", *described(row)))
        spec = self._spec(seat)
        return ", ".join([*spec.ids, *(f"{name}={n}" for name, n in spec.settings.items())])

    def _edit(self, gui: Gui, area: FRect) -> None:
        draft, seat, builder = self.draft, self.draft.chosen, self.part.builder
        sources = {_EDITOR: "Use the editor", _TYPED: "Type a SPEC"}
        if seat and self.monsters and self.monster:
            sources[_MONSTER] = f"A {self.monsters.called}"
        row, source = take_top(area, 44, 8), self.sources[seat]
        if source == _EDITOR:
            self.typed[seat] = self._in_words(seat)  # to start from
            if builder and gui.button("Open the builder", take_right(row, 260, 24)):
                self.app.push(builder(self.app, draft))
        self.sources[seat] = gui.segments(
            "source", take_left(row, 240 * len(sources)), sources, source
        )
        if source == _EDITOR:
            draft.change_seat(spec=self.part.edit_fighter(gui, area, draft))
        elif source == _TYPED:
            box = take_top(area, 56, 12)
            self.typed[seat] = gui.field(("spec", seat), box, self.typed[seat], _LONGEST_SPEC)
            gui.paragraph(_SPEC_HELP, area, theme.NOTE)
        else:
            self.monster = pick_monster(gui, area, self._monster_rows, self.monster)

    def _offer_a_fight(self, gui: Gui, area: FRect, series: Series) -> None:
        ways = {"Fight as A": HUMAN, "Watch a fight": VETERAN}
        for (label, player), cell in zip(ways.items(), columns(area, len(ways)), strict=True):
            if gui.button(label, cell):
                self.app.push(SparringScreen(self.app, replace(series, players=(player, VETERAN))))

    def _draw_games(self, gui: Gui, area: FRect, games: Games, series: Series) -> None:
        entrants = [Entrant(side, side, self._spec(seat)) for seat, side in enumerate(_SIDES)]
        table = games.play(entrants, series)
        race = self.mode.id == trince.MODE and not isinstance(series, MonsterSeries)
        gui.rubric("Whole runs, for the richest purse" if race else "Whole fights", area)
        games.draw_progress(gui, take_top(area, 46, 6))
        rates = table.rate(0, 1), table.rate(1, 0)
        for seat, rate in enumerate(rates):
            row = take_top(area, 36)
            gui.text(f"{_SIDES[seat]} wins", take_left(row, 110), theme.STRONG.sized(24))
            if rate.games:
                gui.text(f"{rate.share:.1%}", row, theme.STRONG.sized(24).tinted(theme.GOLD))
                gui.text(f"95% interval: {rate.range_in_words}", row, theme.NOTE, "right")
                draw_interval(gui, take_top(area, 26, 12), rate, theme.seat_colour(seat))
            else:
                take_top(area, 26, 12)
        if table.played:
            endings = games.endings.most_common()
            shares = ", ".join(f"{how} {count / table.played:.0%}" for how, count in endings)
            length = f"They last {games.rounds / table.played:.1f} rounds. Endings: {shares}."
            verdict = "" if games.busy else _verdict(*rates)
            gui.paragraph(f"{length} {verdict}", area, theme.BODY)


def _verdict(a: Rate, b: Rate) -> str:
    low, high = Rate(a.wins, a.wins + b.wins).interval
    drawn = a.games - a.wins - b.wins
    draws = f" {drawn:,} of them had no winner." if drawn else ""
    if low <= 0.5 <= high:
        return f"These games cannot tell the two apart.{draws}"
    return f"Over these games, {'A' if low > 0.5 else 'B'} is ahead by more than luck.{draws}"
