"""Spending points: a gladiator's training, and an attendant's lessons."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import FRect

from game.careers.pits.components import Attendant, Gladiator
from game.careers.pits.rules import attendants, training
from game.careers.pits.rules.training import RAISE, Purchase
from game.engine.body import name_of
from game.engine.events import counted, signed
from game.engine.scene import Figure
from game.engine.world import Entity
from game.modes.warhammer.descriptions import STATS, explain
from game.modes.warhammer.rules import building
from game.ui import theme
from game.ui.art.gear import icon
from game.ui.careers.pits import labels
from game.ui.fight.figures import sheet
from game.ui.widgets.cards import Card, percent
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, take_bottom, take_grid, take_left, take_right, take_top
from game.ui.widgets.paging import paged

if TYPE_CHECKING:
    from game.ui.careers.pits.screen import PitsScreen

_MOST_TAGS = 12


def _name(ware: Purchase) -> str:
    return ware.name


class Spending:
    def __init__(self, pits: "PitsScreen", gui: Gui, who: Entity) -> None:
        self.pits, self.gui, self.who, self.world = pits, gui, who, pits.world
        about = self.world[Gladiator].get(who) or self.world[Attendant][who]
        self.points = about.points
        self.owned = about.kit.ids if isinstance(about, Gladiator) else about.lessons

    def draw(self, area: FRect) -> None:
        world, who, book = self.world, self.who, self.world.rules.book
        if attendant := world[Attendant].get(who):
            figure = labels.attendant_figure(world, who)
            labels.draw_attendant(self.gui, figure, self._sheet(take_left(area, 360, 24), figure))
            wares, rows = tuple(attendants.lessons(world.rules, attendant)), world.rules.lessons
            for kind in ("talent", "skill"):
                some = [w for w in wares if w.verb != RAISE and rows[w.what].kind == kind]
                self._rack(area, f"{kind.capitalize()}s", some, (3, 2), 104)
        else:
            self.pits.model(
                self.gui, who, self._sheet(take_left(area, 360, 24), self.pits.figure(who))
            )
            wares = training.purchases(world.rules, world[Gladiator][who].kit)
            self._rack(area, "Gear", [w for w in wares if w.what in book.gear], (6, 3), 98)
            self._rack(area, "Skills", [w for w in wares if w.what in book.skills], (4, 3), 50)
        self._rack(area, "Stats", [w for w in wares if w.verb == RAISE], (8, 1), 56)

    def _sheet(self, area: FRect, figure: Figure) -> FRect:
        """Gives the room for the miniature."""
        gui = self.gui
        gui.text(figure.name, take_top(area, 42), theme.NAME, "centre")
        words = f"{counted(self.points, 'point')} to spend"
        gui.text(words, take_top(area, 32, 6), theme.STRONG.sized(24).tinted(theme.GOLD), "centre")
        niche = take_top(area, 380, 12)
        sheet.draw_profile(gui, figure.profile, area)
        with gui.usual_text():
            sheet.draw_tags(gui, figure.tags[:_MOST_TAGS], area)
        return centred((290, niche.height), niche.center)

    def _rack(
        self, area: FRect, title: str, wares: Sequence[Purchase], grid: tuple[int, int], height: int
    ) -> None:
        across, down = grid
        self.gui.rubric(title, area)
        rows, key = min(down, -(-len(wares) // across)), (title, self.who)
        block = take_top(area, rows * (height + 6), 4)
        if rows > 1:
            found = self.pits.finder.narrow(self.gui, key, block, wares, _name, across * (rows - 1))
            if found is not wares:  # its field has the room of one row
                wares, rows = found, rows - 1
        shown = paged(self.gui, key, block, wares, across * max(1, rows))
        for ware, cell in zip(shown, take_grid(block, len(shown), across, height, 6), strict=True):
            self._tile(cell, ware)

    def _tile(self, cell: FRect, ware: Purchase) -> None:
        gui, gear = self.gui, self.world.rules.book.gear
        refusal, owned = ware.option(self.points).refusal, ware.what in self.owned
        card = self._card(ware) if gui.hot == ware.id else None
        if gui.tile(ware.id, cell, chosen=owned, refusal=refusal, card=card):
            self.pits.pick(ware.id)
        cell.inflate_ip(-16, -4)
        name = theme.BODY.sized(19).tinted(
            theme.MUTED if refusal and not owned else theme.PARCHMENT
        )
        price = theme.STRONG.sized(19).tinted(theme.FAINT if refusal else theme.GOLD)
        words = "" if ware.barred else str(ware.price)
        if self.who in self.world[Gladiator] and ware.what in gear:
            gui.text(ware.name, take_bottom(cell, 26), name, "centre")
            colour = theme.seat_colour(self.world[Gladiator][self.who].seat)
            picture = icon(gear[ware.what].picture, colour, gui.px(60))
            gui.picture(picture, cell.center, 110 if refusal and not owned else 255)
            gui.text(words, take_top(cell, 26), price)
        elif self.who in self.world[Attendant] and ware.verb != RAISE:
            top = take_top(cell, 40)
            gui.text(words, take_right(top, 26, 2), price, "right")
            gui.text(ware.name, top, name._replace(face="bold", size=22))
            gui.paragraph(" ".join(self._lesson(ware)[1:]), cell, theme.SMALL)
        else:
            gui.text(words, take_right(cell, 26, 2), price, "right")
            gui.text(ware.name, cell, name)

    def _card(self, ware: Purchase) -> Card:
        world, book, title = self.world, self.world.rules.book, f"{ware.name}: {ware.price} points"
        if self.who in world[Attendant]:
            return Card(title, self._lesson(ware))
        notes = [
            ". ".join(STATS[ware.what])
            if ware.verb == RAISE
            else explain(book, book.wares[ware.what])
        ]
        if ware.barred:
            return Card(ware.name, tuple(notes))
        given_up, kit = next(
            iter(training.outcomes(book, world[Gladiator][self.who].kit, ware).items())
        )
        if given_up:
            notes.append("Something in their hands would have to make way.")
        elif ware.what in building.idle(book, kit):
            notes.append("In this build it would do nothing.")
        elif foe := self.pits.yard.opponent:
            odds = [self.pits.prospects.of(world, self.who, foe, each) for each in (None, kit)]
            shares = [percent(each.chances[0].share, exact=False) for each in odds if each]
            if len(shares) == len(odds):
                notes.append(f"Against {name_of(world, foe)}: from {shares[0]} to {shares[1]}.")
        return Card(title, tuple(notes))

    def _lesson(self, ware: Purchase) -> tuple[str, ...]:
        if ware.verb == RAISE:
            counts = ware.what == "t"
            return (
                "It helps the patron roll." if counts else "It enters no roll of an attendant’s.",
            )
        row = self.world.rules.lessons[ware.what]
        rolls = {"service check": row.service, "patron roll": row.patron}
        return row.about or "", *(f"{signed(n)} to the {roll}." for roll, n in rolls.items() if n)
