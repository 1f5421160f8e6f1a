"""The Workshop's first page: any two fighters, their exact odds, and how often each wins."""

from fractions import Fraction
from functools import lru_cache

from pygame import FRect

from game.bots.registry import VETERAN
from game.bots.simulation.background import MonsterSeries
from game.bots.simulation.balance import Entrant, Rate
from game.bots.simulation.series import Series
from game.content.tables import Tables
from game.engine.odds import TooManyOutcomes
from game.engine.scene import Figure
from game.engine.setup import BadSetup, Spec
from game.modes.mode import Mode
from game.modes.trince.tables import MONSTERS
from game.ui import theme
from game.ui.app import App
from game.ui.fight.figures import sheet
from game.ui.menus.draft import Draft
from game.ui.modes.registry import PARTS
from game.ui.widgets import cards
from game.ui.widgets.cards import percent
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import columns, take_bottom, take_left, take_right, take_top
from game.ui.workshop import trince
from game.ui.workshop.games import Games
from game.ui.workshop.grid import draw_interval

_SIDES = "AB"
_MODELS, _LINE = 290, 29
Odds = dict[str, Fraction | int]
_Frozen = tuple[tuple[str, ...], tuple[tuple[str, int], ...]]

_LABELS = {
    "a_wins": "A wins the brawl",
    "b_wins": "B wins the brawl",
    "a_kills": "A kills B",
    "b_kills": "B kills A",
    "a_major": "Major victory for A",
    "b_major": "Major victory for B",
    "a_win": "Victory for A",
    "b_win": "Victory for B",
    "a_modifier": "A’s modifier",
    "b_modifier": "B’s modifier",
    "hit": "Hits",
    "wound": "Forces an injury roll",
    "incapacitated": "Incapacitates",
    "hurts": "Wounds",
    "mean_damage": "Mean damage",
}
_LONGEST_FRACTION = 21  # characters


class Duel:
    def __init__(self, app: App, mode: Mode) -> None:
        self.app, self.mode, self.part = app, mode, PARTS[mode.id]
        self.has_monsters = mode.id == trince.MODE
        self.monster: str | None = None  # stands in for B
        self._figures: dict[int | None, Figure] = {}  # of the last pair that could be staged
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
            if self.monster and self.monster not in tables[MONSTERS]:
                self.monster = None

    def draw(self, gui: Gui, area: FRect, games: Games, house_rules: frozenset[str]) -> None:
        results = take_right(area, 640, 16)
        for box in (area, results):
            gui.plate(box, radius=14)
        area, results = area.inflate(-40, -32), results.inflate(-44, -28)
        entrants = a, b = self._entrants()
        try:
            self._figures = {figure.seat: figure for figure in self.draft.preview().figures}
        except BadSetup as refusal:
            games.stop()
            gui.paragraph(str(refusal), results, theme.BODY.tinted(theme.BAD))
        else:
            draw_odds(gui, results, self.mode, self.draft.tables, a.spec, b.spec, house_rules)
            self._draw_games(gui, results, games, entrants, house_rules)
        self._draw_fighters(gui, take_top(area, _MODELS, 10), entrants)
        self._edit(gui, area)  # last, so that all the above is of one pair

    def _entrants(self) -> list[Entrant]:
        seats = zip(_SIDES, self.draft.seats, strict=True)
        a, b = (Entrant(side, side, seat.spec) for side, seat in seats)
        return [a, b._replace(spec=Spec((self.monster,))) if self.monster else b]

    def _draw_fighters(self, gui: Gui, area: FRect, entrants: list[Entrant]) -> None:
        draft = self.draft
        for seat, cell in enumerate(columns(area, len(_SIDES), 12)):
            if gui.tile(("fighter", seat), cell):
                draft.chosen = seat
            if seat == draft.chosen:
                gui.plate(cell.inflate(-8, -8), edge=theme.GOLD, radius=6, opacity=0, edge_width=3)
            cell.inflate_ip(-28, -20)
            figure = self._figures.get(seat)
            if self.has_monsters:
                figure = trince.figure_of(
                    draft.tables, entrants[seat].spec, draft.seats[seat], seat
                )
            if figure:
                sheet.draw_model(gui, figure, take_left(cell, 170, 12), self.app.settings.gore)
            gui.text(f"Fighter {_SIDES[seat]}", take_top(cell, 44), theme.HEADING)
            spec = entrants[seat].spec
            words = [*spec.ids, *(f"{name}={value}" for name, value in spec.settings.items())]
            for view in figure.charts[::-1] if figure else ():
                cards.chart(gui, view, take_bottom(cell, cards.CHART_HEIGHT))
                gui.text(view.title, take_bottom(cell, 26), theme.SMALL.tinted(theme.GOLD))
            lines = gui.lines(", ".join(words), cell.width, theme.BODY)
            for line in lines[: int(cell.height / _LINE)]:
                gui.text(line, take_top(cell, _LINE))

    def _edit(self, gui: Gui, area: FRect) -> None:
        draft = self.draft
        if self.has_monsters and draft.chosen:
            kinds = {False: "Another warrior", True: "A monster"}
            if gui.segments("foe", take_top(area, 44, 8), kinds, self.monster is not None):
                self.monster = trince.pick_monster(gui, area, draft.tables, self.monster)
                return
            self.monster = None
        builder = self.part.builder
        if builder and gui.button("Open the builder", take_bottom(area, 48, 10)):
            self.app.push(builder(self.app, draft))
        draft.change_seat(spec=self.part.edit_fighter(gui, area, draft))

    def _draw_games(
        self,
        gui: Gui,
        area: FRect,
        games: Games,
        entrants: list[Entrant],
        house_rules: frozenset[str],
    ) -> None:
        kind = MonsterSeries if self.monster else Series
        series = kind(
            self.mode.id, self.draft.tables, (VETERAN, VETERAN), 0, house_rules=house_rules
        )
        table = games.play(entrants, series)
        race = self.has_monsters and not self.monster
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
        if not games.busy and table.played:
            gui.paragraph(_verdict(*rates), area, theme.BODY)


def _verdict(a: Rate, b: Rate) -> str:
    low, high = Rate(a.wins, a.wins + b.wins).interval
    drawn = a.games - a.wins - b.wins
    draws = f" {drawn:,} of them had no winner." if drawn else ""
    if low <= 0.5 <= high:
        return f"These games cannot tell the two apart.{draws}"
    return f"Over these games, {'A' if low > 0.5 else 'B'} is ahead by more than luck.{draws}"


def draw_odds(
    gui: Gui, area: FRect, mode: Mode, tables: Tables, a: Spec, b: Spec, house: frozenset[str]
) -> None:
    found = _odds(mode, tables, _frozen(a), _frozen(b), house)
    if isinstance(found, str):
        gui.paragraph(found, area, theme.BODY.tinted(theme.BAD))
        return
    for title, odds in found.items():
        gui.rubric(title, area)
        for key, value in odds.items():
            row = take_top(area, 40)
            gui.text(_in_figures(key, value), take_right(row, 120, 8), theme.STRONG, "right")
            if isinstance(value, Fraction) and len(str(value)) <= _LONGEST_FRACTION:
                gui.text(str(value), take_right(row, 200, 8), theme.NOTE, "right")
            gui.text(_LABELS.get(key, key.replace("_", " ").capitalize()), row)
        take_top(area, 14)


def _in_figures(key: str, value: Fraction | int) -> str:
    if isinstance(value, int):
        return f"{value:+}"
    return f"{float(value):.2f}" if key.startswith("mean") else percent(float(value))


def _frozen(spec: Spec) -> _Frozen:
    return spec.ids, tuple(spec.settings.items())


@lru_cache(maxsize=1)
def _odds(
    mode: Mode, tables: Tables, a: _Frozen, b: _Frozen, house: frozenset[str]
) -> dict[str, Odds] | str:
    first, second = (Spec(ids, dict(settings)) for ids, settings in (a, b))
    try:
        odds = mode.odds(tables, first, second, house, False)
        if any(key.startswith("b_") for key in odds):
            return {"Exact odds of one exchange": odds}
        back = mode.odds(tables, second, first, house, False)
    except BadSetup as refusal:
        return str(refusal)
    except TooManyOutcomes as reason:
        return f"There are no exact odds: {reason}."
    return {"Exact odds: A attacks B once": odds, "Exact odds: B attacks A once": back}
