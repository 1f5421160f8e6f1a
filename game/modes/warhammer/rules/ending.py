"""How a bout ends: the winner, and the crowd's verdict on the beaten."""

from collections import Counter

from game.board.physics import solve
from game.engine.body import Fighter, enemies, standing
from game.engine.events import Cast, Modifier
from game.engine.odds import Exchange
from game.engine.questions import Rule
from game.engine.rolling import roll
from game.engine.rules import Result, Round, end_fight
from game.engine.world import FIGHT, Entity, World
from game.modes.common.sides import crown
from game.modes.warhammer.components import Beaten, Favour, Health, Trained
from game.modes.warhammer.events import Judged, MercyAsked
from game.modes.warhammer.rules.favour import favour_of
from game.modes.warhammer.ruleset import Ruleset, WarhammerTables, WarhammerWorld
from game.modes.warhammer.words import VERDICT


def one_side_is_left(world: WarhammerWorld) -> bool:
    left = standing(world)
    return not left or not enemies(world, left[0])


def last_round(tables: WarhammerTables) -> int:
    return min(tables.bout.crowd_calls_after, tables.bout.round_cap)


def favour_parts(tables: WarhammerTables, favour: Favour) -> tuple[Modifier, ...]:
    return tuple(Modifier(amount, tables.stances[each].name) for each, amount in favour.earned)


def popularity(world: WarhammerWorld, fighter: Entity, favour: Favour | None = None) -> int:
    """The LD that the crowd would judge the fighter by."""
    earned = (favour or world[Favour][fighter]).earned
    own = world[Trained][fighter].profile.ld + favour_of(world, fighter)
    return own + sum(amount for _, amount in earned)


def most_that_spares(tables: WarhammerTables, ld: int) -> int:
    return min(tables.bout.always_kills - 1, max(tables.bout.always_spares, ld))


def plead(world: WarhammerWorld, fighter: Entity, ld: int) -> Rule[bool]:
    tables = world.rules.tables
    most = most_that_spares(tables, ld)
    return roll(
        world,
        VERDICT,
        [Cast(fighter, tables.bout.verdict_dice)],
        lambda total: bool(total <= most),
        lambda spared: "Spared" if spared else "Death",
        f"{most} or less",
    )


def _spread(rules: Ruleset) -> tuple[tuple[int, float], ...]:
    casts = [Cast(FIGHT, rules.tables.bout.verdict_dice)]
    throw = Exchange(World(rules), lambda trial: roll(trial, VERDICT, casts, int), solve)
    return tuple(sorted((total, float(share)) for total, share in throw.promptly().shares.items()))


def judge(world: WarhammerWorld, fighter: Entity) -> Rule[None]:
    tables, ld = world.rules.tables, popularity(world, fighter)
    own, favour = world[Trained][fighter].profile.ld, favour_parts(tables, world[Favour][fighter])
    if crowd := favour_of(world, fighter):
        favour = (Modifier(crowd, "Crowd Favour"), *favour)
    world.emit(
        MercyAsked(
            fighter,
            own,
            favour,
            most_that_spares(tables, ld),
            tables.bout.verdict_dice,
            _spread(world.rules),
        )
    )
    spared = yield from plead(world, fighter, ld)
    world.change(fighter, Beaten, spared=spared)
    world.emit(Judged(fighter, spared))


def summon_the_losers(world: WarhammerWorld) -> tuple[Entity, ...]:
    """Who faces the verdict. With Crowd Favour that is every loser, and nobody after a draw."""
    if world.rules.with_favour:
        sides = _wounds_by_side(world)
        if not sides or (len(sides) > 1 and sides[0][1] == sides[1][1]):
            return ()
        for fighter in standing(world):
            if world[Fighter][fighter].side != sides[0][0]:
                world.put(fighter, Beaten())
    return tuple(world[Beaten])


def _wounds_by_side(world: WarhammerWorld) -> list[tuple[int, int]]:
    """Of those who stand, the most first."""
    wounds: Counter[int] = Counter()
    for fighter in standing(world):
        wounds[world[Fighter][fighter].side] += world[Health][fighter].profile.w
    return wounds.most_common()


def name_the_winner(world: WarhammerWorld) -> None:
    left, number = standing(world), world.fact(Round).number
    if not left:
        end_fight(world, Result((), "A draw", "The last of them fell together."), ())
        return
    if one_side_is_left(world):
        crown(world, left[0], f"The last {'one' if len(left) == 1 else 'side'} standing.")
        return
    (side, most), (_, next_most) = _wounds_by_side(world)[:2]
    called = f"The crowd calls it after round {number}"
    capped = number < world.rules.tables.bout.crowd_calls_after
    if most == next_most:
        end_fight(world, Result((), "A draw", f"{called}, level on {most} W.", capped), ())
    else:
        champion = next(each for each in left if world[Fighter][each].side == side)
        crown(world, champion, f"{called}, by {most} W to {next_most}.", capped)
