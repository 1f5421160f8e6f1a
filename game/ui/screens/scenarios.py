"""The scenarios, from easy to hard, with a picture and a briefing of the chosen one."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from pygame import FRect

from game.bots.registry import bots_for
from game.content.faults import listed
from game.content.tables import Tables
from game.engine.events import counted
from game.engine.scene import Figure, Scene
from game.engine.setup import HUMAN, Setup
from game.modes.common.scenario_goals import goal_in_words
from game.modes.registry import MODES
from game.modes.scenarios.rows import Scenario
from game.modes.scenarios.staging import stage, usual_players
from game.modes.scenarios.table import easy_to_hard, left_out
from game.modes.starting import start
from game.modes.trince.tables import MONSTERS
from game.ui import theme
from game.ui.app import App
from game.ui.art.creatures import creature_portrait
from game.ui.art.trinkets import trinket_icon
from game.ui.camera import Camera
from game.ui.fight.figures import sheet
from game.ui.fight.playing.stage import Stage
from game.ui.fight.sand.arena import ArenaView
from game.ui.menus.frame import MAIN_BUTTON, back_button, open_screen
from game.ui.menus.scenario_record import SCENARIO_RECORD, LeadsToScenarios, ScenarioRecord
from game.ui.modes.registry import PARTS
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import take_bottom, take_grid, take_left, take_right, take_top
from game.ui.widgets.painter import Painter

_A_PAGE = 16
_ROW = 52  # of a side, or of the waves
_MOST_MONSTERS = 16
_START = "To the sand"


class _Entry(NamedTuple):
    id: str
    row: Scenario
    setup: Setup
    scene: Scene

    @property
    def goal(self) -> str:
        if MONSTERS not in MODES[self.row.mode].tables:
            return goal_in_words(self.setup)
        waves = self.row.releases
        return f"Clear {counted(len(waves), 'release')}" if waves else "Clear every release"

    def figures(self, side: int) -> list[Figure]:
        seats = [seat for seat, about in enumerate(self.setup.seats) if about.side == side]
        return [figure for figure in self.scene.figures if figure.seat in seats]


def _entry(tables: Tables, scenario_id: str, row: Scenario) -> _Entry:
    setup = stage(tables, scenario_id, row, usual_players(row))
    rules = MODES[row.mode].rules(tables, setup)
    # Beasts come in after the fighters, and before the first die.
    world = start(rules).world if setup.beasts else rules.begin()
    return _Entry(scenario_id, row, setup, rules.public_scene(world))


class ScenariosScreen(LeadsToScenarios):
    def __init__(self, app: App, begin: Callable[[Setup], None]) -> None:
        super().__init__(app)
        self._begin = begin
        self._won = app.kept(SCENARIO_RECORD, ScenarioRecord).won
        self._players: dict[tuple[str, int], str] = {}  # by scenario and side, where changed
        self._view: ArenaView | None = None
        self._read_tables()
        unbeaten = (scenario_id for scenario_id in self._entries if scenario_id not in self._won)
        self.chosen = next(unbeaten, "")

    def show_scenario_after(self, scenario_id: str) -> None:
        ids = list(self._entries)
        if scenario_id in ids:
            self.chosen = ids[(ids.index(scenario_id) + 1) % len(ids)]

    def _read_tables(self) -> None:
        tables = self._tables = self.app.tables
        self._left_out = left_out(tables)
        self._entries = {
            scenario_id: _entry(tables, scenario_id, row)
            for scenario_id, row in easy_to_hard(tables).items()
            if scenario_id not in self._left_out
        }

    def frame(self, gui: Gui) -> None:
        if self._tables is not self.app.tables:
            self._read_tables()
        head, area, foot = open_screen(gui, "Scenarios")
        won = len(self._won.keys() & self._entries.keys())
        gui.text(f"{won} of {len(self._entries)} won", head, theme.HEADING, "right")
        if back_button(gui, take_left(foot, 200, 16)):
            self.app.back()
        if not self._entries:
            gui.text("These mods leave no scenarios.", area, theme.NOTE.sized(24), "centre")
        else:
            if self.chosen not in self._entries:
                self.chosen = next(iter(self._entries))
            listing = take_left(area, 780, 16)
            for box in (listing, area):
                gui.plate(box, radius=14)
            self._draw_list(gui, listing.inflate(-36, -24), foot)
            entry = self._entries[self.chosen]
            with theme.wearing((), entry.setup.sides):
                self._draw_briefing(gui, area.inflate(-36, -32), entry)
            self._draw_start(gui, take_right(foot, 440, 16), entry)
        if self._left_out:
            words = f"Left out with these mods: {counted(len(self._left_out), 'scenario')}"
            gui.text(words, foot, theme.NOTE, "centre")
            gui.explain("left out", foot, Card("Left out", tuple(self._left_out.values())[:6]))

    def _draw_list(self, gui: Gui, area: FRect, foot: FRect) -> None:
        entries = list(self._entries.values())
        page, pages = list(self._entries).index(self.chosen) // _A_PAGE, -(-len(entries) // _A_PAGE)
        if pages > 1:
            arrows = take_left(foot, 340, 16).inflate(0, -12)
            step = gui.stepper("page", arrows, f"Page {page + 1} of {pages}")
            step += gui.input.take(Command.SCROLL_DOWN) - gui.input.take(Command.SCROLL_UP)
            if step:
                page = (page + step) % pages
                self.chosen = entries[page * _A_PAGE].id
        shown = entries[page * _A_PAGE :][:_A_PAGE]
        for difficulty, group in groupby(shown, lambda entry: entry.row.difficulty):
            alike = list(group)
            gui.rubric(difficulty.capitalize(), area)
            for entry, cell in zip(alike, take_grid(area, len(alike), 2, 76), strict=True):
                self._draw_tile(gui, cell, entry)

    def _draw_tile(self, gui: Gui, area: FRect, entry: _Entry) -> None:
        if gui.tile(("scenario", entry.id), area, chosen=entry.id == self.chosen):
            self.chosen = entry.id
        area.inflate_ip(-14, -14)
        sheet.draw_portrait(gui, entry.figures(0)[0], take_left(area, area.height, 12))
        if entry.id in self._won:
            gui.picture(trinket_icon("laurel", gui.px(56)), take_right(area, 52, 2).center)
        gui.text(entry.row.name, take_top(area, 34), theme.STRONG.sized(24))
        gui.text(MODES[entry.row.mode].name, area, theme.SMALL.tinted(theme.SAND))

    def _draw_briefing(self, gui: Gui, area: FRect, entry: _Entry) -> None:
        row = entry.row
        self._draw_sides(gui, area, entry)
        words = take_bottom(area, 176, 12)
        self._draw_picture(gui, area, entry)
        title = take_top(words, 48, 2)
        if row.tip:
            tip = take_right(title, 90, 16).inflate(0, -8)
            if gui.button("Tip", tip, help=row.tip):
                gui.notify(row.tip)
        gui.text(row.name, take_left(title, 560, 16), theme.NAME.sized(40).tinted(theme.GOLD))
        if (beaten := self._won.get(entry.id)) is not None:
            against = f" against {listed(beaten)}" if beaten else ""
            gui.text(f"Won{against}", title, theme.STRONG.tinted(theme.GOOD), "right")
        about = take_top(words, 56, 4)
        for line in gui.lines(row.about or "", about.width, theme.BODY)[:2]:
            gui.text(line, take_top(about, 28))
        known = MODES[row.mode].house_rules(self._tables)
        rules = listed([known[rule].name for rule in known if rule in entry.setup.house_rules])
        for label, value in (("Goal", entry.goal), ("Rules", rules or "As written")):
            line_area = take_top(words, 32)
            gui.text(label, take_left(line_area, 90), theme.RUBRIC)
            gui.text(value, line_area, theme.STRONG if label == "Goal" else theme.NOTE)

    def _draw_picture(self, gui: Gui, area: FRect, entry: _Entry) -> None:
        if self._view is None or self._view.stage.scene is not entry.scene:
            still = Stage(entry.scene, self.app.settings, lambda cue: None, [])
            self._view = ArenaView(still, PARTS[entry.row.mode].item_art)
        painter = Painter(gui.surface.subsurface(gui.pixels(area)))
        self._view.draw_ground(painter, Camera.framing(entry.scene.ground, painter.surface.size), 0)
        self._view.draw_pieces(painter, 0)
        gui.plate(area.inflate(4, 4), opacity=0, radius=4, edge_width=3)

    def _draw_sides(self, gui: Gui, area: FRect, entry: _Entry) -> None:
        """Takes its room off the bottom of the area."""
        count = len(entry.row.sides)
        across = 1 if count <= 2 else 2
        rows = max(2, -(-count // across))
        room = take_bottom(area, rows * (_ROW + 6) - 6, 8)
        players = [HUMAN, *bots_for(entry.row.mode)]
        for side, cell in enumerate(take_grid(room, count, across, _ROW, 6)):
            gui.plate(cell, theme.WELL, None, radius=8)
            player, figures = self._player(entry, side), entry.figures(side)
            arrows = take_right(cell, 220, 8).inflate(-8, -8)
            step = gui.stepper(("player", side), arrows, player.capitalize())
            self._players[entry.id, side] = players[(players.index(player) + step) % len(players)]
            for figure in figures:
                niche = take_left(cell, min(_ROW, 280 / len(figures)), 2)
                niche.inflate_ip(0, niche.width - _ROW)
                sheet.draw_portrait(gui, figure, niche)
                about = [f"{stat.label}: {stat.value}" for stat in figure.stats]
                profile = "  ".join(f"{stat.label} {stat.value}" for stat in figure.profile)
                tags = ", ".join(tag.label for tag in figure.tags)
                card = Card(figure.name, tuple(filter(None, (profile, *about, tags))))
                gui.explain(("fighter", figure.seat), niche, card)
            if across == 1 or len(figures) == 1:
                names = listed([figure.name for figure in figures])
                gui.text(names, cell.inflate(-20, 0), theme.STRONG)
        if count == 1:
            self._draw_waves(gui, room, entry)

    def _draw_waves(self, gui: Gui, area: FRect, entry: _Entry) -> None:
        monsters, room_for = self._tables[MONSTERS], _MOST_MONSTERS
        for number, wave in enumerate(entry.row.releases):
            for place, monster in enumerate(wave[: max(0, room_for)]):
                niche = take_left(area, _ROW, 2)
                gui.plate(niche, theme.RAISED, radius=7)
                if isinstance(monster, int):
                    name = f"A monster of level {monster}"
                    gui.text(str(monster), niche, theme.HEADING, "centre")
                else:
                    name, art = monsters[monster].name, monsters[monster].art
                    gui.picture(creature_portrait(art, gui.px(_ROW - 4)), niche.center)
                gui.explain(("wave", number, place), niche, Card(name, (f"Release {number + 1}",)))
            room_for -= len(wave)
            take_left(area, 18 if len(entry.row.releases) <= 8 else 8)

    def _player(self, entry: _Entry, side: int) -> str:
        return self._players.get((entry.id, side)) or usual_players(entry.row)[side]

    def _draw_start(self, gui: Gui, area: FRect, entry: _Entry) -> None:
        keyed = gui.input.take(Command.PROCEED)
        if gui.button(_START, area, chosen=True, shortcut=keyed, style=MAIN_BUTTON):
            players = [self._player(entry, side) for side in range(len(entry.row.sides))]
            setup = stage(self._tables, entry.id, entry.row, players)
            self._begin(replace(setup, seed=secrets.randbits(31)))
        gui.prefer(_START)
