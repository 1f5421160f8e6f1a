"""Between tournaments under Growth: a survivor, and all that their points could buy."""

from pygame import FRect

from game.careers.tournament.rules.growth import lessons_of
from game.careers.tournament.ruleset import TournamentWorld
from game.engine.events import counted
from game.engine.questions import Choice
from game.ui import theme
from game.ui.careers.fighters import Fighters
from game.ui.careers.matchups import build_of
from game.ui.fight.figures.sheet import draw_profile
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_bottom, take_grid, take_left, take_right, take_top
from game.ui.widgets.paging import paged

_ACROSS, _ROWS = 3, 6


def draw_growth(
    gui: Gui, area: FRect, world: TournamentWorld, choice: Choice, fighters: Fighters
) -> str | None:
    """Gives what is bought."""
    side, figure, picked = take_left(area, 380, 28), fighters.figure(choice.who), None
    gui.text(figure.name, take_top(side, 46, 6), theme.NAME, "centre")
    gui.paragraph(build_of(figure), take_bottom(side, 150, 10), theme.NOTE, "centre")
    draw_profile(gui, figure.profile, take_bottom(side, 62, 12))
    fighters.draw_model(gui, choice.who, side)
    gui.rubric("For life", area)
    lessons = lessons_of(world, choice.who)
    refusals = {option.id: option.refusal for option in choice.barred}
    shown = paged(gui, "lessons", area, list(lessons), _ACROSS * _ROWS)
    cells = take_grid(area, len(shown), _ACROSS, area.height / _ROWS - 8, 8)
    for key, cell in zip(shown, cells, strict=True):
        lesson, refusal = lessons[key], refusals.get(key, "")
        if gui.tile(key, cell, refusal=refusal):
            picked = key
        cell.inflate_ip(-24, -16)
        with gui.usual_text():
            head, cost = take_top(cell, 30, 2), counted(lesson.cost, "point")
            gui.text(
                cost,
                take_right(head, 68, 4),
                theme.SMALL.tinted(theme.BAD if refusal else theme.GOLD),
                "right",
            )
            gui.text(
                lesson.label, head, theme.STRONG.tinted(theme.FAINT if refusal else theme.PARCHMENT)
            )
            gui.paragraph(lesson.help, cell, theme.SMALL.sized(16))
    return picked
