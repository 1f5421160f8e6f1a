"""A series between fights: the arena to come, the contenders, and the rack."""

from pygame import FRect

from game.careers.series.components import Contender, Draft
from game.careers.series.rules.bouts import arena_of
from game.careers.series.rules.ending import entrants, in_the_lead
from game.careers.series.ruleset import SeriesWorld
from game.engine.questions import Choice, Option
from game.engine.rules import Result, Round
from game.ui import theme
from game.ui.careers.screen import CareerScreen
from game.ui.careers.series.rack import draw_rack
from game.ui.careers.series.standings import draw_contenders
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_bottom, take_left, take_top


class SeriesScreen(CareerScreen):
    def draws_itself(self, choice: Choice, option: Option) -> bool:
        return True

    def draw_main(self, gui: Gui, area: FRect) -> str | None:
        world: SeriesWorld = self.news.world
        draft = world.fact(Draft)
        if world[Result] or draft.fight < world.fact(Round).number or not self._is_due(world):
            everyone, leading = list(world[Contender]), in_the_lead(world)
            draw_contenders(gui, area, world, self.fighters, everyone, leading, None)
            return None
        _draw_arena(gui, take_top(area, 40, 8), world)
        rack = take_bottom(area, 340, 8) if draft.turns else None
        is_wanted = not (rack or self.run.settling)
        estimate = self.matchups.estimate(entrants(world), looked_at=True) if is_wanted else None
        draw_contenders(gui, area, world, self.fighters, draft.order, draft.turns[:1], estimate)
        return draw_rack(gui, rack, world, self.choice) if rack else None

    def _is_due(self, world: SeriesWorld) -> bool:
        """Whether the fight that this world was drafting for is still to be fought."""
        latest = self.run.match.world
        return world.fact(Round) == latest.fact(Round) and not latest[Result]


def _draw_arena(gui: Gui, area: FRect, world: SeriesWorld) -> None:
    arena = arena_of(world)
    name = take_left(area, min(500, gui.width_of(arena.name, theme.HEADING) + 2), 24)
    gui.text(arena.name, name, theme.HEADING)
    gui.text(arena.about or "", area, theme.NOTE)
