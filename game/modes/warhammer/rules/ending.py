"""How a bout ends: the winner, and the crowd's verdict on the beaten."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from game.board.physics import solve
from game.engine.body import Fighter, people
from game.engine.dice import Dice
from game.engine.events import Cast, Modifier
from game.engine.odds import Exchange
from game.engine.questions import Rule
from game.engine.rolling import roll
from game.engine.rules import Result, Round, end_fight
from game.engine.values import replace
from game.engine.world import FIGHT, Entity, World
from game.modes.common.beasts.state import is_beast
from game.modes.common.scenario_goals import end_by_goal, goal_is_decided
from game.modes.common.sides import crown, one_side_is_left
from game.modes.common.spectacle.favour.tokens import tokens_won
from game.modes.common.steps.effects import modifiers
from game.modes.warhammer import words
from game.modes.warhammer.components import Beaten, Favour, Health, Trained
from game.modes.warhammer.events import Judged, MercyAsked
from game.modes.warhammer.rules.favour import favour_of
from game.modes.warhammer.ruleset import WarhammerTables, WarhammerWorld
from game.modes.warhammer.words import VERDICT


def last_round(tables: WarhammerTables) -> int:
    """§5.4"""
    return min(tables.bout.crowd_calls_after, tables.bout.round_cap)


def is_decided(world: WarhammerWorld) -> bool:
    """§5.3 Whether the fighting is over, and only the verdicts are left."""
    return one_side_is_left(world) or goal_is_decided(world)


def popularity(world: WarhammerWorld, fighter: Entity) -> int:
    """§5.2, schools §7.6 The LD that the crowd would judge the fighter by."""
    return world[Trained][fighter].profile.ld + sum(part.amount for part in sway(world, fighter))


def sway(world: WarhammerWorld, fighter: Entity) -> tuple[Modifier, ...]:
    """§5.2, schools §7.6, schools §8.5 What the bout has added to their LD."""
    stances, crowd = world.rules.warhammer.stances, favour_of(world, fighter)
    parts = [Modifier(amount, stances[id].name) for id, amount in world[Favour][fighter].earned]
    parts += modifiers(world, fighter, "ld")
    if (most := world.rules.pleading_tokens) and (won := tokens_won(world, fighter)):
        parts.insert(0, Modifier(min(most, won), words.TOKENS_WON))
    return (Modifier(crowd, words.CROWD_FAVOUR), *parts) if crowd else tuple(parts)


def most_that_spares(tables: WarhammerTables, ld: int) -> int:
    """§5.1"""
    return min(tables.bout.always_kills - 1, max(tables.bout.always_spares, ld))


def roll_verdict(world: WarhammerWorld, fighter: Entity, ld: int) -> Rule[bool]:
    """§5.1 Gives whether the fighter is spared."""
    tables = world.rules.warhammer
    most, casts = most_that_spares(tables, ld), [Cast(fighter, tables.bout.verdict_dice)]
    return roll(world, VERDICT, casts, most.__ge__, words.verdict, f"{most} or less")


@lru_cache(maxsize=8)
def _spread(dice: Dice) -> tuple[tuple[int, float], ...]:
    casts = [Cast(FIGHT, dice)]
    throw = Exchange(World[Any](None), lambda trial: roll(trial, VERDICT, casts, int), solve)
    return tuple(sorted((total, float(share)) for total, share in throw.promptly().shares.items()))


def judge(world: WarhammerWorld, fighter: Entity) -> Rule[None]:
    """§5.1, §5.2 One loser faces the crowd."""
    tables, ld = world.rules.warhammer, popularity(world, fighter)
    own, favour = world[Trained][fighter].profile.ld, sway(world, fighter)
    most, dice = most_that_spares(tables, ld), tables.bout.verdict_dice
    world.emit(MercyAsked(fighter, own, favour, most, dice, _spread(dice)))
    spared = yield from roll_verdict(world, fighter, ld)
    world.put(fighter, replace(world[Beaten][fighter], spared=spared))
    world.emit(Judged(fighter, spared))


def call_for_verdicts(world: WarhammerWorld) -> tuple[Entity, ...]:
    """§5.2, schools §3.7 Who is judged. With Crowd Favour: every loser, and nobody in a draw."""
    if world.rules.with_favour:
        if (side := ahead(dict(_wounds_by_side(world)))) is None:
            return ()
        for fighter in people(world):
            if world[Fighter][fighter].side != side:
                world.put(fighter, Beaten())
    return tuple(fighter for fighter in world[Beaten] if not is_beast(world, fighter))


def ahead(wounds: Mapping[int, int]) -> int | None:
    """§5.4 Of sides with so many W left, the one that wins a called bout. None is a draw."""
    most = max(wounds.values(), default=0)
    leaders = [side for side, left in wounds.items() if left == most]
    return leaders[0] if len(leaders) == 1 else None


def _wounds_by_side(world: WarhammerWorld) -> list[tuple[int, int]]:
    """Of those who stand, the most first."""
    wounds: Counter[int] = Counter()
    for fighter in people(world):
        wounds[world[Fighter][fighter].side] += world[Health][fighter].profile.w
    return wounds.most_common()


def name_the_winner(world: WarhammerWorld) -> None:
    """§5.3, §5.4, §9.4 The last side standing, or else the one with the most W."""
    if end_by_goal(world):
        return
    left, number = people(world), world.fact(Round).number
    if not left:
        end_fight(world, Result((), words.DRAW, words.FELL_TOGETHER), ())
        return
    if len(_wounds_by_side(world)) == 1:
        crown(world, left[0], words.last_standing(len(left)))
        return
    wounds = _wounds_by_side(world)
    (_, most), (_, next_most) = wounds[:2]
    reason = words.called(number, most, next_most)
    capped = number < world.rules.warhammer.bout.crowd_calls_after
    if (side := ahead(dict(wounds))) is None:
        end_fight(world, Result((), words.DRAW, reason, capped), ())
    else:
        champion = next(fighter for fighter in left if world[Fighter][fighter].side == side)
        crown(world, champion, reason, capped)
