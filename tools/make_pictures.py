"""Films two shoves on the real screen, for the README. It needs `pictures`.

Bots play until a game has the right moment. It is then played again with a person in the seat,
whose pointer finds the shove, rests on it and clicks. The names of the clips may be given.
"""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pygame
from PIL import Image
from pygame import Vector2

from game.bots.background_thinking import Thinker
from game.bots.registry import VETERAN
from game.bots.simulation.series import answers_of_bots
from game.content.tables import Tables
from game.engine.events import Fell, Pushed, Rolled
from game.engine.point import Point
from game.engine.questions import Answer, Choice, Pick
from game.engine.rules import Round, Rules
from game.engine.setup import HUMAN, Seat, Setup, read_spec
from game.engine.world import AnyWorld, Event
from game.modes.common.spectacle.footwork.shoving import SHOVE
from game.modes.common.spectacle.perils.events import PerilStruck
from game.modes.mode import SPECTACLE
from game.modes.registry import MODES
from game.modes.starting import fill_seats, start
from game.modes.trince.spectacle.tells.events import BlowLanded
from game.storage.mods import ModList
from game.ui import theme
from game.ui.app import App
from game.ui.art.svg import rasterise
from game.ui.colours import hex_code
from game.ui.fight.panels import side_panel
from game.ui.fight.playing.stage import ease
from game.ui.modes.registry import fight_screen
from game.ui.settings import TEXT_SIZES
from game.ui.widgets.painter import DESIGN_SIZE

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
_ARENA = pygame.Rect(0, 0, DESIGN_SIZE[0] - side_panel.WIDTH, DESIGN_SIZE[1])
_FILM_SIZE = _ARENA.width * 5 // 9, _ARENA.height * 5 // 9
_NOWHERE = Vector2(DESIGN_SIZE) - (2, 2)  # a place where the pointer means nothing
_STEP, _STEPS_A_FRAME = 0.035, 2
_STILL, _GLIDE, _READING, _AFTER = 1.0, 0.6, 2.6, 1.4  # seconds
_MOST_EVENTS = 16  # from the shove to the fall
_LONG_SLIDE, _MIDDLE = 1.5, 5  # inches
_ARROW = (
    f'<path d="M3 3V43L13 34L20 49L28 45L21 31H34Z" fill="white" stroke="{hex_code(theme.INK)}"'
    ' stroke-width="3" stroke-linejoin="round"/>'
)


def _slides(events: Sequence[Event]) -> list[tuple[Point, Point]]:
    """From where to where the one who falls was pushed."""
    pushes = [event for event in events if isinstance(event, Pushed)]
    paths = [push.tracks[0].path for push in pushes if push.who == events[-1].who]
    return [(path[0], path[-1]) for path in paths]


def _falls_down_a_trapdoor(events: Sequence[Event]) -> bool:
    """After a slide across the screen, so that neither fighter hides the other."""
    perils = [(event.art, event.caught) for event in events if isinstance(event, PerilStruck)]
    across = [abs(a.x - b.x) > max(_LONG_SLIDE, 2 * abs(a.y - b.y)) for a, b in _slides(events)]
    return across == [True] and perils == [("trapdoor", (events[-1].who,))]


def _falls_to_a_great_blow(events: Sequence[Event]) -> bool:
    """After a shove into its way, near the middle of the floor."""
    blows = [event.who for event in events if isinstance(event, BlowLanded)]
    central = [max(abs(b.x), abs(b.y)) < _MIDDLE and a != b for a, b in _slides(events)]
    rolls = any(isinstance(event, Rolled) for event in events)
    return central == [True] and not rolls and any(who != events[-1].who for who in blows)


class Clip(NamedTuple):
    setup: Setup  # the search starts at its seed; once the rules change, it may take minutes
    shows: Callable[[Sequence[Event]], bool]  # of the events from a shove to the next fall
    last_round: int  # later, the sand is littered
    zooms: int = 0


def _seats(*starts: tuple[str, Point | None]) -> tuple[Seat, ...]:
    seats = fill_seats([VETERAN] * len(starts), [read_spec(spec) for spec, _ in starts])
    return tuple(replace(seat, at=at) for seat, (_, at) in zip(seats, starts, strict=True))


_DUEL = _seats(("brutal,axe,shield", Point(-2, 0.5)), ("agile,trident", Point(1, 0.5)))
_WAVE = "minotaur", "goblin", "orc"
CLIPS = {
    "shove": Clip(Setup("ott", _DUEL, 5233), _falls_down_a_trapdoor, 2, zooms=1),
    "tells": Clip(
        Setup("trince", _seats(("barbarian", None)), 4750, releases=(_WAVE,)),
        _falls_to_a_great_blow,
        6,
        zooms=1,
    ),
}


class Moment(NamedTuple):
    rules: Rules  # with a person in the seat that shoves
    answers: Sequence[Answer]
    shove: int  # its place among the answers
    events: int  # from the shove to the fall


def _moments(tables: Tables, clip: Clip, setup: Setup) -> Iterator[Moment]:
    mode = MODES[setup.mode]
    events: list[Event] = []
    match = start(mode.rules(tables, setup), lambda event, world: events.append(event))
    shoves: list[tuple[int, int, int]] = []

    def see(world: AnyWorld, choice: Choice, pick: Pick) -> None:
        if (option := choice.option(pick)) and option.verb == SHOVE:
            shoves.append((choice.seat, len(match.record), len(events)))

    for _ in answers_of_bots(match, see=see):
        if match.world.fact(Round).number > clip.last_round:
            break
    for seat, shove, heard in reversed(shoves):
        after = events[heard : heard + _MOST_EVENTS]
        fall = next((n for n, event in enumerate(after, 1) if isinstance(event, Fell)), 0)
        if fall and clip.shows(after[:fall]):
            seats = list(setup.seats)
            seats[seat] = replace(seats[seat], player=HUMAN)
            rules = mode.rules(tables, replace(setup, seats=tuple(seats)))
            yield Moment(rules, match.record, shove, fall)


def _find(tables: Tables, clip: Clip) -> Moment:
    house_rules = MODES[clip.setup.mode].choose_house_rules(tables, [SPECTACLE])
    seeds = count(clip.setup.seed)
    setups = (replace(clip.setup, seed=seed, house_rules=house_rules) for seed in seeds)
    return next(moment for setup in setups for moment in _moments(tables, clip, setup))


class Filming:
    def __init__(self, app: App, moment: Moment, zooms: int) -> None:
        self.app, self.moment = app, moment
        self.surface, self.arrow = pygame.Surface(DESIGN_SIZE), rasterise(_ARROW, (40, 54))
        self.fight = fight_screen(app, moment.rules)
        app.push(self.fight)
        for _ in range(zooms):
            self.fight.zoom.cycle()

    def frames(self) -> Iterator[Image.Image]:
        fight, moment = self.fight, self.moment
        while len(fight.session.match.record) < moment.shove:
            fight.session.answer(self._next_pick())
        fight.catch_up()
        self._point_at(_NOWHERE)
        fight.view.paint_marks(len(fight.stage.marks))
        knob = self._spot_of(self._next_pick())
        self._point_at(_NOWHERE)
        rest = knob + Vector2(60, 240)
        yield from (self._frame(rest) for _ in _over(_STILL))
        yield from (self._frame(rest.lerp(knob, ease(t))) for t in _over(_GLIDE))
        self._point_at(knob)
        yield from (self._frame(knob) for _ in _over(_READING))
        self._point_at(_NOWHERE)
        while len(fight.session.beats) < moment.events:
            fight.session.answer(self._next_pick())
        fall = fight.session.beats[moment.events - 1]
        while any(beat is fall for beat in fight.session.beats):
            yield self._frame()
        yield from (self._frame() for _ in _over(_AFTER))

    def _next_pick(self) -> Pick:
        pick = self.moment.answers[len(self.fight.session.match.record)]
        assert isinstance(pick, Pick)
        return pick

    def _spot_of(self, pick: Pick) -> Vector2:
        for hotspot in reversed(self.app.gui.focus.hotspots):  # knobs lie on top
            self._point_at(spot := Vector2(hotspot.area.center))
            if self.fight.aiming.intent.pick == pick:
                return spot
        raise LookupError(f"Nothing on the screen picks {pick}.")

    def _point_at(self, spot: Vector2) -> None:
        motion = pygame.Event(pygame.MOUSEMOTION, pos=tuple(spot), rel=(1, 1), buttons=(0, 0, 0))
        for events in ([motion], [], []):
            self.app.frame(self.surface, events, 0)

    def _frame(self, pointer: Vector2 | None = None) -> Image.Image:
        for _ in range(_STEPS_A_FRAME):
            self.app.frame(self.surface, (), _STEP)
        if pointer:
            self.surface.blit(self.arrow, pointer)
        small = pygame.transform.smoothscale(self.surface.subsurface(_ARENA), _FILM_SIZE)
        return Image.frombytes("RGB", _FILM_SIZE, pygame.image.tobytes(small, "RGB"))


def _over(seconds: float) -> list[float]:
    """For each frame of that time, the share of it that has passed."""
    frames = round(seconds / (_STEP * _STEPS_A_FRAME))
    return [frame / frames for frame in range(1, frames + 1)]


def film(clip: Clip) -> list[Image.Image]:
    with closing(App(ModList(()), Thinker(apart=False))) as app:
        app.settings.reduced_motion = True  # a crowd that stirs makes the file far larger
        app.settings.text_size = max(TEXT_SIZES)
        moment = _find(app.tables, clip)
        print(f"Filming {clip.setup.mode} at seed {moment.rules.setup.seed}.")
        return list(Filming(app, moment, clip.zooms).frames())


def save(frames: Sequence[Image.Image], path: Path) -> None:
    """With one palette, so that a pixel which does not change is stored once."""
    samples, (width, height) = frames[:: len(frames) // 5], _FILM_SIZE
    strip = Image.new("RGB", (width, height * len(samples)))
    for row, sample in enumerate(samples):
        strip.paste(sample, (0, row * height))
    palette = strip.reduce(2).quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    pace = round(1000 * _STEP * _STEPS_A_FRAME)
    first.save(path, save_all=True, append_images=rest, duration=pace, loop=0)


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ.update(HARENA_HOME=home, SDL_AUDIODRIVER="dummy")
        for name in sys.argv[1:] or CLIPS:
            save(film(CLIPS[name]), FOLDER / f"{name}.gif")
