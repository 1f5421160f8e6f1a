"""What things are worth to a warrior, in wounds. These are the bots' own weights, not rules."""

from functools import lru_cache
from typing import Any, NamedTuple

from game.bots.trince.estimates import Spread, damage_spread, healing, healing_a_turn
from game.content.tables import Tables
from game.engine.numbers import total
from game.engine.world import Entity
from game.modes.common.steps.components import ActiveEffect, Effects
from game.modes.common.steps.general import steps_within
from game.modes.trince.arena import arena_of, carried, run_of, score_of, warrior_of
from game.modes.trince.components import ItemState, Profile, Wounds
from game.modes.trince.rules.effects import effect_ids
from game.modes.trince.rules.gear import items, weapons
from game.modes.trince.rules.rivals.routines import routine_of
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.trophies.components import FallenWeapon
from game.modes.trince.steps.union import StartStep, Steps
from game.modes.trince.tables import borne_effects

DEATH = -70.0
POINT = 0.4  # of the crowd's excitement, where it can be spent
_POINT_FOR_THE_PURSE = 0.2
_PERIL = 45.0  # the last wounds are worth far more than the first
_ANY_GIFT = 1.0
_WEAPON_USE = 0.2

_TIME = 0.9  # of any monster, for a turn: time brings bad events, and loses prizes
_PLAIN_SHARE, _BLOW_SHARE = 0.45, 0.15  # of what a monster could do in a turn, to a wary warrior
_LAST_WOUND = 0.6  # turns for which a monster counts, however badly hurt
_FLOOR, _SPELLS = 1.0, 2.0  # wounds that they add to a turn's attacks
_PATIENCE = 12  # turns of a wave after which its monsters count double
_SOON = 2  # turns
_LONGEST = 4  # turns of an effect that are counted


class _Role(NamedTuple):
    ratings: tuple[str, ...]
    tricks: tuple[str, ...]  # fields of an effect


_STRIKING = _Role(
    ("weapon_skill", "strength"), ("to_hit", "best_of_two", "damage_on_six", "damage_on_wound")
)
_STRUCK = _Role(("weapon_skill", "toughness", "armour"), ("to_be_hit", "save", "helpless"))


def health(left: float) -> float:
    return left - _PERIL / (left + 1) if left > 0 else DEATH


def shields(world: TrinceWorld, who: Entity, lasting: bool = False) -> int:
    """The wounds that its effects would absorb."""
    rows = world.rules.effects
    return sum(
        [
            active.charges or 0
            for active in world[Effects][who].active
            if rows[active.effect].absorbs and (not lasting or _lasts(world, active))
        ]
    )


def _lasts(world: TrinceWorld, active: ActiveEffect) -> bool:
    return active.until is None or active.until > run_of(world).turn + _SOON


def _lasting_effects(world: TrinceWorld, who: Entity) -> tuple[str, ...]:
    active = world[Effects][who].active + world[Effects][arena_of(world)].active
    return (*world[Profile][who].traits, *[one.effect for one in active if _lasts(world, one)])


@lru_cache(maxsize=4096)
def _in_role(
    tables: Tables, profile: Profile, effects: tuple[str, ...], role: _Role, stronger: int = 0
) -> Profile:
    """Only what bears on its side of one attack, so that like odds are worked out once."""
    rows = [(effect, borne_effects(tables)[effect]) for effect in sorted(effects)]
    ratings: dict[str, Any] = {
        name: max(0, getattr(profile, name) + sum([getattr(row, name) for _, row in rows]))
        for name in role.ratings
    }
    traits = [
        (effect, row)
        for effect, row in rows
        if not row.absorbs and any(getattr(row, name) for name in role.tricks)
    ]
    for name in role.ratings:
        ratings[name] -= sum([getattr(row, name) for _, row in traits])
    if role is _STRIKING:
        ratings |= {"strength": ratings["strength"] + stronger, "damage_dice": profile.damage_dice}
    return Profile(traits=tuple([effect for effect, _ in traits]), **ratings)


def spread_of_attack(world: TrinceWorld, attacker: Entity, victim: Entity) -> Spread:
    tables, weapon = world.rules.tables, weapons.used_against(world, attacker, victim)
    its, stronger = world[Profile], weapons.row_of(world, weapon).damage if weapon else 0
    return damage_spread(
        tables,
        _in_role(tables, its[attacker], (*effect_ids(world, attacker),), _STRIKING, stronger),
        _in_role(tables, its[victim], (*effect_ids(world, victim),), _STRUCK),
    )


def mean_of(spread: Spread) -> float:
    return total([wounds * chance for wounds, chance in spread])


@lru_cache(maxsize=8192)
def _wounds_a_turn(
    tables: Tables, attacker: Profile, gained: tuple[str, ...], victim: Profile, on: tuple[str, ...]
) -> float:
    rows = borne_effects(tables)
    attacks = max(0, attacker.attacks + sum([rows[effect].attacks for effect in gained]))
    striking = _in_role(tables, attacker, gained, _STRIKING)
    return attacks * mean_of(damage_spread(tables, striking, _in_role(tables, victim, on, _STRUCK)))


class Burden:
    """What a monster should yet cost the warrior, by the wounds that it has left."""

    def __init__(self, world: TrinceWorld, monster: Entity) -> None:
        tables, me, run = world.rules.tables, warrior_of(world), run_of(world)
        mine = world[Profile][me], _lasting_effects(world, me)
        its = world[Profile][monster], _lasting_effects(world, monster)
        routine, blows = routine_of(world, monster), world.rules.great_blows
        a_turn = _TIME + _PLAIN_SHARE * _wounds_a_turn(tables, *its, *mine)
        if world.rules.tells:
            harm = sum([blows[blow].harm + its[0].level for turn in routine for blow in turn])
            a_turn += _BLOW_SHARE * harm / len(routine)
        a_turn *= 1 + max(0, run.turn - run.released_on) / _PATIENCE
        pace = _wounds_a_turn(tables, *mine, *its) + _FLOOR + (_SPELLS if mine[0].spells else 0)
        self.alive, self.a_wound = a_turn * _LAST_WOUND, a_turn / pace

    def of(self, left: float) -> float:
        return self.alive + self.a_wound * left if left > 0 else 0.0


def wasting(world: TrinceWorld, who: Entity) -> float:
    """The wounds that the effects which it has gained have yet to take."""
    lost, turn = 0.0, run_of(world).turn
    for effect, until, _ in world[Effects][who].active:
        if (healed := healing_a_turn(world.rules.tables, effect)) < 0:
            lost -= healed * (_LONGEST if until is None else min(_LONGEST, until - turn + 1))
    return lost


def vigour(world: TrinceWorld) -> float:
    """The warrior's wounds, with what is sure to be added and taken."""
    me = warrior_of(world)
    return world[Wounds][me].left + shields(world, me, lasting=True) - wasting(world, me)


@lru_cache(maxsize=256)
def wounds_saved(tables: Tables, steps: Steps) -> float:
    """By healing, or by a shield."""
    rows = borne_effects(tables)
    started = [
        rows[step.effect] for _, step in steps_within(steps, ()) if isinstance(step, StartStep)
    ]
    return healing(tables, steps) + sum([row.charges or 0 for row in started if row.absorbs])


@lru_cache(maxsize=256)
def _gift(tables: Tables, steps: Steps, aim: str) -> tuple[float, float]:
    """The wounds that it saves, and what else it is worth."""
    saved = wounds_saved(tables, steps) if aim == "self" else 0
    return (saved, 0.0) if saved > 0 else (0.0, _ANY_GIFT)


def remedies(world: TrinceWorld) -> float:
    """The wounds that the belt could save."""
    return total([saved for saved, _ in _belt(world)])


def _belt(world: TrinceWorld) -> list[tuple[float, float]]:
    found = []
    for item in carried(world):
        if state := world[ItemState].get(item):
            gift = items.gift_of(world, item)
            saved, other = _gift(world.rules.tables, gift.steps, gift.aim)
            found.append((saved * state.uses, other))
    return found


def belongings(world: TrinceWorld) -> float:
    """The belt, the weapon in hand and the crowd's favour."""
    score, worth = score_of(world), total([saved + other for saved, other in _belt(world)])
    if weapon := weapons.held(world):
        worth += _WEAPON_USE * world[FallenWeapon][weapon].uses
    point = POINT if world.rules.boons else _POINT_FOR_THE_PURSE
    return worth + point * score.excited - _POINT_FOR_THE_PURSE * score.bored
