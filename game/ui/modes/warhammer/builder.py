"""The builder: a gladiator dressed as the points are spent."""

from pygame import FRect

from game.modes.warhammer import sheet
from game.modes.warhammer.kit import Kit, kit_from, misfits, spec_of, starting_profile
from game.modes.warhammer.rules import building
from game.modes.warhammer.rules.warrior import Warrior
from game.modes.warhammer.ruleset import tables_of
from game.ui import theme
from game.ui.app import App, Screen
from game.ui.art import figures
from game.ui.fight.figures.sheet import draw_profile
from game.ui.menus.draft import Draft
from game.ui.menus.frame import done_button, open_screen
from game.ui.modes.warhammer import setup
from game.ui.modes.warhammer.matchup import Matchup, Opponent
from game.ui.modes.warhammer.racks import Racks
from game.ui.widgets import decor
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_left, take_right, take_top

_FLOURISH = 0.45  # seconds for which the figure shows off something new


class BuilderScreen(Screen):
    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app)
        self.draft, self.book = draft, tables_of(draft.tables)
        self.matchup = Matchup(self.book, self._opponents())
        self._posing_until = 0.0

    def _opponents(self) -> list[Opponent]:
        book, draft = self.book, self.draft
        seated = [
            Opponent(seat.name, kit_from(book, seat.spec), seat.look, number)
            for number, seat in enumerate(draft.seats)
            if number != draft.chosen
        ]
        ready = [
            Opponent(
                gladiator.name,
                building.ready_made(book, gladiator),
                draft.seats[draft.chosen - 1].look,
            )
            for gladiator in book.gladiators.values()
        ]
        return [opponent for opponent in seated + ready if not misfits(book, opponent.kit)]

    def frame(self, gui: Gui) -> None:
        book, draft = self.book, self.draft
        kit, colour = kit_from(book, draft.seat.spec), theme.seat_colour(draft.chosen)
        _, area, foot = open_screen(gui, "Build a gladiator")
        model, odds = take_left(area, 400, 16), take_right(area, 400, 16)
        for box in (model, area, odds):
            gui.plate(box, radius=14)
        self._draw_gladiator(gui, model.inflate(-36, -28), kit)
        area.inflate_ip(-36, -28)
        chosen = Racks(gui, book, kit, colour).draw(area)
        gui.rubric("Ready-made", area)
        chosen = setup.ready_made(gui, take_top(area, 51), book, chosen, draft.seat.look, colour)
        self.matchup.draw(gui, odds.inflate(-36, -28), None if misfits(book, kit) else kit)
        chosen = self._foot(gui, foot, chosen)
        if chosen != kit:
            draft.change_seat(spec=spec_of(book, chosen))
            self._posing_until = gui.now + _FLOURISH
            gui.sound.play("pickup")
        self.moving = self.matchup.sparring or gui.now < self._posing_until + _FLOURISH

    def _draw_gladiator(self, gui: Gui, area: FRect, kit: Kit) -> None:
        book, seat, warrior = self.book, self.draft.seat, Warrior(self.book, kit)
        gui.text(seat.name, take_top(area, 46, 4), theme.NAME, "centre")
        niche = take_top(area, 400, 10)
        colour, inch = theme.seat_colour(self.draft.chosen), gui.px(100)
        decor.draw_alcove(gui, niche, colour)
        foot = gui.pixels(niche).move(0, -gui.px(56)).midbottom
        pose: figures.Pose = "guard" if gui.now < self._posing_until else "stand"
        figures.base(colour, inch).draw(gui.surface, foot)
        outfit = sheet.dressed(book, kit, seat.look)
        figures.miniature(outfit, colour, inch, pose).draw(gui.surface, foot)
        draw_profile(gui, sheet.profile_line(kit.profile, starting_profile(book)), area)
        line = sheet.fighting_line(warrior, warrior.attacks())
        draw_profile(gui, line[:2], area)
        draw_profile(gui, line[2:], area)
        setup.draw_points(gui, area, book, kit)

    def _foot(self, gui: Gui, area: FRect, kit: Kit) -> Kit:
        if done_button(gui, take_right(area, 400, 16)):
            self.app.back()
        if gui.button("Start again", take_left(area, 400, 16), help="Takes everything off."):
            return building.blank(self.book)
        return setup.drawn_lots(gui, area, self.book, kit)
