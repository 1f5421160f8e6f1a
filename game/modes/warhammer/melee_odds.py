"""The odds of one round's melee, and the slides in it, found by walking it blow by blow."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache, partial
from operator import lt
from typing import NamedTuple

from game.board.physics import solve
from game.engine.body import Base
from game.engine.dice import Rng
from game.engine.odds import Exchange, H, Odds
from game.engine.questions import Choice, Pick, Rule
from game.engine.scene import Chance, Ghost
from game.engine.values import replace
from game.engine.world import FIGHT, Entity, World
from game.modes.common.contact import foes
from game.modes.common.spectacle.favour.state import Tokens
from game.modes.common.spectacle.previews import Preview, preview
from game.modes.common.spectacle.reprieve.sparing import Reprieves
from game.modes.common.steps.components import gained
from game.modes.warhammer.blows import Landing, Needs
from game.modes.warhammer.components import Agenda, Footing, Health, Rerolls, Tally
from game.modes.warhammer.rules import melee
from game.modes.warhammer.rules.chain import roll_chain
from game.modes.warhammer.rules.shoving import travel
from game.modes.warhammer.ruleset import Ruleset, WarhammerWorld

UNHURT, INJURED, OUT = range(3)
_MOST_WAYS = 400  # that one blow may go in, while the odds are exact
_SAMPLED_WAYS = 64  # once they are not
_LEAST_EFFORT = 1 / 16  # for a way, however unlikely, while the odds may still be exact


class Harm(NamedTuple):
    dealt: int
    taken: int


@dataclass(frozen=True)
class _Moment:
    """A melee between two blows. The ways that lead to the same state are walked on as one."""

    state: Hashable
    world: WarhammerWorld = field(compare=False)
    is_over: bool = False


Stage = Callable[[WarhammerWorld], Rule[object]]


def melee_odds(
    world: WarhammerWorld,
    me: Entity,
    foe: Entity,
    opening: Stage | None = None,
    closing: Stage | None = None,
) -> Preview[Harm]:
    """This round's blows: mine at the foe while they stand, and all of my foes' at me.

    The `opening`, such as a shove, comes before them, and the `closing` after.
    """
    start = world.copy()
    party = (me, foe, *foes(world, me))
    order = tuple(fighter for fighter in melee.striking_order(world) if fighter in party)
    start.put(FIGHT, Agenda("melee", order))

    def aim(choice: Choice) -> Pick:
        wanted = (option for option in choice.options if option.target in (me, foe))
        return Pick(next(wanted, choice.options[0]).id)

    def go_on(first: Stage | None, trial: WarhammerWorld) -> Rule[_Moment]:
        if first:
            yield from first(trial)
        is_over = melee.next_blow(trial) is None
        if is_over:
            _forget_the_blows(trial)
        return _Moment(_changed_components(start, trial), trial, is_over)

    def close(trial: WarhammerWorld) -> Rule[Harm]:
        travel(trial)
        yield from closing(trial) if closing else ()
        return Harm(harm_to(world, trial, foe), harm_to(world, trial, me))

    over: defaultdict[_Moment, Fraction] = defaultdict(Fraction)
    ways, slides, exact = [_Way(start, opening, Fraction(1))], _Slides(me, foe), True
    while ways:
        moments: defaultdict[_Moment, Fraction] = defaultdict(Fraction)
        for way in ways:
            exchange = Exchange(way.world, partial(go_on, way.rule), solve, settled=aim)
            odds = slides.walk(exchange, float(way.share))
            exact &= odds.exact
            for moment, chance in odds.shares.items():
                (over if moment.is_over else moments)[moment] += way.share * chance
        ways = [way for moment, share in moments.items() for way in _next_blow(moment, share, aim)]
        exact &= len(ways) <= _MOST_WAYS
        ways = ways if exact else _sampled(ways, _SAMPLED_WAYS)

    ends: defaultdict[Harm, Fraction] = defaultdict(Fraction)
    for moment, share in over.items():
        harms = slides.walk(Exchange(moment.world, close, solve, settled=aim), float(share))
        exact &= harms.exact
        for harm, chance in harms.shares.items():
            ends[harm] += share * chance
    return Preview(Odds(dict(ends), exact), slides.ghosts(), slides.endings())


class _Way(NamedTuple):
    """How a melee may go on from a world."""

    world: WarhammerWorld
    rule: Stage | None
    share: Fraction


def _next_blow(moment: _Moment, share: Fraction, aim: Callable[[Choice], Pick]) -> Iterator[_Way]:
    """What comes before its dice is played once, and what follows them once for each landing."""

    def begin(trial: WarhammerWorld) -> Rule[tuple[melee.Swing, _Moment]]:
        striking = melee.next_blow(trial)
        assert striking
        return (yield from melee.begin_swing(trial, striking)), _Moment((), trial)

    ((swing, begun),) = Exchange(moment.world, begin, solve, settled=aim).exactly().shares
    for landing, chance in _landings(begun.world.rules, swing.blow.needs).shares.items():
        rest = partial(melee.end_swing, swing=swing, landing=landing)
        yield _Way(begun.world, rest, share * chance)


@lru_cache(maxsize=256)
def _landings(rules: Ruleset, needs: Needs) -> Odds[Landing]:
    """A critical hit with no steps has done all that it does, once the injury is rolled."""

    def rule(trial: WarhammerWorld) -> Rule[Landing]:
        landing = yield from roll_chain(trial, FIGHT, FIGHT, needs)
        if landing.critical:
            kind, rolled = landing.critical
            if not rules.warhammer.criticals[kind].chart[rolled].steps:
                return landing._replace(critical=None)
        return landing

    return Exchange(World(rules), rule, solve).exactly()


class _Slides:
    """The ghosts and endings of all the blows, each keyed by itself with no share."""

    def __init__(self, me: Entity, foe: Entity) -> None:
        self._me, self._foe = me, foe
        self._least_effort, self._rng = _LEAST_EFFORT, Rng.of("sample")
        self._ghosts: defaultdict[Ghost, float] = defaultdict(float)
        self._endings: defaultdict[Chance, float] = defaultdict(float)

    def walk(self, blow: Exchange[H], weight: float) -> Odds[H]:
        """Steps that set each other off branch widely, so a way gets effort by its weight."""
        effort = max(weight, self._least_effort)
        if blow.world.rules.footwork:
            seen = preview(blow, self._me, self._foe, effort, self._rng)
        else:
            seen = Preview(blow.promptly(effort, self._rng), (), ())
        if not seen.odds.exact:
            self._least_effort = 0
        for ghost in seen.ghosts:
            self._ghosts[ghost._replace(share=0)] += weight * ghost.share
        for ending in seen.endings:
            self._endings[ending._replace(share=0)] += weight * ending.share
        return seen.odds

    def ghosts(self) -> tuple[Ghost, ...]:
        ghosts = [ghost._replace(share=share) for ghost, share in self._ghosts.items()]
        return tuple(sorted(ghosts, key=lambda ghost: -ghost.share))

    def endings(self) -> tuple[Chance, ...]:
        return tuple(ending._replace(share=share) for ending, share in self._endings.items())


def _forget_the_blows(world: WarhammerWorld) -> None:
    """Parries, flurries and rolls to spare bear only on blows, and none is left."""
    for fighter, footing in world[Footing].items():
        world.put(fighter, Rerolls(0), replace(footing, parried=0, landed=0))


def _changed_components(before: WarhammerWorld, after: WarhammerWorld) -> Hashable:
    """All that has changed, but for the score and favour, which no blow depends on."""
    kinds = [kind for kind in after.changed_since(before) if kind not in (Tally, Tokens)]
    return frozenset([(kind, frozenset(after[kind].items())) for kind in kinds])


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
