"""The builder: a gladiator dressed as the points are spent."""

from pygame import FRect

from game.content.faults import listed
from game.engine.setup import Spec
from game.modes.warhammer import sheet
from game.modes.warhammer.kit import Kit, kit_from, misfits, spec_of, starting_profile
from game.modes.warhammer.rules import building
from game.modes.warhammer.ruleset import WarhammerTables, tables_of
from game.modes.warhammer.warrior import Warrior
from game.ui import theme
from game.ui.app import App, Screen
from game.ui.art import figures
from game.ui.fight.sheet import draw_profile, draw_tags
from game.ui.menus.draft import Draft
from game.ui.menus.frame import done_button, open_screen
from game.ui.modes.warhammer import stock
from game.ui.modes.warhammer.matchup import Matchup, Opponent
from game.ui.modes.warhammer.racks import Racks
from game.ui.widgets import decor
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_bottom, take_left, take_right, take_top

_FLOURISH = 0.45  # seconds for which the figure shows off something new
_MOST_REMARKS = 5  # lines
_MOST_TAGS = 12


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
            Opponent(each.name, building.ready_made(book, each), draft.seats[draft.chosen - 1].look)
            for each in book.gladiators.values()
        ]
        return [each for each in seated + ready if not misfits(book, each.kit)]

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
        chosen = stock.ready_made(gui, take_top(area, 51), book, chosen, draft.seat.look, colour)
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
        draw_points(gui, area, book, kit)

    def _foot(self, gui: Gui, area: FRect, kit: Kit) -> Kit:
        if done_button(gui, take_right(area, 400, 16)):
            self.app.back()
        if gui.button("Start again", take_left(area, 400, 16), help="Takes everything off."):
            return building.blank(self.book)
        return stock.drawn_lots(gui, area, self.book, kit)


def edit_in_set_up(gui: Gui, area: FRect, draft: Draft) -> Spec:
    """Enough to pick a fighter at once, without opening the builder."""
    book, colour = tables_of(draft.tables), theme.seat_colour(draft.chosen)
    kit = kit_from(book, draft.seat.spec)
    top = take_top(area, 150, 4)
    draw_points(gui, take_right(top, 340, 24), book, kit)
    draw_profile(gui, sheet.profile_line(kit.profile, starting_profile(book)), top)
    draw_tags(gui, sheet.abilities(book, kit.ids)[:_MOST_TAGS], top)
    lots = take_bottom(area, 48, 8)
    gui.rubric("Ready-made", area)
    kit = stock.ready_made(gui, area, book, kit, draft.seat.look, colour)
    return spec_of(book, stock.drawn_lots(gui, lots, book, kit))


def draw_points(gui: Gui, area: FRect, book: WarhammerTables, kit: Kit) -> None:
    """What is spent, why the build is illegal, and what in it does nothing."""
    spent, points, faults = (
        building.cost(book, kit),
        book.building.points,
        building.faults(book, kit),
    )
    row = take_top(area, 34)
    gui.text(f"{spent} of {points} points", row, theme.STRONG.sized(24))
    standing = "Illegal" if faults else f"{points - spent} left" if spent < points else "All spent"
    gui.text(standing, row, theme.STRONG.tinted(theme.BAD if faults else theme.GOOD), "right")
    gui.bar(
        take_top(area, 16, 8), spent / max(1, points), theme.BAD if spent > points else theme.GOLD
    )
    names = [
        book.wares[each].name if each in kit.ids else each.upper()
        for each in building.idle(book, kit)
    ]
    remarks = " ".join(faults) or (f"{listed(names)} would do nothing." if names else "")
    style = theme.NOTE.tinted(theme.BAD if faults else theme.GOLD)
    for line in gui.lines(remarks, area.width, style)[: min(_MOST_REMARKS, int(area.height / 23))]:
        gui.text(line, take_top(area, 23), style)
