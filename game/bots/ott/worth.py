"""What an exchange is worth to a bot, timed effects included, by walking the rules."""

from functools import lru_cache

from game.content.tables import Tables
from game.engine.numbers import total
from game.engine.odds import Odds
from game.engine.questions import Rule
from game.engine.rules import Round
from game.engine.world import FIGHT
from game.modes.common.steps import effects, moments
from game.modes.ott.exchanges import DISARMED, KILLED, MAIMED, UNHURT, Gains, Outcome, exchange
from game.modes.ott.fighters import usual_kit
from game.modes.ott.odds import duel, duel_rules, face_to_face
from game.modes.ott.rules.attack import why_no_attack
from game.modes.ott.rules.moments import at_moment
from game.modes.ott.rules.movement import move_of
from game.modes.ott.ruleset import OttWorld

# The bots' taste, and no rule: what each degree of harm is worth, a kill being 1.
_WORTH = {UNHURT: 0, DISARMED: 0.3, MAIMED: 0.45, KILLED: 1}
_A_TURNS_MOVE = 0.04
_MOST_BURDEN = 0.9  # no effect is quite a kill
_ROUNDS_AHEAD = 4  # about as long as a duel has left to run
_DEPTH = 2  # of effects that lead to other effects


def balance(tables: Tables, odds: Odds[Outcome], depth: int = _DEPTH) -> float:
    """The harm that A can expect to do, less the harm that A can expect to take."""

    def worth(outcome: Outcome) -> float:
        gained = burden(tables, outcome.b_gains, depth) - burden(tables, outcome.a_gains, depth)
        return _WORTH[outcome.b_harm] - _WORTH[outcome.a_harm] + gained

    return total(float(share) * worth(outcome) for outcome, share in odds.shares.items())


def burden(tables: Tables, gains: Gains, depth: int = _DEPTH) -> float:
    """What these effects cost whoever has them, a kill being 1. Less than 0 for a blessing."""
    if not (gains and depth):
        return 0
    cost = total([_cost(tables, effect, rounds, depth - 1) for effect, rounds in gains])
    return max(-_MOST_BURDEN, min(_MOST_BURDEN, cost))


@lru_cache(maxsize=1024)
def _cost(tables: Tables, effect: str, rounds: int | None, depth: int) -> float:
    """To the usual fighter: in brawls with their twin, in moves, and by its own steps."""
    rules, ahead = duel_rules(tables, frozenset()), min(rounds or _ROUNDS_AHEAD, _ROUNDS_AHEAD)
    usual = usual_kit(rules)
    afflicted = usual._replace(effects=(effect,))
    world, twin, bearer = face_to_face(rules, usual, afflicted)
    a_round = balance(tables, duel(rules, usual, afflicted, False, close=True).promptly(), depth)
    if not why_no_attack(world, bearer):
        attack = duel(rules, afflicted, usual, False, close=True)
        a_round -= balance(tables, attack.promptly(), depth)
    if whole := move_of(world, twin):
        a_round += _A_TURNS_MOVE * max(-1, 1 - move_of(world, bearer) / whole)

    def run_its_course(trial: OttWorld) -> Rule[None]:
        effects.start(trial, bearer, effect, rounds and ahead - 1)
        for number in range(1, ahead + 1):
            trial.put(FIGHT, Round(number))
            yield from at_moment(trial, "turn_start", bearer)
            yield from at_moment(trial, "turn_end", bearer)
            yield from moments.close_round(trial)

    course = exchange(world, twin, bearer, run_its_course, {}).promptly()
    return ahead * a_round + balance(tables, course, depth)
