"""Films two moments of bots' games on the real screen, for the README. It needs `pictures`."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from itertools import count, takewhile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pygame
from PIL import Image

from game.bots.background_thinking import Thinker
from game.bots.simulation.series import Series, answers_of_bots
from game.engine.events import Fell, Pushed, RoundBegan
from game.engine.rules import Round, Rules
from game.engine.setup import Spec
from game.engine.world import Event
from game.modes.common.spectacle.perils.events import PerilStruck
from game.modes.mode import SPECTACLE
from game.modes.registry import MODES
from game.modes.starting import start
from game.modes.trince.spectacle.footwork.events import Shoved
from game.modes.trince.spectacle.tells.events import BlowLanded
from game.storage.mods import ModList
from game.ui.app import App
from game.ui.modes.registry import fight_screen
from game.ui.offscreen import skip_to_round

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
_SEED, _SIZE, _FILM_SIZE = 7, (1920, 1080), (960, 540)
_STEP, _STEPS_A_FRAME, _MOST_FRAMES = 0.04, 2, 250


def _shove_into_a_peril(events: Sequence[Event]) -> bool:
    """The round's one slide ends on a mark, and its peril kills."""
    slides = [event.who for event in events if isinstance(event, Pushed)]
    caught = [event.caught for event in events if isinstance(event, PerilStruck)]
    fallen = [event.who for event in events if isinstance(event, Fell)]
    return len(fallen) == 1 and slides[-1:] == fallen and tuple(fallen) in caught


def _blow_turned_on_a_monster(events: Sequence[Event]) -> bool:
    """After a shove, a great blow fells another monster."""
    blows = [index for index, event in enumerate(events) if isinstance(event, BlowLanded)]
    return (
        len(blows) > 1
        and any(isinstance(event, Shoved) for event in events[: blows[0]])
        and any(isinstance(event, Fell) for event in events[blows[0] :])
    )


class Clip(NamedTuple):
    mode: str
    specs: tuple[Spec, ...]
    shows: Callable[[Sequence[Event]], bool]  # whether a round is the one to film
    rounds_before: int = 0


CLIPS = {
    "shove": Clip(
        "ott", (Spec(("brutal", "axe", "shield")), Spec(("agile", "trident"))), _shove_into_a_peril
    ),
    "tells": Clip("trince", (Spec(("barbarian",)),), _blow_turned_on_a_monster),
}


def _rounds(rules: Rules) -> dict[int, list[Event]]:
    rounds: dict[int, list[Event]] = {}
    match = start(
        rules, lambda event, world: rounds.setdefault(world.fact(Round).number, []).append(event)
    )
    for _ in answers_of_bots(match):
        pass
    return rounds


def _find(app: App, clip: Clip) -> tuple[Rules, int]:
    """The first game that has such a round, and the round."""
    mode, players = MODES[clip.mode], ("champion",) * len(clip.specs)
    house_rules = mode.choose_house_rules(app.tables, [SPECTACLE])
    series = Series(clip.mode, app.tables, players, _SEED, clip.specs, house_rules=house_rules)
    games = (mode.rules(app.tables, series.setup(game)) for game in count())
    return next(
        (rules, number)
        for rules in games
        for number, events in _rounds(rules).items()
        if clip.shows(events)
    )


def film(clip: Clip) -> Iterator[Image.Image]:
    with closing(App(ModList(()), Thinker(apart=False))) as app:
        app.settings.reduced_motion = True  # a crowd that stirs makes the file far larger
        rules, number = _find(app, clip)
        app.push(fight := fight_screen(app, rules))
        skip_to_round(fight, number - clip.rounds_before)

        def goes_on(_: int) -> bool:
            due = [beat.event for beat in fight.session.beats][:1]
            later = any(isinstance(event, RoundBegan) and event.round > number for event in due)
            return app.screen is fight and not later

        surface = pygame.Surface(_SIZE)
        for _ in takewhile(goes_on, range(_MOST_FRAMES)):
            for _ in range(_STEPS_A_FRAME):
                app.frame(surface, (), _STEP)
            small = pygame.transform.smoothscale(surface, _FILM_SIZE)
            yield Image.frombytes("RGB", _FILM_SIZE, pygame.image.tobytes(small, "RGB"))


def main() -> None:
    for name, clip in CLIPS.items():
        frames = list(film(clip))
        palette = frames[len(frames) // 3].quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
        first, *rest = (
            frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames
        )
        pace = round(1000 * _STEP * _STEPS_A_FRAME)
        first.save(FOLDER / f"{name}.gif", save_all=True, append_images=rest, duration=pace, loop=0)


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ.update(HARENA_HOME=home, SDL_AUDIODRIVER="dummy")
        main()
