"""Plays the rules of perils by themselves on bare sand, with scripted dice."""

from game.board.physics import solve
from game.board.terrain import Terrain
from game.engine.appearance import Footprint
from game.engine.body import Name, Position, people
from game.engine.point import Point
from game.engine.questions import Choice, Motion
from game.engine.rules import Round
from game.engine.scene import Beat
from game.engine.world import FIGHT
from game.modes.common.laying import put_down
from game.modes.common.marks import Marked
from game.modes.common.spectacle.perils import marking, striking
from game.modes.common.spectacle.perils.tables import PERILS
from tests.ott.fights import rules_for
from tests.scripted import LoadedDice

TRAPDOOR, FIRE_VENT, CHARIOT, LOG, PILLAR, CAGE = 1, 5, 7, 9, 11, 12  # faces of the die


def ground(start, end=None, radius=1):
    return Footprint(Point(*start), Point(*(end or start)), radius)


def put_mark(world, peril, footprint, turns=1, beast=""):
    name = Name(world.rules.tables[PERILS][peril].name)
    return world.spawn(Marked(peril, footprint, turns, beast), name)


class Sand:
    """An OTT world with a fighter at each place. The first two are `a` and `b`."""

    def __init__(self, tables, *places, round_=1, house=("perils",), terrain=(), **more):
        self.world = world = rules_for(
            tables, *["sword"] * len(places), house=house, **more
        ).begin()
        for piece in list(world[Terrain]):
            world.destroy(piece)
        for kind, footprint in terrain:
            put_down(world, kind, footprint)
        for fighter, at in zip(people(world), places, strict=True):
            world.put(fighter, Position(Point(*at)))
        world.put(FIGHT, Round(round_))
        self.a, self.b, *_ = people(world)
        self.beats, self.choices = [], []
        world.listener = lambda event, _: self.beats.append(Beat(event, self.scene))

    @property
    def scene(self):
        return self.world.rules.scene(self.world)

    @property
    def marks(self):
        return list(self.world[Marked].values())

    @property
    def terrain(self):
        return [piece.kind for piece in self.world[Terrain].values()]

    def heard(self, kind):
        return [event for event, _ in self.beats if isinstance(event, kind)]

    def run(self, rule, *faces, pick=None):
        dice, answer = LoadedDice(), None
        dice.faces += faces
        try:
            while True:
                question = rule.send(answer)
                if isinstance(question, Motion):
                    answer = solve(question)
                elif isinstance(question, Choice):
                    self.choices.append(question)
                    question.check(answer := pick)
                else:
                    answer = tuple(map(dice.roll, question.dice))
        except StopIteration as stop:
            assert not dice.faces, f"{dice.faces} were never rolled"
            return stop.value

    def lay(self, *faces):
        self.run(marking.mark_the_sand(self.world), *faces)
        return self.marks

    def end_turn(self, *faces):
        self.world.put(FIGHT, marking.Counting())
        self.run(striking.count_down(self.world), *faces)

    def strike(self, peril, footprint, *faces, beast=""):
        put_mark(self.world, peril, footprint, beast=beast)
        self.end_turn(*faces)
        return self
