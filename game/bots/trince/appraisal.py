"""What an item, a spell or an effect is worth: its steps are followed, and the result is priced."""

from functools import partial
from typing import NamedTuple

from game.board.physics import solve
from game.bots.trince.estimates import BUDGET, TURN_MOMENTS, mean_damage, profile_now, reach_of
from game.bots.trince.situation import FIGHT_LENGTH, Situation
from game.engine.dice import Rng
from game.engine.numbers import total
from game.engine.odds import Exchange, TooManyOutcomes
from game.engine.questions import Option, Rule
from game.engine.world import Entity
from game.modes.common.steps import effects
from game.modes.common.steps.components import ActiveEffect, Effects
from game.modes.common.steps.general import steps_within
from game.modes.common.steps.vocabulary import Context
from game.modes.trince import forecast
from game.modes.trince.arena import (
    alive,
    arena_of,
    everyone,
    foes,
    gap,
    loose_items,
    monsters,
    run_of,
    score_of,
)
from game.modes.trince.components import Profile, Wounds
from game.modes.trince.rows import Action
from game.modes.trince.rules.effects import allowance, rating
from game.modes.trince.rules.gear import items
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.steps.terms import MOMENTS_ALONE, Moment
from game.modes.trince.steps.verbs import HurtStep

# The bot's own weights, not rules. The first four are in the warrior's wounds.
_DEATH = 100.0
_GIFT = 1.0
_CROWD_POINT = 0.2
_MOOD = 0.05  # an effect that changes no blow is priced by its `mood`
_OUT_OF_REACH = 0.5  # of the threat of a monster that has further to come
_HITS = 0.5  # of attacks
_LONGEST = 5  # turns of an effect that are counted
_DEEPEST = 3  # effects, each started by the one before
_SAMPLES = 8


class _Gained(NamedTuple):
    who: Entity
    effect: str
    turns: int | None  # None is for good


class Appraisal:
    """Gives gains in the warrior's wounds, and losses as less than 0."""

    def __init__(self, now: Situation) -> None:
        self.now = now
        self._effects: dict[tuple[_Gained, tuple[str, ...]], float] = {}

    def of_option(self, option: Option) -> float:
        return self._of_attempt(*forecast.staged(self.now.world, option), within=())

    def _of_attempt(
        self, world: TrinceWorld, attempt: forecast.Attempt, within: tuple[str, ...]
    ) -> float:
        """`within` are the effects whose own steps these are."""

        def play(trial: TrinceWorld) -> Rule[float]:
            yield from forecast.cut_short(attempt(trial))
            return self._change(world, trial, within)

        exchange = Exchange(world, play, solve)
        try:
            return _mean(exchange)
        except TooManyOutcomes:
            rng = Rng.of("appraisal")
            return total([exchange.sample(rng) for _ in range(_SAMPLES)]) / _SAMPLES

    def _change(self, before: TrinceWorld, after: TrinceWorld, within: tuple[str, ...]) -> float:
        now, me = self.now, self.now.me
        if not alive(after, me):
            return -_DEATH
        gain: float = after[Wounds][me].left - before[Wounds][me].left
        gain += _GIFT * (len(loose_items(after)) - len(loose_items(before)))
        gain += _CROWD_POINT * (score_of(after).net - score_of(before).net)
        gain += self._new_effects(before, after, me, within)
        for monster, threat in now.threats.items():
            left = before[Wounds][monster].left
            worth = self._harm(monster, left - after[Wounds][monster].left)
            if alive(after, monster):
                worth += self._new_effects(before, after, monster, within)
                worth += threat * (
                    _share_of_threat(before, monster, me) - _share_of_threat(after, monster, me)
                )
            gain += min(worth, self._harm(monster, left))
        for newcomer in [who for who in everyone(after) if who not in before[Profile]]:
            if newcomer in monsters(after):
                gain -= FIGHT_LENGTH * now.threat(newcomer, after)
            else:
                gain += now.danger  # a spectator draws a turn's attacks
        return gain

    def _harm(self, monster: Entity, wounds: float) -> float:
        return FIGHT_LENGTH * self.now.harm(monster, wounds)

    def _new_effects(
        self, before: TrinceWorld, after: TrinceWorld, who: Entity, within: tuple[str, ...]
    ) -> float:
        """Those gained, less those lost. The weather counts as the warrior's."""

        def active(world: TrinceWorld) -> dict[str, ActiveEffect]:
            bearers = (who, arena_of(world)) if who == self.now.me else (who,)
            return {one.effect: one for bearer in bearers for one in world[Effects][bearer].active}

        had, has, turn, gain = active(before), active(after), run_of(before).turn, 0.0
        for effect, (_, until, _) in (had | has).items():
            sign = (effect in has) - (effect in had)
            if sign and effect not in within and len(within) < _DEEPEST:
                turns = None if until is None else max(1, until - turn + 1)
                key = _Gained(who, effect, turns), within
                if key not in self._effects:
                    self._effects[key] = self._of_effect(*key)
                gain += sign * self._effects[key]
        return gain

    def _of_effect(self, gained: _Gained, within: tuple[str, ...]) -> float:
        who, effect_id, turns = gained
        without, under = self.now.world.copy(), self.now.world.copy()
        effect, counted = under.rules.effects[effect_id], min(turns or _LONGEST, _LONGEST)
        effects.end(without, who, effect_id)
        effects.start(under, who, effect_id)
        worth = min(counted, FIGHT_LENGTH) * (self._gain_a_turn(under) - self._gain_a_turn(without))
        if not (worth or effect.when):
            return _MOOD if (effect.mood == "good") == (who == self.now.me) else -_MOOD
        for moment, steps in effect.when.items():
            if times := self._times(gained, moment, counted):
                foe = min(foes(under, who), key=lambda foe: gap(under, who, foe), default=None)
                context = Context(who, foe if moment not in MOMENTS_ALONE else None)
                once = self._of_attempt(
                    under, forecast.following(steps, context), (*within, effect_id)
                )
                worth += min(times, effect.charges or times) * once
        return worth

    def _gain_a_turn(self, world: TrinceWorld) -> float:
        """What the warrior gains by a turn of blows each way."""
        now, me = self.now, profile_now(world, self.now.me)
        attacks, damage = (
            allowance(world, now.me, "attacks"),
            partial(mean_damage, now.tables),
        )
        if not now.threats:  # with no monster, a copy of the warrior stands in for one
            double = world[Profile][now.me]
            return attacks * damage(me, double) - double.attacks * damage(double, me)
        dealt, taken = [], []
        for monster in now.threats:
            it = profile_now(world, monster)
            dealt.append(self._harm(monster, attacks * damage(me, it)))
            blows = allowance(world, monster, "attacks") * _share_of_threat(world, monster, now.me)
            taken.append(blows * damage(it, me))
        return total(dealt) / len(dealt) - total(taken)

    def _times(self, gained: _Gained, moment: Moment, turns: int) -> float:
        """How often the moment should come in so many turns."""
        attacks = turns * rating(self.now.world, gained.who, "attacks")
        if moment in TURN_MOMENTS or moment == "attacked":
            return turns
        if moment == "burnt":
            return 1 if _has_fire(self.now.world, self.now.me) else 0
        times: dict[Moment, float] = {
            "after_attack": attacks,
            "hits": _HITS * attacks,
            "wounds": _HITS * attacks,
            "runs_out": 0 if gained.turns is None else 1,
            "wave_cleared": 1 if gained.who == self.now.me else 0,
        }
        return times.get(moment, 0)


def _mean(exchange: Exchange[float]) -> float:
    shares = exchange.exactly(BUDGET).shares
    return total([worth * float(share) for worth, share in shares.items()])


def _share_of_threat(world: TrinceWorld, monster: Entity, warrior: Entity) -> float:
    """All of it within reach of the warrior, and less from further off."""
    if gap(world, monster, warrior) <= reach_of(world, monster):
        return 1
    return _OUT_OF_REACH if allowance(world, monster, "move") else 0


def _has_fire(world: TrinceWorld, warrior: Entity) -> bool:
    rules = world.rules
    actions: list[Action] = [rules.items[item] for item in items.inventory(world)]
    actions += [rules.spells[spell] for spell in world[Profile][warrior].spells]
    return any(
        isinstance(step, HurtStep) and step.fire
        for action in actions
        for _, step in steps_within(action.steps, ())
    )
