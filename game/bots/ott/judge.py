"""Judges an OTT fight by how likely each fighter is to outlast the others."""

from game.bots.common.free_for_all import share_of, side_of
from game.bots.common.judge import Judge
from game.bots.common.spectacle.favour import favoured
from game.bots.common.stalling import hangs_back
from game.bots.ott import footwork
from game.bots.ott.outlasting import Form, form_of, outlasts, rearmed, reprieves_of, strength
from game.bots.ott.worth import burden
from game.engine.body import Base, Fighter, enemies, people, place
from game.engine.gear import Item, on_the_sand
from game.engine.match import View
from game.engine.numbers import total
from game.engine.questions import Pick
from game.engine.rules import Result, Round
from game.engine.world import FIGHT, Entity
from game.modes.common.beasts.state import Wild, beast_row, beasts
from game.modes.common.contact import foes
from game.modes.common.steps.components import Effects
from game.modes.ott.components import Turn
from game.modes.ott.exchanges import running
from game.modes.ott.fighters import is_weapon, kit_of, weapons_in, weapons_of
from game.modes.ott.odds import duel_rules
from game.modes.ott.rules.attack import Declaration
from game.modes.ott.rules.gear import must_give_up, why_not_take
from game.modes.ott.rules.movement import move_of
from game.modes.ott.rules.throwing import throwable
from game.modes.ott.ruleset import OttWorld, Ruleset

_LIKELY = 0.3  # a line this likely is followed on through the other fighters' turns
_WORTH_SETTLING = 0.02  # and one this likely, until a loose weapon has been taken up
_MOST_ROUNDS = 3
_GETS_THERE_FIRST = 0.85  # to a weapon on the sand, for the nearer of two
_PER_WOUND = 0.6  # the strength of a beast, where that of the usual fighter is 1
_OF_EACH_VERB = 3
_DEEDS = ("attack", "throw", "fetch", "pull")


def _forms(world: OttWorld, fighter: Entity) -> list[tuple[Form, float]]:
    """What they will next fight with, and how likely that is."""
    reprieves = reprieves_of(world, fighter)
    return [(form._replace(reprieves=reprieves), share) for form, share in _arms(world, fighter)]


def _arms(world: OttWorld, fighter: Entity) -> list[tuple[Form, float]]:
    kit = kit_of(world, fighter)._replace(effects=())
    if weapons_in(world.rules, kit.held) or not kit.arms:
        return [(form_of(world.rules, kit), 1.0)]
    at = place(world, fighter)
    loose = [
        item
        for item in on_the_sand(world)
        if is_weapon(world, item) and not why_not_take(world, fighter, item)
    ]
    if not loose:
        return [(Form(kit, None), 1.0)]
    gap, weapon = min((at.distance(place(world, item)), item) for item in loose)
    form, reach = Form(kit, world[Item][weapon].id), move_of(world, fighter) + 1
    if gap > reach:
        return [(form, reach / gap), (Form(kit, None), 1 - reach / gap)]
    lies = place(world, weapon)
    if foes(world, fighter) or any(
        lies.distance(place(world, enemy)) < gap for enemy in enemies(world, fighter)
    ):
        return [(form, 1.0)]
    return [
        (form_of(world.rules, rearmed(world.rules, form).kit), _GETS_THERE_FIRST),
        (form, 1 - _GETS_THERE_FIRST),
    ]


def _health(world: OttWorld, fighter: Entity) -> float:
    """What their effects and their favour make of their strength: 1 with none."""
    left = 1 - burden(world.rules.tables, running(world, fighter)) if world[Effects] else 1
    return left * favoured(world, fighter)


def _scrambles(world: OttWorld, me: Entity) -> bool:
    """Whether it is still open who gets to a loose weapon, where that is what counts."""
    if foes(world, me) or not any(is_weapon(world, item) for item in on_the_sand(world)):
        return False
    return len(world[Base]) == 2 or not weapons_of(world, me)


class OttJudge(Judge):
    margin = 0.004
    spread = 0.15
    lines = 300
    sees_midway = True

    def candidates(self, view: View[Ruleset], usual: Pick) -> list[Pick]:
        world, choice = view.world, view.choice
        at = place(world, choice.who)
        verbs: dict[str, list[tuple[float, str]]] = {}
        for option in choice.options:
            target = option.target if choice.roaming else None
            gap = at.distance(place(world, target)) if target else 0
            verbs.setdefault(option.verb, []).append((gap, option.id))
        nearest = {
            option_id for among in verbs.values() for _, option_id in sorted(among)[:_OF_EACH_VERB]
        }
        picks = [pick for pick in super().candidates(view, usual) if pick.id in nearest]
        duelling = len(world[Base]) == 2
        if (habit := self.habit(view)) and duelling:
            # Putting a free throw off would look just as good as making it, turn after turn.
            deeds = [pick for pick in picks if pick != habit and pick.id.startswith(_DEEDS)]
            return [habit, *deeds]
        if habit and habit not in picks:
            picks.insert(0, habit)
        lures = duelling and throwable(world, choice.who)
        return picks + (footwork.just_out_of_reach(view) if lures else [])

    def stalls(self, view: View[Ruleset], pick: Pick, usual: Pick) -> bool:
        choice = view.choice
        option = choice.option(pick)
        item = option.target if option and option.verb == "fetch" and choice.roaming else None
        if choice.kind == "swap" or (item and must_give_up(view.world, choice.who, item)):
            return True  # swaps are the veteran's, or it could fetch and decline a thing for ever
        if pick.id == Declaration.PUSH:  # out of one brawl, to wait for the end of the others
            return len(view.world[Base]) > 2
        return hangs_back(view, pick, usual) and pick != self.habit(view)

    def habit(self, view: View[Ruleset]) -> Pick | None:
        return footwork.free_throw(view)

    def stops(self, view: View[Ruleset], world: OttWorld, likelihood: float) -> bool:
        turn, me = world[Turn].get(FIGHT), view.choice.who
        rounds = world.fact(Round).number - view.world.fact(Round).number
        if me not in world[Base] or rounds >= _MOST_ROUNDS:
            return True
        if likelihood >= _WORTH_SETTLING and _scrambles(world, me):
            return False
        if turn and turn.fighter == view.world.fact(Turn).fighter and not rounds:
            return turn.thrown and likelihood < 1 and bool(weapons_of(world, me))
        if likelihood < _LIKELY or not view.choice.roaming:
            return True
        circling = likelihood == 1 and len(world[Base]) == 2 and not foes(world, me)
        return turn is not None and turn.fighter == me and not circling

    def worth(self, world: OttWorld, seat: int) -> float:
        return self.chance(world, seat, aloof=True)

    def chance(self, world: OttWorld, seat: int, aloof: bool = False) -> float:
        if FIGHT in world[Result]:
            return super().chance(world, seat)
        rules = duel_rules(world.rules.tables, frozenset())
        forms = {fighter: _forms(world, fighter) for fighter in people(world)}
        health = {fighter: _health(world, fighter) for fighter in forms}
        ours = [
            fighter for fighter in forms if world[Fighter][fighter].side == side_of(world, seat)
        ]
        if len(forms) == 2 and len(ours) == 1 and not beasts(world):
            mine = forms.pop(ours[0])
            ((foe, theirs),) = forms.items()
            chance = total([p * q * outlasts(rules, a, b) for a, p in mine for b, q in theirs])
            if health[foe] == health[ours[0]]:
                return chance
            won = chance * health[ours[0]]
            return won / (won + (1 - chance) * health[foe])
        strengths = {
            fighter: health[fighter]
            * total([share * strength(rules, form) for form, share in likely])
            for fighter, likely in forms.items()
        }
        for beast in beasts(world):
            wounds = beast_row(world, beast).wounds - world[Wild][beast].wounds_lost
            strengths[beast] = _PER_WOUND * max(1, wounds)
        return share_of(world, seat, strengths, aloof)
