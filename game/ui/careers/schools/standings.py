"""The standings, beside a chart of each school's Prestige from Games to Games."""

from itertools import pairwise

import pygame
from pygame import FRect

from game.careers.schools.components import School
from game.careers.schools.rules.ending import standings
from game.careers.schools.ruleset import SchoolsWorld
from game.engine.body import name_of
from game.engine.world import Entity
from game.ui import theme
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, take_bottom, take_left, take_right, take_top

_MOST_LABELS = 8  # along either axis
_SHORTEST = 4  # Games, and Prestige, that the chart has room for from the start


def draw_standings(gui: Gui, area: FRect, world: SchoolsWorld, shown: Entity) -> Entity | None:
    """Gives the school that is pressed."""
    pressed, height = None, min(58, area.height / len(world[School]))
    for school in standings(world):
        about, row = world[School][school], take_top(area, height - 4, 4)
        words = f"{about.prestige} Prestige, {about.wins} won, {about.rudes} freed."
        card = Card(name_of(world, school), (words, "Press to see this school’s stable."))
        if gui.tile(("school", school), row, chosen=school == shown, card=card):
            pressed = school
        row.inflate_ip(-14, 0)
        badge = centred((38, 28), take_left(row, 38, 8).center)
        gui.plate(badge, theme.seat_colour(about.seat), None, radius=7)
        gui.text(theme.numeral(about.seat), badge, theme.STRONG.sized(16), "centre", outline=1)
        style = theme.STRONG.sized(26).tinted(theme.GOLD)
        gui.text(str(about.prestige), take_right(row, 36, 4), style, "right")
        gui.text(name_of(world, school), row, theme.STRONG.sized(20))
    return pressed


def draw_chart(gui: Gui, area: FRect, world: SchoolsWorld) -> None:
    """The last stretch of a line is the Games that is under way."""
    schools = [world[School][school] for school in reversed(standings(world))]
    under_way = any(school.prestige != school.history[-1] for school in schools)
    lines = [
        (*school.history, school.prestige) if under_way else school.history for school in schools
    ]
    across = max(world.rules.dials["games"] or _SHORTEST, *(len(line) - 1 for line in lines))
    top = max(_SHORTEST, world.rules.dials["prestige"], *map(max, lines))
    gui.plate(area, theme.WELL, None, radius=8)
    area = area.inflate(-24, -20).move(-2, 6)
    left, foot = take_left(area, 24, 8), take_bottom(area, 22, 6)

    def spot(games: float, prestige: float) -> tuple[float, float]:
        return area.x + area.width * games / across, area.bottom - area.height * prestige / top

    for prestige in range(0, top + 1, -(-top // _MOST_LABELS)):
        y = spot(0, prestige)[1]
        gui.fill(FRect(area.x, y, area.width, 1), theme.RAISED)
        gui.text(str(prestige), centred((24, 20), (left.centerx, y)), theme.SMALL, "right")
    step = -(-across // _MOST_LABELS)
    for games in range(step, across + 1, step):
        label = centred((30, 20), (spot(games, 0)[0], foot.centery))
        gui.text(str(games), label, theme.SMALL, "centre")
    for place, (school, line) in enumerate(zip(schools, lines, strict=True)):
        # Each is lifted a little, so that schools which are level do not hide one another.
        lift, colour = 2.0 * (place - len(schools) / 2), theme.seat_colour(school.seat)
        spots = [(x, y - lift) for x, y in map(spot, range(len(line)), line)]
        pixels = [(x * gui.unit, y * gui.unit) for x, y in spots]
        for start, end in pairwise(pixels):
            pygame.draw.aaline(gui.surface, colour, start, end, gui.px(4))
        gui.plate(centred((14, 14), spots[-1]), colour, theme.PARCHMENT, radius=7)
