"""The odds of a brawl or a throw, found by walking the rules that play it."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.board.physics import solve
from game.engine.body import Base, Body, name_of, place, seat_of
from game.engine.gear import held_by
from game.engine.odds import Exchange, Odds
from game.engine.questions import Choice, Option, Pick, Rule
from game.engine.rules import Orders
from game.engine.scene import Chance, Forecast
from game.engine.world import Entity
from game.modes.common.levers import caught_by
from game.modes.common.moving import walk
from game.modes.ott.fighters import armless, weapons_of
from game.modes.ott.rules.attack import (
    ATTACKING,
    DEFENDING,
    Declaration,
    clash,
    declarations,
    winning_lead,
)
from game.modes.ott.rules.contest import cast_of, terms
from game.modes.ott.rules.injuries import Blow, resist
from game.modes.ott.rules.shoves import endure
from game.modes.ott.rules.throwing import throw
from game.modes.ott.rules.wounding import FIRST, LINE, wound
from game.modes.ott.ruleset import OttWorld
from game.modes.ott.tables import Effect

UNHURT, DISARMED, MAIMED, KILLED = range(4)
FIRST_OFFERED = ""


class Outcome(NamedTuple):
    lead: int  # 1 if A won the roll, -1 if B did, 0 in a stalemate
    a_harm: int
    b_harm: int


def exchange(
    world: OttWorld,
    a: Entity,
    b: Entity,
    rule: Callable[[OttWorld], Rule[Entity | None]],
    settled: Mapping[str, str],
    thrown: bool = False,
) -> Exchange[Outcome]:
    """`settled` gives the id that answers a kind of Choice, or FIRST_OFFERED.

    Any other Choice goes to the chooser's best chance of a kill.
    """
    before = {each: (world[Body][each], len(held_by(world, each))) for each in (a, b)}

    def harm(after: OttWorld, fighter: Entity) -> int:
        body, items = before[fighter]
        if fighter not in after[Base]:
            return KILLED
        if after[Body][fighter] != body:
            return MAIMED
        return DISARMED if len(held_by(after, fighter)) < items else UNHURT

    def play(trial: OttWorld) -> Rule[Outcome]:
        winner = yield from rule(trial)
        lead = {a: 1, b: -1, None: 0}[winner]
        # A thrower's emptier hand is no harm done.
        return Outcome(lead, UNHURT if thrown else harm(trial, a), harm(trial, b))

    def worth(seat: int, outcome: Outcome) -> int:
        return (outcome.b_harm if seat == seat_of(world, a) else outcome.a_harm) == KILLED

    def settle(choice: Choice) -> Pick | None:
        if choice.kind in settled:
            wanted = Pick(settled[choice.kind])
            return wanted if choice.option(wanted) else Pick(choice.options[0].id)
        # Left or right leg is all one.
        first = choice.options[0]
        return Pick(first.id) if first.verb == Effect.LOSE_LEG else None

    return Exchange(world, play, solve, worth, settle)


def of_brawl(
    world: OttWorld, a: Entity, b: Entity, settled: Mapping[str, str], only: Entity | None = None
) -> Exchange[Outcome]:
    def rule(trial: OttWorld) -> Rule[Entity | None]:
        return (yield from clash(trial, a, b, only)).winner

    wounding = {ATTACKING: Declaration.WOUND, DEFENDING: Declaration.WOUND}
    return exchange(world, a, b, rule, {**wounding, **settled})


def of_throw(world: OttWorld, a: Entity, b: Entity, weapon: Entity) -> Exchange[Outcome]:
    return exchange(world, a, b, lambda trial: throw(trial, a, weapon, b), {}, thrown=True)


def of_portcullis(world: OttWorld, a: Entity, b: Entity, portcullis: Entity) -> Exchange[Outcome]:
    def rule(trial: OttWorld) -> Rule[Entity]:
        yield from endure(trial, a, b, portcullis, "portcullis")
        return a

    return exchange(world, a, b, rule, {})


def of_pick(world: OttWorld, choice: Choice, pick: Pick, orders: Orders) -> Forecast | None:
    option = choice.option(pick)
    if option and choice.kind == FIRST and choice.against:
        return _opener_forecast(world, choice.who, choice.against, option)
    if option and choice.kind == LINE and choice.against:
        return _line_forecast(world, choice.against, Effect(option.id))
    if option and option.verb == "pull" and option.target:
        return _lever_forecast(world, choice.who, option.target, option.label)
    if option is None or option.target is None or option.target not in world[Base]:
        return None
    a, b = choice.who, option.target
    if option.verb == "throw" and option.item:
        return _throw_forecast(world, a, b, option.item)
    world = world.copy()
    if option.verb == "attack" and choice.roaming:
        walk(world, a, choice.roaming.route(pick))
    declared = {}
    for fighter, kind in ((a, ATTACKING), (b, DEFENDING)):
        allowed, order = declarations(world, fighter), orders.get((seat_of(world, fighter), kind))
        declared[kind] = next((each for each in allowed if each == order), allowed[0])
    odds = of_brawl(world, a, b, declared, option.item).promptly()
    foe = name_of(world, b)
    pushing = declared[ATTACKING] is Declaration.PUSH
    chances = [
        Chance("You win and push" if pushing else "You win", _share(odds, "lead", 1), "good"),
        *_harms(odds, "b_harm", "and {}"),
        Chance("Stalemate", _share(odds, "lead", 0), "even"),
        Chance(f"{foe} wins", _share(odds, "lead", -1), "bad"),
        *_harms(odds, "a_harm", "and {}s you"),
    ]
    notes = [
        _dice(world, a, b, winning_lead(world, *declared.values())),
        f"If {foe} declares “{declared[DEFENDING].label.lower()}”.",
    ]
    return Forecast(f"Brawl with {foe}", tuple(notes), tuple(chances), odds.exact)


def _throw_forecast(world: OttWorld, a: Entity, b: Entity, weapon: Entity) -> Forecast:
    odds, foe = of_throw(world, a, b, weapon).promptly(), name_of(world, b)
    hit = _share(odds, "lead", 1)
    chances = (Chance("A hit", hit, "good"), *_harms(odds, "b_harm", "and {}"))
    notes = (_dice(world, a, b, winning_lead(world)), f"Hit or miss, {foe} may pick it up.")
    title = f"Throw the {name_of(world, weapon).lower()}"
    return Forecast(title, notes, (*chances, Chance("A miss", 1 - hit, "even")), odds.exact)


def _opener_forecast(world: OttWorld, a: Entity, b: Entity, option: Option) -> Forecast:
    def rule(trial: OttWorld) -> Rule[Entity]:
        yield from wound(trial, Blow(a, b, place(trial, a)), weapons_of(trial, a))
        return a

    odds = exchange(world, a, b, rule, {FIRST: option.id}).promptly()
    notes = ("The second weapon strikes only if the first one wounds.",)
    return Forecast(option.label, notes, _fates(odds, name_of(world, b)), odds.exact)


def _line_forecast(world: OttWorld, victim: Entity, effect: Effect) -> Forecast:
    odds = Exchange(world, lambda trial: resist(trial, victim, effect), solve).exactly()
    applies = float(odds.of(lambda fate: fate.applies))
    chances = (Chance("It takes effect", applies, "good"), Chance("Not", 1 - applies, "even"))
    return Forecast(effect.label, (), chances)


def _lever_forecast(world: OttWorld, a: Entity, lever: Entity, title: str) -> Forecast | None:
    chances = [
        chance
        for portcullis, b in caught_by(world, lever)
        if b != a
        for chance in _fates(of_portcullis(world, a, b, portcullis).promptly(), name_of(world, b))
    ]
    return Forecast(title, ("The portcullis falls.",), tuple(chances)) if chances else None


def _fates(odds: Odds[Outcome], victim: str) -> tuple[Chance, ...]:
    unhurt = _share(odds, "b_harm", UNHURT)
    hurt = Chance(f"{victim} is hurt", 1 - unhurt, "good")
    return hurt, *_harms(odds, "b_harm", "and {}ed"), Chance("Unhurt", unhurt, "even")


def _dice(world: OttWorld, a: Entity, b: Entity, lead: int) -> str:
    for fighter in (a, b):
        if armless(world, fighter):
            return f"{name_of(world, fighter)} has no arms, and loses without a roll."
    return f"{cast_of(world, a)} against {cast_of(world, b)}; it takes {terms(world, a, b, lead)}."


def _share(odds: Odds[Outcome], field: str, value: int) -> float:
    return float(odds.of(lambda outcome: getattr(outcome, field) == value))


def _harms(odds: Odds[Outcome], field: str, wording: str) -> list[Chance]:
    words = {KILLED: "kill", MAIMED: "maim", DISARMED: "disarm"}
    return [
        Chance(wording.format(verb), share, "detail")
        for harm, verb in words.items()
        if (share := _share(odds, field, harm))
    ]
