"""A stable's yard: its gladiators, how far the chosen one has come, and the day's opponents."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.careers.pits.components import (
    Attendant,
    Gladiator,
    Stable,
    attendant_of,
    living,
    overseer,
    points_spent,
    popularity,
)
from game.careers.pits.rules import rivals, stable
from game.engine.body import name_of
from game.engine.events import counted
from game.engine.world import Entity
from game.ui import theme
from game.ui.art.trinkets import trinket_icon
from game.ui.careers.pits import labels
from game.ui.careers.pits.odds import chance_of_mercy
from game.ui.widgets import decor
from game.ui.widgets.cards import Card, percent
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, columns, take_bottom, take_left, take_right, take_top
from game.ui.widgets.paging import paged

if TYPE_CHECKING:
    from game.ui.careers.pits.screen import PitsScreen

_ACROSS = 4
_BUTTON = theme.STRONG.sized(19)


def _ring(gui: Gui, cell: FRect, chosen: bool) -> None:
    if chosen:
        gui.plate(cell, theme.GOLD, theme.GOLD, radius=8, opacity=0.16, edge_width=4)


class Yard:
    def __init__(self, pits: "PitsScreen") -> None:
        self.pits = pits
        self.chosen: Entity | None = None
        self._chosen_by: dict[int, Entity] = {}
        self._opponents_of: dict[Entity | None, Entity | None] = {}

    @property
    def opponent(self) -> Entity | None:
        """Whom the chosen gladiator has in mind."""
        return self._opponents_of.get(self.chosen)

    def draw(self, gui: Gui, area: FRect, seat: int) -> None:
        world = self.pits.world
        members = living(world, seat)
        last = self._chosen_by.get(seat)
        self.chosen = last if last in members else next(iter(members), None)
        places: list[Entity | None] = [*members]
        places += [None] * (world.rules.pits.stable_size - len(members))
        row = take_top(area, 306, 8)
        shown = paged(gui, ("stable", seat), row, list(enumerate(places)), _ACROSS)
        for (place, member), cell in zip(shown, columns(row, _ACROSS), strict=False):
            if member:
                self._member(gui, cell, seat, member)
            else:
                self._vacancy(gui, cell, place)
        if self.chosen:
            self._progress(gui, take_top(area, 72, 4), self.chosen)
        if len(world[Stable]) > 1 and not self.pits.choice:
            self._leaders(gui, area)
        elif self.chosen:
            self._opponents(gui, area, self.chosen)

    def _member(self, gui: Gui, cell: FRect, seat: int, member: Entity) -> None:
        pits, world = self.pits, self.pits.world
        about, chosen = world[Gladiator][member], member == self.chosen
        if gui.tile(("member", member), cell, card=labels.card_of(world, member)):
            self._chosen_by[seat] = member
        _ring(gui, cell, chosen)
        cell.inflate_ip(-20, -16)
        train, page = columns(take_bottom(cell, 40, 6), 2, 6)
        self._heading(gui, cell, member)
        pits.model(gui, member, take_left(cell, 150, 12))
        ld, spared = popularity(world.rules, about), percent(chance_of_mercy(world, member))
        facts = {
            "Record": labels.record_of(about, draws=False),
            "Popularity": f"LD {ld}: {spared} spared",
            "Points spent": str(points_spent(world, member)),
        }
        labels.draw_facts(gui, cell, facts, 52)
        if about.rerolls:
            words = counted(about.rerolls, "re-roll") + " in hand"
            gui.text(words, cell, theme.NOTE.tinted(theme.GOOD))
        help = f"{counted(about.points, 'point')} to spend on gear, skills and stats."
        if gui.button(
            f"Train ({about.points})", train, key=f"train:{member}", help=help, style=_BUTTON
        ):
            self._chosen_by[seat] = member
            pits.pick(f"train:{member}")
        if gui.button("Story", page, key=("page", member), style=_BUTTON):
            pits.open_page(member)

    def _heading(self, gui: Gui, cell: FRect, gladiator: Entity) -> None:
        row = take_top(cell, 34, 4)
        if gladiator == overseer(self.pits.world):
            gui.picture(trinket_icon("laurel", gui.px(34)), take_left(row, 34, 6).center)
        if gladiator in (self.chosen, self.opponent):
            gui.text(
                "✓", take_right(row, 26, 4), theme.STRONG.sized(24).tinted(theme.GOLD), "right"
            )
        gui.text(name_of(self.pits.world, gladiator), row, theme.STRONG.sized(24))

    def _vacancy(self, gui: Gui, cell: FRect, place: int) -> None:
        if gui.tile(("vacancy", place), cell):
            self.pits.pick(stable.RECRUIT)
        cell.inflate_ip(-20, -28)
        gui.text("Recruit", take_bottom(cell, 34, 6), theme.HEADING.sized(24), "centre")
        arch = centred((160, cell.height), cell.center)
        decor.draw_alcove(gui, arch, lit=False)
        gui.text("+", arch, theme.NAME.sized(80).tinted(theme.MUTED), "centre")

    def _progress(self, gui: Gui, area: FRect, gladiator: Entity) -> None:
        world = self.pits.world
        wins, milestones = world[Gladiator][gladiator].wins, world.rules.milestones
        if attendant := attendant_of(world, gladiator):
            about, key = world[Attendant][attendant], f"teach:{attendant}"
            label = f"Teach {name_of(world, attendant)} ({about.points})"
            if gui.button(label, take_right(area, 338, 16).inflate(0, -22), key=key, style=_BUTTON):
                self.pits.pick(key)
        gui.text(counted(wins, "win"), take_left(area, 110, 10), theme.STRONG.sized(26))
        marks = {
            "An attendant": (milestones.own_attendant, "earn an attendant of their own."),
            "Any attendant": (milestones.any_attendant, "may call any attendant in the pits."),
            "A title bout": (milestones.overseer, "may challenge the Overseer."),
        }
        before = 0
        for (label, (due, earns)), cell in zip(marks.items(), columns(area, 3, 6), strict=True):
            gui.explain(("milestone", label), cell, Card(label, (f"With {due} wins they {earns}",)))
            style = theme.NOTE.tinted(theme.GOLD if wins >= due else theme.MUTED)
            gui.text(f"{label} at {due}", take_top(cell, 36), style, "right")
            gui.bar(take_top(cell, 18), (wins - before) / max(1, due - before), theme.GOLD)
            before = due

    def _leaders(self, gui: Gui, area: FRect) -> None:
        """While the other stables take their turns."""
        world, everyone = self.pits.world, self.pits.world[Gladiator]
        gui.rubric("The best of each stable", area)
        stables = filter(None, (living(world, each.seat) for each in world[Stable].values()))
        best = [max(members, key=lambda each: everyone[each].wins) for members in stables]
        area = centred((min(area.width, 220 * len(best)), min(area.height, 280)), area.center)
        for gladiator, cell in zip(best, columns(area, len(best)), strict=True):
            wins = counted(everyone[gladiator].wins, "win")
            gui.text(wins, take_bottom(cell, 26), theme.NOTE, "centre")
            gui.text(name_of(world, gladiator), take_bottom(cell, 30, 4), _BUTTON, "centre")
            self.pits.model(gui, gladiator, centred((160, cell.height), cell.center))

    def _opponents(self, gui: Gui, area: FRect, gladiator: Entity) -> None:
        world, choice = self.pits.world, self.pits.choice
        if choice is None:
            offers = dict.fromkeys(rivals.offers(world, gladiator), "")
        else:
            options = (*choice.options, *choice.barred)
            offers = {o.target: o.refusal for o in options if o.target and o.item == gladiator}
        open_to_them = [each for each, refusal in offers.items() if not refusal]
        if self.opponent not in open_to_them:
            self._opponents_of[gladiator] = next(iter(open_to_them), None)
        gui.rubric("Today’s opponents", area)
        if not offers:
            words = "Nobody has the wins to challenge the Overseer."
            gui.text(words, area, theme.NOTE.sized(24), "centre")
        shown = paged(gui, ("opponents", gladiator), area, list(offers), _ACROSS)
        for foe, cell in zip(shown, columns(area, _ACROSS), strict=False):
            self._opponent(gui, cell, gladiator, foe, offers[foe])

    def _opponent(self, gui: Gui, cell: FRect, mine: Entity, foe: Entity, refusal: str) -> None:
        pits, world = self.pits, self.pits.world
        about, odds = (
            world[Gladiator][foe],
            pits.prospects.of(world, mine, foe) if pits.choice else None,
        )
        card = labels.card_of(world, foe, odds)
        if gui.tile(("foe", foe), cell, refusal=refusal, card=card):
            self._opponents_of[mine] = foe
        _ring(gui, cell, foe == self.opponent)
        cell.inflate_ip(-20, -16)
        foot = take_bottom(cell, 40, 6)
        self._heading(gui, cell, foe)
        pits.model(gui, foe, take_left(cell, 150, 12))
        titled = foe == overseer(world)
        facts = {
            "Record": labels.record_of(about, draws=False),
            "Title" if titled else "Style": "Overseer"
            if titled
            else world.rules.styles[about.style].name,
            "Points spent": str(points_spent(world, foe)),
        }
        labels.draw_facts(gui, cell, facts, 52)
        if gui.button("Story", take_right(foot, 96, 10), key=("page", foe), style=_BUTTON):
            pits.open_page(foe)
        if odds:
            share = odds.chances[0].share
            gui.text(f"To win: {percent(share, exact=False)}", take_top(foot, 26), theme.BODY)
            gui.bar(foot, share, theme.GOOD if share >= 0.5 else theme.BAD)
