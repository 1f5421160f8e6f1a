"""The champion's gates and boons. Each is tried, by the real rules, on a wave that is staged."""

from collections.abc import Sequence

from game.bots.trince.spectacle import prices
from game.bots.trince.spectacle.planning import Planner
from game.bots.trince.spectacle.standing import Standing
from game.bots.trince.spectacle.trying import with_dice, with_middling_dice
from game.engine.body import Base
from game.engine.dice import Rng
from game.engine.numbers import total
from game.engine.questions import Rule
from game.engine.values import replace
from game.engine.world import FIGHT, Entity
from game.modes.common.steps import effects
from game.modes.common.steps.general import steps_within
from game.modes.common.steps.interpreter import follow, trigger
from game.modes.common.steps.vocabulary import Context
from game.modes.trince import grid
from game.modes.trince.arena import alive, arena_of, gap, monsters, run_of, warrior_of
from game.modes.trince.components import Profile, Turn, Wounds
from game.modes.trince.rules.between_waves import boons
from game.modes.trince.rules.effects import effects_on
from game.modes.trince.rules.floor import sidesteps
from game.modes.trince.rules.rivals import releases
from game.modes.trince.rules.tells import aiming
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.boons.components import Boons
from game.modes.trince.spectacle.boons.table import AS_EFFECT
from game.modes.trince.spectacle.gates.components import Gate
from game.modes.trince.steps.terms import MOMENTS_ALONE, Moment
from game.modes.trince.steps.union import StartStep

_SCENES = 2
_TURNS = 4.0  # of a wave
# How often each moment comes to the champion in a wave.
_TIMES: dict[Moment, float] = {
    **dict.fromkeys(("turn_start", "event_die", "event_phase_end", "turn_end"), _TURNS),
    "wave_begins": 1,
    "wave_cleared": 1,
    "after_attack": 3.5,
    "hits": 2.5,
    "wounds": 2.3,
    "misses": 1.0,
    "attacked": 0.6,
    "wounded": 0.9,
    "saves": 0.15,
    "kills": 4.0,
    "monster_falls": 4.5,
    "death_blow": 0.5,
    "uses_item": 0.9,
    "casts": 2.3,
    "shows_off": 1.5,
    "shoves": 2.2,
    "slams": 1.7,
    "sidesteps": 2.0,
    "takes_part": 0.7,
    "throws": 0.7,
    "evades": 3.0,
    "turns_blow": 1.0,
}
_BY_CHOICE = "shoves", "slams", "sidesteps", "shows_off", "throws"  # the more, the more they pay
_AFTER_AN_ATTACK = (
    *("after_attack", "hits", "wounds", "misses", "kills", "monster_falls", "death_blow"),
    *("shoves", "slams", "takes_part", "throws"),
)
_OVER_A_BODY = "kills", "monster_falls", "death_blow"
_CLEAVES = 1.2  # more death-blows in a wave
_A_SOURCE = 0.4  # the share of monsters on which one boon keeps its effect

# In wounds, as in `prices`.
_FREE_ATTACK, _FREE_STEP, _A_POWER, _A_SQUARE_SHOVED = 0.6, 0.25, 0.3, 0.2
_MOST_AT_ONCE = 3.0  # or one scene's narrow escape would count as if it came every time
_A_BOON = {"common": 1.0, "rare": 1.5}  # for each wave that is left
_WAVE_SHARE = 0.3  # of their burdens that a wave's monsters come to cost
_CROWDING = 0.12  # more, for each of them
_IN_TIME = 0.85  # of prizes
_RESERVE = 22.0  # wounds and remedies, below which a loss counts for more


def waves_left(world: TrinceWorld) -> int:
    return max(1, len(world.rules.releases) - run_of(world).cleared)


def worth_of_gate(world: TrinceWorld, gate: Gate) -> float:
    """Its prize, less what its wave should cost."""
    me, prize = warrior_of(world), world.rules.prizes.get(gate.prize or "")
    staged = with_middling_dice(
        world, lambda trial: releases.begin_wave(trial, gate.monsters, gate.side, gate.twist)
    )
    if not alive(staged, me):
        return prices.DEATH
    cost = prices.health(prices.vigour(staged)) - Standing(staged).worth
    cost *= _WAVE_SHARE * (1 + _CROWDING * len(gate.monsters))
    cost *= max(1, _RESERVE / max(1, prices.vigour(world) + prices.remedies(world)))
    if not prize or waves_left(world) == 1:
        return -cost
    paid = with_middling_dice(world, lambda trial: follow(trial, prize.steps, Context(me)))
    gain = prices.belongings(paid) - prices.belongings(world)
    gain += prices.vigour(paid) - prices.vigour(world)
    if prize.boon:
        gain += _A_BOON[prize.boon] * (waves_left(world) - 1)
    return _IN_TIME * gain - cost


def worths_of_boons(world: TrinceWorld, offered: Sequence[str], rng: Rng) -> dict[str, float]:
    """What each should gain in a wave, beside the boons that are held."""
    scenes = [_Scene(world, rng) for _ in range(_SCENES)]
    return {boon: total([scene.gain(boon) for scene in scenes]) / _SCENES for boon in offered}


def _held(world: TrinceWorld) -> list[str]:
    return [AS_EFFECT + boon for boon in world[Boons][arena_of(world)].held]


class _Scene:
    """A turn from the middle of a wave that may come: on this floor, with everybody hurt."""

    def __init__(self, world: TrinceWorld, rng: Rng) -> None:
        self._me, self._rng = warrior_of(world), rng
        self._world = with_dice(world, self._stage, rng)
        self._planner = Planner(self._world)
        self._worth = Standing(self._world).worth

    def _stage(self, world: TrinceWorld) -> Rule[None]:
        rng, rules = self._rng, world.rules
        number = run_of(world).released + 1 + rng.below(waves_left(world))
        escorts = rules.gates.escorts[number - 1 : number] if rules.gates else ()
        wave = releases.draw_wave(world, number, escorts[0] if escorts else (), rng.below(1000))
        world.put(FIGHT, Turn("event"))
        yield from releases.begin_wave(world, wave, rng.below(len(grid.GATES)))
        yield from aiming.take_places(world)
        for who in self._me, *monsters(world):
            most = world[Profile][who].wounds
            least = 2 * most // 5
            world.put(who, Wounds(most - rng.below(max(1, most - least))))
        world.put(arena_of(world), replace(world[Boons][arena_of(world)], fired=()))
        world.put(FIGHT, Turn("warrior", event_die=1 + rng.below(6)))

    def gain(self, boon_id: str) -> float:
        if not (monsters(self._world) and alive(self._world, self._me)):
            return 0.0
        blessed, boon = self._world.copy(), self._world.rules.boon_list[boon_id]
        boons.give(blessed, boon_id)
        gain = _WAVE_SHARE * (Standing(blessed).worth - self._worth)
        gain += _TURNS * _A_POWER * boon.power * bool(blessed[Profile][self._me].spells)
        gain += self._times("shoves") * _A_SQUARE_SHOVED * boon.shove
        if boon.cleaves:
            idle = self._after(self._world, "death_blow", None, ())
            gain += _CLEAVES * (_FREE_ATTACK + self._after(self._world, "death_blow") - idle)
        for moment in boon.when:
            # Both have the boon's lasting numbers, or those would count again at every moment.
            without = self._after(blessed, moment, boon.against, _held(self._world))
            once = min(self._after(blessed, moment, boon.against) - without, _MOST_AT_ONCE)
            times = self._times(moment, once) * self._share_under(boon.against)
            gain += once * min(times, {"wave": 1, "turn": _TURNS * 0.7, None: times}[boon.once_a])
        return gain

    def _times(self, moment: Moment, more: float = 0) -> float:
        """`more` is what a new boon adds to each."""
        borne, times = effects_on(self._world, self._me), _TIMES.get(moment, 0)
        if moment in _BY_CHOICE:
            kin = {"shoves", "slams"} if moment in ("shoves", "slams") else {moment}
            rewards = len([effect for effect in borne if not kin.isdisjoint(effect.when)])
            times *= min(2, 1 + 0.25 * rewards + 0.15 * more)
        if moment == "death_blow" and any(effect.cleaves for effect in borne):
            times += _CLEAVES
        return 0 if moment == "casts" and not self._world[Profile][self._me].spells else times

    def _share_under(self, effect_id: str | None) -> float:
        """Of monsters that the boons held should keep under the effect."""
        share = 1.0
        for effect in effects_on(self._world, self._me):
            steps = [step for all in effect.when.values() for _, step in steps_within(all, ())]
            if any(isinstance(step, StartStep) and step.effect == effect_id for step in steps):
                share *= 1 - _A_SOURCE
        return 1 - share if effect_id else 1

    def _after(
        self,
        world: TrinceWorld,
        moment: Moment,
        under: str | None = None,
        effect_ids: Sequence[str] | None = None,
    ) -> float:
        """What the turn is worth once the moment has come, with the nearest monster as `other`."""
        other: Entity = min(monsters(world), key=lambda who: gap(world, self._me, who))
        if effect_ids is None:
            effect_ids = _held(world)

        def rule(trial: TrinceWorld) -> Rule[None]:
            if under:
                effects.start(trial, other, under, 1)
            if moment in _AFTER_AN_ATTACK:
                trial.put(FIGHT, replace(trial.fact(Turn), attacks=1))
            if moment in _OVER_A_BODY:
                trial.strip(other, Base)
            foe = None if moment in MOMENTS_ALONE else other
            yield from trigger(trial, moment, self._me, foe, effect_ids=effect_ids)

        after = with_middling_dice(world, rule)
        return self._planner.worth(after) + _FREE_STEP * sidesteps.free_steps(after)
