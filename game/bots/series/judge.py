"""Judges a series by the chance of winning the fight that is being drafted for."""

from game.bots.common.judge import Judge
from game.bots.series.strength import strength
from game.careers.series.components import Contender, Draft
from game.careers.series.rules.bouts import spec_of
from game.careers.series.ruleset import Ruleset, SeriesWorld
from game.engine.match import View
from game.engine.numbers import total


class SeriesJudge(Judge):
    measure = "chance of winning the next fight"
    margin = 0.001
    spread = 0.05
    sees_midway = True

    def stops(self, view: View[Ruleset], world: SeriesWorld, likelihood: float) -> bool:
        return not world.fact(Draft).turns

    def chance(self, world: SeriesWorld, seat: int) -> float:
        armoury = world.rules.armoury
        strengths = {
            world[Contender][contender].seat: strength(armoury, spec_of(world, contender))
            for contender in world.fact(Draft).order
        }
        return strengths.get(seat, 0) / total(strengths.values())
