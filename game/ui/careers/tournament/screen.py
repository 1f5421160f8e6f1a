"""The tournament between bouts: the bracket, who fights next, and what two players agree."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.careers.tournament import words
from game.careers.tournament.career import standing
from game.careers.tournament.components import Entrant
from game.careers.tournament.rules import camp, entry, growth
from game.careers.tournament.rules.agreements import TERMS, pick_of
from game.careers.tournament.rules.bouts import next_fighters
from game.careers.tournament.rules.bracket import Bracket
from game.careers.tournament.ruleset import TournamentWorld
from game.engine.body import name_of
from game.engine.questions import END, Bout, Choice, Option, Pick
from game.engine.setup import Setup
from game.engine.world import Entity
from game.modes.almurzani.scene import AlmurzaniScene
from game.ui import theme
from game.ui.app import App
from game.ui.careers.run import Run, has_a_person
from game.ui.careers.screen import CareerScreen
from game.ui.careers.tournament.growing import draw_growth
from game.ui.careers.tournament.next_bout import draw_next_bout
from game.ui.careers.tournament.preparing import draw_camp
from game.ui.careers.tournament.standings import Layout, draw_bracket, draw_champion
from game.ui.fight.controls import bar
from game.ui.modes.almurzani import panels
from game.ui.modes.almurzani.agreements import AgreementField
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import columns, take_bottom, take_top

_PREVIEW = 1.5  # seconds for which a bout between bots is shown, and can be watched instead
_HELP = {
    entry.ENTER: "Minor and major wounds heal. Permanent ones stay, and so does the story.",
    entry.SUCCESSOR: "A new fighter with the same ratings and traits, and no wounds.",
    entry.RETIRE: "The career ends when no player enters another tournament.",
}


class TournamentScreen(CareerScreen):
    skips_bots_at_first = True

    def __init__(self, app: App, run: Run) -> None:
        super().__init__(app, run)
        self._previewed: tuple[Bout | None, float] = None, 0.0
        self._last_scene: tuple[Setup, AlmurzaniScene] | None = None
        self._field, self._side = AgreementField(), 0
        self._agreeing: list[Entity] = []  # the two whose terms are being typed
        self._peeking: Choice | None = None  # that is put aside, for a look at the bracket

    @property
    def world(self) -> TournamentWorld:
        return self.news.world

    def follows(self, bout: Bout) -> bool:
        return self._previewed[0] is not bout or self._previewed[1] < _PREVIEW

    def coming(self) -> Iterable[Setup]:
        """A person's bout as it stands, and as each choice in camp would leave it."""
        run, world, choice = self.run, self.run.match.world, self.run.match.choice
        if not (choice and choice.kind == camp.CAMP and choice.seat in run.humans):
            return super().coming() if world.rules.with_breath else []
        assert choice.against
        picks = [camp.after(world, choice.who, choice.against, pick.id) for pick in choice.options]
        return [run.rules.setup_between(after, next_fighters(world)) for after in (world, *picks)]

    def draws_itself(self, choice: Choice, option: Option) -> bool:
        return choice.kind in (camp.CAMP, growth.GROW) and option.id != END

    def way_back(self) -> Callable[[], None] | None:
        return (
            self._toggle_peek
            if self.choice and self._peeking is self.choice
            else super().way_back()
        )

    def _toggle_peek(self) -> None:
        self._peeking = None if self._peeking is self.choice else self.choice

    def help_for(self, choice: Choice, option: Option) -> str:
        if option.id == entry.ENTER and (rule := self.world.rules.growth):
            return f"{_HELP[option.id]} You have {rule.points} points to spend, and more for wins."
        return _HELP.get(option.id, "")

    def warning(self, choice: Choice, option: Option) -> str:
        if choice.kind != entry.NEXT:
            return ""
        if option.id == entry.RETIRE:
            return f"You enter no more tournaments. {_HELP[entry.RETIRE]}"
        if option.id == entry.SUCCESSOR and self.world[Entrant][choice.who].alive:
            return f"{name_of(self.world, choice.who)} never fights again."
        return ""

    def more_actions(self, choice: Choice) -> list[bar.Action]:
        """The dead have the first button too, so that each digit keeps its meaning."""
        if choice.kind in (camp.CAMP, growth.GROW):
            label = "Back to the choice" if self._peeking is choice else "See the bracket"
            return [bar.Action("peek", label, self._toggle_peek, digit=0)]
        if choice.kind != entry.NEXT or choice.option(Pick(entry.ENTER)):
            return []
        enter = partial(self.answer, entry.ENTER)
        return [bar.Action(entry.ENTER, words.ENTER, enter, refusal="They are dead.")]

    def draw_main(self, gui: Gui, area: FRect) -> str | None:
        self._time_preview(gui)
        bracket = self.world.fact(Bracket)
        pair = next_fighters(self.world)
        if self.choice and self.choice.kind == TERMS:
            return self._draw_terms(gui, area, pair)
        if (choice := self.choice) and choice is not self._peeking:
            world = self.run.match.world
            if choice.kind == camp.CAMP:
                return draw_camp(gui, area, world, choice, self._scene(pair), self.matchups)
            if choice.kind == growth.GROW:
                return draw_growth(gui, area, world, choice, self.fighters)
        layout = Layout(area, bracket.pairings)
        with gui.usual_text():
            pressed = draw_bracket(gui, layout, self.world, self.fighters.figure)
        if bracket.due is None:
            champion = self.fighters.figure(bracket.champion) if bracket.champion else None
            draw_champion(gui, layout.stage, champion, self.fighters.gore)
        else:
            self.offer_to_skip_bots(gui, take_top(layout.stage, 32, 4))
            if len(pair) == 2:
                draw_next_bout(
                    gui,
                    layout.stage,
                    self.world,
                    self.fighters,
                    self.matchups,
                    self._scene(pair),
                    pair,
                )
        if pressed:
            self.fighters.open_page(pressed)
        return None

    def _time_preview(self, gui: Gui) -> None:
        bout, (shown, seconds) = self.run.match.bout, self._previewed
        if not self.skips_bots or bout is None or has_a_person(bout):
            self._previewed = None, 0.0
            return
        seconds = seconds + gui.elapsed * self.app.settings.speed if shown is bout else 0.0
        self._previewed, self.moving = (bout, seconds), True

    def _scene(self, pair: list[Entity]) -> AlmurzaniScene:
        rules = self.run.rules
        setup = rules.setup_between(self.world, pair)
        if self._last_scene is None or self._last_scene[0] != setup:
            scene = rules.mode.preview(rules.tables, setup)
            assert isinstance(scene, AlmurzaniScene)
            figures = (
                replace(figure, seat=self.world[Entrant][fighter].seat)
                for figure, fighter in zip(scene.figures, pair, strict=True)
            )
            self._last_scene = setup, replace(scene, figures=tuple(figures))
        return self._last_scene[1]

    def _draw_terms(self, gui: Gui, area: FRect, pair: list[Entity]) -> str | None:
        if pair != self._agreeing:
            self._agreeing, self._field, self._side = pair, AgreementField(), 0
        scene = self._scene(pair)
        names = {side: f"For {figure.name}" for side, figure in enumerate(scene.figures)}
        self._side = gui.segments("whose", take_top(area, 46, 10), names, self._side)
        agreed = self._field.draw(gui, take_top(area, 46, 20))
        panels.draw_boards(gui, area, scene)
        middle = area.inflate(-2 * panels.WIDTH - 48, 0)
        seats = [figure.seat for figure in scene.figures]
        panels.draw_odds(gui, take_bottom(middle, panels.ODDS_HEIGHT, 16), scene.chances, seats)
        for fighter, cell in zip(pair, columns(middle, 2, 16), strict=True):
            cell.height = min(cell.height, 500)
            gui.text(standing(self.world, fighter), take_bottom(cell, 34, 6), theme.BODY, "centre")
            self.fighters.draw_model(gui, fighter, cell)
        return pick_of(self._side, agreed).id if agreed else None
