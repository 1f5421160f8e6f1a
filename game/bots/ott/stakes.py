"""What an OTT wound, hazard or gift does to the chance of winning, by walking the rules."""

from functools import lru_cache, partial

from game.board.geometry import disc
from game.board.physics import solve
from game.board.terrain import Terrain
from game.bots.common.spectacle.duel import WALL, Source
from game.bots.ott.outlasting import Form, Left, after_a_win, left_by, outlasts, strike
from game.bots.ott.veteran import strength_at_best
from game.engine.body import Base, Name, place
from game.engine.gear import Item, held_by
from game.engine.numbers import total
from game.engine.odds import Exchange
from game.engine.questions import Hit, Rule
from game.engine.world import Entity
from game.modes.common import treading
from game.modes.common.spectacle.perils.tables import PERILS
from game.modes.common.steps.interpreter import follow
from game.modes.common.steps.vocabulary import Context
from game.modes.ott.exchanges import either_leg
from game.modes.ott.fight import OttRules
from game.modes.ott.fighters import Kit, usual_kit
from game.modes.ott.odds import face_to_face
from game.modes.ott.rules.gear import dropped_for, must_give_up
from game.modes.ott.rules.shoves import hazard_chart, roll_hazard
from game.modes.ott.ruleset import OttWorld

# The share of a duel that the arena decides, by who has more to lose. Judgement, and no rule.
_BY_THE_ARENA = 0.12


def _lives(form: Form) -> int:
    return 1 + form.kit.arms + form.kit.legs + 2 * form.reprieves


def chance(rules: OttRules, a: Form, b: Form | None) -> float:
    """That A wins. None is a B who is dead."""
    if b is None:
        return 1.0
    by_lives = _lives(a) / (_lives(a) + _lives(b))
    return (1 - _BY_THE_ARENA) * outlasts(rules, a, b) + _BY_THE_ARENA * by_lives


@lru_cache(maxsize=8192)
def worth_of_a_win(rules: OttRules, a: Form, b: Form) -> float:
    """To A, of winning a brawl: a wound, or for the unarmed the room to take up a weapon."""
    before = chance(rules, a, b)
    ways = after_a_win(rules, a, b)
    return total([share * (chance(rules, won, lost) - before) for won, lost, share in ways])


@lru_cache(maxsize=16_384)
def worth_of_harm(rules: OttRules, a: Form, b: Form, source: Source) -> float:
    """To A, of B's being shoved into this."""
    before = chance(rules, a, b)
    return total(
        share * (chance(rules, a, left and left._replace(spare=b.spare)) - before)
        for left, share in _left_by(rules, b.kit, b.reprieves, source)
    )


@lru_cache(maxsize=4096)
def _left_by(rules: OttRules, kit: Kit, reprieves: int, source: Source) -> Left:
    return left_by(rules, usual_kit(rules), kit, reprieves, partial(_suffer, source))


def _suffer(source: Source, world: OttWorld, by: Entity, victim: Entity) -> Rule[None]:
    if source.table == "peril":
        steps = world.rules.tables[PERILS][source.id].steps
        yield from follow(world, steps, Context(victim, by, at=place(world, by)))
        return
    piece = None
    if source != WALL:
        # Out of the way, so that a knock-back does not meet it again.
        footprint = disc(place(world, victim).shifted(0, 100), 1)
        piece = world.spawn(Terrain(source.id, footprint), Name(source.id))
    if chart := hazard_chart(world, piece):
        yield from roll_hazard(world, by, victim, piece, chart)
    yield from treading.after_slide(world, by, [Hit(victim, piece)])


@lru_cache(maxsize=1024)
def knocks_back(rules: OttRules, kit: Kit) -> float:
    """The chance that a won brawl slides the usual fighter."""
    world, a, b = face_to_face(rules, kit, usual_kit(rules))

    def rule(trial: OttWorld) -> Rule[bool]:
        yield from strike(trial, a, b)
        return b in trial[Base] and place(trial, b) != place(world, b)

    return float(Exchange(world, rule, solve, settled=either_leg).promptly().of(bool))


@lru_cache(maxsize=4096)
def with_gift(rules: OttRules, kit: Kit, gift: str) -> Kit:
    """Once they have dropped for it what the veteran would."""
    world, me, _ = face_to_face(rules, kit, usual_kit(rules))
    item, held = world.spawn(Item(gift)), held_by(world, me)
    losses = [dropped_for(world, me, item, old) for old in must_give_up(world, me, item)]
    ways = [
        tuple(sorted([world[Item][kept].id for kept in [*held, item] if kept not in lost]))
        for lost in losses or [[]]
    ]
    return kit._replace(held=max(ways, key=partial(strength_at_best, rules, kit)))
