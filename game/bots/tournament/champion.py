"""The champion between bouts. It weighs each pick by its modifier against those still to be met."""

from math import sqrt

from game.careers.tournament.components import Camped, Entrant
from game.careers.tournament.rules import camp
from game.careers.tournament.rules.bracket import Bracket
from game.careers.tournament.rules.form import REST, SCOUT, lead_over
from game.careers.tournament.ruleset import Ruleset, TournamentWorld
from game.engine.dice import Rng
from game.engine.match import View
from game.engine.numbers import total
from game.engine.questions import Pick
from game.engine.world import Entity

_READING = 0.5  # what knowing a habit is worth, as a lead in the modifier
_BREATH = 0.5  # and starting with all one's breath
_DECIDED = 5  # a lead at which one more hardly matters


def plan(view: View[Ruleset], rng: Rng) -> Pick | None:
    """None leaves the Choice to the veteran."""
    world, choice, me = view.world, view.choice, view.choice.who
    if choice.kind != camp.CAMP or not (foe := choice.against):
        return None
    bracket, field = world.fact(Bracket), _still_in(world, me)
    bouts_to_come = (len(field) - 1).bit_length() + bracket.losses(me) * (len(field) > 2)
    extras = {SCOUT: _READING, REST: _BREATH} if world.rules.with_breath else {}

    def worth(picked: str) -> float:
        after = camp.after(world, me, foe, picked)
        now = _chance(lead_over(after, me, foe) + extras.get(picked, 0))
        after.strip_all(Camped)
        later = [_chance(lead_over(after, me, other)) for other in field]
        return now + bouts_to_come * total(later) / len(later)

    return Pick(max((option.id for option in choice.options), key=worth))


def _still_in(world: TournamentWorld, me: Entity) -> list[Entity]:
    bracket = world.fact(Bracket)
    others = [fighter for fighter in bracket.seeds if fighter != me]
    return [other for other in others if world[Entrant][other].alive and bracket.losses(other) < 2]


def _chance(lead: float) -> float:
    """Of winning a bout, from -1 to 1."""
    return lead / sqrt(lead * lead + _DECIDED * _DECIDED / 2)
