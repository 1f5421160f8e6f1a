"""The ladder between fights: the standings, and under them whatever a player is being asked."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect

from game.careers.ladder.components import Agenda, Player
from game.careers.ladder.rules import betting, characters, shop
from game.careers.ladder.ruleset import LadderWorld
from game.engine.questions import END, Choice, Option, Pick
from game.engine.setup import Setup
from game.ui.app import App
from game.ui.careers.ladder.next_bout import draw_characters, draw_stake
from game.ui.careers.ladder.recruiting import NewLife, draw_builds
from game.ui.careers.ladder.shop import draw_shop
from game.ui.careers.ladder.standings import draw_standings
from game.ui.careers.run import Run
from game.ui.careers.screen import CareerScreen
from game.ui.fight.controls import bar
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_top


class LadderScreen(CareerScreen):
    def __init__(self, app: App, run: Run) -> None:
        super().__init__(app, run)
        self._stakes: dict[int, int] = {}  # by seat
        self._new_life = NewLife()

    @property
    def world(self) -> LadderWorld:
        return self.run.match.world

    def draws_itself(self, choice: Choice, option: Option) -> bool:
        return choice.kind != shop.MAKE_ROOM and option.id != END

    def more_actions(self, choice: Choice) -> list[bar.Action]:
        if not isinstance(choice, characters.Reviving):
            return []
        name = " ".join(self._new_life.name(choice).split()) or choice.heir
        pick = Pick(characters.REPLACE) if name == choice.heir else characters.replacement(name)
        refusal = "" if name == choice.heir else choice.why_not_called(name)
        label, answer = f"Replace with {name}", partial(self.answer, pick.id)
        replace = bar.Action(characters.REPLACE, label, answer, refusal=refusal)
        return [self.action_for(choice, choice.options[0]), replace]

    def way_back(self) -> Callable[[], None] | None:
        if self.choice and self.choice.kind == shop.MAKE_ROOM:
            return partial(self.answer, END)
        return super().way_back()

    def coming(self) -> Iterable[Setup]:
        """The fight as it stands, once only the last shopper could still change it."""
        world, tasks = self.world, self.world.fact(Agenda).tasks
        if self.run.match.result or sum(task != "bet" for task, _ in tasks) > 1:
            return []
        runners = [player.character for player in world[Player].values()]
        return [self.run.rules.setup_between(world, runners)]

    def draw_main(self, gui: Gui, area: FRect) -> str | None:
        choice, result = self.choice, self.run.match.result
        lit_seats = result.winners if result else [choice.seat] if choice else []
        draw_standings(gui, area, self.world, self.fighters, lit_seats)
        take_top(area, 4)
        if choice and choice.kind == shop.SHOP:
            return draw_shop(gui, area, self.world, choice, self.fighters, self.finder)
        if choice and choice.kind == betting.STAKE:
            return draw_stake(
                gui, area, self.world, self.fighters, self.matchups, choice, self._stakes
            )
        if choice and choice.kind == characters.BUILD:
            return draw_builds(gui, area, self.world, choice)
        if isinstance(choice, characters.Reviving):
            self._new_life.draw(gui, area, self.world, choice, self.fighters)
            return None
        backing = choice if choice and choice.kind == betting.BACK else None
        return draw_characters(gui, area, self.world, self.fighters, self.matchups, backing, result)
