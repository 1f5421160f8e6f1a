"""Peak memory over fifty eight-fighter OTT fights in one 1080p window. Linux only."""

import os
import resource
from contextlib import closing
from tempfile import TemporaryDirectory

import pygame

from game.bots.background_thinking import Thinker
from game.bots.simulation.series import Series
from game.modes.common.arenas import ARENAS
from game.modes.registry import MODES
from game.storage.mods import ModList
from game.ui.app import App
from game.ui.modes.registry import fight_screen
from game.ui.widgets.painter import DESIGN_SIZE

FIGHTS, IN_EACH_ARENA = 50, 5
BEATS_A_FRAME = 12


def main() -> None:
    surface = pygame.Surface(DESIGN_SIZE)
    with closing(App(ModList(()), Thinker(apart=False))) as app:
        arenas = list(app.tables[ARENAS])
        for game in range(FIGHTS):
            arena = arenas[game // IN_EACH_ARENA % len(arenas)]
            setup = Series("ott", app.tables, ("veteran",) * 8, 1, arena=arena).setup(game)
            fight = fight_screen(app, MODES["ott"].rules(app.tables, setup))
            app.push(fight)
            while app.screen is fight:
                fight.session.advance(0.01)
                fight.playback.skip(min(BEATS_A_FRAME, len(fight.session.beats)))
                app.frame(surface, (), 0.05)
            app.frame(surface, (), 0.05)
            app.quit()
            app.wait_for_files()
            if (game + 1) % IN_EACH_ARENA == 0:
                peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
                print(f"{game + 1} fights: {peak:.0f} MB", flush=True)


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ.update(HARENA_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        main()
