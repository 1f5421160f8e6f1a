"""Judges a run by the releases that the warrior's wounds and remedies should pay for."""

from collections.abc import Iterable
from functools import lru_cache
from math import exp, sqrt

from game.board.physics import solve
from game.bots.common.judge import Judge
from game.bots.trince.estimates import blow, dressed, healing, healing_a_turn, reach_of
from game.content.tables import Tables
from game.engine.body import place
from game.engine.match import View
from game.engine.numbers import total
from game.engine.odds import Exchange
from game.engine.questions import ANYWHERE, END, Pick
from game.engine.rules import Result
from game.engine.setup import Spec
from game.engine.world import FIGHT, Entity
from game.modes.trince import fighters, grid
from game.modes.trince.arena import (
    arena_of,
    carried,
    loose_items,
    monsters,
    run_of,
    taken,
    warrior_of,
)
from game.modes.trince.components import Effects, Goods, Profile, Run, Seated, Turn, Wounds
from game.modes.trince.odds import default_rules
from game.modes.trince.rules import effects, items
from game.modes.trince.rules.releases import endless_total, scheduled
from game.modes.trince.rules.turn import Style, attacks_left
from game.modes.trince.rules.walking import Walks, pinning, roll_to_escape, squares_left
from game.modes.trince.ruleset import Ruleset, TrinceWorld

# Temperament, not rules. The first three are in wounds.
_ANY_GIFT = 1.5
_PER_TURN = 0.15  # so that running away for ever is not free
_LEAST_RELEASE = 1.0
_KEPT_REMEDY = 0.9  # of the same healing done already
_LYING_ABOUT = 0.6  # of the same gift in hand
_SURPRISE = 0.9  # releases by which a run misses its estimate, for the root of those to come

_TACTICS = (Style.ATTACK, Style.DISARM, "approach", "fetch", "retreat", "move", END)
_SOON = 3  # turns
_LONGEST_KILL = 40.0  # attacks
_FURTHEST = 100  # releases
_MOST_WOUNDS = 200


@lru_cache(maxsize=8192)
def _mean(tables: Tables, attacker: Profile, victim: Profile) -> float:
    return total([wounds * chance for wounds, chance in blow(tables, attacker, victim)])


@lru_cache(maxsize=4096)
def _attacks_to_kill(tables: Tables, attacker: Profile, victim: Profile) -> list[float]:
    """For each number of wounds left."""
    spread = [(lost, chance) for lost, chance in blow(tables, attacker, victim) if lost > 0]
    hurts, needed = total([chance for _, chance in spread]), [0.0]
    for left in range(1, min(_MOST_WOUNDS, 2 * victim.wounds) + 1):
        rest = total([chance * needed[max(0, left - lost)] for lost, chance in spread])
        needed.append(min(_LONGEST_KILL, (1 + rest) / hurts) if hurts else _LONGEST_KILL)
    return needed


def _toll(tables: Tables, me: Profile, wave: list[tuple[Profile, int]]) -> float:
    """The wounds lost in killing them in the best order, with the warrior to strike first."""
    jobs = []
    for monster, left in wave:
        needed = _attacks_to_kill(tables, me, monster)
        jobs.append(
            (_mean(tables, monster, me) * monster.attacks, needed[min(left, len(needed) - 1)])
        )
    jobs.sort(key=lambda job: -job[0] / (job[1] or 1))
    each_turn, attacks, toll = max(1, me.attacks), 0.0, 0.0
    for threat, needed_now in jobs:
        attacks += needed_now
        toll += threat * max(0.0, attacks - (each_turn + 1) / 2) / each_turn
    return toll


@lru_cache(maxsize=1024)
def _toll_of_release(tables: Tables, me: Profile, number: int) -> float:
    """A rough one, from a middling monster of each level."""
    book = default_rules(tables)
    known = sorted({row.level for row in book.monsters.values()})
    wave = []
    for level in scheduled(book, number) or [known[0]] * endless_total(book, number):
        nearest = min(known, key=lambda each: abs(each - level))
        ids = [each for each, row in book.monsters.items() if row.level == nearest]
        ranked = sorted(ids, key=lambda each: book.monsters[each].gold)
        monster = fighters.read_spec(book, Spec((ranked[len(ranked) // 2],))).profile
        wave.append((monster, monster.wounds))
    return max(_LEAST_RELEASE, _toll(tables, me, wave[: book.arena.endless_monsters]))


@lru_cache(maxsize=8192)
def _deadly(tables: Tables, me: Profile, attackers: tuple[Profile, ...], left: int) -> float:
    """The chance that one turn of their attacks takes so many wounds."""
    living = {0: 1.0}
    for attacker in attackers:
        for _ in range(attacker.attacks):
            before, living = living, {}
            for lost, chance in blow(tables, attacker, me):
                for so_far, share in before.items():
                    if (so_far := so_far + max(0, lost)) < left:
                        living[so_far] = living.get(so_far, 0.0) + share * chance
    return 1 - total(living.values())


def _now(world: TrinceWorld, who: Entity) -> Profile:
    traits = tuple(effects.effect_ids(world, who))
    return dressed(world[Profile][who], traits, effects.usable(world, who, "attacks"))


def _lasting(world: TrinceWorld, who: Entity) -> Profile:
    """Without what will soon wear off."""
    profile, turn = world[Profile][who], run_of(world).turn
    active = (*world[Effects][who].active, *world[Effects][arena_of(world)].active)
    kept = [each.effect for each in active if each.until is None or each.until > turn + _SOON]
    if not kept:
        return profile
    attacks = profile.attacks + sum([world.rules.effects[each].attacks for each in kept])
    return dressed(profile, (*profile.traits, *kept), max(0, attacks))


def _wounds_soon(world: TrinceWorld, who: Entity) -> int:
    """What it will have left once the effects that it has gained have wounded it."""
    left, turn = world[Wounds][who].left, run_of(world).turn
    for effect, until, _ in world[Effects][who].active:
        turns = _SOON if until is None else min(_SOON, until - turn + 1)
        left += round(turns * min(0, healing_a_turn(world.rules.tables, effect)))
    return max(0, left)


def _gifts(world: TrinceWorld) -> float:
    def worth(item: Entity) -> float:
        gift = items.gift_of(world, item)
        if gift.aim == "self" and (healed := healing(world.rules.tables, gift.steps)):
            return _KEPT_REMEDY * max(0, healed) * world[Goods][item].uses
        return _ANY_GIFT

    return total(map(worth, carried(world))) + _LYING_ABOUT * total(map(worth, loose_items(world)))


def _in_reach(
    world: TrinceWorld, squares: Iterable[grid.Square]
) -> dict[grid.Square, tuple[Entity, ...]]:
    """The monsters that could get at each of these squares."""
    reaches = [
        (each, grid.room_from((place(world, each),)), reach_of(world, each))
        for each in monsters(world)
    ]
    return {
        square: tuple([each for each, apart, far in reaches if apart[square] <= far])
        for square in squares
    }


def _prospects(world: TrinceWorld) -> list[tuple[tuple[Entity, ...], float]]:
    """Who will strike at the warrior this turn, and how likely that is."""
    me, phase = warrior_of(world), world.fact(Turn).phase
    if phase not in ("warrior", "monsters") or (phase == "warrior" and attacks_left(world)):
        return [((), 1.0)]
    at = place(world, me)
    steps = squares_left(world) if phase == "warrior" else 0
    reached = _in_reach(world, grid.routes(at, steps, taken(world, me)))
    fewest = min(reached.values(), key=len)
    if len(fewest) == len(reached[at]):
        return [(reached[at], 1.0)]
    free = 1.0
    if at in pinning(world):
        free = float(Exchange(world, roll_to_escape, solve).promptly().of(bool))
    return [(fewest, free), (reached[at], 1 - free)]


def _releases(world: TrinceWorld) -> float:
    """That the warrior who is in play should have cleared by the end."""
    run, me, tables = run_of(world), warrior_of(world), world.rules.tables
    if run.ending:
        return run.cleared
    left, victim = world[Wounds][me].left, _now(world, me)
    wave = [(_lasting(world, foe), _wounds_soon(world, foe)) for foe in monsters(world)]
    turns = (run.turn - run.released_on) * bool(wave)
    purse = _wounds_soon(world, me) + _gifts(world)
    purse -= _toll(tables, _lasting(world, me), wave) + _PER_TURN * turns
    hope = 0.0
    for reached_by, share in _prospects(world):
        attackers = tuple([_now(world, each) for each in reached_by])
        toll = total([_mean(tables, each, victim) * each.attacks for each in attackers])
        lives = 1 - _deadly(tables, victim, attackers, left)
        hope += share * lives * _paid_for(tables, world[Profile][me], run, purse - toll)
    return run.cleared + hope


def _paid_for(tables: Tables, me: Profile, run: Run, wounds: float) -> float:
    """Releases, counting from the one in hand, whose toll has been taken off `wounds`."""
    in_hand = run.released - run.cleared
    if wounds <= 0:
        return in_hand * exp(wounds / _toll_of_release(tables, me, run.released + 1))
    for more in range(_FURTHEST):
        toll = _toll_of_release(tables, me, run.released + more + 1)
        if wounds < toll:
            return in_hand + more + wounds / toll
        wounds -= toll
    return _FURTHEST


class TrinceJudge(Judge):
    measure = "releases to expect"
    margin = 0.01
    spread = 0.2
    lines = 24
    effort = 5_000
    sees_midway = True

    def show(self, worth: float) -> str:
        return f"{worth:.2f}"

    def candidates(self, view: View[Ruleset], usual: Pick) -> list[Pick]:
        """Tactics only. What an item or a show is worth lies too far ahead to see."""
        world, choice = view.world, view.choice
        option = choice.option(usual)
        if not monsters(world) or (option and option.verb not in (*_TACTICS, "cast")):
            return []
        verbs = {each.id: each.verb for each in choice.options}
        wanted = ("cast",) if option and option.verb == "cast" else _TACTICS
        picks = [each for each in super().candidates(view, usual) if verbs[each.id] in wanted]
        if isinstance(walks := choice.roaming, Walks) and "move" in wanted:
            safe = [square for square, way in walks.ways.items() if not way.is_dangerous]
            reached = _in_reach(world, safe)
            refuges = {len(reached[square]): square for square in reversed(safe)}
            here = len(reached[walks.start])
            picks += [Pick(ANYWHERE, refuges[each]) for each in sorted(refuges) if each < here]
        return picks

    def stops(self, view: View[Ruleset], world: TrinceWorld, likelihood: float) -> bool:
        turn = world.fact(Turn)
        if turn.phase != "warrior" or not monsters(world):
            return True
        return likelihood < 1 and not (turn.death_blow or attacks_left(world))

    def worth(self, world: TrinceWorld, seat: int) -> float:
        arena, run = next(each for each in world[Run].items() if each[1].seat == seat)
        if arena != arena_of(world):
            world = world.copy()
            world.put(FIGHT, Seated(arena, run.warrior, run.cleared), Turn("between"))
        return _releases(world)

    def chance(self, world: TrinceWorld, seat: int) -> float:
        """Alone, of clearing the last release. In company, of getting furthest."""
        if FIGHT in world[Result]:
            return super().chance(world, seat)
        runs = {run.seat: run for run in world[Run].values()}
        hopes = {each: self.worth(world, each) for each in runs}
        to_come = total([hopes[each] - run.cleared for each, run in runs.items()]) / len(runs)
        scale = _SURPRISE * sqrt(to_come) + 0.01
        goal = len(world.rules.arena.releases)
        if len(runs) == 1 and runs[seat].cleared >= goal:
            return 1.0
        marks = [*hopes.values(), goal] if len(runs) == 1 else [*hopes.values()]
        weights = [exp((mark - max(marks)) / scale) for mark in marks]
        return weights[list(runs).index(seat)] / total(weights)
