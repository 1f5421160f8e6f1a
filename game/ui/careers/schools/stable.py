"""One gladiator of a school's stable: type, attributes, and the way to the rudis."""

from pygame import FRect

from game.careers.schools.components import Gladiator, type_of
from game.careers.schools.rules.profiles import (
    base_scores,
    fatigued_attribute,
    scores_of,
    trained_scores,
)
from game.careers.schools.ruleset import SchoolsWorld
from game.engine.body import name_of
from game.engine.world import Entity
from game.ui import theme
from game.ui.careers.fighters import Fighters
from game.ui.careers.schools import labels
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_bottom, take_left, take_top


def draw_gladiator(
    gui: Gui, area: FRect, world: SchoolsWorld, fighters: Fighters, who: Entity, cheers: bool
) -> None:
    kind, survived = type_of(world, who), world[Gladiator][who].survived
    gui.text(kind.trick, take_bottom(area, 26, 2), theme.SMALL.tinted(theme.PARCHMENT))
    alcove = take_left(area, area.width * 0.48, 10)
    fighters.draw_model(gui, who, alcove, "cheer" if cheers else None)
    gui.text(name_of(world, who), take_top(area, 34), theme.STRONG.sized(25))
    labels.draw_kind(gui, take_top(area, 24, 10), kind)
    scores = scores_of(world, who), base_scores(kind), trained_scores(world, who)
    labels.draw_scores(gui, area, *scores)
    take_top(area, 10)
    rudis_after = world.rules.campaign.rudis_after
    gui.text(f"Survived {survived} of {rudis_after}", take_top(area, 24), theme.SMALL)
    gui.bar(take_top(area, 14, 8), survived / rudis_after, theme.GOLD)
    if weary := fatigued_attribute(world, who):
        style = theme.SMALL.tinted(theme.BAD)
        gui.text(f"Fatigue lowers {weary.capitalize()}", take_top(area, 24), style)
