"""A stable: its gladiators, how far the chosen one has come, and the day's opponents."""

from pygame import FRect

from game.bots.simulation.estimates import Estimate
from game.careers.pits.components import (
    Attendant,
    Gladiator,
    Stable,
    attendant_of,
    living,
    overseer,
    points_spent,
)
from game.careers.pits.rules import stable
from game.careers.pits.rules.popularity import popularity
from game.careers.pits.ruleset import PitsWorld
from game.engine.body import name_of
from game.engine.events import counted
from game.engine.questions import Choice
from game.engine.rules import Round
from game.engine.world import Entity
from game.ui import theme
from game.ui.art.trinkets import trinket_icon
from game.ui.careers.drawing import draw_ring, line_up
from game.ui.careers.fighters import Fighters
from game.ui.careers.matchups import Matchups, draw_chance, forecast_of
from game.ui.careers.pits import challenges, labels
from game.ui.careers.pits.odds import chance_of_mercy
from game.ui.fight.figures import sheet
from game.ui.widgets import decor
from game.ui.widgets.cards import Card, percent
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, columns, take_bottom, take_left, take_right, take_top
from game.ui.widgets.paging import paged

_ACROSS = 4
_BUTTON = theme.STRONG.sized(19)


class StableView:
    def __init__(self, fighters: Fighters, matchups: Matchups) -> None:
        self.fighters, self.matchups = fighters, matchups
        self.chosen: Entity | None = None
        self._chosen_by: dict[int, Entity] = {}
        self._opponents_of: dict[Entity | None, Entity | None] = {}
        self._day = 0

    @property
    def opponent(self) -> Entity | None:
        """Whom the chosen gladiator has in mind."""
        return self._opponents_of.get(self.chosen)

    def draw(
        self, gui: Gui, area: FRect, world: PitsWorld, choice: Choice | None, seat: int
    ) -> str | None:
        if (day := world.fact(Round).number) != self._day:
            # Yesterday's foe may be back on far worse terms, and Space would book them.
            self._day, self._opponents_of = day, {}
        members, picked = living(world, seat), None
        last = self._chosen_by.get(seat)
        self.chosen = last if last in members else next(iter(members), None)
        places: list[Entity | None] = [*members]
        places += [None] * (world.rules.pits.stable_size - len(members))
        row = take_top(area, 280 if world.rules.challenges else 306, 8)
        shown = paged(gui, ("stable", seat), row, list(enumerate(places)), _ACROSS)
        for (place, member), cell in zip(shown, columns(row, _ACROSS), strict=False):
            if member:
                picked = self._draw_member(gui, cell, world, seat, member) or picked
            elif _draw_vacancy(gui, cell, place):
                picked = stable.RECRUIT
        if self.chosen:
            picked = _draw_progress(gui, take_top(area, 62, 2), world, self.chosen, seat) or picked
        if len(world[Stable]) > 1 and not choice:
            self._draw_leaders(gui, area, world)
        elif self.chosen:
            self._draw_opponents(gui, area, world, choice, self.chosen)
        return picked

    def _draw_member(
        self, gui: Gui, cell: FRect, world: PitsWorld, seat: int, member: Entity
    ) -> str | None:
        about, chosen = world[Gladiator][member], member == self.chosen
        if gui.tile(("member", member), cell, card=labels.card_of(world, member)):
            self._chosen_by[seat] = member
        draw_ring(gui, cell, chosen)
        cell.inflate_ip(-20, -16)
        train, page = columns(take_bottom(cell, 40, 6), 2, 6)
        ld, spared = popularity(world.rules, about), percent(chance_of_mercy(world, member))
        self._draw_gladiator(gui, cell, world, member, ("Popularity", f"LD {ld}: {spared} spared"))
        if about.rerolls:
            words = counted(about.rerolls, "re-roll") + " in hand"
            gui.text(words, cell, theme.NOTE.tinted(theme.GOOD))
        help = f"{counted(about.points, 'point')} to spend on gear, skills and stats."
        key = f"train:{member}"
        if training := gui.button(
            f"Train ({about.points})", train, key=key, help=help, style=_BUTTON
        ):
            self._chosen_by[seat] = member
        if gui.button("Story", page, key=("page", member), style=_BUTTON):
            self.fighters.open_page(member)
        return key if training else None

    def _draw_gladiator(
        self, gui: Gui, cell: FRect, world: PitsWorld, gladiator: Entity, fact: tuple[str, str]
    ) -> None:
        """Takes their name, miniature and three facts off the cell. The middle fact is given."""
        row = take_top(cell, 34, 4)
        if gladiator == overseer(world):
            gui.picture(trinket_icon("laurel", gui.px(34)), take_left(row, 34, 6).center)
        if gladiator in (self.chosen, self.opponent):
            style = theme.STRONG.sized(24).tinted(theme.GOLD)
            gui.text("✓", take_right(row, 26, 4), style, "right")
        gui.text(name_of(world, gladiator), row, theme.STRONG.sized(24))
        self.fighters.draw_model(gui, gladiator, take_left(cell, 150, 12))
        record = "Record", labels.record_of(world[Gladiator][gladiator], draws=False)
        for label, value in (record, fact, ("Points spent", str(points_spent(world, gladiator)))):
            gui.text(label, take_top(cell, 22), theme.SMALL)
            gui.text(value, take_top(cell, 30), theme.STRONG)

    def _draw_leaders(self, gui: Gui, area: FRect, world: PitsWorld) -> None:
        """While the other stables take their turns."""
        everyone = world[Gladiator]
        gui.rubric("The best of each stable", area)
        stables = filter(None, (living(world, about.seat) for about in world[Stable].values()))
        best = [max(members, key=lambda member: everyone[member].wins) for members in stables]
        for gladiator, cell in zip(best, line_up(area, len(best), 220, 280), strict=True):
            wins = counted(everyone[gladiator].wins, "win")
            gui.text(wins, take_bottom(cell, 26), theme.NOTE, "centre")
            gui.text(name_of(world, gladiator), take_bottom(cell, 30, 4), _BUTTON, "centre")
            self.fighters.draw_model(gui, gladiator, centred((160, cell.height), cell.center))

    def _draw_opponents(
        self, gui: Gui, area: FRect, world: PitsWorld, choice: Choice | None, gladiator: Entity
    ) -> None:
        if choice is None:
            offers = dict.fromkeys(stable.opponents_of(world, gladiator), "")
        else:
            offers = {
                option.target: option.refusal
                for option in (*choice.options, *choice.barred)
                if option.target and option.item == gladiator
            }
        open_to_them = [foe for foe, refusal in offers.items() if not refusal]
        if self.opponent not in open_to_them:
            self._opponents_of[gladiator] = next(iter(open_to_them), None)
        rule = world.rules.challenges if gladiator != overseer(world) else None
        if rule:
            gear = labels.gear_of(world, world[Gladiator][gladiator].kit)
            head = take_top(area, 34)
            gui.text("Today’s challenges", take_left(head, 270), theme.RUBRIC)
            gui.text(f"for {name_of(world, gladiator)}: {gear}", head, theme.NOTE)
        else:
            gui.rubric("Today’s opponents", area)
        if not offers and gladiator == overseer(world):
            words = "Nobody has the wins to challenge the Overseer."
            gui.text(words, area, theme.NOTE.sized(24), "centre")
        shown = paged(gui, ("opponents", gladiator), area, list(offers), _ACROSS)
        picked_before = self.opponent
        for foe, cell in zip(shown, columns(area, _ACROSS), strict=False):
            looked_at = gui.hot == ("foe", foe) or (foe == self.opponent and gui.hot is None)
            rough = bool(offers[foe]) and not looked_at  # the bouts that can be had come first
            odds = self.matchups.estimate((gladiator, foe), looked_at, rough)
            if rule:
                card = challenges.card_of(world, (gladiator, foe), odds)
            else:
                card = labels.card_of(world, foe, forecast_of(odds))
            if gui.tile(("foe", foe), cell, refusal=offers[foe], card=card):
                self._opponents_of[gladiator] = foe
            draw_ring(gui, cell, foe == self.opponent)
            if rule:
                pair = gladiator, foe
                niche = challenges.draw_challenge(gui, cell, world, rule, pair, odds)
                if foe == picked_before:
                    self.fighters.draw_portrait(gui, foe, niche)
                else:  # the face is the likeliest place for the click that picks them
                    sheet.draw_portrait(gui, self.fighters.figure(foe), niche)
            else:
                self._draw_opponent(gui, cell, world, foe, odds)

    def _draw_opponent(
        self, gui: Gui, cell: FRect, world: PitsWorld, foe: Entity, odds: Estimate
    ) -> None:
        cell.inflate_ip(-20, -16)
        foot = take_bottom(cell, 40, 6)
        if foe == overseer(world):
            fact = "Title", "Overseer"
        else:
            fact = "Style", world.rules.styles[world[Gladiator][foe].style].name
        self._draw_gladiator(gui, cell, world, foe, fact)
        if gui.button("Story", take_right(foot, 96, 10), key=("page", foe), style=_BUTTON):
            self.fighters.open_page(foe)
        draw_chance(gui, foot, odds)


def _draw_vacancy(gui: Gui, cell: FRect, place: int) -> bool:
    pressed = gui.tile(("vacancy", place), cell)
    cell.inflate_ip(-20, -28)
    gui.text("Recruit", take_bottom(cell, 34, 6), theme.HEADING.sized(24), "centre")
    arch = centred((160, cell.height), cell.center)
    decor.draw_alcove(gui, arch, lit=False)
    gui.text("+", arch, theme.NAME.sized(80).tinted(theme.MUTED), "centre")
    return pressed


def _draw_progress(
    gui: Gui, area: FRect, world: PitsWorld, gladiator: Entity, seat: int
) -> str | None:
    picked = None
    wins, milestones = world[Gladiator][gladiator].wins, world.rules.milestones
    if attendant := attendant_of(world, gladiator):
        about, key = world[Attendant][attendant], f"teach:{attendant}"
        label = f"Teach {name_of(world, attendant)} ({about.points})"
        if gui.button(label, take_right(area, 338, 16).inflate(0, -12), key=key, style=_BUTTON):
            picked = key
    gui.text(counted(wins, "win"), take_left(area, 110, 10), theme.STRONG.sized(26))
    marks = {
        "An attendant": (milestones.own_attendant, "earn an attendant of their own."),
        "Any attendant": (milestones.any_attendant, "may call any attendant in the pits."),
        "A title bout": (milestones.overseer, "may challenge the Overseer."),
    }
    if rule := world.rules.challenges:
        del marks["A title bout"]
        if attendant:  # their button has its room
            del marks["An attendant"]
        challenges.draw_renown(gui, take_right(area, 560, 30), world, rule, seat)
    before = 0
    for (label, (due, earns)), cell in zip(
        marks.items(), columns(area, len(marks), 6), strict=True
    ):
        gui.explain(("milestone", label), cell, Card(label, (f"With {due} wins they {earns}",)))
        style = theme.NOTE.tinted(theme.GOLD if wins >= due else theme.MUTED)
        gui.text(f"{label} at {due}", take_top(cell, 36), style, "right")
        gui.bar(take_top(cell, 18), (wins - before) / max(1, due - before), theme.GOLD)
        before = due
    return picked
