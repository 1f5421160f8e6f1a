"""The odds that are shown before a pick, found by walking the rules that would play it."""

from collections import defaultdict
from functools import partial

from game.board.physics import solve
from game.engine.body import Base, Fighter, name_of, place
from game.engine.events import Modifier, inches
from game.engine.odds import Exchange, Odds
from game.engine.questions import Choice, Option, Pick
from game.engine.rules import Orders
from game.engine.scene import Chance, Forecast, Ghost
from game.engine.world import Entity
from game.modes.common.beasts.state import is_beast
from game.modes.common.levers import lever_forecast
from game.modes.common.marks import danger
from game.modes.common.moving import walk
from game.modes.common.spectacle.footwork.cornering import cornering
from game.modes.common.spectacle.footwork.endings import CORNERED, best_aim
from game.modes.common.spectacle.footwork.places import CIRCLE
from game.modes.common.spectacle.footwork.shoving import SHOVE, aim_of
from game.modes.common.spectacle.footwork.table import Slides
from game.modes.common.spectacle.footwork.words import shove_label
from game.modes.common.spectacle.previews import Preview, is_harm, place_notes, preview
from game.modes.common.spectacle.reprieve.sparing import has_reprieve
from game.modes.ott import words
from game.modes.ott.events import LostWithoutRoll
from game.modes.ott.exchanges import (
    DISARMED,
    KILLED,
    MAIMED,
    UNHURT,
    Outcome,
    exchange,
    of_brawl,
    of_line,
    of_peril,
    of_portcullis,
    of_throw,
)
from game.modes.ott.fighters import weapons_of
from game.modes.ott.rules.attack import (
    ATTACKING,
    DEFENDING,
    Declaration,
    attacking_declarations,
    can_strike_back,
    declarations,
    push_of,
    winning_lead,
)
from game.modes.ott.rules.contest import cast_of, contest, edges, loses_without_a_roll
from game.modes.ott.rules.injuries import Blow
from game.modes.ott.rules.reach import strikes_from_afar
from game.modes.ott.rules.rounds import turns_before
from game.modes.ott.rules.throwing import balance_of
from game.modes.ott.rules.wounding import FIRST, LINE, wound
from game.modes.ott.ruleset import OttWorld

_HARMS = {KILLED: "kill", MAIMED: "maim", DISARMED: "disarm"}


def of_pick(world: OttWorld, choice: Choice, pick: Pick, orders: Orders) -> Forecast | None:
    option, me = choice.option(pick), choice.who
    if option is None:
        return None
    if choice.kind == FIRST and choice.against:
        return _first_weapon_forecast(world, me, choice.against, option)
    if choice.kind == LINE and choice.against:
        return _line_forecast(world, me, choice.against, option)
    if option.verb == "pull" and option.target:
        return _lever_forecast(world, me, option.target, option.label)
    if option.target is None or option.target not in world[Base]:
        return None
    if option.verb == "throw" and option.item:
        return _throw_forecast(world, me, option.target, option.item)
    if option.verb not in ("attack", SHOVE, CIRCLE):
        shown = option.verb == "approach"
        return _brawl_forecast(world, me, option.target, orders, here=False) if shown else None
    arrived = world
    if choice.roaming:
        arrived = world.copy()
        walk(arrived, me, choice.roaming.route(pick))
    if option.verb == CIRCLE:
        return _place_forecast(world, arrived, me, option.target, orders)
    aim = aim_of(option) if option.verb == SHOVE else None
    forecast = _brawl_forecast(arrived, me, option.target, orders, option.item, aim)
    return forecast._replace(
        notes=(*forecast.notes, *place_notes(world, arrived, me, option.target))
    )


def _place_forecast(
    before: OttWorld, world: OttWorld, me: Entity, foe: Entity, orders: Orders
) -> Forecast:
    """That of a shove if one could put the foe in danger from there, or else of a blow."""
    aim, ending = best_aim(world, me, foe, push_of(world.rules))
    tells = is_harm(world, ending)
    blow = _brawl_forecast(world, me, foe, orders, aim=aim if tells else None)
    notes = (*place_notes(before, world, me, foe), *blow.notes)
    return blow._replace(title=f"From here: {blow.title}", notes=notes)


def _brawl_forecast(
    world: OttWorld,
    me: Entity,
    foe: Entity,
    orders: Orders,
    only: Entity | None = None,
    aim: int | None = None,
    here: bool = True,
) -> Forecast:
    """One that is not `here` is still a walk away, so nobody can say where its slides would end."""
    afar, name, footwork = (
        strikes_from_afar(world, me, foe),
        name_of(world, foe),
        world.rules.footwork,
    )
    attacks = attacking_declarations(world, me, afar, shoving=aim is not None)
    declared = {
        ATTACKING: _ordered(world, me, ATTACKING, attacks, orders),
        DEFENDING: _ordered(world, foe, DEFENDING, declarations(world, foe, afar), orders),
    }
    brawl = of_brawl(world, me, foe, declared, only, aim)
    seen = preview(brawl, me, foe) if footwork and here else Preview(brawl.promptly(), (), ())
    pushing = declared[ATTACKING] is Declaration.PUSH
    odds = seen.odds
    if footwork and pushing:
        title, chances = (
            shove_label(name, aim or 0),
            _shove_chances(world, seen, name, footwork.ott),
        )
    else:
        title = words.STRIKE_FROM_AFAR.format(name) if afar else f"Brawl with {name}"
        chances = _blow_chances(world, odds, pushing)
    chances.append(Chance(words.WINS.format(name), _share(odds, "lead", -1), "bad"))
    chances += _harms(odds, "a_harm", "and {}s you")
    lead = winning_lead(world, *declared.values())
    dice = _dice(world, me, foe, lead, *cornering(world, me, foe))
    if can_strike_back(world, foe, me):
        assumed = "These odds are against “{1}”." if footwork else "If {0} declares “{1}”."
        reply = assumed.format(name, declared[DEFENDING].label.lower())
        if footwork and Declaration.ALL_OUT not in declared.values():
            reply += _if_all_out(world, me, foe, orders)
    else:
        reply = f"{name} cannot strike back."
    listed = {chance.label for chance in chances}
    slides = [f"{label}: {share:.0%}." for label, share, _ in seen.endings if label not in listed]
    notes = (
        dice,
        reply,
        *_reprieve_note(world, foe),
        *slides,
        *_mark_notes(world, me, foe, seen.ghosts),
    )
    return Forecast(title, notes, tuple(chances), odds.exact, seen.ghosts)


def _if_all_out(world: OttWorld, me: Entity, foe: Entity, orders: Orders) -> str:
    """A foe with no standing order may well do so, and that changes the roll itself."""
    has_order = (world[Fighter][foe].seat, DEFENDING) in orders
    if has_order or Declaration.ALL_OUT not in declarations(world, foe):
        return ""
    lead, adds = winning_lead(world, Declaration.ALL_OUT), cornering(world, me, foe)
    roll = partial(contest, title=words.BRAWL, a=me, b=foe, winning_lead=lead, a_adds=adds)
    shares = Exchange(world, roll, solve).exactly().shares
    wins, loses = (float(shares.get(winner, 0)) for winner in (me, foe))
    return f" Against “all out” you win {wins:.0%} and lose {loses:.0%}."


def _ordered(
    world: OttWorld, fighter: Entity, kind: str, allowed: list[Declaration], orders: Orders
) -> Declaration:
    seat = world[Fighter][fighter].seat
    order = None if seat is None else orders.get((seat, kind))
    return Declaration(order) if order and order in allowed else allowed[0]


def _details(world: OttWorld, odds: Odds[Outcome], harmed: str) -> list[Chance]:
    return [
        *_harms(odds, "b_harm", harmed),
        *_effects(world, odds, "b_gains", "and give"),
        *_effects(world, odds, "a_gains", "you get"),
    ]


def _blow_chances(world: OttWorld, odds: Odds[Outcome], pushing: bool) -> list[Chance]:
    wins = "You win and push" if pushing else "You win"
    stalemate = Chance(words.STALEMATE, _share(odds, "lead", 0), "even")
    return [
        Chance(wins, _share(odds, "lead", 1), "good"),
        *_details(world, odds, "and {}"),
        stalemate,
    ]


def _shove_chances(
    world: OttWorld, seen: Preview[Outcome], foe: str, slides: Slides
) -> list[Chance]:
    """A win and a stalemate both move the foe, so they share a line and its endings."""
    won, drawn = (_share(seen.odds, "lead", lead) for lead in (1, 0))
    endings = [ending._replace(tone="detail") for ending in seen.endings if ending.tone == "good"]
    harmless = [ending for ending in endings if ending.label.endswith(CORNERED)]
    return [
        Chance(f"{foe} is shoved", won + drawn, "good"),
        Chance(f"{inches(slides.shove)} by a win", won, "detail"),
        Chance(f"{inches(slides.stalemate_shove)} by a stalemate", drawn, "detail"),
        *[ending for ending in endings if ending not in harmless],
        *_details(world, seen.odds, "and {}ed"),
        *harmless,
    ]


def _mark_notes(world: OttWorld, me: Entity, foe: Entity, ghosts: tuple[Ghost, ...]) -> list[str]:
    """Whether a mark on which the foe could end would strike before they can step off it."""
    ends = [path[-1] for ghost in ghosts for who, path in ghost.tracks if who == foe]
    threats = dict.fromkeys(threat for end in ends for threat in danger(world, end))
    if not threats or is_beast(world, foe):
        return []
    name, turns = name_of(world, foe), turns_before(world, foe)
    timings = [
        f"The {threat.name.lower()} strikes before {name} plays."
        + _peril_odds(world, me, foe, threat.peril)
        if threat.turns <= turns
        else f"{name} plays before the {threat.name.lower()} strikes."
        for threat in threats
    ]
    return ["A slide stops on a mark.", *timings]


def _peril_odds(world: OttWorld, me: Entity, foe: Entity, peril: str) -> str:
    """It strikes after the turn, so its harm is not among the chances of the blow."""
    harms = _harms(of_peril(world, me, foe, peril).promptly(), "b_harm", "{}s")
    listed = ", ".join(f"{harm.label} {harm.share:.0%}" for harm in harms)
    return f" Then it {listed}." if harms else ""


def _reprieve_note(world: OttWorld, foe: Entity) -> tuple[str, ...]:
    """It says why no kill is listed."""
    spared = f"{name_of(world, foe)} has a reprieve: a killing blow takes a limb."
    return (spared,) if has_reprieve(world, foe) else ()


def _throw_forecast(world: OttWorld, me: Entity, foe: Entity, weapon: Entity) -> Forecast:
    odds, name = of_throw(world, me, foe, weapon).promptly(), name_of(world, foe)
    hit = _share(odds, "lead", 1)
    chances = (
        Chance(words.A_HIT, hit, "good"),
        *_harms(odds, "b_harm", "and {}"),
        *_effects(world, odds, "b_gains", "and give"),
        Chance(words.A_MISS, 1 - hit, "even"),
    )
    dice = _dice(world, me, foe, winning_lead(world), *balance_of(world, weapon))
    notes = (dice, f"Hit or miss, {name} may pick it up.", *_reprieve_note(world, foe))
    return Forecast(f"Throw the {words.noun(world, weapon)}", notes, chances, odds.exact)


def _first_weapon_forecast(world: OttWorld, me: Entity, foe: Entity, option: Option) -> Forecast:
    strike = partial(wound, blow=Blow(me, foe, place(world, me)), weapons=weapons_of(world, me))
    odds = exchange(world, me, foe, strike, {FIRST: option.id}).promptly()
    notes = ("The second weapon strikes only if the first one wounds.",)
    return Forecast(option.label, notes, _hurt_or_not(odds, name_of(world, foe)), odds.exact)


def _line_forecast(world: OttWorld, me: Entity, victim: Entity, option: Option) -> Forecast:
    odds = of_line(world, me, victim, option).promptly()
    applies = _share(odds, "lead", 1)
    chances = (Chance("It takes effect", applies, "good"), Chance("Not", 1 - applies, "even"))
    return Forecast(option.label, (), chances, odds.exact)


def _lever_forecast(world: OttWorld, me: Entity, lever: Entity, title: str) -> Forecast | None:
    def chances_under(portcullis: Entity, victim: Entity) -> tuple[Chance, ...]:
        odds = of_portcullis(world, me, victim, portcullis).promptly()
        return _hurt_or_not(odds, name_of(world, victim))

    return lever_forecast(world, me, lever, title, chances_under)


def _hurt_or_not(odds: Odds[Outcome], victim: str) -> tuple[Chance, ...]:
    unhurt = _share(odds, "b_harm", UNHURT)
    hurt = Chance(f"{victim} is hurt", 1 - unhurt, "good")
    return hurt, *_harms(odds, "b_harm", "and {}ed"), Chance("Unhurt", unhurt, "even")


def _dice(world: OttWorld, a: Entity, b: Entity, lead: int, *a_adds: Modifier) -> str:
    if loser := loses_without_a_roll(world, a, b):
        return LostWithoutRoll(loser).line(partial(name_of, world))
    need = words.needed_to_win(world, lead, edges(world, a, b))
    return f"{cast_of(world, a, *a_adds)} against {cast_of(world, b)}; it takes {need}."


def _share(odds: Odds[Outcome], field: str, value: int) -> float:
    return float(odds.of(lambda outcome: getattr(outcome, field) == value))


def _effects(world: OttWorld, odds: Odds[Outcome], field: str, wording: str) -> list[Chance]:
    shares: defaultdict[str, float] = defaultdict(float)
    for outcome, share in odds.shares.items():
        for effect, _ in getattr(outcome, field):
            shares[world.rules.effects[effect].name] += float(share)
    return [Chance(f"{wording} “{name}”", share, "detail") for name, share in shares.items()]


def _harms(odds: Odds[Outcome], field: str, wording: str) -> list[Chance]:
    return [
        Chance(wording.format(verb), share, "detail")
        for harm, verb in _HARMS.items()
        if (share := _share(odds, field, harm))
    ]
