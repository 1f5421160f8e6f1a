"""Judges a run by the releases that the warrior's wounds and remedies should pay for."""

from collections.abc import Iterable
from functools import lru_cache
from math import exp, sqrt

from game.board.physics import solve
from game.bots.common.judge import Judge
from game.bots.trince.by_house_rules import is_tactical
from game.bots.trince.estimates import (
    MANY_WOUNDS,
    damage_spread,
    healing,
    healing_a_turn,
    mean_damage,
    profile_now,
    reach_of,
    with_traits,
)
from game.content.tables import Tables
from game.engine.body import place
from game.engine.match import View
from game.engine.numbers import total
from game.engine.odds import Exchange
from game.engine.questions import ANYWHERE, END, Pick
from game.engine.rules import Result
from game.engine.setup import Spec
from game.engine.world import FIGHT, Entity
from game.modes.common.steps.components import Effects
from game.modes.trince import fighters, grid
from game.modes.trince.arena import (
    arena_for_seat,
    arena_of,
    bring_into_play,
    carried,
    floor,
    loose_items,
    monsters,
    run_of,
    taken,
    warrior_of,
)
from game.modes.trince.components import ItemState, Profile, Run, Turn, Wounds
from game.modes.trince.odds import default_rules
from game.modes.trince.rules.attack import Style
from game.modes.trince.rules.floor.walking import Walks, pinning, roll_to_escape, squares_left
from game.modes.trince.rules.gear import items
from game.modes.trince.rules.rivals.releases import endless_total, monsters_of_level, scheduled
from game.modes.trince.rules.turn import attacks_left
from game.modes.trince.ruleset import Ruleset, TrinceWorld

# The bot's own weights, not rules. The first four are in wounds.
_ANY_GIFT = 1.5
_PER_TURN = 0.15  # so that running away for ever is not free
_LEAST_RELEASE = 1.0
_WOUNDS_A_RELEASE = 6.0
_KEPT_REMEDY = 0.9  # of the same healing done already
_LYING_ABOUT = 0.6  # of the same gift in hand
_BY_TACTICS = 2.0  # fitted to how veterans' runs end
_SURPRISE = 0.9  # releases by which a run misses its estimate, for the root of those to come

_TACTICS = (Style.ATTACK, Style.DISARM, "approach", "fetch", "retreat", "move", END)
_SOON = 3  # turns
_LONGEST_KILL = 40.0  # attacks
_FURTHEST = 100  # releases


@lru_cache(maxsize=4096)
def _attacks_to_kill(tables: Tables, attacker: Profile, victim: Profile) -> list[float]:
    """For each number of wounds left."""
    spread = [
        (lost, chance) for lost, chance in damage_spread(tables, attacker, victim) if lost > 0
    ]
    hurts, needed = total([chance for _, chance in spread]), [0.0]
    for left in range(1, min(MANY_WOUNDS, 2 * victim.wounds) + 1):
        rest = total([chance * needed[max(0, left - lost)] for lost, chance in spread])
        needed.append(min(_LONGEST_KILL, (1 + rest) / hurts) if hurts else _LONGEST_KILL)
    return needed


def _cost_of_wave(tables: Tables, me: Profile, wave: list[tuple[Profile, int]]) -> float:
    """The wounds lost in killing them in the best order, with the warrior to strike first."""
    kills = []
    for monster, left in wave:
        needed = _attacks_to_kill(tables, me, monster)
        kills.append(
            (mean_damage(tables, monster, me) * monster.attacks, needed[min(left, len(needed) - 1)])
        )
    kills.sort(key=lambda kill: -kill[0] / (kill[1] or 1))
    a_turn, attacks, cost = max(1, me.attacks), 0.0, 0.0
    for threat, needed_now in kills:
        attacks += needed_now
        cost += threat * max(0.0, attacks - (a_turn + 1) / 2) / a_turn
    return cost


def _cost_of_release(rules: Ruleset, me: Profile, number: int) -> float:
    release = scheduled(rules, number) or (1,) * endless_total(rules, number)
    return _cost_of_monsters(rules.tables, me, release)


@lru_cache(maxsize=1024)
def _cost_of_monsters(tables: Tables, me: Profile, release: tuple[int | str, ...]) -> float:
    """In wounds, and roughly: from a middling monster of each level."""
    rules = default_rules(tables)
    wave = []
    for entry in release:
        kinds = [entry] if isinstance(entry, str) else monsters_of_level(rules, entry)
        ranked = sorted(kinds, key=lambda kind: rules.monsters[kind].gold)
        monster = fighters.read_spec(rules, Spec((ranked[len(ranked) // 2],))).profile
        wave.append((monster, monster.wounds))
    return max(_LEAST_RELEASE, _cost_of_wave(tables, me, wave[: rules.arena.endless_monsters]))


@lru_cache(maxsize=8192)
def _chance_of_death(
    tables: Tables, me: Profile, attackers: tuple[Profile, ...], left: int
) -> float:
    """The chance that one turn of their attacks takes so many wounds."""
    living = {0: 1.0}
    for attacker in attackers:
        for _ in range(attacker.attacks):
            before, living = living, {}
            for lost, chance in damage_spread(tables, attacker, me):
                for so_far, share in before.items():
                    if (so_far := so_far + max(0, lost)) < left:
                        living[so_far] = living.get(so_far, 0.0) + share * chance
    return 1 - total(living.values())


def _lasting_profile(world: TrinceWorld, who: Entity) -> Profile:
    """Without what will soon wear off."""
    profile, turn = world[Profile][who], run_of(world).turn
    active = (*world[Effects][who].active, *world[Effects][arena_of(world)].active)
    kept = [
        gained.effect for gained in active if gained.until is None or gained.until > turn + _SOON
    ]
    if not kept:
        return profile
    attacks = profile.attacks + sum([world.rules.effects[effect].attacks for effect in kept])
    return with_traits(profile, (*profile.traits, *kept), max(0, attacks))


def _wounds_soon(world: TrinceWorld, who: Entity) -> int:
    """What it will have left once the effects that it has gained have wounded it."""
    left, turn = world[Wounds][who].left, run_of(world).turn
    for effect, until, _ in world[Effects][who].active:
        turns = _SOON if until is None else min(_SOON, until - turn + 1)
        left += round(turns * min(0, healing_a_turn(world.rules.tables, effect)))
    return max(0, left)


def _worth_of_gifts(world: TrinceWorld) -> float:
    def worth(item: Entity) -> float:
        gift = items.gift_of(world, item)
        if gift.aim == "self" and (healed := healing(world.rules.tables, gift.steps)):
            return _KEPT_REMEDY * max(0, healed) * world[ItemState][item].uses
        return _ANY_GIFT

    return total(map(worth, carried(world))) + _LYING_ABOUT * total(map(worth, loose_items(world)))


def _in_reach(
    world: TrinceWorld, squares: Iterable[grid.Square]
) -> dict[grid.Square, tuple[Entity, ...]]:
    """The monsters that could get at each of these squares."""
    reaches = [
        (monster, floor(world).room_from((place(world, monster),)), reach_of(world, monster))
        for monster in monsters(world)
    ]
    return {
        square: tuple([monster for monster, apart, far in reaches if apart[square] <= far])
        for square in squares
    }


def _likely_attackers(world: TrinceWorld) -> list[tuple[tuple[Entity, ...], float]]:
    """Who will strike at the warrior this turn, and how likely that is."""
    me, phase = warrior_of(world), world.fact(Turn).phase
    if phase not in ("warrior", "monsters") or (phase == "warrior" and attacks_left(world)):
        return [((), 1.0)]
    at = place(world, me)
    steps = squares_left(world) if phase == "warrior" else 0
    reached = _in_reach(world, floor(world).routes(at, steps, taken(world, me)))
    fewest = min(reached.values(), key=len)
    if len(fewest) == len(reached[at]):
        return [(reached[at], 1.0)]
    free = 1.0
    if at in pinning(world):
        free = float(Exchange(world, roll_to_escape, solve).promptly().of(bool))
    return [(fewest, free), (reached[at], 1 - free)]


def _stretch(world: TrinceWorld) -> float:
    """Under the house rules, wounds last longer than toe to toe, and a run is less predictable."""
    return _BY_TACTICS if is_tactical(world.rules) else 1.0


def _expected_releases(world: TrinceWorld) -> float:
    """How many the warrior who is in play should have cleared by the end."""
    run, me, tables = run_of(world), warrior_of(world), world.rules.tables
    if run.ending:
        return run.cleared
    left, victim = world[Wounds][me].left, profile_now(world, me)
    wave = [(_lasting_profile(world, foe), _wounds_soon(world, foe)) for foe in monsters(world)]
    turns = run.turn - run.released_on if wave else 0
    spare = _stretch(world) * (_wounds_soon(world, me) + _worth_of_gifts(world))
    spare -= _cost_of_wave(tables, _lasting_profile(world, me), wave) + _PER_TURN * turns
    expected = 0.0
    for reached_by, share in _likely_attackers(world):
        attackers = tuple([profile_now(world, monster) for monster in reached_by])
        cost = total(
            [mean_damage(tables, attacker, victim) * attacker.attacks for attacker in attackers]
        )
        lives = 1 - _chance_of_death(tables, victim, attackers, left)
        expected += share * lives * _paid_for(world.rules, world[Profile][me], run, spare - cost)
    return run.cleared + expected


def _paid_for(rules: Ruleset, me: Profile, run: Run, wounds: float) -> float:
    """Releases, counting from the one in hand, whose cost has been taken off `wounds`."""
    in_hand = run.released - run.cleared
    if wounds <= 0:
        return in_hand * exp(wounds / _cost_of_release(rules, me, run.released + 1))
    for more in range(_FURTHEST):
        cost = _cost_of_release(rules, me, run.released + more + 1)
        if wounds < cost:
            return in_hand + more + wounds / cost
        wounds -= cost
    return _FURTHEST


class TrinceJudge(Judge):
    measure = "releases cleared"
    margin = 0.01
    spread = 0.2
    lines = 24
    effort = 5_000
    sees_midway = True

    def show(self, worth: float) -> str:
        return f"{worth:.2f}"

    def with_gain(self, worth: float, gain: float) -> float:
        return max(0, worth + gain / _WOUNDS_A_RELEASE)

    def candidates(self, view: View[Ruleset], usual: Pick) -> list[Pick]:
        """Tactics only. What an item or a show is worth lies too far ahead to see."""
        world, choice = view.world, view.choice
        option = choice.option(usual)
        if not monsters(world) or (option and option.verb not in (*_TACTICS, "cast")):
            return []
        verbs = {offered.id: offered.verb for offered in choice.options}
        wanted = ("cast",) if option and option.verb == "cast" else _TACTICS
        picks = [pick for pick in super().candidates(view, usual) if verbs[pick.id] in wanted]
        if isinstance(walks := choice.roaming, Walks) and "move" in wanted:
            safe = [square for square, way in walks.ways.items() if not way.is_dangerous]
            reached = _in_reach(world, safe)
            refuges = {len(reached[square]): square for square in reversed(safe)}
            here = len(reached[walks.start])
            picks += [Pick(ANYWHERE, refuges[count]) for count in sorted(refuges) if count < here]
        return picks

    def stops(self, view: View[Ruleset], world: TrinceWorld, likelihood: float) -> bool:
        turn = world.fact(Turn)
        if turn.phase != "warrior" or not monsters(world):
            return True
        return likelihood < 1 and not (turn.death_blow or attacks_left(world))

    def worth(self, world: TrinceWorld, seat: int) -> float:
        arena = arena_for_seat(world, seat)
        if arena != arena_of(world):
            world = world.copy()
            bring_into_play(world, arena)
        return _expected_releases(world)

    def chance(self, world: TrinceWorld, seat: int) -> float:
        """Alone, of clearing the last release. In company, of getting furthest."""
        if FIGHT in world[Result]:
            return super().chance(world, seat)
        runs = {run.seat: run for run in world[Run].values()}
        expected = {player: self.worth(world, player) for player in runs}
        to_come = total([expected[run.seat] - run.cleared for run in runs.values()]) / len(runs)
        scale = _stretch(world) * _SURPRISE * sqrt(to_come) + 0.01
        goal = len(world.rules.releases)
        if len(runs) == 1 and runs[seat].cleared >= goal:
            return 1.0
        marks = [*expected.values(), goal] if len(runs) == 1 else [*expected.values()]
        weights = [exp((mark - max(marks)) / scale) for mark in marks]
        return weights[list(runs).index(seat)] / total(weights)
