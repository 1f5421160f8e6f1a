"""Films a bot fight on the real screen, for the README. It needs the `pictures` extra."""

import os
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from game.bots.background_thinking import Thinker
from game.bots.simulation.series import Series
from game.engine.setup import Spec
from game.modes.registry import MODES
from game.storage.mods import ModList
from game.ui.app import App
from game.ui.modes.registry import fight_screen

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
_KITS = (
    ("brutal", "axe", "shield"),
    ("agile", "trident", "sword"),
    ("spear", "flail"),
    ("hammer", "armour"),
)
_SEED, _SIZE, _FILM_SIZE = 7, (1920, 1080), (960, 540)
_STEP, _STEPS_A_FRAME, _MOST_FRAMES = 0.04, 2, 400


def film() -> list[Image.Image]:
    with closing(App(ModList(()), Thinker(apart=False))) as app:
        app.settings.reduced_motion = True  # a crowd that stirs makes the file far larger
        players, specs = ("veteran",) * len(_KITS), tuple(map(Spec, _KITS))
        setup = Series("ott", app.tables, players, _SEED, specs).setup(0)
        app.push(fight := fight_screen(app, MODES["ott"].rules(app.tables, setup)))
        surface, frames = pygame.Surface(_SIZE), list[Image.Image]()
        while app.screen is fight and len(frames) < _MOST_FRAMES:
            for _ in range(_STEPS_A_FRAME):
                app.frame(surface, (), _STEP)
            small = pygame.transform.smoothscale(surface, _FILM_SIZE)
            frames.append(Image.frombytes("RGB", _FILM_SIZE, pygame.image.tobytes(small, "RGB")))
        return frames


def main() -> None:
    frames = film()
    palette = frames[len(frames) // 2].quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    FOLDER.mkdir(exist_ok=True)
    pace = round(1000 * _STEP * _STEPS_A_FRAME)
    first.save(FOLDER / "fight.gif", save_all=True, append_images=rest, duration=pace, loop=0)


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ.update(HARENA_HOME=home, SDL_AUDIODRIVER="dummy")
        main()
