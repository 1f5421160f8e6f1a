"""The Workshop: a duel, a round-robin, Trince's events and the arena editor."""

from dataclasses import replace

from pygame import FRect

from game.bots.registry import VETERAN
from game.bots.simulation.balance import Entrant, RoundRobin, fields_of
from game.bots.simulation.series import Series
from game.modes.registry import MODES
from game.ui import theme
from game.ui.app import App, Screen
from game.ui.menus.frame import PRESET_HELP, PRESETS, back_button, open_screen
from game.ui.menus.mods import ModsScreen
from game.ui.widgets.cards import Card
from game.ui.widgets.focus import Reach
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_bottom, take_left, take_right, take_top
from game.ui.workshop import trince
from game.ui.workshop.arena.picker import pick_arena
from game.ui.workshop.duel import Duel
from game.ui.workshop.games import GAMES_A_PAIR, Games
from game.ui.workshop.grid import draw_grid
from game.ui.workshop.trince import TrialScreen, pick_event

DUEL, ROUND_ROBIN, EVENTS, ARENAS = _PAGES = (
    "Two fighters",
    "Round-robin",
    "Trince’s events",
    "Arenas",
)
_FIRST_MODE = "ott"
_MOST_ENTRANTS = 12


class WorkshopScreen(Screen):
    shows_mod_trouble = True  # the usual banner would cover the tabs

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.page, self.mode, self.spectacle = DUEL, _FIRST_MODE, False
        self.games = Games()
        self._duels: dict[str, Duel] = {}
        self._kind, self._group = "", 0

    def close(self) -> None:
        self.games.close()

    def duel(self, mode: str) -> Duel:
        if mode not in self._duels:
            self._duels[mode] = Duel(self.app, MODES[mode])
        self._duels[mode].follow_the_tables()
        return self._duels[mode]

    def _house_rules(self, mode: str) -> frozenset[str]:
        return frozenset(MODES[mode].house_rules(self.app.tables) if self.spectacle else ())

    def frame(self, gui: Gui) -> None:
        head, area, foot = open_screen(gui, "Workshop", 56)
        pages = {page: page for page in _PAGES}
        self.page = gui.segments("page", take_left(head, 640, 32).inflate(0, -14), pages, self.page)
        back = take_left(foot, 200, 32)
        if trouble := self.app.mod_list.trouble:
            self._draw_trouble(gui, take_bottom(area, 44, 8), trouble[0])
        if self.page == EVENTS:
            self._draw_events(gui, area, foot)
        elif self.page == ARENAS:
            self.games.stop()
            gui.text("Pick an arena to start from. Yours is saved as a mod.", foot, theme.NOTE)
            pick_arena(gui, area, self.app)
        else:
            self._draw_choices(gui, head.inflate(0, -14), foot.inflate(0, -8))
            if self.page == DUEL:
                self.duel(self.mode).draw(gui, area, self.games, self._house_rules(self.mode))
            else:
                self._draw_round_robin(gui, area)
        self.moving = self.games.busy
        if back_button(gui, back):
            self.app.back()

    def _draw_trouble(self, gui: Gui, area: FRect, fault: str) -> None:
        if gui.button("See the faults", take_right(area, 220, 8)):
            self.app.push(ModsScreen(self.app))
        gui.plate(area, theme.WALL, theme.GOLD, radius=8)
        gui.text(fault, area.inflate(-28, 0), theme.BODY)

    def _draw_choices(self, gui: Gui, head: FRect, foot: FRect) -> None:
        modes = {mode.id: mode.name for mode in MODES.values()}
        self.mode = gui.segments("mode", head, modes, self.mode)
        counts = {count: f"{count:,} games" for count in GAMES_A_PAIR}
        self.games.a_pair = gui.segments(
            "games", take_right(foot, 640, 32), counts, self.games.a_pair
        )
        cell = take_right(foot, 340, 32)
        self.spectacle = gui.segments("rules", cell, PRESETS, self.spectacle, PRESET_HELP)
        gui.text("Save a table, and all of this follows it.", foot, theme.NOTE)

    def _draw_round_robin(self, gui: Gui, area: FRect) -> None:
        gui.plate(area, radius=14)
        area.inflate_ip(-44, -32)
        top, fields = take_top(area, 46, 12), fields_of(MODES[self.mode])
        kinds = {kind: kind.capitalize() for kind in fields}
        kind = self._kind if self._kind in kinds else next(iter(kinds))
        self._kind = gui.segments("kind", take_left(top, 170 * len(kinds), 24), kinds, kind)
        entrants = self._group_of(gui, top, list(fields[self._kind](self.app.tables)))
        if len(entrants) < 2:
            self.games.stop()
            gui.text(f"There are not two {self._kind} to compare.", area, theme.NOTE, "centre")
            return
        series = Series(self.mode, self.app.tables, (VETERAN, VETERAN), 0)
        table = self.games.play(entrants, replace(series, house_rules=self._house_rules(self.mode)))
        self.games.draw_progress(gui, take_right(top, 470))
        # Rows that jumped about as the games came in could not be read.
        order = range(len(entrants)) if self.games.busy else table.ranking()
        for pair, square in draw_grid(gui, area, table, order).items():
            if gui.sense(pair, square, Reach.ARROWS).hot:
                gui.plate(square, edge=theme.PARCHMENT, radius=6, opacity=0, edge_width=2.5)
                gui.show(_card(table, *pair), square)

    def _group_of(self, gui: Gui, row: FRect, entrants: list[Entrant]) -> list[Entrant]:
        """As many as fit. The first is in every group, for comparison."""
        room = _MOST_ENTRANTS - 1
        if (groups := -(-(len(entrants) - 1) // room)) <= 1:
            return entrants
        label = f"Heat {self._group % groups + 1} of {groups}"
        self._group = (self._group + gui.stepper("heat", take_left(row, 280), label)) % groups
        return [entrants[0], *entrants[1 + self._group * room :][:room]]

    def _draw_events(self, gui: Gui, area: FRect, foot: FRect) -> None:
        self.games.stop()
        gui.plate(area, radius=14)
        words = (
            "Pick an event to fire it at fighter A of Trince’s Arena. A mod’s events come first."
        )
        gui.text(words, foot, theme.NOTE)
        if event := pick_event(gui, area.inflate(-44, -36), self.app.tables):
            setup = self.duel(trince.MODE).draft.setup(0)
            self.app.push(TrialScreen(self.app, self.app.tables, setup, event))


def _card(table: RoundRobin, a: int, b: int) -> Card:
    rate, lost = table.rate(a, b), table.rate(b, a).wins
    score = f"{rate.wins} won, {lost} lost and {rate.games - rate.wins - lost} drawn."
    title = f"{table.entrants[a].name} against {table.entrants[b].name}"
    return Card(title, (score, f"95% interval: {rate.range_in_words}."))
