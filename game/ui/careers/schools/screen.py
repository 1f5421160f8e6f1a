"""The campaign between bouts: the card of the Games, the Prestige chart and the stables."""

from collections.abc import Callable, Iterable

from pygame import FRect

from game.careers.schools.components import (
    Gladiator,
    Pairing,
    School,
    is_put_forward,
    next_pairing,
    stable_of,
)
from game.careers.schools.rules import aftermath, draft, stables
from game.careers.schools.rules.bouts import seated
from game.careers.schools.rules.ending import standings
from game.careers.schools.rules.profiles import trained_scores
from game.careers.schools.ruleset import SchoolsWorld
from game.careers.schools.tables import ATTRIBUTES
from game.engine.body import name_of
from game.engine.questions import Bout, Choice, Option
from game.engine.rules import Result
from game.engine.setup import Setup
from game.engine.world import FIGHT, Entity
from game.ui import theme
from game.ui.art.trinkets import trinket_icon
from game.ui.careers.drawing import dim, draw_ring
from game.ui.careers.run import has_a_person
from game.ui.careers.schools import labels
from game.ui.careers.schools.labels import draw_gladiator
from game.ui.careers.schools.next_bout import draw_offer, draw_pairings
from game.ui.careers.schools.recruiting import draw_recruiting
from game.ui.careers.schools.standings import draw_chart, draw_standings
from game.ui.careers.screen import CareerScreen
from game.ui.fight.controls import bar
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import columns, take_bottom, take_left, take_right, take_top

_STABLE = 330  # the height of the lower half


class SchoolsScreen(CareerScreen):
    _sent: tuple[object, Entity] | None = None  # whom a person has in mind for this challenge
    _peek: tuple[object, Entity] | None = None  # a school that was pressed, and at which question

    @property
    def world(self) -> SchoolsWorld:
        return self.news.world

    def draws_itself(self, choice: Choice, option: Option) -> bool:
        return choice.kind != aftermath.IMPROVE

    def action_for(self, choice: Choice, option: Option) -> bar.Action:
        """The only buttons are the attributes that could improve."""
        gain = next(attribute for attribute in ATTRIBUTES if attribute == option.id)
        world, who = self.world, choice.who
        kind = world[Gladiator][who].type
        gives = labels.gain_words(world.rules, kind, trained_scores(world, who), gain)
        label = f"+1 {gain.capitalize()}: {gives}"
        return super().action_for(choice, option)._replace(label=label)

    def way_back(self) -> Callable[[], None] | None:
        return self._stop_peeking if self._peeking else super().way_back()

    def _stop_peeking(self) -> None:
        self._peek = None

    def follows(self, bout: Bout) -> bool:
        return has_a_person(bout) or not self.skips_bots

    def coming(self) -> Iterable[Setup]:
        """Each challenge that a person may make, or else the rest of the card."""
        run, world, choice = self.run, self.run.match.world, self.run.match.choice
        if choice and choice.kind == draft.CHALLENGE and choice.seat in run.humans:
            pairs = [(offer.item, offer.target) for offer in choice.options]
        else:
            lines = [line for line in world[Pairing].values() if not line.fought]
            pairs = [(line.posted, line.challenger) for line in lines]
        setups = [run.rules.setup_between(world, seated(world, a, b)) for a, b in pairs if a and b]
        return [setup for setup in setups if self.follows(Bout(setup, ""))]

    def draw_main(self, gui: Gui, area: FRect) -> str | None:
        choice = self.choice
        with gui.usual_text():
            if choice and choice.kind == stables.RECRUIT:
                return draw_recruiting(gui, area, self.world, choice, self.fighters, self.finder)
            lower, school = take_bottom(area, _STABLE, 8), self._school_in_view()
            right = take_right(area, 620, 20)
            offers = self._offers(choice)
            challenge = self._draw_card(gui, area, offers)
            hot = next((offer for offer in offers if gui.hot == ("line", offer.target)), None)
            if hot and hot.item and hot.target and not hot.refusal:
                draw_offer(gui, right, self.world, self.matchups, hot.item, hot.target)
            else:
                self._draw_prestige(gui, right, school)
            return self._draw_lower_half(gui, lower, school, choice) or challenge

    def _draw_prestige(self, gui: Gui, area: FRect, school: Entity) -> None:
        gui.rubric("Prestige", area)
        draw_chart(gui, take_right(area, 290, 10), self.world)
        if pressed := draw_standings(gui, area, self.world, school):
            self._peek = None if self._peeking == pressed else (self.run.match.question, pressed)

    @property
    def _peeking(self) -> Entity | None:
        return self._peek[1] if self._peek and self._peek[0] is self.run.match.question else None

    def _school_in_view(self) -> Entity:
        world, seats = self.world, [self.choice.seat] if self.choice else self.run.humans
        own = [school for school, about in world[School].items() if about.seat in seats]
        over = FIGHT in world[Result]
        return self._peeking or (standings(world)[0] if over or not own else own[0])

    def _offers(self, choice: Choice | None) -> list[Option]:
        """The challenges of the gladiator whom a person has in mind."""
        if not (choice and choice.kind == draft.CHALLENGE):
            return []
        sent = self._challenger(choice)
        return [offer for offer in (*choice.options, *choice.barred) if offer.item == sent]

    def _draw_card(self, gui: Gui, area: FRect, offers: list[Option]) -> str | None:
        world, head = self.world, take_top(area, 36)
        if self.run.humans and len(self.run.humans) < len(world[School]) - 1:
            self.offer_to_skip_bots(gui, take_top(take_right(head, 250, 10), 30))
        gui.rubric("The card", head)
        return draw_pairings(gui, area, world, self.fighters, self.matchups, self._due(), offers)

    def _due(self) -> Pairing | None:
        return next_pairing(self.world) if self.run.match.bout and not self.news.telling else None

    def _challenger(self, choice: Choice) -> Entity:
        able = [option.item for option in choice.options if option.item]
        return self._sent[1] if self._sent and self._sent[0] is choice else able[0]

    def _draw_lower_half(
        self, gui: Gui, area: FRect, school: Entity, choice: Choice | None
    ) -> str | None:
        world, due = self.world, self._due()
        if due and due.challenger and not self._peeking:
            gui.rubric("Next on the sand", area)
            self.matchups.draw(gui, area, seated(world, due.posted, due.challenger))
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
            if is_put_forward(world, who):
                refusal = f"{name_of(world, who)} has been put forward already."
        card = labels.gladiator_card(world, who)
        pressed = gui.tile(("gladiator", who), cell, refusal=refusal, card=card)
        draw_ring(gui, cell, who == chosen)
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
