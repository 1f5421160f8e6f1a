"""The odds of an attack, a melee or a verdict, found by walking the rules that play them."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial

from game.board.physics import solve
from game.engine.body import name_of, place
from game.engine.events import inches, signed
from game.engine.gear import Item
from game.engine.odds import Exchange
from game.engine.questions import Choice, Option, Pick, Rule
from game.engine.rules import Orders
from game.engine.scene import Chance, Forecast
from game.engine.world import FIGHT, Entity, World
from game.modes.common.contact import foes
from game.modes.common.levers import lever_forecast
from game.modes.common.marks import danger
from game.modes.common.spectacle.footwork.endings import best_aim
from game.modes.common.spectacle.footwork.places import CIRCLE
from game.modes.common.spectacle.footwork.shoving import SHOVE, aim_of
from game.modes.common.spectacle.previews import is_harm, place_notes
from game.modes.common.steps.moments import make_contact
from game.modes.warhammer.blows import Link
from game.modes.warhammer.components import Agenda, Footing, Netted, Striking
from game.modes.warhammer.descriptions import explain, explain_snare, numbers_needed
from game.modes.warhammer.melee_odds import OUT, UNHURT, Harm, Stage, harm_to, melee_odds
from game.modes.warhammer.rules import ending, melee, missiles, shoving, stances, turn
from game.modes.warhammer.rules.attack import attack
from game.modes.warhammer.rules.injuries import hazard_blow, pitfall_near
from game.modes.warhammer.rules.options import BREAK_AWAY, REACH
from game.modes.warhammer.rules.state import attacker_of, attacks_of, opponents, warrior_of
from game.modes.warhammer.rules.target_numbers import needs_of_attack, needs_of_shot
from game.modes.warhammer.ruleset import Ruleset, WarhammerWorld

_BETTER, _WORSE = "You come off better", "You come off worse"


def of_pick(world: WarhammerWorld, choice: Choice, pick: Pick, orders: Orders) -> Forecast | None:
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
    if option.verb not in ("attack", REACH, SHOVE, CIRCLE) or option.target is None:
        return None
    if choice.roaming is None:
        return _of_attack(world, world.fact(Striking), option.target)
    return _of_blow(world, choice, option, orders)


def _of_blow(world: WarhammerWorld, choice: Choice, option: Option, orders: Orders) -> Forecast:
    """A walk, and the strike or the shove that it leads to. A place is weighed by its best blow."""
    trial, me, foe = world.copy(), choice.who, option.target
    assert foe
    assert choice.roaming
    charging = not foes(world, me)
    turn.step_up(trial, me, option, choice.roaming.route(Pick(option.id)))
    title, notes = option.label, place_notes(world, trial, me, foe)
    degrees = aim_of(option) if option.verb == SHOVE else None
    if option.verb == CIRCLE and warrior_of(trial, me).may_attack:
        aim, slide = best_aim(trial, me, foe, shoving.slides_of(world).shove)
        degrees = aim if is_harm(trial, slide) else None
        title += ", then strike" if degrees is None else ", then shove"
    if degrees is not None:
        return _of_shove(trial, me, foe, degrees, title, notes, charging)
    if option.verb == REACH:
        notes += (f"No lock is made, so {name_of(world, foe)} is free to charge you.",)
    if world.rules.footwork:
        _take_ordered_stance(trial, me, orders.get((choice.seat, stances.STANCE)))
    arrives = partial(make_contact, mover=me) if charging and option.verb != REACH else None
    return _of_melee(trial, me, foe, title, notes, arrives)


def _take_ordered_stance(world: WarhammerWorld, me: Entity, order: str | None) -> None:
    for stance in stances.options_of(world, me):
        yields = world.rules.warhammer.stances[stance.id].yields
        if stance.id == order and not (stance.refusal or yields):
            stances.take_stance(world, me, stance.id)


def _of_shove(
    world: WarhammerWorld,
    me: Entity,
    foe: Entity,
    degrees: int,
    title: str,
    notes: tuple[str, ...],
    charging: bool,
) -> Forecast:
    def opening(trial: WarhammerWorld) -> Rule[None]:
        if charging:
            yield from make_contact(trial, me)
        yield from shoving.shove(trial, me, foe, degrees)

    def peril_counts(trial: WarhammerWorld) -> bool:
        """It does if the foe can no longer step off its mark."""
        stuck = trial[Footing][foe].staggered or has_played
        return stuck and any(mark.turns == 1 for mark in danger(trial, place(trial, foe)))

    has_played = not _to_come(world, foe)
    odds, ghosts, endings = melee_odds(world, me, foe, opening, peril_counts)
    name = name_of(world, foe)
    test = Exchange(world, partial(shoving.roll_shove, shover=me, foe=foe), solve).exactly()
    own, theirs = (signed(cast.bonus) for cast in shoving.casts_of(world, me, foe))
    slides = shoving.slides_of(world)
    notes += (f"D6 {own} against D6 {theirs}, in place of your attacks.", *_to_come(world, foe))
    won, tied, lost = (float(test.shares.get(result, 0)) for result in shoving.Shove)
    chances = (
        Chance(f"{name} is moved", won + tied, "good"),
        Chance(f"{inches(slides.shove)}, and cannot strike", won, "detail"),
        Chance(f"{inches(slides.stalemate_shove)}, and you follow", tied, "detail"),
        *(ending._replace(tone="detail") for ending in endings if ending.tone == "good"),
        Chance("and hurt this round", float(odds.of(lambda harm: harm.dealt)), "detail"),
        Chance("and out", float(odds.of(lambda harm: harm.dealt == OUT)), "detail"),
        Chance(f"{name} stands firm", lost, "bad"),
        Chance("and you are off balance", lost, "detail"),
    )
    hurt = Chance("You are hurt in return", float(odds.of(lambda harm: harm.taken)), "bad")
    notes += _in_words([hurt, *(ending for ending in endings if ending.tone != "good")])
    chances = tuple(chance for chance in chances if chance.share)
    return Forecast(title, notes, chances, odds.exact, ghosts)


def _in_words(chances: Iterable[Chance]) -> tuple[str, ...]:
    """For those that are part of no one row of the card."""
    return tuple(
        f"{chance.label}: {chance.share:.0%}." for chance in chances if round(chance.share, 2)
    )


def _to_come(world: WarhammerWorld, foe: Entity) -> tuple[str, ...]:
    """The odds take the foe to strike from where they stand."""
    agenda = world.fact(Agenda)
    if world.rules.footwork and agenda.phase == "moves" and foe in agenda.waiting:
        return (f"{name_of(world, foe)} has a turn to come.",)
    return ()


@lru_cache(maxsize=64)
def mercy(rules: Ruleset, ld: int) -> float:
    """The chance that the crowd spares a loser."""
    plea = Exchange(World(rules), lambda trial: ending.roll_verdict(trial, FIGHT, ld), solve)
    return float(plea.exactly().of(bool))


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
    opening: Stage | None = None,
) -> Forecast:
    (odds, ghosts, endings), name = melee_odds(world, me, foe, opening), name_of(world, foe)
    order = melee.striking_order(world)
    # A beast that was let in during this round has no place in its order.
    answers = foe in order and me in opponents(world, foe)
    first = f"{name} strikes" if answers and me not in order[: order.index(foe)] else "You strike"
    counts = f"{len(attacks_of(world, me))} against {len(attacks_of(world, foe)) if answers else 0}"
    notes += (f"{first} first. Attacks: {counts}.", *_pitfall_notes(world, me, foe))
    footing = world[Footing][foe]
    if to_come := _to_come(world, foe):
        notes += to_come
    elif world.rules.with_stances and foes(world, foe) and not (footing.stance or footing.spent):
        notes += (f"{name} has not taken a stance yet.",)

    def share(happens: Callable[[Harm], object]) -> float:
        return float(odds.of(happens))

    chances = (
        Chance(_BETTER, share(lambda harm: harm.dealt > harm.taken), "good"),
        Chance("and take them out", share(lambda harm: OUT == harm.dealt > harm.taken), "detail"),
        Chance("Honours even", share(lambda harm: harm.dealt == harm.taken), "even"),
        Chance("with both hurt", share(lambda harm: harm.dealt == harm.taken > UNHURT), "detail"),
        Chance(_WORSE, share(lambda harm: harm.dealt < harm.taken), "bad"),
        Chance("and are taken out", share(lambda harm: harm.dealt < harm.taken == OUT), "detail"),
    )
    shown = tuple(chance for chance in chances if chance.share)
    return Forecast(title, notes + _in_words(endings), shown, odds.exact, ghosts)


def better_and_worse(melee: Forecast) -> tuple[float, float]:
    shares = {chance.label: chance.share for chance in melee.chances}
    return shares.get(_BETTER, 0), shares.get(_WORSE, 0)


def _pitfall_notes(world: WarhammerWorld, *fighters: Entity) -> list[str]:
    return [
        f"{name_of(world, fighter)} is near enough to fall on the {name_of(world, hazard).lower()}."
        for fighter in fighters
        if (hazard := pitfall_near(world, fighter))
    ]


def _of_attack(world: WarhammerWorld, striking: Striking, foe: Entity) -> Forecast:
    def rule(trial: WarhammerWorld) -> Rule[tuple[Link, int]]:
        landing = yield from attack(trial, striking, foe)
        return landing.link, harm_to(world, trial, foe)

    odds = Exchange(world, rule, solve).promptly()
    warrior = attacker_of(world, striking.fighter, foe)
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
        return harm_to(world, trial, victim)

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
        return harm_to(world, trial, foe), trial[Netted].get(foe) == Netted(item)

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
