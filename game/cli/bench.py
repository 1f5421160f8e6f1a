"""`harena bench`."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import count, cycle, islice, takewhile
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from game.board.physics import solve
from game.bots.champion.search import champion
from game.bots.registry import CHAMPION, VETERAN
from game.bots.simulation.series import Series, answers_of_bots
from game.careers.registry import load_tables
from game.cli.options import Json
from game.content.tables import Tables
from game.engine.dice import Rng
from game.engine.match import Match, View
from game.engine.questions import Pick
from game.engine.rules import Round, Rules
from game.engine.setup import HUMAN, Spec
from game.modes.registry import MODES
from game.modes.starting import start

# `sweep` and `answers` are for each mode. They leave half of the 40 seconds for loading.
_SECONDS = {"start": 1, "frames": 6, "sweep": 1.5, "tooltips": 1.5, "thinking": 3, "answers": 0.5}
_CHOICES_WITH_TOOLTIPS = 300
_KITS = (
    ("sword", "shield"),
    ("agile", "trident", "armour"),
    ("brutal", "axe", "sword"),
    ("flail", "shield", "armour"),
)
# The real entry point, stopped at the first frame of the loaded game, or at the very first.
_SCRIPT = """
import os, signal
signal.signal(signal.SIGINT, signal.SIG_DFL)
import game.cli.main, game.ui.opening as opening, game.ui.window as window
def stopping(show):
    return lambda *arguments: (show(*arguments), print(flush=True), os._exit(0))
window.show_frame = stopping(window.show_frame)
{}
game.cli.main.main()
"""
_LOADED = _SCRIPT.format("")
_FIRST_FRAME = _SCRIPT.format("opening.EarlyMenu.show = stopping(opening.EarlyMenu.show)")


def bench(as_json: Json = False) -> None:
    """The benchmarks. They need no display, and finish within 40 seconds."""
    figures = measure()
    if as_json:
        print(json.dumps(figures))
        return
    for key, figure in figures.items():
        print(f"{key:<28}{figure}")


def measure() -> dict[str, float | None]:
    from game.ui import offscreen

    with TemporaryDirectory() as home:
        os.environ.update(HARENA_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        loaded_ms = _start_ms(_LOADED)  # which also fills the cache
        start_ms = median(_start_ms(_FIRST_FRAME) for _ in _for_seconds("start"))
        tables = load_tables()
        melee = _with_spectacle(_melee(tables, CHAMPION))
        frames, blits = offscreen.time_frames(
            lambda game: MODES["ott"].rules(tables, melee.setup(game)), _SECONDS["frames"]
        )
        peak_mb = _peak_mb()  # of the window's work: the champion thinks in another process
        seated = {mode: _one_person(_smallest(tables, mode, VETERAN)) for mode in MODES}
        seated["ott"] = _melee(tables, HUMAN)
        stall_ms = max(
            max(offscreen.time_sweep(_first_fight(_with_spectacle(series)), _SECONDS["sweep"]))
            for series in seated.values()
        )
    clone, tooltips = _mid_game(tables).clone, _tooltip_times(tables)
    return {
        "frame_ms_median": round(median(frames), 2),
        "frame_ms_p99": round(_p99(frames), 2),
        "blit_ms": round(median(blits), 3),
        "start_ms": round(start_ms),
        "loaded_ms": round(loaded_ms),
        "stall_ms": round(stall_ms, 2),
        "clone_us": round(1000 * median(_ms(clone) for _ in range(500)), 1),
        "odds_ms": round(max(tooltips), 2),
        "odds_ms_median": round(median(tooltips), 2),
        "think_ms_p99": round(_p99(_thinking_times(tables)), 2),
        "peak_mb": peak_mb,
        **{f"answers_a_second_{mode}": _answers_a_second(tables, mode) for mode in MODES},
    }


def _for_seconds(part: str) -> Iterator[int]:
    """Counts from 0 until the part's time is up, so that a slow machine takes fewer samples."""
    end = time.perf_counter() + _SECONDS[part]
    yield 0
    yield from takewhile(lambda _: time.perf_counter() < end, count(1))


def _melee(tables: Tables, first: str = VETERAN) -> Series:
    return Series("ott", tables, (first, *(VETERAN,) * 7), 1, tuple(map(Spec, _KITS)))


def _with_spectacle(series: Series) -> Series:
    return replace(series, house_rules=frozenset(MODES[series.mode].house_rules(series.tables)))


def _one_person(series: Series) -> Series:
    return replace(series, players=(HUMAN, *series.players[1:]))


def _first_fight(series: Series) -> Rules:
    return MODES[series.mode].rules(series.tables, series.setup(0))


def _smallest(tables: Tables, mode: str, player: str) -> Series:
    return Series(mode, tables, (player,) * MODES[mode].seats[0], 1)


def _ms(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def _p99(samples: Sequence[float]) -> float:
    return sorted(samples)[len(samples) * 99 // 100]


def _start_ms(script: str) -> float:
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as child:
        assert child.stdout and child.stdout.readline(), "the title screen never appeared"
        return 1000 * (time.perf_counter() - began)


def _mid_game(tables: Tables) -> Match:
    match = start(_melee(tables).rules(0))
    for _ in answers_of_bots(match):
        if match.world.fact(Round).number == 2:
            break
    return match


def _choices(series: Series) -> Iterator[View[Any]]:
    """Every Choice of one game after another."""
    for game in count():
        match = start(series.rules(game))
        for _ in answers_of_bots(match):
            yield match.view()


def _choices_of_every_mode(tables: Tables, part: str) -> Iterator[View[Any]]:
    """From an eight-fighter OTT game and from the smallest game of each mode, in turn.

    Each comes both with Spectacle and as written.
    """
    every = [_melee(tables), *(_smallest(tables, mode, VETERAN) for mode in MODES)]
    sources = cycle(map(_choices, [*map(_with_spectacle, every), *every]))
    return (next(next(sources)) for _ in _for_seconds(part))


def _tooltip_times(tables: Tables) -> list[float]:
    times = []
    for view in islice(_choices_of_every_mode(tables, "tooltips"), _CHOICES_WITH_TOOLTIPS):
        for option in view.choice.options:
            solve.cache_clear()
            began = time.perf_counter()
            if view.world.rules.forecast(view.world, view.choice, Pick(option.id), {}):
                times.append(1000 * (time.perf_counter() - began))
    return times


def _thinking_times(tables: Tables) -> list[float]:
    views = _choices_of_every_mode(tables, "thinking")
    return [_ms(partial(champion, view, Rng(number))) for number, view in enumerate(views)]


def _answers_a_second(tables: Tables, mode: str) -> int:
    series, began = _smallest(tables, mode, "random"), time.perf_counter()
    answers = sum(series.play(game).answers for game in _for_seconds("answers"))
    return round(answers / (time.perf_counter() - began))


def _peak_mb() -> float | None:
    if sys.platform == "win32":
        return None  # the standard library cannot tell there
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return round(peak / (2**20 if sys.platform == "darwin" else 2**10), 1)
