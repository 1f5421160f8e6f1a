"""Memory of the window and its thinking process over many fights. Linux only.

Eight-fighter OTT fights with Spectacle, at 1080p, through every arena and zoom. The number of
fights may be given.
"""

import multiprocessing
import os
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import game.cli  # noqa: F401 - it sets how often garbage is collected

FIGHTS, IN_EACH_ARENA, ZOOMS = 200, 5, 3
BEATS_A_FRAME = 12


def megabytes(process: int | None, measure: str) -> float:
    lines = Path(f"/proc/{process}/status").read_text(encoding="utf-8").splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(measure)) / 1024


def report(fights: int) -> None:
    workers = [worker.pid for worker in multiprocessing.active_children()]
    window = megabytes(os.getpid(), "VmRSS")
    thinking = sum(megabytes(worker, "VmRSS") for worker in workers)
    peak = sum(megabytes(process, "VmHWM") for process in (os.getpid(), *workers))
    print(
        f"{fights} fights: window {window:.0f} MB, thinking {thinking:.0f} MB, "
        f"peak of both {peak:.0f} MB",
        flush=True,
    )


def main(fights: int) -> None:
    # Only here: the worker imports this module, and the game's own worker has none of these.
    import pygame

    from game.bots.background_thinking import Thinker
    from game.bots.simulation.series import Series
    from game.modes.common.arenas import ARENAS
    from game.modes.registry import MODES
    from game.storage.mods import ModList
    from game.ui.app import App
    from game.ui.memory import brief_collections
    from game.ui.modes.registry import fight_screen
    from game.ui.screens.title import TitleScreen
    from game.ui.widgets.painter import DESIGN_SIZE

    surface, mode = pygame.Surface(DESIGN_SIZE), MODES["ott"]
    with closing(App(ModList(()), Thinker())) as app, brief_collections():
        app.push(TitleScreen(app))
        arenas, house_rules = list(app.tables[ARENAS]), frozenset(mode.house_rules(app.tables))
        for number in range(fights):
            arena = arenas[number // IN_EACH_ARENA % len(arenas)]
            series = Series("ott", app.tables, ("veteran",) * 8, 1, (), arena, house_rules)
            fight = fight_screen(app, mode.rules(app.tables, series.setup(number)))
            for _ in range(3):  # the title paints its own arena
                app.frame(surface, (), 0.05)
                app.use_spare_time(0)
            app.push(fight)
            for _ in range(number % ZOOMS):
                fight.zoom.cycle()
            while app.screen is fight:
                fight.session.advance(0.05)
                fight.playback.skip(min(BEATS_A_FRAME, len(fight.session.beats)))
                app.frame(surface, (), 0.05)
                app.use_spare_time(perf_counter())
            app.frame(surface, (), 0.05)
            app.back(len(app.screens) - 1)
            app.wait_for_files()
            if (number + 1) % IN_EACH_ARENA == 0 or number + 1 == fights:
                report(number + 1)


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ.update(HARENA_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        main(int(sys.argv[1]) if sys.argv[1:] else FIGHTS)
