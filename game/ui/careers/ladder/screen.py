"""The ladder between fights: the standings, and under them whatever a player is being asked."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.careers.ladder.components import Player
from game.careers.ladder.rules import betting, characters, shop
from game.careers.ladder.ruleset import LadderWorld
from game.engine.body import name_of
from game.engine.questions import END, Choice, Option, Pick
from game.modes.ott.words import build_help
from game.ui import theme
from game.ui.app import App
from game.ui.careers.drawing import line_up
from game.ui.careers.ladder.shop import draw_shop
from game.ui.careers.ladder.standings import draw_standings
from game.ui.careers.run import Run
from game.ui.careers.screen import CareerScreen
from game.ui.fight.controls import bar
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import centred, columns, take_bottom, take_left, take_top
from game.ui.widgets.paging import paged

_BUILDS_ACROSS = 4
_STAKE_DIVISORS = {"A tenth": 10, "A quarter": 4, "Half": 2, "All of it": 1}


class LadderScreen(CareerScreen):
    def __init__(self, app: App, run: Run) -> None:
        super().__init__(app, run)
        self._stakes: dict[int, int] = {}  # by seat
        self._heirs: dict[tuple[int, str], str] = {}  # as typed, by seat and the name on offer

    @property
    def world(self) -> LadderWorld:
        return self.run.match.world

    def draws_itself(self, choice: Choice, option: Option) -> bool:
        return choice.kind != shop.MAKE_ROOM and option.id != END

    def more_actions(self, choice: Choice) -> list[bar.Action]:
        if not isinstance(choice, characters.Reviving):
            return []
        name = " ".join(self._heir(choice).split()) or choice.heir
        pick = Pick(characters.REPLACE) if name == choice.heir else characters.replacement(name)
        refusal = "" if name == choice.heir else choice.why_not_called(name)
        label, answer = f"Replace with {name}", partial(self.answer, pick.id)
        replace = bar.Action(characters.REPLACE, label, answer, refusal=refusal)
        return [self.action_for(choice, choice.options[0]), replace]

    def way_back(self) -> Callable[[], None] | None:
        if self.choice and self.choice.kind == shop.MAKE_ROOM:
            return partial(self.answer, END)
        return super().way_back()

    def draw_main(self, gui: Gui, area: FRect) -> str | None:
        choice, result = self.choice, self.run.match.result
        lit_seats = result.winners if result else [choice.seat] if choice else []
        draw_standings(gui, area, self.world, self.fighters, lit_seats)
        take_top(area, 4)
        if choice and choice.kind == shop.SHOP:
            return draw_shop(gui, area, self.world, choice, self.fighters, self.finder)
        if choice and choice.kind == betting.STAKE:
            return self._draw_stake(gui, area, choice)
        if choice and choice.kind == characters.BUILD:
            return self._draw_builds(gui, area, choice)
        if isinstance(choice, characters.Reviving):
            self._draw_new_life(gui, area, choice)
            return None
        backing = choice if choice and choice.kind == betting.BACK else None
        return self._draw_characters(gui, area, backing)

    def _heir(self, choice: characters.Reviving) -> str:
        return self._heirs.get((choice.seat, choice.heir), choice.heir)

    def _draw_new_life(self, gui: Gui, area: FRect, choice: characters.Reviving) -> None:
        gui.rubric("A new life", area)
        area = centred((900, min(area.height, 300)), area.center)
        dead = self.world[Player][choice.who].character
        self.fighters.draw_model(gui, dead, take_left(area, area.height * 0.75, 40))
        area = centred((area.width, 200), area.center)
        gui.text("A replacement’s name", take_top(area, 36), theme.STRONG)
        self._heirs[choice.seat, choice.heir] = gui.field(
            "heir", take_top(area, 56, 14), self._heir(choice), characters.LONGEST_NAME
        )
        words = "Brought back or replaced, they start with no Fame. You keep your gold."
        gui.paragraph(words, area, theme.NOTE)

    def _draw_builds(self, gui: Gui, area: FRect, choice: Choice) -> str | None:
        gui.rubric("The build", area)
        area, picked = centred((area.width, min(area.height, 190)), area.center), None
        shown = paged(gui, ("builds", choice.seat), area, choice.options, _BUILDS_ACROSS)
        for option, cell in zip(shown, columns(area, len(shown)), strict=True):
            if gui.tile(option.id, cell):
                picked = option.id
            cell.inflate_ip(-28, -28)
            gui.text(option.label, take_top(cell, 44, 6), theme.STRONG.sized(28), "centre")
            words = build_help(self.world.rules.ott.builds[option.id])
            gui.paragraph(words, cell, theme.NOTE, "centre")
        return picked

    def _draw_characters(self, gui: Gui, area: FRect, backing: Choice | None) -> str | None:
        world, result, picked = self.world, self.run.match.result, None
        title = "Back a champion" if backing else "The winner" if result else "The fighters"
        gui.rubric(title, area)
        bets = {option.target: option.id for option in backing.options} if backing else {}
        shown = [
            player.character
            for player in world[Player].values()
            if not result or player.seat in result.winners
        ]
        for character, cell in zip(shown, line_up(area, len(shown), 270, 420), strict=True):
            if character in bets and gui.tile(bets[character], cell):
                picked = bets[character]
            cell.inflate_ip(-12, -12)
            _draw_name(gui, take_bottom(cell, 50), name_of(world, character))
            self.fighters.draw_model(gui, character, cell, "cheer" if result else None)
        return picked

    def _draw_stake(self, gui: Gui, area: FRect, choice: Choice) -> str | None:
        most = len(choice.options)  # there is one for each stake, from 1 gold up
        gui.rubric("The stake", area)
        area = centred((620, 200), area.center)
        stake = min(self._stakes.get(choice.seat, 1), most)
        stake += gui.stepper("stake", take_top(area, 60, 10), f"{stake} gold")
        cells = columns(take_top(area, 46, 20), len(_STAKE_DIVISORS))
        for cell, (label, divisor) in zip(cells, _STAKE_DIVISORS.items(), strict=True):
            if gui.button(label, cell):
                stake = most // divisor
        stake = self._stakes[choice.seat] = max(1, min(stake, most))
        keyed = gui.input.take(Command.PROCEED)
        placed = gui.button("Place the bet", area, chosen=True, hint="Space", shortcut=keyed)
        return choice.options[stake - 1].id if placed else None


def _draw_name(gui: Gui, area: FRect, name: str) -> None:
    """On two lines, if it is too long for one."""
    with gui.usual_text():
        if gui.width_of(name, theme.STRONG) <= area.width:
            gui.text(name, area, theme.STRONG, "centre")
        else:
            gui.paragraph(name, area, theme.STRONG.sized(18), "centre")
