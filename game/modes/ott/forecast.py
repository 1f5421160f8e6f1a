"""The odds that are shown before a pick."""

from functools import partial

from game.board.physics import solve
from game.engine.body import Base, name_of, seat_of
from game.engine.odds import Exchange, Odds
from game.engine.questions import Choice, Option, Pick
from game.engine.rules import Orders
from game.engine.scene import Chance, Forecast
from game.engine.world import Entity
from game.modes.common.levers import lever_forecast
from game.modes.common.moving import walk
from game.modes.ott import exchanges, words
from game.modes.ott.events import LostWithoutRoll
from game.modes.ott.exchanges import DISARMED, KILLED, MAIMED, UNHURT, Outcome
from game.modes.ott.fighters import armless
from game.modes.ott.rules.attack import (
    ATTACKING,
    DEFENDING,
    Declaration,
    declarations,
    winning_lead,
)
from game.modes.ott.rules.contest import cast_of, edges
from game.modes.ott.rules.saves import resolve
from game.modes.ott.rules.wounding import FIRST, LINE
from game.modes.ott.ruleset import OttWorld
from game.modes.ott.tables import Effect

_HARMS = {KILLED: "kill", MAIMED: "maim", DISARMED: "disarm"}


def of_pick(world: OttWorld, choice: Choice, pick: Pick, orders: Orders) -> Forecast | None:
    option, me = choice.option(pick), choice.who
    if option is None:
        return None
    if choice.kind == FIRST and choice.against:
        return _of_first_weapon(world, me, choice.against, option)
    if choice.kind == LINE and choice.against:
        return _of_line(world, choice.against, Effect(option.id))
    if option.verb == "pull" and option.target:
        return _of_lever(world, me, option.target, option.label)
    if option.target is None or option.target not in world[Base]:
        return None
    if option.verb == "throw" and option.item:
        return _of_throw(world, me, option.target, option.item)
    if option.verb == "attack" and choice.roaming:
        world = world.copy()
        walk(world, me, choice.roaming.route(pick))
    return _of_brawl(world, me, option.target, option.item, orders)


def _of_brawl(
    world: OttWorld, me: Entity, foe: Entity, only: Entity | None, orders: Orders
) -> Forecast:
    declared = {}
    for fighter, kind in ((me, ATTACKING), (foe, DEFENDING)):
        allowed, order = declarations(world, fighter), orders.get((seat_of(world, fighter), kind))
        declared[kind] = Declaration(order) if order and order in allowed else allowed[0]
    odds, name = exchanges.of_brawl(world, me, foe, declared, only).promptly(), name_of(world, foe)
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


def _of_throw(world: OttWorld, me: Entity, foe: Entity, weapon: Entity) -> Forecast:
    odds, name = exchanges.of_throw(world, me, foe, weapon).promptly(), name_of(world, foe)
    hit = _share(odds, "lead", 1)
    chances = (
        Chance(words.A_HIT, hit, "good"),
        *_harms(odds, "b_harm", "and {}"),
        Chance(words.A_MISS, 1 - hit, "even"),
    )
    notes = (_dice(world, me, foe, winning_lead(world)), f"Hit or miss, {name} may pick it up.")
    return Forecast(f"Throw the {words.noun(world, weapon)}", notes, chances, odds.exact)


def _of_first_weapon(world: OttWorld, me: Entity, foe: Entity, option: Option) -> Forecast:
    odds = exchanges.of_wound(world, me, foe, option.id).promptly()
    notes = ("The second weapon strikes only if the first one wounds.",)
    return Forecast(option.label, notes, _hurt_or_not(odds, name_of(world, foe)), odds.exact)


def _of_line(world: OttWorld, victim: Entity, effect: Effect) -> Forecast:
    odds = Exchange(world, lambda trial: resolve(trial, victim, effect), solve).exactly()
    applies = float(odds.of(lambda resolution: resolution.applies))
    chances = (Chance("It takes effect", applies, "good"), Chance("Not", 1 - applies, "even"))
    return Forecast(effect.label, (), chances)


def _of_lever(world: OttWorld, me: Entity, lever: Entity, title: str) -> Forecast | None:
    def chances_under(portcullis: Entity, victim: Entity) -> tuple[Chance, ...]:
        odds = exchanges.of_portcullis(world, me, victim, portcullis).promptly()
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
