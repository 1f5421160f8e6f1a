"""The builder: a gladiator dressed as the points are spent."""

from dataclasses import replace

from pygame import FRect

from game.modes.warhammer import sheet
from game.modes.warhammer.kit import Kit, kit_from, misfits, spec_of, starting_profile
from game.modes.warhammer.rules import building
from game.modes.warhammer.rules.warrior import Warrior
from game.modes.warhammer.ruleset import tables_of
from game.ui import theme
from game.ui.app import App
from game.ui.art import figures
from game.ui.fight.figures.sheet import draw_profile
from game.ui.menus.draft import Draft
from game.ui.modes.builder import Builder
from game.ui.modes.warhammer import setup
from game.ui.modes.warhammer.matchup import Matchup
from game.ui.modes.warhammer.racks import Racks
from game.ui.widgets import decor
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_left, take_right, take_top


class BuilderScreen(Builder):
    def __init__(self, app: App, draft: Draft) -> None:
        self.tables = tables = tables_of(draft.tables, draft.house_rules)
        like = draft.seats[draft.chosen - 1]
        ready_made = [
            replace(like, name=row.name, spec=spec_of(tables, building.ready_made(tables, row)))
            for row in tables.gladiators.values()
        ]
        super().__init__(app, draft, ready_made)
        self.opponents = [
            opponent
            for opponent in self.opponents
            if not misfits(tables, kit_from(tables, opponent.seat.spec))
        ]
        self.matchup = Matchup(tables)

    def frame(self, gui: Gui) -> None:
        tables, draft = self.tables, self.draft
        kit, colour = kit_from(tables, draft.seat.spec), theme.seat_colour(draft.chosen)
        model, area, odds, foot = self.open(gui, "Build a gladiator", 400, 400)
        self._draw_gladiator(gui, model, kit)
        chosen = Racks(gui, tables, kit, colour).draw(area)
        gui.rubric("Ready-made", area)
        chosen = setup.ready_made(gui, take_top(area, 51), tables, chosen, draft.seat.look, colour)
        gui.rubric("Against", odds)
        if self.opponents:
            self.pick_opponent(gui, take_top(odds, 46, 10))
            self.matchup.draw(gui, odds, None if misfits(tables, kit) else kit, self.opponent)
        chosen = self._foot(gui, foot, chosen)
        if chosen != kit:
            self.change_spec(gui, spec_of(tables, chosen))
            gui.sound.play("pickup")
        self.moving |= self.matchup.sparring.work()

    def _draw_gladiator(self, gui: Gui, area: FRect, kit: Kit) -> None:
        tables, seat, warrior = self.tables, self.draft.seat, Warrior(self.tables, kit)
        gui.text(seat.name, take_top(area, 46, 4), theme.NAME, "centre")
        niche = take_top(area, 400, 10)
        colour, inch = theme.seat_colour(self.draft.chosen), gui.px(100)
        decor.draw_alcove(gui, niche, colour)
        foot = gui.pixels(niche).move(0, -gui.px(56)).midbottom
        pose: figures.Pose = "guard" if self.is_posing(gui) else "stand"
        figures.base(colour, inch).draw(gui.surface, foot)
        outfit = sheet.dressed(tables, kit, seat.look)
        figures.miniature(outfit, colour, inch, pose).draw(gui.surface, foot)
        draw_profile(gui, sheet.profile_line(kit.profile, starting_profile(tables)), area)
        line = sheet.fighting_line(warrior, warrior.attacks())
        draw_profile(gui, line[:2], area)
        draw_profile(gui, line[2:], area)
        setup.draw_points(gui, area, tables, kit)

    def _foot(self, gui: Gui, area: FRect, kit: Kit) -> Kit:
        self.draw_done(gui, take_right(area, 400, 16))
        if gui.button("Start again", take_left(area, 400, 16), help="Takes everything off."):
            return building.blank(self.tables)
        return setup.random_builds(gui, area, self.tables, kit)
