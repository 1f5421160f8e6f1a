"""Bots play every mode and career under Spectacle, to find crashes and hangs.

    python -m tools.soak 100000 [--seed N]      runs with different seeds share no game
    python -m tools.soak --repeat ott:veteran:0:17

A game of the Almurzani takes a few milliseconds, and a career a thousand times that. So each
pairing of a game with a bot gets an equal share of the time, and not of the games. Whenever the
run is behind its pace, the quick pairings play. The mix therefore depends on the machine, but each
game depends only on its name. It needs the timers of Linux or macOS.
"""

import argparse
import gc
import signal
import sys
import time
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from random import Random

from game.bots.registry import CHAMPION, VETERAN, bots_for
from game.bots.simulation.balance import fields_of
from game.bots.simulation.series import Series
from game.careers.career import NO_LIMIT
from game.careers.registry import GAMES, load_tables
from game.content.tables import Tables
from game.engine.dice import Rng
from game.engine.setup import BadSetup, Setup, Spec
from game.modes.common.arenas import ARENAS
from game.modes.mode import SPECTACLE, Dial, Game, Mode
from game.modes.scenarios.staging import stage
from game.modes.scenarios.table import SCENARIOS
from game.modes.starting import fill_seats
from game.modes.trince import progress
from game.modes.trince.mode import MODE as TRINCE

PACE = 15.0  # milliseconds a game, which is 25 minutes for 100,000
LIMIT = 240.0  # seconds of processor time, after which a game counts as hung
_SCENARIO_SHARE, _TEAMS_SHARE, _SWITCHED_OFF_SHARE = 0.15, 0.25, 0.1
_MOST_DRAWS = 20


class Hung(BaseException):
    """No Exception, so that no rule or bot can catch it."""


@dataclass
class Pairing:
    """A game, and the bot in one of its seats. The other seats have that bot or a weaker one."""

    game: str
    bot: str
    played: int = 0
    capped: int = 0
    failed: int = 0
    answers: int = 0
    seconds: float = 0


def draw_setup(tables: Tables, game_id: str, bot: str, random: Random) -> Setup:
    """One that the game accepts. A fighter may be refused, or an arena be too small."""
    game = GAMES[game_id]
    for _ in range(_MOST_DRAWS):
        try:
            setup = _any_setup(tables, game, bot, random)
            game.rules(tables, setup).begin()
        except BadSetup as error:
            refusal = error
        else:
            return setup
    raise refusal


def _any_setup(tables: Tables, game: Game, bot: str, random: Random) -> Setup:
    spectacle = game.choose_house_rules(tables, [SPECTACLE])
    scenarios = [(key, row) for key, row in tables[SCENARIOS].items() if row.mode == game.id]
    if scenarios and random.random() < _SCENARIO_SHARE:
        key, scenario = random.choice(scenarios)
        players = _players(game, bot, len(scenario.sides), random)
        return replace(stage(tables, key, scenario, players), house_rules=spectacle)
    count = _mostly_small(game.seats, bot, random)
    seats = fill_seats(_players(game, bot, count, random), _fighters(tables, game, count, random))
    has_arenas = game.usual_arena(tables) is not None
    if has_arenas and isinstance(game, Mode) and random.random() < _TEAMS_SHARE:
        seats = tuple(replace(seat, side=seat.side % 2) for seat in seats)
    dials = {
        name: _mostly_small(_settings(dial), bot, random)
        for name, dial in game.dials(tables).items()
    }
    off = frozenset(rule for rule in game.extras(tables) if random.random() < _SWITCHED_OFF_SHARE)
    arena = random.choice(list(tables[ARENAS])) if has_arenas else None
    return Setup(game.id, seats, 0, arena, spectacle, off, dials)


def _settings(dial: Dial) -> Sequence[int]:
    """No career is longer than usual, or it might be taken for a hang."""
    return [value for value in dial.choices if NO_LIMIT < value <= dial.usual] or dial.choices


def _mostly_small(choices: Sequence[int], bot: str, random: Random) -> int:
    """Of seats, or of a career's length, since the cost grows with both."""
    fall = 8 if bot == CHAMPION else 2
    return random.choices(choices, [fall**-place for place in range(len(choices))])[0]


def _players(game: Game, bot: str, count: int, random: Random) -> list[str]:
    bots = list(bots_for(game.id))
    rivals = bots[: bots.index(VETERAN if bot == CHAMPION else bot) + 1]
    players = [bot, *random.choices(rivals, k=count - 1)]
    random.shuffle(players)
    return players


def _fighters(tables: Tables, game: Game, count: int, random: Random) -> list[Spec]:
    specs = [
        game.usual_specs(tables, 1, random.randrange(100), Rng(random.getrandbits(62)))[0]
        for _ in range(count)
    ]
    if isinstance(game, Mode):
        named = [entrant.spec for field in fields_of(game).values() for entrant in field(tables)]
        specs = [random.choice((spec, random.choice(named))) for spec in specs]
    if game is TRINCE:
        rank = {progress.RANK: random.randint(1, len(progress.ranks(tables)))}
        specs = [replace(spec, settings={**spec.settings, **rank}) for spec in specs]
    return specs


def series_named(tables: Tables, name: str) -> Series:
    """Its first game is the one so named: GAME:BOT:SEED:NUMBER."""
    game, bot, *_ = name.split(":")
    random = Random(name)
    setup = draw_setup(tables, game, bot, random)
    players = tuple(seat.player for seat in setup.seats)
    return Series(game, tables, players, random.getrandbits(62), scenario=setup)


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    def stop(*_: object) -> None:
        raise Hung(f"still playing after {seconds:g} s")

    before = signal.signal(signal.SIGPROF, stop)
    signal.setitimer(signal.ITIMER_PROF, seconds, 1)  # again, in case a finaliser swallows it
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)


def play_next(tables: Tables, pairing: Pairing, seed: int, limit: float) -> None:
    name, began = f"{pairing.game}:{pairing.bot}:{seed}:{pairing.played}", time.process_time()
    try:
        with time_limit(limit):
            report = series_named(tables, name).play(0)
    except (Exception, Hung) as fault:
        pairing.failed += 1
        kind = "HANG" if isinstance(fault, Hung) else "CRASH"
        print(f"{kind}: python -m tools.soak --repeat {name}")
        print(traceback.format_exc(limit=-4), flush=True)
    else:
        pairing.capped += not report.finished
        pairing.answers += report.answers
    pairing.played += 1
    pairing.seconds += time.process_time() - began


def whose_turn(pairings: Sequence[Pairing], pace: float) -> Pairing:
    """Whichever has had the least time: of the quick if the run is behind, else of the dear."""

    def lag(pairing: Pairing) -> float:
        return pairing.seconds - pairing.played * pace / 1000

    is_behind = sum(map(lag, pairings)) > 0
    fitting = [pairing for pairing in pairings if (lag(pairing) < 0) == is_behind]
    return min(fitting or pairings, key=lambda pairing: pairing.seconds)


def print_table(pairings: Sequence[Pairing]) -> None:
    def row(title: str, group: Sequence[Pairing]) -> str:
        played, capped, failed, answers, seconds = (
            sum(getattr(pairing, count) for pairing in group)
            for count in ("played", "capped", "failed", "answers", "seconds")
        )
        by_bot = (sum(pairing.played for pairing in group if pairing.bot == bot) for bot in bots)
        cells = *by_bot, played, capped, failed, answers, round(seconds)
        return f"{title:<17}" + "".join(f"{cell:>11,}" for cell in cells)

    bots = list(dict.fromkeys(pairing.bot for pairing in pairings))
    heads = *bots, "games", "capped", "failed", "answers", "seconds"
    print(" " * 17 + "".join(f"{head:>11}" for head in heads))
    for game in dict.fromkeys(pairing.game for pairing in pairings):
        print(row(game, [pairing for pairing in pairings if pairing.game == game]))
    print(row("all", pairings))


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("games", type=int, nargs="?", default=1000, help="a career counts as one")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", nargs="+", choices=GAMES, default=GAMES, metavar="GAME")
    parser.add_argument("--pace", type=float, default=PACE, help="mean milliseconds a game")
    parser.add_argument("--limit", type=float, default=LIMIT, help="seconds for any one game")
    parser.add_argument("--repeat", metavar="NAME", help="play the game that a failure named")
    options, tables = parser.parse_args(arguments), load_tables()
    if options.repeat:
        series = series_named(tables, options.repeat)
        print(series.setup(0), flush=True)
        with time_limit(options.limit):
            print(f"It ended in round {series.play(0).rounds}.")
        return 0
    pairings = [Pairing(game, bot) for game in options.only for bot in bots_for(game)]
    pairings.sort(key=lambda pairing: pairing.bot == CHAMPION)  # a short run skips the dearest
    try:
        for _ in range(options.games):
            play_next(tables, whose_turn(pairings, options.pace), options.seed, options.limit)
    finally:
        print_table(pairings)
    return int(any(pairing.failed for pairing in pairings))


if __name__ == "__main__":
    gc.freeze()  # or each full collection goes over the modules
    sys.exit(main(sys.argv[1:]))
