"""Spending points: a gladiator's training, and an attendant's lessons."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from pygame import FRect

from game.careers.pits.components import Attendant, Gladiator
from game.careers.pits.rules import attendants, training
from game.careers.pits.rules.training import RAISE, Purchase
from game.careers.pits.ruleset import PitsWorld
from game.engine.body import name_of
from game.engine.events import counted, signed
from game.engine.scene import Figure
from game.engine.world import Entity
from game.modes.warhammer.descriptions import STATS, explain
from game.modes.warhammer.kit import Kit
from game.modes.warhammer.rules import building
from game.ui import theme
from game.ui.art.gear import icon
from game.ui.careers.drawing import draw_in_alcove
from game.ui.careers.fighters import Fighters
from game.ui.careers.finder import Finder
from game.ui.careers.matchups import Matchups, chance_words
from game.ui.careers.pits import labels
from game.ui.fight.figures import sheet
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, take_bottom, take_grid, take_left, take_right, take_top
from game.ui.widgets.paging import paged

_MOST_TAGS = 12


class _Rack(NamedTuple):
    title: str
    wares: Sequence[Purchase]
    across: int
    most_rows: int
    height: int  # of a row


@dataclass
class Shop:
    """Made anew for each frame."""

    world: PitsWorld
    who: Entity  # a gladiator or an attendant
    foe: Entity | None  # whom they have in mind, for the odds with and without a purchase
    fighters: Fighters
    finder: Finder
    matchups: Matchups

    def __post_init__(self) -> None:
        about = self.world[Gladiator].get(self.who) or self.world[Attendant][self.who]
        self.points = about.points
        self.owned = about.kit.ids if isinstance(about, Gladiator) else about.lessons

    def draw(self, gui: Gui, area: FRect) -> str | None:
        world, who, picked = self.world, self.who, None
        if attendant := world[Attendant].get(who):
            figure, gore = labels.attendant_figure(world, who), False
            wares = tuple(attendants.lessons(world.rules, attendant))
            racks = [
                _Rack(f"{kind.capitalize()}s", self._lessons_among(wares, kind), 3, 2, 104)
                for kind in ("talent", "skill")
            ]
        else:
            figure, gore, warhammer = (
                self.fighters.figure(who),
                self.fighters.gore,
                world.rules.warhammer,
            )
            wares = training.purchases(world.rules, world[Gladiator][who].kit)
            racks = [
                _Rack("Gear", [ware for ware in wares if ware.what in warhammer.gear], 6, 3, 98),
                _Rack(
                    "Skills", [ware for ware in wares if ware.what in warhammer.skills], 4, 3, 50
                ),
            ]
        racks.append(_Rack("Stats", [ware for ware in wares if ware.verb == RAISE], 8, 1, 56))
        draw_in_alcove(gui, figure, self._draw_sheet(gui, take_left(area, 360, 24), figure), gore)
        for rack in racks:
            for ware, cell in self._lay_out(gui, area, rack):
                if self._draw_ware(gui, cell, ware):
                    picked = ware.id
        return picked

    def _lessons_among(self, wares: Sequence[Purchase], kind: str) -> list[Purchase]:
        lessons = self.world.rules.lessons
        return [ware for ware in wares if ware.verb != RAISE and lessons[ware.what].kind == kind]

    def _draw_sheet(self, gui: Gui, area: FRect, figure: Figure) -> FRect:
        """Gives the room for the miniature."""
        gui.text(figure.name, take_top(area, 42), theme.NAME, "centre")
        words = f"{counted(self.points, 'point')} to spend"
        gui.text(words, take_top(area, 32, 6), theme.STRONG.sized(24).tinted(theme.GOLD), "centre")
        niche = take_top(area, 380, 12)
        sheet.draw_profile(gui, figure.profile, area)
        with gui.usual_text():
            sheet.draw_tags(gui, figure.tags[:_MOST_TAGS], area)
        return centred((290, niche.height), niche.center)

    def _lay_out(self, gui: Gui, area: FRect, rack: _Rack) -> Iterable[tuple[Purchase, FRect]]:
        """Takes the rack's room off the area. Gives a cell for each ware that is on show."""
        title, wares, across, most_rows, height = rack
        gui.rubric(title, area)
        rows, key = min(most_rows, -(-len(wares) // across)), (title, self.who)
        block = take_top(area, rows * (height + 6), 4)
        if rows > 1:
            a_page = across * (rows - 1)
            found = self.finder.narrow(gui, key, block, wares, lambda ware: ware.name, a_page)
            if found is not wares:  # its field has the room of one row
                wares, rows = found, rows - 1
        shown = paged(gui, key, block, wares, across * max(1, rows))
        return zip(shown, take_grid(block, len(shown), across, height, 6), strict=True)

    def _draw_ware(self, gui: Gui, cell: FRect, ware: Purchase) -> bool:
        gear = self.world.rules.warhammer.gear
        refusal, owned = ware.option(self.points).refusal, ware.what in self.owned
        card = self._card(ware) if gui.hot == ware.id else None
        pressed = gui.tile(ware.id, cell, chosen=owned, refusal=refusal, card=card)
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
        return pressed

    def _card(self, ware: Purchase) -> Card:
        world, warhammer, title = (
            self.world,
            self.world.rules.warhammer,
            f"{ware.name}: {ware.price} points",
        )
        if self.who in world[Attendant]:
            return Card(title, self._lesson(ware))
        notes = [
            ". ".join(STATS[ware.what])
            if ware.verb == RAISE
            else explain(warhammer, warhammer.wares[ware.what])
        ]
        if ware.barred:
            return Card(ware.name, tuple(notes))
        given_up, kit = next(
            iter(training.outcomes(warhammer, world[Gladiator][self.who].kit, ware).items())
        )
        if given_up:
            notes.append("Something in their hands would have to make way.")
        elif ware.what in building.idle(warhammer, kit):
            notes.append("In this build it would do nothing.")
        elif foe := self.foe:
            notes.append(f"Against {name_of(world, foe)}: {self._change_in_odds(foe, kit)}")
        return Card(title, tuple(notes))

    def _change_in_odds(self, foe: Entity, kit: Kit) -> str:
        bought, pair = self.world.copy(), (self.who, foe)
        bought.put(self.who, replace(bought[Gladiator][self.who], kit=kit))
        setups = [world.rules.setup_between(world, pair) for world in (self.world, bought)]
        before, after = (chance_words(self.matchups.estimate(setup, True)) for setup in setups)
        if not (before and after):
            return "estimating…"
        return f"from {before} to {after}, an estimate from simulated fights."

    def _lesson(self, ware: Purchase) -> tuple[str, ...]:
        if ware.verb == RAISE:
            counts = ware.what == "t"
            return (
                "It helps the patron roll." if counts else "It enters no roll of an attendant’s.",
            )
        row = self.world.rules.lessons[ware.what]
        rolls = {"service check": row.service, "patron roll": row.patron}
        return row.about or "", *(f"{signed(n)} to the {roll}." for roll, n in rolls.items() if n)
