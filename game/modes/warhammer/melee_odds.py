"""The odds of one round's melee, and the slides in it, found by walking it blow by blow."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import field
from fractions import Fraction
from functools import lru_cache, partial
from operator import lt
from typing import NamedTuple

from game.board.physics import solve
from game.engine.body import Base
from game.engine.dice import Rng
from game.engine.odds import Exchange, H, Odds
from game.engine.questions import Choice, Pick, Rule
from game.engine.values import replace, value
from game.engine.world import FIGHT, Entity, World
from game.modes.common.contact import foes
from game.modes.common.spectacle.favour.state import Tokens
from game.modes.common.spectacle.perils.striking import count_down
from game.modes.common.spectacle.previews import Preview, Slides, SlideWatch
from game.modes.common.spectacle.reprieve.sparing import Reprieves
from game.modes.common.steps.components import gained
from game.modes.warhammer.blows import Landing, Needs
from game.modes.warhammer.components import Agenda, Footing, Health, Rerolls, Tally
from game.modes.warhammer.rules import melee
from game.modes.warhammer.rules.chain import roll_chain
from game.modes.warhammer.rules.injuries import critical_of
from game.modes.warhammer.rules.shoving import is_stalemate, travel
from game.modes.warhammer.ruleset import Ruleset, WarhammerWorld

UNHURT, INJURED, OUT = range(3)
_MOST_WAYS = 400  # that one blow may go in, while the odds are exact
_SAMPLED_WAYS = 64  # once they are not
_LEAST_EFFORT = 1 / 16  # for a way, however unlikely, while the odds may still be exact


class Harm(NamedTuple):
    dealt: int
    taken: int


@value
class _Moment:
    """A melee at one point. The ways that lead to the same state are walked on as one."""

    state: Hashable
    world: WarhammerWorld = field(compare=False)
    is_over: bool = False


Stage = Callable[[WarhammerWorld], Rule[object]]


class _Way(NamedTuple):
    """How a melee may go on from a world: by `first`, which other ways share, and `then`."""

    world: WarhammerWorld
    first: Stage | None
    then: Stage | None
    share: Fraction


def melee_odds(
    world: WarhammerWorld,
    me: Entity,
    foe: Entity,
    opening: Stage | None = None,
    peril_counts: Callable[[WarhammerWorld], bool] = lambda world: False,
) -> Preview[Harm]:
    """This round's blows: mine at the foe while they stand, and all of my foes' at me.

    The `opening`, such as a shove, comes before them. A peril that counts strikes after them.
    """
    start, party = world.copy(), (me, foe, *foes(world, me))
    order = tuple(fighter for fighter in melee.striking_order(world) if fighter in party)
    start.put(FIGHT, Agenda("melee", order))
    return _Melee(start, me, foe, peril_counts).walk(opening)


class _Melee:
    def __init__(
        self,
        start: WarhammerWorld,
        me: Entity,
        foe: Entity,
        peril_counts: Callable[[WarhammerWorld], bool],
    ) -> None:
        self._start, self._me, self._foe, self._peril_counts = start, me, foe, peril_counts
        self._watch = SlideWatch(solve, me, foe)
        self._listener = self._watch.hear if start.rules.footwork else None
        self._exact, self._least_effort, self._rng = True, _LEAST_EFFORT, Rng.of("sample")

    def walk(self, opening: Stage | None) -> Preview[Harm]:
        harms: defaultdict[Harm, Fraction] = defaultdict(Fraction)
        over: defaultdict[_Moment, Fraction] = defaultdict(Fraction)
        ways = [_Way(self._start, None, opening, Fraction(1))]
        while ways:
            moments: defaultdict[_Moment, Fraction] = defaultdict(Fraction)
            for end, share in self._ends_of(ways):
                if isinstance(end, Harm):
                    harms[end] += share
                else:
                    (over if end.is_over else moments)[end] += share
            ways = [way for moment in moments.items() for way in self._next_blow(*moment)]
            self._exact &= len(ways) <= _MOST_WAYS
            ways = ways if self._exact else _sampled(ways, _SAMPLED_WAYS)
        for moment, share in over.items():
            for harm, part in self._with_slides(moment.world, self._close, share):
                harms[harm] += part
        return self._watch.preview(self._start, Odds(dict(harms), self._exact))

    def _next_blow(self, moment: _Moment, share: Fraction) -> Iterator[_Way]:
        """What comes before its dice is played once, and an injury once for all critical hits."""

        def begin(trial: WarhammerWorld) -> Rule[tuple[melee.Swing, WarhammerWorld]]:
            striking = melee.next_blow(trial)
            assert striking
            return (yield from melee.begin_swing(trial, striking)), trial

        ((swing, begun),) = Exchange(moment.world, begin, solve, settled=self._aim).exactly().shares
        landings = _landings(begun.rules, swing.blow.needs).shares
        shared = {
            _plain(landing): partial(melee.land_swing, swing=swing, landing=landing)
            for landing in landings
            if landing.critical
        }
        for landing, chance in landings.items():
            first = shared.get(_plain(landing))
            then = melee.end_swing if first else melee.resolve_swing
            yield _Way(begun, first, partial(then, swing=swing, landing=landing), share * chance)

    def _ends_of(self, ways: list[_Way]) -> Iterator[tuple[_Moment | Harm, Fraction]]:
        after: dict[Stage, dict[_Moment, Fraction]] = {}
        for world, first, then, share in ways:
            rest = partial(self._up_to_a_blow, then)
            if first is None:
                yield from self._with_slides(world, rest, share)
                continue
            if first not in after:
                after[first] = self._shares(world, partial(self._through, first), share)
            for moment, chance in after[first].items():
                yield from self._with_slides(moment.world, rest, share * chance)

    def _with_slides(
        self, world: WarhammerWorld, rule: Callable[..., Rule[tuple[H, Slides]]], share: Fraction
    ) -> Iterator[tuple[H, Fraction]]:
        """Parts the share among the rule's ends, and counts their slides."""
        ends = self._shares(world, rule, share)
        for (end, slides), chance in ends.items():
            part = share * chance if len(ends) > 1 else share
            self._watch.count(slides, part)
            yield end, part

    def _shares(
        self, world: WarhammerWorld, rule: Callable[..., Rule[H]], share: Fraction
    ) -> dict[H, Fraction]:
        """Steps that set each other off branch widely, so a way gets effort by its share."""
        walked = Exchange(
            world, rule, self._watch.solve, settled=self._aim, listener=self._listener
        )
        odds = walked.promptly(max(float(share), self._least_effort), self._rng)
        if not odds.exact:
            self._exact, self._least_effort = False, 0
        return odds.shares

    def _aim(self, choice: Choice) -> Pick:
        wanted = (option for option in choice.options if option.target in (self._me, self._foe))
        return Pick(next(wanted, choice.options[0]).id)

    def _through(self, stage: Stage, trial: WarhammerWorld) -> Rule[_Moment]:
        yield from stage(trial)
        return self._moment(trial)

    def _up_to_a_blow(
        self, stage: Stage | None, trial: WarhammerWorld
    ) -> Rule[tuple[_Moment | Harm, Slides]]:
        yield from stage(trial) if stage else ()
        slides = self._watch.take(trial)
        if melee.next_blow(trial):
            return self._moment(trial), slides
        if not (is_stalemate(trial) or self._peril_counts(trial)):
            return self._harm(trial), slides
        _forget_the_blows(trial)
        return self._moment(trial, is_over=True), slides

    def _close(self, trial: WarhammerWorld) -> Rule[tuple[Harm, Slides]]:
        travel(trial)
        yield from count_down(trial) if self._peril_counts(trial) else ()
        return self._harm(trial), self._watch.take(trial)

    def _moment(self, trial: WarhammerWorld, is_over: bool = False) -> _Moment:
        """No blow depends on the score, or on favour."""
        return _Moment(trial.changes_since(self._start, but=(Tally, Tokens)), trial, is_over)

    def _harm(self, trial: WarhammerWorld) -> Harm:
        return Harm(harm_to(self._start, trial, self._foe), harm_to(self._start, trial, self._me))


def _plain(landing: Landing) -> Landing:
    return landing._replace(critical=None) if landing.critical else landing


@lru_cache(maxsize=256)
def _landings(rules: Ruleset, needs: Needs) -> Odds[Landing]:
    """A critical hit with no steps has done all that it does, once the injury is rolled."""

    def rule(trial: WarhammerWorld) -> Rule[Landing]:
        landing = yield from roll_chain(trial, FIGHT, FIGHT, needs)
        critical = critical_of(rules, landing)
        return landing if critical and critical.steps else _plain(landing)

    return Exchange(World(rules), rule, solve).exactly()


def _forget_the_blows(world: WarhammerWorld) -> None:
    """Parries, flurries and rolls to spare bear only on blows, and none is left."""
    for fighter, footing in world[Footing].items():
        world.put(fighter, Rerolls(0), replace(footing, parried=0, landed=0))


def _sampled(ways: list[_Way], count: int) -> list[_Way]:
    """So many, with the same share in all. The likeliest keep their own.

    The rest are laid end to end, and those are kept that evenly spaced marks fall on.
    """
    if len(ways) <= count:
        return ways
    ranked = sorted(range(len(ways)), key=lambda index: -float(ways[index].share))
    left, likely = sum([way.share for way in ways], Fraction(0)), set[int]()
    for index in ranked:
        if ways[index].share * (count - len(likely)) < left:
            break
        left -= ways[index].share
        likely.add(index)
    spacing, passed = left / (count - len(likely)), 0.5
    kept = [way for index, way in enumerate(ways) if index in likely]
    # Alike shares are mostly alike landings, which so get their due of marks.
    for index in ranked[len(likely) :]:
        passed += float(ways[index].share) / float(spacing)
        if passed >= 1:
            passed -= 1
            kept.append(ways[index]._replace(share=spacing))
    return kept


def harm_to(before: WarhammerWorld, after: WarhammerWorld, fighter: Entity) -> int:
    if fighter not in after[Base]:
        return OUT
    was, now = before[Health][fighter], after[Health][fighter]
    lowered = any(map(lt, now.profile, was.profile))
    new = gained(after, fighter).keys() - gained(before, fighter).keys()
    afflicted = any(after.rules.effects[effect].mood == "bad" for effect in new)
    floored = (was.stunned, was.down) != (now.stunned, now.down)
    reprieved = after[Reprieves].get(fighter) != before[Reprieves].get(fighter)
    return INJURED if lowered or afflicted or floored or reprieved else UNHURT
