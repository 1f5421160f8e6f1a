"""Judges a draft by the wins that its card promises, once every rival has answered."""

from game.bots.common.judge import Judge
from game.bots.schools.veteran import kit_of
from game.bots.warhammer.worth import bout_win_chance
from game.careers.schools.components import Agenda, Gladiator, Pairing, School, school_of
from game.careers.schools.rules.draft import CHALLENGE, PUT_FORWARD
from game.careers.schools.ruleset import Ruleset, SchoolsWorld
from game.engine.match import View
from game.engine.numbers import total
from game.engine.questions import Pick
from game.engine.rules import Result, Round
from game.engine.world import FIGHT, Entity

_DRAFTING = (PUT_FORWARD, CHALLENGE)
_PER_REST = 0.1  # Prestige


class SchoolsJudge(Judge):
    measure = "Prestige to expect from this Games"
    margin = 0.02
    spread = 0.3
    effort = 4_000
    sees_midway = True

    def show(self, worth: float) -> str:
        return f"{worth:.2f}"

    def candidates(self, view: View[Ruleset], usual: Pick) -> list[Pick]:
        """Recruits and training tell over more Games than any search could see."""
        return super().candidates(view, usual) if view.choice.kind in _DRAFTING else []

    def stops(self, view: View[Ruleset], world: SchoolsWorld, likelihood: float) -> bool:
        return world.fact(Agenda).tasks[0].job not in _DRAFTING

    def worth(self, world: SchoolsWorld, seat: int) -> float:
        pairs = [(e.posted, e.challenger) for e in world[Pairing].values() if e.challenger]
        return total(
            _expected_prestige(world, mine, theirs)
            for pair in pairs
            for mine, theirs in (pair, pair[::-1])
            if world[School][school_of(world, mine)].seat == seat
        )

    def chance(self, world: SchoolsWorld, seat: int) -> float:
        if FIGHT in world[Result]:
            return super().chance(world, seat)
        shares = {school.seat: school.prestige + 1 for school in world[School].values()}
        return shares[seat] / total(shares.values())


def _expected_prestige(world: SchoolsWorld, mine: Entity, theirs: Entity) -> float:
    """A bout is also a step toward the rudis, and the later steps are the surer to count."""
    campaign = world.rules.campaign
    wins = bout_win_chance(world.rules.warhammer, kit_of(world, mine), kit_of(world, theirs))
    nearness = (world[Gladiator][mine].survived + 1) / campaign.rudis_after
    toward_rudis = nearness * campaign.prestige.rudis / campaign.rudis_after
    return wins * campaign.prestige.win + toward_rudis - _rest_forgone(world, mine)


def _rest_forgone(world: SchoolsWorld, gladiator: Entity) -> float:
    """A wound that is not healed now is carried into a later bout, if there is to be one."""
    is_last = world.fact(Round).number == world.rules.dials["games"]
    return _PER_REST if world[Gladiator][gladiator].wounds and not is_last else 0
