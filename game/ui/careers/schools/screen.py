"""The campaign between bouts: the card of the Games, the Prestige chart and the stables."""

from collections.abc import Callable

from pygame import FRect

from game.careers.schools.components import Gladiator, Pairing, School, stable_of, type_of
from game.careers.schools.rules import aftermath, draft, stables
from game.careers.schools.rules.ending import standings
from game.careers.schools.rules.profiles import trained_scores
from game.careers.schools.ruleset import SchoolsWorld
from game.careers.schools.tables import ATTRIBUTES
from game.engine.body import name_of
from game.engine.questions import Bout, Choice, Option
from game.engine.rules import Result
from game.engine.world import FIGHT, Entity
from game.ui import theme
from game.ui.art.trinkets import trinket_icon
from game.ui.careers.drawing import dim
from game.ui.careers.run import has_a_person
from game.ui.careers.schools import labels
from game.ui.careers.schools.recruiting import draw_recruiting
from game.ui.careers.schools.stable import draw_gladiator
from game.ui.careers.schools.standings import draw_chart, draw_standings
from game.ui.careers.screen import CareerScreen
from game.ui.fight.figures import sheet
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, columns, take_bottom, take_left, take_right, take_top

_STABLE = 330  # the height of the lower half


class SchoolsScreen(CareerScreen):
    _sent: tuple[object, Entity] | None = None  # whom a person has in mind for this challenge
    _peek: tuple[object, Entity] | None = None  # a school that was pressed, and at which question

    @property
    def world(self) -> SchoolsWorld:
        return self.news.world

    def draws_itself(self, choice: Choice, option: Option) -> bool:
        return choice.kind != aftermath.IMPROVE

    def help_for(self, choice: Choice, option: Option) -> str:
        gain = next(attribute for attribute in ATTRIBUTES if attribute == option.id)
        return labels.gain_words(self.world.rules, trained_scores(self.world, choice.who), gain)

    def way_back(self) -> Callable[[], None] | None:
        return self._stop_peeking if self._peeking else super().way_back()

    def _stop_peeking(self) -> None:
        self._peek = None

    def follows(self, bout: Bout) -> bool:
        return has_a_person(bout) or not self.skips_bots

    def draw_main(self, gui: Gui, area: FRect) -> str | None:
        choice = self.choice
        with gui.usual_text():
            if choice and choice.kind == stables.RECRUIT:
                return draw_recruiting(gui, area, self.world, choice, self.fighters, self.finder)
            lower, school = take_bottom(area, _STABLE, 8), self._school_in_view()
            right = take_right(area, 620, 20)
            challenging = choice if choice and choice.kind == draft.CHALLENGE else None
            challenge = self._draw_card(gui, area, challenging)
            gui.rubric("Prestige", right)
            draw_chart(gui, take_right(right, 290, 10), self.world)
            if pressed := draw_standings(gui, right, self.world, school):
                self._peek = None if self._peeking == pressed else (self._question, pressed)
            return self._draw_lower_half(gui, lower, school, choice) or challenge

    @property
    def _question(self) -> object:
        return self.run.match.question

    @property
    def _peeking(self) -> Entity | None:
        return self._peek[1] if self._peek and self._peek[0] is self._question else None

    def _school_in_view(self) -> Entity:
        world, seats = self.world, [self.choice.seat] if self.choice else self.run.humans
        own = [school for school, about in world[School].items() if about.seat in seats]
        over = FIGHT in world[Result]
        return self._peeking or (standings(world)[0] if over or not own else own[0])

    def _draw_card(self, gui: Gui, area: FRect, challenging: Choice | None) -> str | None:
        world, head = self.world, take_top(area, 36)
        if self.run.humans and len(self.run.humans) < len(world[School]) - 1:
            self.offer_to_skip_bots(gui, take_top(take_right(head, 250, 10), 30))
        gui.rubric("The card", head)
        height, pairings = min(88, area.height / len(world[School])), list(world[Pairing].values())
        due, picked = self._due(), None
        for pairing in pairings:
            row = take_top(area, height - 4, 4)
            if challenging and not pairing.challenger:
                picked = self._draw_open_line(gui, row, pairing, challenging) or picked
            else:
                lit = pairing == due
                gui.plate(row, theme.RAISED if lit else theme.WELL, theme.GOLD if lit else None)
            left, right = columns(row.inflate(-8, -6), 2, 44)
            self._draw_entrant(gui, left, pairing.posted, pairing, linked=not challenging)
            if pairing.challenger:
                self._draw_entrant(gui, right, pairing.challenger, pairing, linked=not challenging)
                middle = "=" if pairing.fought and not pairing.winner else "v"
                gui.text(middle, centred((30, 30), row.center), theme.RUBRIC, "centre")
        if not pairings:
            gui.text("Nobody has been put forward yet.", area, theme.NOTE, "centre")
        return picked

    def _due(self) -> Pairing | None:
        waiting = [pairing for pairing in self.world[Pairing].values() if not pairing.fought]
        return waiting[0] if waiting and self.run.match.bout and not self.news.telling else None

    def _draw_open_line(self, gui: Gui, row: FRect, pairing: Pairing, choice: Choice) -> str | None:
        """A line of the card that has no challenger yet."""
        world, theirs, mine = self.world, pairing.posted, self._challenger(choice)
        offers = (*choice.options, *choice.barred)
        offer = next(option for option in offers if (option.item, option.target) == (mine, theirs))
        card = labels.gladiator_card(world, theirs)
        if not offer.refusal:
            odds = labels.blow_odds(world, mine, theirs), labels.blow_odds(world, theirs, mine)
            card = card._replace(notes=(*odds, *card.notes))
        pressed = gui.tile(("line", theirs), row, refusal=offer.refusal, card=card)
        room = columns(row.inflate(-20, 0), 2, 0)[1]
        if offer.refusal:
            _draw_refusal(gui, room, offer.refusal)
        else:
            gui.text(f"Send {name_of(world, mine)}", room, theme.STRONG.tinted(theme.GOOD), "right")
        return offer.id if pressed else None

    def _challenger(self, choice: Choice) -> Entity:
        able = [option.item for option in choice.options if option.item]
        return self._sent[1] if self._sent and self._sent[0] is choice else able[0]

    def _draw_entrant(
        self, gui: Gui, area: FRect, who: Entity, pairing: Pairing, linked: bool
    ) -> None:
        world, niche = self.world, take_left(area, area.height, 8)
        if linked:
            self.fighters.draw_portrait(gui, who, niche, "card")
        else:
            sheet.draw_portrait(gui, self.fighters.figure(who), niche)
        dead = world[Gladiator][who].fate == "dead"
        if dead or who == pairing.winner:
            badge = trinket_icon("skull" if dead else "laurel", gui.px(36))
            gui.picture(badge, take_right(area, 40).center)
        area = centred((area.width, min(52, area.height + 2)), area.center)
        gui.text(name_of(world, who), take_top(area, area.height * 0.54), theme.STRONG.sized(20))
        labels.draw_kind(gui, area, type_of(world, who))

    def _draw_lower_half(
        self, gui: Gui, area: FRect, school: Entity, choice: Choice | None
    ) -> str | None:
        world, due = self.world, self._due()
        if due and due.challenger and not self._peeking:
            gui.rubric("Next on the sand", area)
            pair = centred((980, area.height), area.center)
            gui.text("v", pair, theme.DISPLAY, "centre")
            for who, cell in zip((due.posted, due.challenger), columns(pair, 2, 90), strict=True):
                self._draw_gladiator(gui, cell, who, None)
            return None
        head, result = take_top(area, 36), world[Result].get(FIGHT)
        won = bool(result and world[School][school].seat in result.winners)
        if won:
            gui.picture(trinket_icon("laurel", gui.px(38)), take_left(head, 40, 6).center)
        words = f"The {'winning school' if won else 'school'} of {name_of(world, school)}"
        gui.text(words, head, theme.STRONG.sized(23).tinted(theme.GOLD))
        if choice and choice.kind == draft.CHALLENGE:
            gui.text("Pick one here, and then a line of the card.", head, theme.NOTE, "right")
        mine = choice if choice and choice.seat == world[School][school].seat else None
        cells, picked = columns(area, world.rules.campaign.stable), None
        for who, cell in zip(stable_of(world, school), cells, strict=False):
            picked = self._draw_gladiator(gui, cell, who, mine, won) or picked
        return picked

    def _draw_gladiator(
        self, gui: Gui, cell: FRect, who: Entity, choice: Choice | None, cheers: bool = False
    ) -> str | None:
        world, chosen, refusal = self.world, choice.who if choice else None, ""
        if choice and choice.kind == draft.CHALLENGE:
            chosen = self._challenger(choice)
            if any(pairing.posted == who for pairing in world[Pairing].values()):
                refusal = f"{name_of(world, who)} has been put forward already."
        card = labels.gladiator_card(world, who)
        pressed = gui.tile(
            ("gladiator", who), cell, chosen=who == chosen, refusal=refusal, card=card
        )
        draw_gladiator(gui, cell.inflate(-20, -14), world, self.fighters, who, cheers)
        if refusal:
            dim(gui, cell)
        if not pressed:
            return None
        if choice and choice.kind == draft.PUT_FORWARD:
            return next(option.id for option in choice.options if option.item == who)
        if choice and choice.kind == draft.CHALLENGE:
            self._sent = choice, who
        else:
            self.fighters.open_page(who)
        return None


def _draw_refusal(gui: Gui, area: FRect, refusal: str) -> None:
    """On two lines at most."""
    style = theme.SMALL.sized(16).tinted(theme.BAD)
    lines = gui.lines(refusal, area.width, style)
    half = -(-len(lines) // 2)
    area = centred((area.width, 19 * min(2, len(lines))), area.center)
    for words in filter(None, (" ".join(lines[:half]), " ".join(lines[half:]))):
        gui.text(words, take_top(area, 19), style, "right")
