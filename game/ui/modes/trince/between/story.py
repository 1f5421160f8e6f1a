"""The end of a run, and its story: how it ended, its best turn, its build, and what it opened."""

from dataclasses import replace
from functools import cached_property

from pygame import FRect

from game.content.faults import listed
from game.engine.rules import Result
from game.engine.scene import Figure
from game.modes.trince import progress
from game.modes.trince.arena import arena_for_seat
from game.modes.trince.components import Belongings, Run
from game.modes.trince.rules.ending import gold_in_hand
from game.modes.trince.rules.run.crowd import fame, is_victor, purse
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.showing.story import Story, stock, story_of
from game.ui import theme
from game.ui.art.creatures import creature_portrait
from game.ui.art.svg import names_in
from game.ui.fight.dialogs.results import ResultsScreen
from game.ui.fight.figures import sheet
from game.ui.modes.trince import warriors
from game.ui.modes.trince.between import boons, guild, ranks
from game.ui.modes.trince.between.hand import draw_fitted
from game.ui.modes.trince.between.pictures import draw_medallion
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import columns, take_bottom, take_left, take_top

_GAP, _CHAPTER = 12, 168
_FILLING = 1.2  # seconds that the bar of experience takes


class StoryScreen(ResultsScreen):
    """Of several players, it tells the story of the one who is picked."""

    moving = True
    _picked: int | None = None
    _age = 0.0

    @property
    def _world(self) -> TrinceWorld:
        return self.session.match.world

    @cached_property
    def _stories(self) -> list[Story]:
        return [story_of(self._world, seat) for seat in range(len(self.session.seats))]

    @cached_property
    def _roster(self) -> warriors.Roster:
        return warriors.open_roster().value

    def frame(self, gui: Gui) -> None:
        session, result = self.session, self.session.match.result
        assert result
        if session.setup.scenario:
            super().frame(gui)
            return
        self._age += gui.elapsed
        self.moving = self._age < _FILLING
        area = self.open_box(gui, (1640, 960))
        buttons, side = take_bottom(area, 60, 16), take_left(area, 350, 36)
        seats = sorted(range(len(session.seats)), key=self._standing, reverse=True)
        figures = {figure.seat: figure for figure in self.playback.stage.scene.figures}
        seat = self._picked
        if seat is None:
            seat = next((seat for seat in seats if seat in session.humans), seats[0])
        gui.text(result.headline, take_top(area, 66, 8), theme.NAME.sized(52).tinted(theme.GOLD))
        if len(seats) > 1:
            self._draw_seats(gui, take_top(area, 68, _GAP), seats, figures, seat)
        self._draw_record(gui, take_top(area, 84, _GAP), seat)
        self._draw_story(gui, area, seat)
        self._draw_warrior(gui, side, seat, figures.get(seat), result)
        self._buttons(gui, buttons)

    def again_label(self) -> str:
        setup, tables = self.session.setup, self._world.rules.tables
        if len(setup.seats) == 1 and self._is_kept(0):
            rank = self._roster.next_rank(self._world, 0)
            if rank > progress.rank_of(self._world, 0):
                return f"On to rank {rank}: {progress.ranks(tables)[rank - 1].name}"
        return "Again"

    def _is_kept(self, seat: int) -> bool:
        return seat in warriors.seats_paid(self.session)

    def _standing(self, seat: int) -> tuple[int, int]:
        arena = arena_for_seat(self._world, seat)
        return purse(self._world, arena), fame(self._world, arena)

    def _draw_seats(
        self, gui: Gui, area: FRect, seats: list[int], figures: dict[int | None, Figure], shown: int
    ) -> None:
        for seat, cell in zip(seats, columns(area, len(seats)), strict=True):
            if gui.tile(("seat", seat), cell, chosen=seat == shown):
                self._picked, self._age = seat, 0.0
            cell.inflate_ip(-12, -12)
            picture = take_left(cell, cell.height, 10)
            if seat in figures:
                sheet.draw_portrait(gui, figures[seat], picture)
            gui.text(self.session.seats[seat].name, take_top(cell, 30), theme.STRONG)
            gui.text(f"{self._standing(seat)[0]} gold", cell, theme.NOTE.tinted(theme.SAND))

    def _draw_record(self, gui: Gui, area: FRect, seat: int) -> None:
        record = self.session.rules.record(self._world, seat)
        gui.plate(area, theme.WELL, None)
        area.inflate_ip(-24, -12)
        for stat, cell in zip(record, columns(area, len(record)), strict=True):
            if stat.help:
                gui.explain(("record", stat.label), cell, Card(stat.label, (stat.help,)))
            gui.text(stat.label, take_top(cell, 26), theme.NOTE, "centre")
            gui.text(stat.value, cell, theme.NAME, "centre")

    def _draw_story(self, gui: Gui, area: FRect, seat: int) -> None:
        story, rules = self._stories[seat], self._world.rules
        row = take_top(area, _CHAPTER if len(self._stories) == 1 else _CHAPTER - 24, _GAP)
        ending, *best = columns(row, 2 if story.best_turn else 1, _GAP)
        self._draw_ending(gui, ending, story)
        if best:
            title = f"Turn {story.best_turn_number}"
            _draw_chapter(gui, best[0], "The best turn", "boon_deathblow", title, story.best_turn)
        if rules.boons:
            build = _open_chapter(gui, take_top(area, 170, _GAP), "The build")
            boons.draw_row(gui, "held", build, story.boons, "The run ended before its first boon.")
        if day := progress.day_of(rules.tables, rules.setup):
            bests = self._roster.best_of_day(day)
            title = f"{bests[0][1]}: {bests[0][0]}" if bests else "Nobody yet"
            words = "The same dice wait for another try."
            _draw_chapter(gui, take_top(area, 144, _GAP), "The day’s best", "laurel", title, words)
        elif rules.ranks and self._is_kept(seat):
            self._draw_opened(gui, take_top(area, min(area.height, 280), _GAP), story)
        if area.height >= _CHAPTER and self._story.entries:
            self._story.draw(gui, area)

    def _draw_ending(self, gui: Gui, area: FRect, story: Story) -> None:
        world, arena = self._world, arena_for_seat(self._world, story.seat)
        run, killer = world[Run][arena], story.killer
        slain = f"Champions slain: {listed(story.champions)}." if story.champions else ""
        if killer:
            words = f"{killer.help} {slain}"
            _draw_chapter(gui, area, "Felled by", killer.art or "skull", killer.name, words)
        elif run.ending == "fell":
            words = self.playback.falls.told.get(run.warrior, "")
            _draw_chapter(gui, area, "The end", "skull", f"Fell in release {run.released}", words)
        elif is_victor(world, arena):
            words = slain or "Every release is cleared."
            _draw_chapter(gui, area, "The end", "laurel", "Victory", words)
        else:
            words = f"Left the sand after turn {run.turn}. {slain}"
            _draw_chapter(gui, area, "The end", "coins", "Walked away", words)

    def _draw_opened(self, gui: Gui, area: FRect, story: Story) -> None:
        tables, seat = self._world.rules.tables, self.session.seats[story.seat]
        heading = f"{story.experience} experience won"
        area, kind = _open_chapter(gui, area, heading), warriors.kind_of(tables, seat)
        if story.opened:
            ranks.draw_opened(gui, area, tables, "Now open:", story.opened)
        else:
            experience = self._roster.warrior(seat.name, kind).experience
            ranks.draw_next_level(gui, area, tables, kind, experience)

    def _draw_warrior(
        self, gui: Gui, area: FRect, seat: int, figure: Figure | None, result: Result
    ) -> None:
        world, niche = self._world, take_top(area, 476, 20)
        arena, rules = arena_for_seat(world, seat), world.rules
        if figure:
            won = seat in result.winners or is_victor(world, arena)
            self._honour(gui, niche, replace(figure, posture="standing") if won else figure, won)
        if rules.ranks and self._is_kept(seat):
            player = self.session.seats[seat]
            own = self._roster.warrior(player.name, warriors.kind_of(rules.tables, player))
            to_come = 0 if gui.still else max(0, 1 - self._age / _FILLING)
            experience = own.experience - round(self._stories[seat].experience * to_come)
            ranks.draw_level(gui, take_top(area, 56, 20), rules.tables, max(0, experience))
        brought, gold = world[Belongings][arena], gold_in_hand(world, arena)
        for ware in stock(rules.tables, brought.wares, brought.offered, gold):
            if ware.offered and guild.visit_button(gui, take_top(area, 236), ware, gold):
                self.app.push(guild.GuildScreen(self.app, rules.tables, brought.wares, gold))


def _open_chapter(gui: Gui, area: FRect, heading: str) -> FRect:
    gui.plate(area, theme.WELL, None)
    area = area.inflate(-36, -20)
    gui.rubric(heading, area)
    return area


def _draw_chapter(gui: Gui, area: FRect, heading: str, art: str, title: str, words: str) -> None:
    """`art` is a creature's or a trinket's."""
    area = _open_chapter(gui, area, heading)
    picture = take_left(area, area.height, 18)
    if art in names_in("creatures"):
        gui.plate(picture, theme.WALL, theme.GOLD, sheen=0.1)
        gui.picture(creature_portrait(art, gui.px(picture.height - 6)), picture.center)
    else:
        draw_medallion(gui, picture, art, theme.WALL)
    gui.text(title, take_top(area, 36), theme.STRONG.sized(27))
    draw_fitted(gui, words, area, theme.BODY, "left")
