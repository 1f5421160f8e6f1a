"""The measurements behind `harena bench`."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from statistics import median
from tempfile import TemporaryDirectory

from game.board.physics import solve
from game.bots.registry import VETERAN, Whims, bots_for
from game.bots.simulation import Series, answers_of_bots
from game.careers.registry import load_tables
from game.content.tables import Tables
from game.engine.match import Match
from game.engine.questions import Pick
from game.engine.rules import Round, Rules
from game.engine.setup import Spec
from game.modes.registry import MODES
from game.modes.staging import start
from game.ui import offscreen

_FRAME_SECONDS = 15
_KITS = (
    ("sword", "shield"),
    ("agile", "trident", "armour"),
    ("brutal", "axe", "sword"),
    ("flail", "shield", "armour"),
)
# The real entry point, stopped once the window has shown its first frame.
_FIRST_FRAME = """
import os, game.cli.main, game.ui.window as window
show = window.show_frame
window.show_frame = lambda *arguments: (show(*arguments), print(flush=True), os._exit(0))
game.cli.main.main()
"""


def measure() -> dict[str, float | str | None]:
    with TemporaryDirectory() as home:
        os.environ.update(HARENA_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        start_ms = median(_start_ms() for _ in range(3))
        tables = load_tables()
        tooltips, thoughts = _decisions(tables)
        frames, blits = offscreen.time_frames(lambda game: _melee(tables, game), _FRAME_SECONDS)
    clone = _mid_game(tables).clone
    return {
        "frame_ms_median": round(median(frames), 2),
        "frame_ms_p99": round(_p99(frames), 2),
        "blit_ms": round(median(blits), 3),
        "start_ms": round(start_ms),
        "clone_us": round(1000 * median(_ms(clone) for _ in range(500)), 1),
        "odds_ms": round(max(tooltips), 2),
        "think_ms_p99": round(_p99(thoughts), 2),
        "think_bot": VETERAN,
        "peak_mb": _peak_mb(),
    }


def _melee(tables: Tables, game: int) -> Rules:
    series = Series("ott", tables, (VETERAN,) * 8, 1, tuple(map(Spec, _KITS)))
    return MODES["ott"].rules(tables, series.setup(game))


def _ms(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def _p99(samples: Sequence[float]) -> float:
    return sorted(samples)[len(samples) * 99 // 100]


def _start_ms() -> float:
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", _FIRST_FRAME], stdout=subprocess.PIPE) as child:
        assert child.stdout and child.stdout.readline(), "the title screen never appeared"
        return 1000 * (time.perf_counter() - began)


def _mid_game(tables: Tables) -> Match:
    match = start(_melee(tables, 0))
    for _ in answers_of_bots(match):
        if match.world.fact(Round).number == 2:
            break
    return match


def _decisions(tables: Tables) -> tuple[list[float], list[float]]:
    """The time for every tooltip on offer, and for every answer, through two games."""
    tooltips: list[float] = []
    thoughts = []
    for game in range(2):
        rules = _melee(tables, game)
        match, bot, whims = start(rules), bots_for("ott")[VETERAN], Whims(rules.setup)
        while match.settle():
            view = match.view()
            tooltips += [_tooltip_ms(match, Pick(option.id)) for option in view.choice.options]
            began = time.perf_counter()
            pick = bot(view, whims.next())
            thoughts.append(1000 * (time.perf_counter() - began))
            match.answer(pick)
    return tooltips, thoughts


def _tooltip_ms(match: Match, pick: Pick) -> float:
    view = match.view()
    solve.cache_clear()
    return _ms(lambda: view.world.rules.forecast(view.world, view.choice, pick, {}))


def _peak_mb() -> float | None:
    if sys.platform == "win32":
        return None  # the standard library cannot tell there
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return round(peak / (2**20 if sys.platform == "darwin" else 2**10), 1)
