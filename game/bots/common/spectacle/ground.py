"""What it is worth to stand somewhere: the marks underfoot, and what lies at one's back."""

from functools import cached_property
from math import asin, degrees
from typing import NamedTuple

from game.board.geometry import bearing, clearance, nearest_on, passing, turn_between
from game.board.terrain import Sand, Terrain, bases, blocking
from game.board.wall import wall_of
from game.bots.common.spectacle.duel import WALL, Blow, Duel, Opening, Source, Stand
from game.engine.appearance import Footprint
from game.engine.body import Base, place
from game.engine.numbers import total
from game.engine.point import Point
from game.engine.world import Entity
from game.modes.common.marks import Marked
from game.modes.common.spectacle.footwork.endings import Ending, foresee
from game.modes.common.spectacle.footwork.pitfalls import wary_of
from game.modes.common.spectacle.footwork.shoving import aimed_at
from game.modes.common.spectacle.footwork.table import FOOTWORK_TABLE
from game.modes.common.terrain import kind_of

# Judgement, not rules: how likely a mark is to catch one who has a move before it strikes.
_IF_FREE, _IF_LOCKED, _IF_ROOTED = 0.05, 0.2, 0.8
_AFTER_A_STEP = 0.2  # the share of a place's risk that is left to one who may move on
_ROUND_A_BASE = 1.5  # inches more than the way in, to come at a fighter from any side
_SLIGHT = 0.1  # inches


class Feature(NamedTuple):
    """A piece of terrain or a mark."""

    footprint: Footprint
    source: Source
    solid: bool  # it meets the edge of a base, and not its middle
    hazard: bool  # the shortest slide into it does harm
    turns: int = 0  # of a mark
    spares: tuple[Entity, ...] = ()  # those who are wary of it


class Near(NamedTuple):
    """Something within a shove of a place."""

    room: float  # the inches of slide that bring a base to it
    heading: float
    width: float  # degrees to either side of that, at which a shove still finds it
    source: Source
    hazard: bool
    turns: int
    spares: tuple[Entity, ...] = ()


class Ground:
    """The sand round one duel. Its worths are to the duel's `me`."""

    def __init__(self, duel: Duel) -> None:
        self.duel, self.world = duel, duel.world
        world = self.world
        self.rules, self.radius = world.rules.tables[FOOTWORK_TABLE], world[Base][duel.me].radius
        self.wall, self.fan = wall_of(world.fact(Sand).ground), max(self.rules.aims, default=0)
        self.foe_at = place(world, duel.foe)
        self.marks = [
            Feature(marked.footprint, Source("peril", marked.peril), False, True, marked.turns)
            for marked in world[Marked].values()
        ]
        self._near: dict[Point, list[Near]] = {}
        self._blows: dict[tuple[Entity, bool], list[Blow]] = {}
        self._slides: dict[tuple[int, float], tuple[Point, float]] = {}

    @cached_property
    def features(self) -> list[Feature]:
        world, found = self.world, list(self.marks)
        solid = {obstacle.entity for obstacle in blocking(world, "slides")}
        for entity, piece in world[Terrain].items():
            kind = kind_of(world, entity)
            hazard = bool(kind.pitfall or "shoved_in" in kind.when or kind.shunned)
            if hazard or entity in solid:
                source, wary = Source("terrain", piece.kind), wary_of(world, entity)
                found.append(Feature(piece.footprint, source, entity in solid, hazard, 0, wary))
        return found

    def near(self, at: Point) -> list[Near]:
        if at not in self._near:
            self._near[at] = self._survey(at)
        return self._near[at]

    def _survey(self, at: Point) -> list[Near]:
        reach, found = self.duel.slides.shove - _SLIGHT, []
        for footprint, source, solid, hazard, turns, spares in self.features:
            margin = self.radius if solid else 0.0
            room = clearance(footprint, at) - margin
            if -margin <= room < reach:
                core, size = nearest_on(footprint.start, footprint.end, at), footprint.radius
                width = degrees(asin((size + margin) / (size + margin + max(_SLIGHT, room))))
                found.append(Near(room, bearing(at, core), width, source, hazard, turns, spares))
        if (room := (inside := self.wall.clearance(at)) - self.radius) < reach:
            dx, dy = (self.wall.clearance(at.shifted(*step)) for step in ((0.1, 0), (0, 0.1)))
            outward = bearing(Point(0, 0), Point(inside - dx, inside - dy))
            found.append(Near(room, outward, self.fan, WALL, False, 0))
        return found

    def behind(self, victim: Point, attacker: Point, arc: float = 0) -> list[Near]:
        """What the victim could be shoved into, by one who first circles as far as this."""
        if not (near := self.near(victim)):
            return near
        line, arc = bearing(attacker, victim), arc + self.fan
        return [
            thing for thing in near if abs(turn_between(line, thing.heading)) < arc + thing.width
        ]

    def harm_behind(self, victim: Entity, at: Point, attacker: Point) -> float:
        """The worst that a push from there could do to them now."""
        due = self.duel.caught_up_to(victim)
        things = [thing for thing in self.behind(at, attacker) if thing.turns <= due]
        return max([self.harm(victim, thing) for thing in things], default=0.0)

    def harm(self, victim: Entity, thing: Near) -> float:
        return 0.0 if victim in thing.spares else self.duel.harm(victim, thing.source)

    def underfoot(self, victim: Entity, at: Point, parted: bool, shoved: bool = False) -> float:
        """The harm to be expected from the marks that cover a place."""
        duel, harm = self.duel, 0.0
        for mark in self.marks:
            if clearance(mark.footprint, at) < 0:
                if mark.turns <= duel.caught_up_to(victim, shoved):
                    share = 1.0
                elif not (duel.reach(victim) if parted else duel.arc(victim)):
                    share = _IF_ROOTED
                else:
                    share = _IF_FREE if parted else _IF_LOCKED
                harm += share * duel.harm(victim, mark.source)
        return harm

    def standing(self, me_at: Point, foe_at: Point, parted: bool, shoved: bool = False) -> float:
        """The worth of the two places, once this turn is over."""
        duel = self.duel
        risk = self.underfoot(duel.me, me_at, parted)
        gain = self.underfoot(duel.foe, foe_at, parted, shoved)
        for opening in duel.openings(shoved):
            if opening.attacker == duel.me:
                gain += self._threat(opening, me_at, foe_at, parted)
            else:
                risk += self._threat(opening, foe_at, me_at, parted)
        return gain - risk * (_AFTER_A_STEP if shoved and duel.steps_after_a_shove else 1)

    def risk(self, at: Point) -> float:
        """Of ending a walk here, out of contact."""
        duel = self.duel
        theirs = [opening for opening in duel.openings(False) if opening.attacker == duel.foe]
        threats = [self._threat(opening, self.foe_at, at, parted=True) for opening in theirs]
        return self.underfoot(duel.me, at, parted=True) + total(threats)

    def _threat(self, opening: Opening, at: Point, victim_at: Point, parted: bool) -> float:
        """What the ground adds to an attack to come, if the attacker takes the best place."""
        if not self.near(victim_at):
            return 0.0
        duel, attacker = self.duel, opening.attacker
        arc = duel.arc(attacker)
        if parted:
            spare = duel.reach(attacker) - at.distance(victim_at) + 2 * self.radius
            if spare < 0:
                return 0.0
            arc = 180 if spare > _ROUND_A_BASE else self.fan
        best = usual = max(self._later_blows(attacker, False)).worth
        for thing in self.behind(victim_at, at, arc):
            if thing.turns and thing.turns not in opening.marks:
                continue
            harm = self.harm(duel.other(attacker), thing)
            corners = not thing.turns and thing.room <= self.rules.cornered_within
            close = thing.hazard and thing.room < duel.slides.stalemate_shove
            for blow in self._later_blows(attacker, corners):
                best = max(best, blow.worth + harm * (blow.far + blow.near * close))
        return opening.weight * (best - usual)

    def _later_blows(self, attacker: Entity, corners: bool) -> list[Blow]:
        """A strike and a shove."""
        if (key := (attacker, corners)) not in self._blows:
            stand = Stand(corners)
            self._blows[key] = [self.duel.later_blow(attacker, way, stand) for way in (False, True)]
        return self._blows[key]

    def slide(self, me_at: Point, aim: int, inches: float) -> tuple[Point, float]:
        """Where a shove leaves the foe, and the harm of what they meet on the way."""
        # Many a place and aim give one heading.
        key = round(bearing(me_at, self.foe_at) + aim) % 360, inches
        if key not in self._slides:
            self._slides[key] = self._slide(me_at, aim, inches)
        return self._slides[key]

    def _slide(self, me_at: Point, aim: int, inches: float) -> tuple[Point, float]:
        duel, start = self.duel, self.foe_at
        end, radius = aimed_at(me_at, start, aim, inches), self.world[Base][duel.foe].radius
        in_the_way = any(
            apart < inches and passing(thing, start, end) < margin
            for thing, margin, apart in self._round_the_foe
        )
        if not in_the_way and self.wall.holds(end, radius):
            return end, 0.0
        ending = foresee(self.world, duel.me, duel.foe, aim, inches, me_at)[0]
        return ending.at, self.harm_of(ending, slams=inches == duel.slides.shove)

    @cached_property
    def _round_the_foe(self) -> list[tuple[Footprint, float, float]]:
        """What a slide could meet, how near the middle of the base must pass, and how far off."""
        duel, radius = self.duel, self.world[Base][self.duel.foe].radius
        things = [(thing.footprint, radius if thing.solid else 0.0) for thing in self.features]
        things += [(base.footprint, radius) for base in bases(self.world, duel.me, duel.foe)]
        return [
            (thing, margin, apart)
            for thing, margin in things
            if (apart := clearance(thing, self.foe_at) - margin) < duel.slides.shove
        ]

    def harm_of(self, ending: Ending, slams: bool = True) -> float:
        """Of the terrain or the wall that ends a slide. A mark's is `underfoot`."""
        if ending.where != "hazard" and not (ending.where == "wall" and slams):
            return 0.0
        source = Source("terrain", self.world[Terrain][ending.what].kind) if ending.what else WALL
        return self.duel.harm(ending.who, source)
