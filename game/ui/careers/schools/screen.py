"""The campaign between bouts: the card of the Games, the Prestige chart and the stables."""

from collections.abc import Callable

from pygame import FRect

from game.careers.schools.components import (
    Gladiator,
    Pairing,
    School,
    school_of,
    stable_of,
    type_of,
)
from game.careers.schools.rules import aftermath, draft, stables
from game.careers.schools.rules.ending import standings
from game.careers.schools.rules.profiles import (
    base_scores,
    fatigued_attribute,
    scores_of,
    trained_scores,
)
from game.careers.schools.ruleset import SchoolsWorld
from game.careers.schools.tables import ATTRIBUTES
from game.engine.body import name_of
from game.engine.questions import Bout, Choice, Option
from game.engine.rules import Result
from game.engine.world import FIGHT, Entity
from game.ui import theme
from game.ui.art.trinkets import trinket_icon
from game.ui.careers.run import has_a_person
from game.ui.careers.schools import labels, recruiting
from game.ui.careers.schools import standings as prestige
from game.ui.careers.screen import CareerScreen
from game.ui.fight.figures import sheet
from game.ui.widgets.cards import Card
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
        gain = next(each for each in ATTRIBUTES if each == option.id)
        return labels.gain_words(self.world.rules, trained_scores(self.world, choice.who), gain)

    def way_back(self) -> Callable[[], None] | None:
        return self._stop_peeking if self._peeking else super().way_back()

    def _stop_peeking(self) -> None:
        self._peek = None

    def follows(self, bout: Bout) -> bool:
        return has_a_person(bout) or not self.skips_bots

    def draw_main(self, gui: Gui, area: FRect) -> None:
        choice = self.choice
        with gui.usual_text():
            if choice and choice.kind == stables.RECRUIT:
                recruiting.draw(gui, area, self, choice)
                return
            lower, school = take_bottom(area, _STABLE, 8), self._school_in_view()
            right = take_right(area, 620, 20)
            self._card(gui, area, choice if choice and choice.kind == draft.CHALLENGE else None)
            gui.rubric("Prestige", right)
            prestige.draw_chart(gui, take_right(right, 290, 10), self.world)
            if pressed := prestige.draw_standings(gui, right, self.world, school):
                self._peek = None if self._peeking == pressed else (self._question, pressed)
            self._lower_half(gui, lower, school, choice)

    @property
    def _question(self) -> object:
        return self.run.match.question

    @property
    def _peeking(self) -> Entity | None:
        return self._peek[1] if self._peek and self._peek[0] is self._question else None

    def _school_in_view(self) -> Entity:
        world, seats = self.world, [self.choice.seat] if self.choice else self.run.humans
        own = [each for each, about in world[School].items() if about.seat in seats]
        over = FIGHT in world[Result]
        return self._peeking or (standings(world)[0] if over or not own else own[0])

    def _card(self, gui: Gui, area: FRect, challenging: Choice | None) -> None:
        world, head = self.world, take_top(area, 36)
        if self.run.humans and len(self.run.humans) < len(world[School]) - 1:
            self.offer_to_skip_bots(gui, take_top(take_right(head, 250, 10), 30))
        gui.rubric("The card", head)
        height, pairings = min(88, area.height / len(world[School])), list(world[Pairing].values())
        due = self._due()
        for pairing in pairings:
            row = take_top(area, height - 4, 4)
            if challenging and not pairing.challenger:
                self._open_line(gui, row, pairing, challenging)
            else:
                lit = pairing == due
                gui.plate(row, theme.RAISED if lit else theme.WELL, theme.GOLD if lit else None)
            left, right = columns(row.inflate(-8, -6), 2, 44)
            self._entrant(gui, left, pairing.posted, pairing, linked=not challenging)
            if pairing.challenger:
                self._entrant(gui, right, pairing.challenger, pairing, linked=not challenging)
                middle = "=" if pairing.fought and not pairing.winner else "v"
                gui.text(middle, centred((30, 30), row.center), theme.RUBRIC, "centre")
        if not pairings:
            gui.text("Nobody has been put forward yet.", area, theme.NOTE, "centre")

    def _due(self) -> Pairing | None:
        waiting = [each for each in self.world[Pairing].values() if not each.fought]
        return waiting[0] if waiting and self.run.match.bout and not self.news.telling else None

    def _open_line(self, gui: Gui, row: FRect, pairing: Pairing, choice: Choice) -> None:
        world, theirs, mine = self.world, pairing.posted, self._challenger(choice)
        offers = (*choice.options, *choice.barred)
        offer = next(each for each in offers if (each.item, each.target) == (mine, theirs))
        odds = [labels.blow_odds(world, *pair) for pair in ((mine, theirs), (theirs, mine))]
        card = self._about(theirs)
        card = card._replace(notes=(*odds * (not offer.refusal), *card.notes))
        if gui.tile(("line", theirs), row, refusal=offer.refusal, card=card):
            self.answer(offer.id)
        room = columns(row.inflate(-20, 0), 2, 0)[1]
        if not offer.refusal:
            words = f"Send {name_of(world, mine)}"
            gui.text(words, room, theme.STRONG.tinted(theme.GOOD), "right")
            return
        style = theme.SMALL.sized(16).tinted(theme.BAD)
        lines = gui.lines(offer.refusal, room.width, style)
        half = -(-len(lines) // 2)
        room = centred((room.width, 19 * min(2, len(lines))), room.center)
        for words in filter(None, (" ".join(lines[:half]), " ".join(lines[half:]))):
            gui.text(words, take_top(room, 19), style, "right")

    def _challenger(self, choice: Choice) -> Entity:
        able = [each.item for each in choice.options if each.item]
        return self._sent[1] if self._sent and self._sent[0] is choice else able[0]

    def _entrant(self, gui: Gui, area: FRect, who: Entity, pairing: Pairing, linked: bool) -> None:
        world, niche = self.world, take_left(area, area.height, 8)
        if linked:
            self.portrait(gui, who, niche, "card")
        else:
            sheet.draw_portrait(gui, self.figure(who), niche)
        dead = world[Gladiator][who].fate == "dead"
        if dead or who == pairing.winner:
            badge = trinket_icon("skull" if dead else "laurel", gui.px(36))
            gui.picture(badge, take_right(area, 40).center)
        area = centred((area.width, min(52, area.height + 2)), area.center)
        gui.text(name_of(world, who), take_top(area, area.height * 0.54), theme.STRONG.sized(20))
        labels.draw_kind(gui, area, type_of(world, who))

    def _lower_half(self, gui: Gui, area: FRect, school: Entity, choice: Choice | None) -> None:
        world, due = self.world, self._due()
        if due and due.challenger and not self._peeking:
            gui.rubric("Next on the sand", area)
            pair = centred((980, area.height), area.center)
            gui.text("v", pair, theme.DISPLAY, "centre")
            for who, cell in zip((due.posted, due.challenger), columns(pair, 2, 90), strict=True):
                self._gladiator(gui, cell, who, None)
            return
        head, result = take_top(area, 36), world[Result].get(FIGHT)
        won = bool(result and world[School][school].seat in result.winners)
        if won:
            gui.picture(trinket_icon("laurel", gui.px(38)), take_left(head, 40, 6).center)
        words = f"The {'winning ' * won}school of {name_of(world, school)}"
        gui.text(words, head, theme.STRONG.sized(23).tinted(theme.GOLD))
        if choice and choice.kind == draft.CHALLENGE:
            gui.text("Pick one here, and then a line of the card.", head, theme.NOTE, "right")
        mine = choice if choice and choice.seat == world[School][school].seat else None
        cells = columns(area, world.rules.campaign.stable)
        for who, cell in zip(stable_of(world, school), cells, strict=False):
            self._gladiator(gui, cell, who, mine, won)

    def _gladiator(
        self, gui: Gui, cell: FRect, who: Entity, choice: Choice | None, cheers: bool = False
    ) -> None:
        world, kind = self.world, choice.kind if choice else ""
        offers = [e for e in (*choice.options, *choice.barred) if e.item == who] if choice else []
        posted = any(each.posted == who for each in world[Pairing].values())
        busy = kind == draft.CHALLENGE and posted
        chosen = bool(choice) and who == (
            self._challenger(choice)
            if choice and kind == draft.CHALLENGE
            else choice and choice.who
        )
        refusal = f"{name_of(world, who)} has been put forward already." * busy
        if gui.tile(
            ("gladiator", who), cell, chosen=chosen, refusal=refusal, card=self._about(who)
        ):
            if kind == draft.PUT_FORWARD:
                self.answer(offers[0].id)
            elif kind == draft.CHALLENGE:
                self._sent = choice, who
            else:
                self.open_page(who)
        whole, cell = cell, cell.inflate(-20, -14)
        row, campaign, about = type_of(world, who), world.rules.campaign, world[Gladiator][who]
        gui.text(row.trick, take_bottom(cell, 26, 2), theme.SMALL.tinted(theme.PARCHMENT))
        self.model(gui, who, take_left(cell, cell.width * 0.48, 10), "cheer" if cheers else None)
        gui.text(name_of(world, who), take_top(cell, 34), theme.STRONG.sized(25))
        labels.draw_kind(gui, take_top(cell, 24, 10), row)
        scores = scores_of(world, who), base_scores(row), trained_scores(world, who)
        labels.draw_scores(gui, cell, *scores)
        take_top(cell, 10)
        words = f"Survived {about.survived} of {campaign.rudis_after}"
        gui.text(words, take_top(cell, 24), theme.SMALL)
        gui.bar(take_top(cell, 14, 8), about.survived / campaign.rudis_after, theme.GOLD)
        if weary := fatigued_attribute(world, who):
            style = theme.SMALL.tinted(theme.BAD)
            gui.text(f"Fatigue lowers {weary.capitalize()}", take_top(cell, 24), style)
        if busy:
            gui.plate(whole, theme.WELL, None, radius=8, opacity=0.55)

    def _about(self, who: Entity) -> Card:
        world = self.world
        title = f"{name_of(world, who)}, school of {name_of(world, school_of(world, who))}"
        return labels.type_card(world.rules, type_of(world, who), scores_of(world, who), title)
