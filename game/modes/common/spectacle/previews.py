"""The slides that could follow a pick, found by walking the rule that would play it."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from fractions import Fraction
from operator import itemgetter
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from game.board.geometry import clearance
from game.board.terrain import Terrain
from game.engine.body import Fighter, name_of, place
from game.engine.events import Pushed, signed
from game.engine.odds import Exchange, Odds
from game.engine.questions import Course, Hit, Motion, Rule, Solver, Track
from game.engine.scene import Chance, Ghost
from game.engine.values import value
from game.engine.world import FIGHT, Entity, Event, World
from game.modes.common.events import DrivenBack, KnockedOn
from game.modes.common.marks import Marked, danger
from game.modes.common.spectacle.footwork.cornering import cornering
from game.modes.common.spectacle.footwork.endings import (
    WORST_FIRST,
    Ending,
    ending_of,
    on_mark,
)
from game.modes.common.spectacle.footwork.pitfalls import wary_of
from game.modes.common.spectacle.perils.marking import could_strike_first, due_in_words

H = TypeVar("H", bound=Hashable)
Tone = Literal["good", "even", "bad"]
_CLOSE = 2.5  # inches, within which a pit looks like the thing to shove at


class _Slide(NamedTuple):
    """One base's slide, and those that it is passed on to."""

    stages: tuple[tuple[Track, ...], ...]
    endings: tuple[Ending, ...]


Slides = tuple[_Slide, ...]


class Preview(NamedTuple, Generic[H]):
    odds: Odds[H]  # of the exchange's own outcomes
    ghosts: tuple[Ghost, ...]  # the likeliest first
    endings: tuple[Chance, ...]  # all but open sand, the gravest first


@value
class _Slid:
    """On FIGHT, in a world that is watched."""

    slides: Slides


class SlideWatch:
    """Notes the slides in the worlds that are walked, and sums them up as `me` would see them."""

    def __init__(self, solver: Solver, me: Entity, foe: Entity) -> None:
        self._solver, self._me, self._foe = solver, me, foe
        self._hits: dict[tuple[Track, ...], tuple[Hit, ...]] = {}
        self._shares: defaultdict[Slides, Fraction] = defaultdict(Fraction)

    def solve(self, motion: Motion) -> Course:
        course = self._solver(motion)
        self._hits[course.tracks] = course.hits
        return course

    def hear(self, event: Event, world: World[Any]) -> None:
        if not isinstance(event, Pushed):
            return
        slides = self.take(world)
        stages: tuple[tuple[Track, ...], ...] = (event.tracks,)
        if isinstance(event, KnockedOn):
            slides, stages = slides[:-1], (*slides[-1].stages, *stages)
        me, foe = self._me, self._foe
        endings = [
            ending_of(world, track, self._hits.get(stage, ()), foe if track.entity == me else me)
            for stage in stages
            for track in (stage[:1] if isinstance(event, DrivenBack) else stage)
        ]
        world.put(FIGHT, _Slid((*slides, _Slide(stages, tuple(endings)))))

    def take(self, world: World[Any]) -> Slides:
        """Those since the last time."""
        if slid := world[_Slid].get(FIGHT):
            world.strip(FIGHT, _Slid)
        return slid.slides if slid else ()

    def count(self, slides: Slides, share: Fraction) -> None:
        if slides:
            self._shares[slides] += share

    def preview(self, world: World[Any], odds: Odds[H]) -> Preview[H]:
        of_slide: defaultdict[_Slide, Fraction] = defaultdict(Fraction)
        of_ending: defaultdict[tuple[int, str, Tone], Fraction] = defaultdict(Fraction)
        for slides, share in self._shares.items():
            for slide in dict.fromkeys(slides):
                of_slide[slide] += share
            for named in {named for slide in slides for named in _named(world, slide, self._me)}:
                of_ending[named] += share
        ghosts = [_ghost(world, slide, float(share), self._me) for slide, share in of_slide.items()]
        return Preview(
            odds,
            tuple(sorted(ghosts, key=lambda ghost: -ghost.share)),
            tuple(
                Chance(label, float(share), tone)
                for (_, label, tone), share in sorted(of_ending.items())
            ),
        )


def preview(exchange: Exchange[H], me: Entity, foe: Entity) -> Preview[H]:
    """Walks the exchange once, for its own odds and for its slides, as `me` would see them."""
    watch = SlideWatch(exchange.solver, me, foe)

    def watched(trial: World[Any]) -> Rule[tuple[H, Slides]]:
        return (yield from exchange.rule(trial)), watch.take(trial)

    def worth(seat: int, outcome: tuple[H, Slides]) -> int:
        return exchange.worth(seat, outcome[0])

    world = exchange.world
    walked = Exchange(world, watched, watch.solve, worth, exchange.settled, watch.hear).promptly()
    for (_, slides), share in walked.shares.items():
        watch.count(slides, share)
    return watch.preview(world, walked.by(itemgetter(0)))


def place_notes(before: World[Any], after: World[Any], me: Entity, foe: Entity) -> tuple[str, ...]:
    """What a place gives or risks by itself. In `after`, the fighter has taken it."""
    notes, name = [], name_of(after, foe)
    for bonus in cornering(after, me, foe):
        notes.append(f"{name} is cornered from here: {signed(bonus.amount)} to you.")
    for bonus in cornering(after, foe, me):
        notes.append(f"You are cornered here: {signed(bonus.amount)} when {name} attacks.")
    notes += [
        f"{name} will not be caught by that {name_of(after, piece).lower()} again."
        for piece, terrain in after[Terrain].items()
        if foe in wary_of(after, piece) and clearance(terrain.footprint, place(after, foe)) < _CLOSE
    ]
    was, now = (danger(world, place(world, me)) for world in (before, after))
    if now:
        due = due_in_words(after, now[0].turns)
        notes.append(f"You stand {on_mark(after, now[0])}, which strikes {due}.")
    elif was:
        notes.append(f"You step clear of the {was[0].name.lower()}.")
    return tuple(notes)


def is_harm(world: World[Any], ending: Ending) -> bool:
    """A mark that leaves them time to step off is none."""
    if ending.where == "mark" and ending.what:
        return could_strike_first(world, world[Marked][ending.what].turns)
    return ending.where == "hazard"


def _tone(world: World[Any], ending: Ending, me: Entity) -> Tone:
    if ending.where == "open":
        return "even"
    fighter = world[Fighter].get(ending.who)  # the exchange itself may have let a beast in
    return "bad" if fighter and fighter.side == world[Fighter][me].side else "good"


def _named(world: World[Any], slide: _Slide, me: Entity) -> Iterator[tuple[int, str, Tone]]:
    """Each ending worth a line: its rank, its label and its tone."""
    for number, ending in enumerate(slide.endings):
        if number or ending.where != "open":
            label = _label(world, ending, me, knocked_on=number > 0)
            yield WORST_FIRST.index(ending.where), label, _tone(world, ending, me)


def _label(world: World[Any], ending: Ending, me: Entity, knocked_on: bool) -> str:
    known = ending.who in world[Fighter]
    who = "You end" if ending.who == me else name_of(world, ending.who) if known else "A beast"
    return f"{who} {'knocked on' if knocked_on and ending.where == 'open' else ending.label}"


def _ghost(world: World[Any], slide: _Slide, share: float, me: Entity) -> Ghost:
    """It is labelled with the gravest of its endings."""
    gravest = min(_named(world, slide, me), default=None)
    _, label, tone = gravest or (0, _label(world, slide.endings[0], me, False), "even")
    return Ghost(_in_step(slide.stages), share, label, tone)


def _in_step(stages: tuple[tuple[Track, ...], ...]) -> tuple[Track, ...]:
    """Slides that follow one another, as tracks of one length: each base waits its turn."""
    frames = sum(len(stage[0].path) - 1 for stage in stages)
    tracks, gone = [], 0
    for stage in stages:
        moves = len(stage[0].path) - 1
        for entity, path in stage:
            waits, rests = path[:1] * gone, path[-1:] * (frames - gone - moves)
            tracks.append(Track(entity, (*waits, *path, *rests)))
        gone += moves
    return tuple(tracks)
