"""Bots playing whole games, with no window."""

import multiprocessing
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass, is_dataclass, replace
from functools import cache
from hashlib import sha256
from json import JSONEncoder
from typing import Any, NamedTuple

from game.bots.bot import any_option
from game.bots.registry import RANDOM, VETERAN, BotRngs, bots_for
from game.bots.simulation.observer import Notes, Observer, summarise_notes
from game.bots.workers import follow_the_parent, starting_workers
from game.careers.registry import GAMES
from game.content.tables import Tables
from game.engine.body import Base, Fighter
from game.engine.dice import Rng
from game.engine.match import Match
from game.engine.questions import Choice, Fought, Pick
from game.engine.recording import Recording
from game.engine.rules import Procedure, Result, Round
from game.engine.setup import HUMAN, Setup, Spec
from game.engine.values import name_and_fields
from game.engine.world import AnyWorld
from game.modes.registry import MODES
from game.modes.starting import fill_seats, start

Z_95 = 1.96
_MOST_IN_A_BATCH = 25


class Report(NamedTuple):
    winners: tuple[int, ...]  # places in the series' list of players
    finished: bool
    rounds: int
    answers: int
    digest: bytes
    tally: Any
    fallen: int  # of the seats' own fighters, in a fight
    notes: Notes


@dataclass(frozen=True)
class Series:
    """Games between the same players. Each game depends only on the seed and its own number."""

    mode: str
    tables: Tables
    players: tuple[str, ...]
    seed: int
    specs: tuple[Spec | None, ...] = ()  # dealt to the players in turn; None is the usual fighter
    arena: str | None = None
    house_rules: frozenset[str] = frozenset()
    record: Callable[[int, Tables, list[Recording]], None] | None = None  # given a game's fights
    scenario: Setup | None = None  # with it, each player takes a side

    def seating(self, game: int) -> list[int]:
        """Who sits where. The seats rotate, so that nobody has the first by right."""
        if self.scenario:
            return [seat.side for seat in self.scenario.seats]
        count = len(self.players)
        return [(seat + game) % count for seat in range(count)]

    def setup(self, game: int) -> Setup:
        rng, seating = Rng.of("game", self.seed, game), self.seating(game)
        if self.scenario:
            return replace(self.scenario, seed=rng.below(1 << 62))
        usual = GAMES[self.mode].usual_specs(self.tables, len(seating), game, rng)
        named = self.specs or (None,)
        specs = [
            GAMES[self.mode].completed(named[player % len(named)] or usual[player], usual[player])
            for player in seating
        ]
        seats = fill_seats([self.players[player] for player in seating], specs)
        return Setup(self.mode, seats, rng.below(1 << 62), self.arena, self.house_rules)

    def rules(self, game: int) -> Procedure:
        return GAMES[self.mode].rules(self.tables, self.setup(game))

    def play(self, game: int) -> Report:
        playing = _Playing(self.tables, self.seating(game), keeps_fights=bool(self.record))
        seating, notes = playing.seating, playing.notes
        world = playing.play_out(self.rules(game), seating, offstage=False).world
        if self.record:
            self.record(game, self.tables, playing.fights)
        return Report(
            tuple(seating[seat] for seat in world.fact(Result).winners),
            not world.fact(Result).capped,
            world.fact(Round).number,
            notes.answers,
            playing.digest.digest(),
            GAMES[self.mode].tally(world),
            _fallen(world),
            notes,
        )

    def reports(self, games: int, jobs: int) -> Generator[Report]:
        """In the order of the games, however many processes play them."""
        with closing(play_all([self], games, jobs)) as played:
            yield from (report for _, report in played)


class _Playing:
    """One game, and what is kept of it."""

    def __init__(self, tables: Tables, seating: Sequence[int], keeps_fights: bool) -> None:
        self.tables, self.seating, self.keeps_fights = tables, seating, keeps_fights
        self.notes, self.digest, self.fights = Notes(), sha256(), list[Recording]()

    def play_out(self, rules: Procedure, players: Sequence[int | None], offstage: bool) -> Match:
        """A fight, or a career with its bouts. `players` has None for a rival's seat."""
        observer, seating = Observer(rules.setup.mode), self.seating
        match, bot_rngs = start(rules, observer.hear), BotRngs(rules.setup)
        while match.question:
            for _ in answers_of_bots(match, bot_rngs, observer.see):
                pass
            if bout := match.bout:
                seats = bout.setup.liveries or range(len(bout.setup.seats))
                owners = [seating[seat] if seat < len(seating) else None for seat in seats]
                bout_rules = MODES[bout.setup.mode].rules(self.tables, bout.setup)
                match.answer(Fought(self.play_out(bout_rules, owners, bout.offstage).world))
        match.world.listener = None  # or the two would keep each other until a collection
        self.digest.update(_JSON.encode(observer.events).encode())
        is_shown = rules.setup.mode in MODES and not offstage
        self.notes.add(observer, match, players, is_shown)
        if is_shown and self.keeps_fights:
            self.fights.append(Recording(match.origin, match.record))
        return match


@cache
def _reader_of(kind: type) -> Callable[[Any], object]:
    return name_and_fields(kind) if is_dataclass(kind) else repr


def _as_data(part: object) -> object:
    kind: type = type(part)
    return _reader_of(kind)(part)


# Events are hashed as JSON, which takes a third of the time of `repr`.
_JSON = JSONEncoder(check_circular=False, default=_as_data)


def _fallen(world: AnyWorld) -> int:
    seated = [entity for entity, fighter in world[Fighter].items() if fighter.seat is not None]
    return sum(entity not in world[Base] for entity in seated)


def play_all(series: Sequence[Series], games: int, jobs: int) -> Generator[tuple[int, Report]]:
    """Every series' first game, then every second, and so on, each with its series' number."""
    total = len(series) * games
    jobs = min(jobs, total)
    if jobs <= 1:
        yield from (_play(series, turn) for turn in range(total))
        return
    batch = max(1, min(_MOST_IN_A_BATCH, total // jobs // 8))
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(series,))
    others = set(multiprocessing.active_children())
    try:
        with starting_workers():
            for _ in range(jobs):
                pool.submit(int)  # a pool starts its workers only when it has work
        yield from pool.map(_play_in_worker, range(total), chunksize=batch)
    except BaseException:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()  # or it would play out its batch
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _play(series: Sequence[Series], turn: int) -> tuple[int, Report]:
    game, number = divmod(turn, len(series))
    return number, series[number].play(game)


_series_of_worker: list[
    Series
] = []  # a worker keeps one copy, and with it the bots' caches of odds


def _start_worker(series: Sequence[Series]) -> None:
    follow_the_parent()
    _series_of_worker.extend(series)


def _play_in_worker(turn: int) -> tuple[int, Report]:
    return _play(_series_of_worker, turn)


def answers_of_bots(
    match: Match,
    bot_rngs: BotRngs | None = None,
    see: Callable[[AnyWorld, Choice, Pick], None] | None = None,
) -> Iterator[None]:
    """Has the seats' bots play, up to a Bout or the end. It pauses before each of their answers."""
    setup = match.world.rules.setup
    bots, bot_rngs = bots_for(setup.mode), bot_rngs or BotRngs(setup)
    while choice := match.settle():
        yield
        player = setup.seats[choice.seat].player
        if player != RANDOM:
            pick = bots[VETERAN if player == HUMAN else player](match.view(), bot_rngs.next())
        elif len(choice.options) > 1:  # it looks at no world, so none is veiled for it
            pick = any_option(choice, bot_rngs.next())
        else:
            bot_rngs.skip()
            pick = Pick(choice.options[0].id)
        if see:
            see(match.world, choice, pick)
        match.answer(pick)


def summarise(series: Series, reports: Sequence[Report]) -> dict[str, Any]:
    players = range(len(series.players))
    tallies = [report.tally for report in reports]
    return {
        "games": len(reports),
        "finished": sum(report.finished for report in reports),
        "wins": [sum(player in report.winners for report in reports) for player in players],
        "draws": sum(not report.winners for report in reports),
        "rounds_mean": sum(report.rounds for report in reports) / len(reports),
        "answers": sum(report.answers for report in reports),
        "digest": sha256(b"".join(report.digest for report in reports)).hexdigest(),
        **summarise_notes(
            GAMES[series.mode], series.tables, len(players), [report.notes for report in reports]
        ),
        **GAMES[series.mode].summarise(series.tables, tallies),
    }


def confidence_interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's, at 95%."""
    z = Z_95
    middle = (wins + z * z / 2) / (games + z * z)
    spread = z / (games + z * z) * (wins * (games - wins) / games + z * z / 4) ** 0.5
    return max(0.0, middle - spread), min(1.0, middle + spread)
