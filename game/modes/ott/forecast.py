"""The odds that are shown before a pick, found by walking the rules that would play it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from game.board.physics import solve
from game.engine.body import Base, Body, name_of, place, seat_of
from game.engine.gear import held_by
from game.engine.odds import Exchange, Odds
from game.engine.questions import Choice, Option, Pick, Rule
from game.engine.rules import Orders
from game.engine.scene import Chance, Forecast
from game.engine.world import Entity
from game.modes.common.levers import lever_forecast
from game.modes.common.moving import walk
from game.modes.ott import words
from game.modes.ott.events import LostWithoutRoll
from game.modes.ott.fighters import armless, weapons_of
from game.modes.ott.rules.attack import (
    ATTACKING,
    DEFENDING,
    Declaration,
    clash,
    declarations,
    winning_lead,
)
from game.modes.ott.rules.contest import cast_of, edges
from game.modes.ott.rules.injuries import Blow, resolve
from game.modes.ott.rules.shoves import crush
from game.modes.ott.rules.throwing import throw
from game.modes.ott.rules.wounding import FIRST, LINE, wound
from game.modes.ott.ruleset import OttWorld
from game.modes.ott.tables import Effect

UNHURT, DISARMED, MAIMED, KILLED = range(4)
_HARMS = {KILLED: "kill", MAIMED: "maim", DISARMED: "disarm"}
FIRST_OFFERED = ""


class Outcome(NamedTuple):
    lead: int  # 1 if A won the roll, -1 if B did, 0 in a stalemate
    a_harm: int
    b_harm: int


def _exchange(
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
    before = {fighter: (world[Body][fighter], len(held_by(world, fighter))) for fighter in (a, b)}

    def harm(after: OttWorld, fighter: Entity) -> int:
        body, items = before[fighter]
        if fighter not in after[Base]:
            return KILLED
        if after[Body][fighter] != body:
            return MAIMED
        return DISARMED if len(held_by(after, fighter)) < items else UNHURT

    def play(trial: OttWorld) -> Rule[Outcome]:
        winner = yield from rule(trial)
        lead = 1 if winner == a else -1 if winner == b else 0
        # A thrower's emptier hand is no harm done.
        return Outcome(lead, UNHURT if thrown else harm(trial, a), harm(trial, b))

    def worth(seat: int, outcome: Outcome) -> int:
        return (outcome.b_harm if seat == seat_of(world, a) else outcome.a_harm) == KILLED

    def settle(choice: Choice) -> Pick | None:
        if choice.kind in settled:
            wanted = Pick(settled[choice.kind])
            return wanted if choice.option(wanted) else Pick(choice.options[0].id)
        return either_leg(choice)

    return Exchange(world, play, solve, worth, settle)


def of_brawl(
    world: OttWorld, a: Entity, b: Entity, settled: Mapping[str, str], only: Entity | None = None
) -> Exchange[Outcome]:
    def rule(trial: OttWorld) -> Rule[Entity | None]:
        return (yield from clash(trial, a, b, only)).winner

    wounding = {ATTACKING: Declaration.WOUND, DEFENDING: Declaration.WOUND}
    return _exchange(world, a, b, rule, {**wounding, **settled})


def of_throw(world: OttWorld, a: Entity, b: Entity, weapon: Entity) -> Exchange[Outcome]:
    return _exchange(world, a, b, lambda trial: throw(trial, a, weapon, b), {}, thrown=True)


def of_portcullis(world: OttWorld, a: Entity, b: Entity, portcullis: Entity) -> Exchange[Outcome]:
    return _exchange(world, a, b, lambda trial: crush(trial, a, portcullis, b), {})


def either_leg(choice: Choice) -> Pick | None:
    """Answers a Choice between two legs, since it makes no difference."""
    first = choice.options[0]
    return Pick(first.id) if first.verb == Effect.LOSE_LEG else None


def of_pick(world: OttWorld, choice: Choice, pick: Pick, orders: Orders) -> Forecast | None:
    option, me = choice.option(pick), choice.who
    if option is None:
        return None
    if choice.kind == FIRST and choice.against:
        return _first_weapon_forecast(world, me, choice.against, option)
    if choice.kind == LINE and choice.against:
        return _line_forecast(world, choice.against, Effect(option.id))
    if option.verb == "pull" and option.target:
        return _lever_forecast(world, me, option.target, option.label)
    if option.target is None or option.target not in world[Base]:
        return None
    if option.verb == "throw" and option.item:
        return _throw_forecast(world, me, option.target, option.item)
    if option.verb == "attack" and choice.roaming:
        world = world.copy()
        walk(world, me, choice.roaming.route(pick))
    return _brawl_forecast(world, me, option.target, option.item, orders)


def _brawl_forecast(
    world: OttWorld, me: Entity, foe: Entity, only: Entity | None, orders: Orders
) -> Forecast:
    declared = {}
    for fighter, kind in ((me, ATTACKING), (foe, DEFENDING)):
        allowed, order = declarations(world, fighter), orders.get((seat_of(world, fighter), kind))
        declared[kind] = Declaration(order) if order and order in allowed else allowed[0]
    odds, name = of_brawl(world, me, foe, declared, only).promptly(), name_of(world, foe)
    pushing = declared[ATTACKING] is Declaration.PUSH
    chances = (
        Chance("You win and push" if pushing else "You win", _share(odds, "lead", 1), "good"),
        *_harms(odds, "b_harm", "and {}"),
        Chance(words.STALEMATE, _share(odds, "lead", 0), "even"),
        Chance(words.WINS.format(name), _share(odds, "lead", -1), "bad"),
        *_harms(odds, "a_harm", "and {}s you"),
    )
    notes = (
        _dice(world, me, foe, winning_lead(world, *declared.values())),
        f"If {name} declares “{declared[DEFENDING].label.lower()}”.",
    )
    return Forecast(f"Brawl with {name}", notes, chances, odds.exact)


def _throw_forecast(world: OttWorld, me: Entity, foe: Entity, weapon: Entity) -> Forecast:
    odds, name = of_throw(world, me, foe, weapon).promptly(), name_of(world, foe)
    hit = _share(odds, "lead", 1)
    chances = (
        Chance(words.A_HIT, hit, "good"),
        *_harms(odds, "b_harm", "and {}"),
        Chance(words.A_MISS, 1 - hit, "even"),
    )
    notes = (_dice(world, me, foe, winning_lead(world)), f"Hit or miss, {name} may pick it up.")
    return Forecast(f"Throw the {words.noun(world, weapon)}", notes, chances, odds.exact)


def _first_weapon_forecast(world: OttWorld, me: Entity, foe: Entity, option: Option) -> Forecast:
    strike = partial(wound, blow=Blow(me, foe, place(world, me)), weapons=weapons_of(world, me))
    odds = _exchange(world, me, foe, strike, {FIRST: option.id}).promptly()
    notes = ("The second weapon strikes only if the first one wounds.",)
    return Forecast(option.label, notes, _hurt_or_not(odds, name_of(world, foe)), odds.exact)


def _line_forecast(world: OttWorld, victim: Entity, effect: Effect) -> Forecast:
    odds = Exchange(world, lambda trial: resolve(trial, victim, effect), solve).exactly()
    applies = float(odds.of(lambda resolution: resolution.applies))
    chances = (Chance("It takes effect", applies, "good"), Chance("Not", 1 - applies, "even"))
    return Forecast(effect.label, (), chances)


def _lever_forecast(world: OttWorld, me: Entity, lever: Entity, title: str) -> Forecast | None:
    def chances_under(portcullis: Entity, victim: Entity) -> tuple[Chance, ...]:
        odds = of_portcullis(world, me, victim, portcullis).promptly()
        return _hurt_or_not(odds, name_of(world, victim))

    return lever_forecast(world, me, lever, title, chances_under)


def _hurt_or_not(odds: Odds[Outcome], victim: str) -> tuple[Chance, ...]:
    unhurt = _share(odds, "b_harm", UNHURT)
    hurt = Chance(f"{victim} is hurt", 1 - unhurt, "good")
    return hurt, *_harms(odds, "b_harm", "and {}ed"), Chance("Unhurt", unhurt, "even")


def _dice(world: OttWorld, a: Entity, b: Entity, lead: int) -> str:
    for fighter in (a, b):
        if armless(world, fighter):
            return LostWithoutRoll(fighter).line(partial(name_of, world))
    need = words.needed_to_win(world, lead, edges(world, a, b))
    return f"{cast_of(world, a)} against {cast_of(world, b)}; it takes {need}."


def _share(odds: Odds[Outcome], field: str, value: int) -> float:
    return float(odds.of(lambda outcome: getattr(outcome, field) == value))


def _harms(odds: Odds[Outcome], field: str, wording: str) -> list[Chance]:
    return [
        Chance(wording.format(verb), share, "detail")
        for harm, verb in _HARMS.items()
        if (share := _share(odds, field, harm))
    ]
