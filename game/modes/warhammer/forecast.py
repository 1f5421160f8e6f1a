"""The odds of an attack, a melee or a verdict, found by walking the rules that play them."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache, partial
from operator import lt
from typing import NamedTuple

from game.board.physics import solve
from game.engine.body import Base, name_of
from game.engine.gear import Item
from game.engine.odds import Exchange, Odds
from game.engine.questions import Choice, Pick, Rule
from game.engine.scene import Chance, Forecast
from game.engine.world import FIGHT, Entity, World
from game.modes.common.contact import foes
from game.modes.common.levers import lever_forecast
from game.modes.common.steps.components import gained
from game.modes.common.steps.moments import make_contact
from game.modes.warhammer.blows import Link
from game.modes.warhammer.components import Agenda, Footing, Health, Netted, Striking, Tally
from game.modes.warhammer.descriptions import explain, explain_snare, numbers_needed
from game.modes.warhammer.rules import ending, melee, missiles, movement, stances, turn
from game.modes.warhammer.rules.attack import attack
from game.modes.warhammer.rules.injuries import hazard_blow, pitfall_near
from game.modes.warhammer.rules.options import BREAK_AWAY, REACH
from game.modes.warhammer.rules.state import attacks_of, opponents, warrior_of
from game.modes.warhammer.rules.target_numbers import needs_of_attack, needs_of_shot
from game.modes.warhammer.ruleset import Ruleset, WarhammerWorld

UNHURT, INJURED, OUT = range(3)
_MOST_MOMENTS = 64  # that are walked on from one blow to the next; any more are sampled


class Harm(NamedTuple):
    dealt: int
    taken: int


@dataclass(frozen=True)
class _Moment:
    """A melee between two blows. The ways that lead to the same state are walked on as one."""

    state: Hashable
    world: WarhammerWorld = field(compare=False)


def of_pick(world: WarhammerWorld, choice: Choice, pick: Pick) -> Forecast | None:
    option, me = choice.option(pick), choice.who
    if option is None:
        return None
    if option.verb == stances.STANCE and choice.against:
        return _of_stance(world.copy(), me, choice.against, option.id)
    if option.verb == missiles.SHOOT and option.item and option.target:
        return _of_shot(world, me, option.item, option.target, option.label)
    if option.verb == "pull" and option.target:
        under = partial(_under_a_portcullis, world, me)
        return lever_forecast(world, me, option.target, option.label, under)
    if option.verb == BREAK_AWAY:
        return _of_breaking_away(world, me, option.label)
    if option.verb not in ("attack", REACH) or option.target is None:
        return None
    if choice.roaming is None:
        return _of_attack(world, world.fact(Striking), option.target)
    trial = world.copy()
    movement.advance(trial, me, choice.roaming.route(pick))
    movement.make_contact(trial, me)
    if option.verb == REACH:
        note = f"No lock is made, so {name_of(world, option.target)} is free to charge you."
        return _of_melee(trial, me, option.target, option.label, (note,))
    return _of_melee(trial, me, option.target, option.label, (), charging=True)


@lru_cache(maxsize=64)
def mercy(rules: Ruleset, ld: int) -> float:
    """The chance that the crowd spares a loser."""
    plea = Exchange(World(rules), lambda trial: ending.roll_verdict(trial, FIGHT, ld), solve)
    return float(plea.exactly().of(bool))


def melee_odds(
    world: WarhammerWorld, me: Entity, foe: Entity, charging: bool = False
) -> Odds[Harm]:
    """This round's blows: mine at the foe while they stand, and all of my foes' at me.

    For one who is `charging`, the steps that contact sets off come first.
    """
    start = world.copy()
    party = (me, foe, *foes(world, me))
    order = tuple(fighter for fighter in melee.striking_order(world) if fighter in party)
    start.put(FIGHT, Agenda("melee", order))

    def aim(choice: Choice) -> Pick:
        wanted = (option for option in choice.options if option.target in (me, foe))
        return Pick(next(wanted, choice.options[0]).id)

    def one_blow(trial: WarhammerWorld) -> Rule[_Moment | Harm]:
        if striking := melee.next_blow(trial):
            yield from melee.strike(trial, striking)
        if melee.next_blow(trial) is None:
            return Harm(_harm(world, trial, foe), _harm(world, trial, me))
        return _Moment(_changed_components(start, trial), trial)

    def arrival(trial: WarhammerWorld) -> Rule[_Moment]:
        if charging:
            yield from make_contact(trial, me)
        return _Moment(_changed_components(start, trial), trial)

    ends: defaultdict[Harm, Fraction] = defaultdict(Fraction)
    arrivals = Exchange(start, arrival, solve).promptly()
    moments, exact = arrivals.shares, arrivals.exact
    while moments:
        if len(moments) > _MOST_MOMENTS:
            moments, exact = _sampled(moments), False
        later: defaultdict[_Moment, Fraction] = defaultdict(Fraction)
        for moment, share in moments.items():
            odds = Exchange(moment.world, one_blow, solve, settled=aim).promptly()
            exact &= odds.exact
            for outcome, chance in odds.shares.items():
                if isinstance(outcome, Harm):
                    ends[outcome] += share * chance
                else:
                    later[outcome] += share * chance
        moments = later
    return Odds(dict(ends), exact)


def _changed_components(before: WarhammerWorld, after: WarhammerWorld) -> Hashable:
    """All that has changed, but for the score, which no blow depends on."""
    kinds = {kind for world in (before, after) for kind, _ in world.stores()} - {Tally}
    return frozenset(
        (kind, frozenset(after[kind].items())) for kind in kinds if after[kind] != before[kind]
    )


def _sampled(moments: dict[_Moment, Fraction]) -> dict[_Moment, Fraction]:
    """Lays their shares end to end, and keeps those that evenly spaced marks fall on."""
    spacing, passed, kept = sum(moments.values()) / Fraction(_MOST_MOMENTS), Fraction(0), {}
    for moment, share in moments.items():
        if marks := round((passed + share) / spacing) - round(passed / spacing):
            kept[moment] = marks * spacing
        passed += share
    return kept


def _harm(before: WarhammerWorld, after: WarhammerWorld, fighter: Entity) -> int:
    if fighter not in after[Base]:
        return OUT
    was, now = before[Health][fighter], after[Health][fighter]
    lowered = any(map(lt, now.profile, was.profile))
    new = gained(after, fighter).keys() - gained(before, fighter).keys()
    afflicted = any(after.rules.effects[effect].mood == "bad" for effect in new)
    floored = (was.stunned, was.down) != (now.stunned, now.down)
    return INJURED if lowered or afflicted or floored else UNHURT


def _of_stance(world: WarhammerWorld, me: Entity, foe: Entity, stance_id: str) -> Forecast:
    stance, before = world.rules.warhammer.stances[stance_id], ending.popularity(world, me)
    stances.take_stance(world, me, stance_id)
    spared = mercy(world.rules, ending.popularity(world, me))
    notes = [explain(world.rules.warhammer, stance, stances.sways_the_crowd(world, stance))]
    if stance.favour:
        was = mercy(world.rules, before)
        notes.append(f"Beaten, you would be spared {spared:.0%} of the time; now it is {was:.0%}.")
    if stance.yields:
        chances = (Chance("Spared", spared, "good"), Chance("Put to death", 1 - spared, "bad"))
        return Forecast(stance.name, tuple(notes), chances)
    return _of_melee(world, me, foe, stance.name, tuple(notes))


def _of_melee(
    world: WarhammerWorld,
    me: Entity,
    foe: Entity,
    title: str,
    notes: tuple[str, ...],
    charging: bool = False,
) -> Forecast:
    odds, name = melee_odds(world, me, foe, charging), name_of(world, foe)
    order = melee.striking_order(world)
    answers = me in opponents(world, foe)
    first = f"{name} strikes" if answers and order.index(foe) < order.index(me) else "You strike"
    counts = f"{len(attacks_of(world, me))} against {len(attacks_of(world, foe)) if answers else 0}"
    notes += (f"{first} first. Attacks: {counts}.", *_pitfall_notes(world, me, foe))
    if world.rules.with_stances and foes(world, foe) and world[Footing][foe].stance is None:
        notes += (f"{name} has not taken a stance yet.",)

    def share(happens: Callable[[Harm], object]) -> float:
        return float(odds.of(happens))

    chances = (
        Chance("You come off better", share(lambda harm: harm.dealt > harm.taken), "good"),
        Chance("and take them out", share(lambda harm: OUT == harm.dealt > harm.taken), "detail"),
        Chance("Honours even", share(lambda harm: harm.dealt == harm.taken), "even"),
        Chance("with both hurt", share(lambda harm: harm.dealt == harm.taken > UNHURT), "detail"),
        Chance("You come off worse", share(lambda harm: harm.dealt < harm.taken), "bad"),
        Chance("and are taken out", share(lambda harm: harm.dealt < harm.taken == OUT), "detail"),
    )
    return Forecast(title, notes, tuple(chance for chance in chances if chance.share), odds.exact)


def _pitfall_notes(world: WarhammerWorld, *fighters: Entity) -> list[str]:
    return [
        f"{name_of(world, fighter)} is near enough to fall on the {name_of(world, hazard).lower()}."
        for fighter in fighters
        if (hazard := pitfall_near(world, fighter))
    ]


def _of_attack(world: WarhammerWorld, striking: Striking, foe: Entity) -> Forecast:
    def rule(trial: WarhammerWorld) -> Rule[tuple[Link, int]]:
        landing = yield from attack(trial, striking, foe)
        return landing.link, _harm(world, trial, foe)

    odds, warrior = Exchange(world, rule, solve).promptly(), warrior_of(world, striking.fighter)
    needs = needs_of_attack(
        warrior, warrior_of(world, foe), warrior.weapons[striking.attacks[striking.made]]
    )
    hurt, miss = odds.of(lambda end: end[1]), odds.of(lambda end: end[0] is Link.HIT)
    chances = (
        Chance("Hurt", float(hurt), "good"),
        Chance("and out", float(odds.of(lambda end: end[1] == OUT)), "detail"),
        Chance("Hit, but unhurt", float(1 - hurt - miss), "even"),
        Chance("Missed", float(miss), "bad"),
    )
    return Forecast(
        f"Attack {name_of(world, foe)}",
        (numbers_needed(needs), *_pitfall_notes(world, foe)),
        chances,
        odds.exact,
    )


def _under_a_portcullis(
    world: WarhammerWorld, me: Entity, portcullis: Entity, victim: Entity
) -> tuple[Chance, ...]:
    def rule(trial: WarhammerWorld) -> Rule[int]:
        yield from hazard_blow(trial, me, victim, portcullis)
        return _harm(world, trial, victim)

    odds = Exchange(world, rule, solve).promptly()
    hurt = float(odds.of(bool))
    return (
        Chance(f"{name_of(world, victim)} is hurt", hurt, "good"),
        Chance("and out", float(odds.shares.get(OUT, 0)), "detail"),
        Chance("Unhurt", 1 - hurt, "even"),
    )


def _of_breaking_away(world: WarhammerWorld, me: Entity, title: str) -> Forecast:
    away = float(Exchange(world, partial(turn.break_away, fighter=me), solve).exactly().of(bool))
    return Forecast(title, (), (Chance("Away", away, "good"), Chance("Held", 1 - away, "bad")))


def _of_shot(world: WarhammerWorld, me: Entity, item: Entity, foe: Entity, title: str) -> Forecast:
    def rule(trial: WarhammerWorld) -> Rule[tuple[int, bool]]:
        yield from missiles.shoot(trial, me, item, foe)
        return _harm(world, trial, foe), trial[Netted].get(foe) == Netted(item)

    odds, missile = Exchange(world, rule, solve).promptly(), missiles.missile_of(world, item)
    if missile.snare:
        caught = float(odds.of(lambda end: end[1]))
        notes = (explain_snare(world.rules.warhammer, missile.snare),)
        return Forecast(
            title, notes, (Chance("Caught", caught, "good"), Chance("Not", 1 - caught, "bad"))
        )
    gear = world.rules.warhammer.gear[world[Item][item].id]
    needs = needs_of_shot(warrior_of(world, me), warrior_of(world, foe), gear)
    hurt = float(odds.of(lambda end: end[0]))
    chances = (
        Chance("Hurt", hurt, "good"),
        Chance("and out", float(odds.of(lambda end: end[0] == OUT)), "detail"),
        Chance("Unhurt", 1 - hurt, "bad"),
    )
    return Forecast(
        title, (numbers_needed(needs), *_pitfall_notes(world, foe)), chances, odds.exact
    )
