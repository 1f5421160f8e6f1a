"""Stages OTT fights at the first fighter's turn, for scripted dice."""

from dataclasses import replace

from game.board.terrain import Terrain
from game.engine.appearance import Footprint
from game.engine.body import Base, Fighter, Limb, Name, Position, missing, place
from game.engine.gear import Item, held_by, on_the_sand
from game.engine.point import Point
from game.engine.questions import Pick
from game.engine.rules import Round
from game.engine.setup import HUMAN, Setup, read_spec
from game.engine.world import FIGHT
from game.modes.common.contact import foes, lock
from game.modes.ott.components import Tally, Turn, TurnOrder
from game.modes.ott.fighters import kit_of
from game.modes.ott.rules.movement import move_of
from game.modes.registry import MODES
from game.modes.starting import fill_seats
from tests.scripted import Script

WIN, LOSE, TIE = [6, 1], [1, 6], [3, 3]  # the attacker's die, then the defender's
BLANK, DISARM, LEG, ARM, HEAD = 1, 3, 4, 5, 6  # faces of the sword's chart
FAR = (-9, 0)  # for a bystander who keeps the fight going


class Staged(Script):
    """`a`, `b`, `c` and `d` are the fighters, in turn order."""

    def __init__(self, world):
        self.a, self.b, self.c, self.d, *_ = *world[Fighter], None, None
        super().__init__(world)

    def brawl(self, *dice, foe=None, mine="wound", theirs="wound", then=()):
        """Attacks, and has each side declare if it is asked to."""
        self.match.rng.faces += flat(dice)
        self.match.answer(Pick(f"attack:{foe or self.b}"))
        for kind, declared in (("defend", theirs), ("declare", mine)):
            if (choice := self.match.settle()) and choice.kind == kind:
                self.match.answer(Pick(declared))
        self.match.settle()
        return self.pick(*then)

    def throw(self, weapon, *dice, foe=None, then=()):
        return self.pick(f"throw:{self.item(weapon)}:{foe or self.b}", *then, dice=flat(dice))

    def item(self, item_id, of=None):
        """The one that this fighter holds; or else the first in the world."""
        among = held_by(self.world, of) if of else self.world[Item]
        return next(item for item in among if self.world[Item][item].id == item_id)

    def cut(self, part, of=None):
        """The id of the option that takes this limb."""
        limbs = self.world[Limb]
        limb = next(limb for limb in limbs if limbs[limb] == Limb(part, of or self.b))
        return f"lose_{part[-3:]}:{limb}"

    def at(self, entity):
        return place(self.world, entity)

    def holds(self, fighter):
        return kit_of(self.world, fighter).held

    def lost(self, fighter):
        return missing(self.world, fighter)

    def alive(self, fighter):
        return fighter in self.world[Base]

    def foes(self, fighter):
        return foes(self.world, fighter)

    def tally(self, fighter):
        return self.world[Tally][fighter]

    def why_not(self, option):
        return next(barred.refusal for barred in self.choice.barred if barred.id == option)

    @property
    def litter(self):
        return sorted(self.world[Item][item].id for item in on_the_sand(self.world))

    @property
    def inches(self):
        return self.world.fact(Turn).inches

    @property
    def result(self):
        return self.match.result


def flat(dice):
    return [face for roll in dice for face in (roll if isinstance(roll, list) else [roll])]


def rules_for(tables, *specs, house=(), off=(), arena=None, sides=None):
    seats = fill_seats([HUMAN] * len(specs), [read_spec(spec) for spec in specs])
    if sides:
        seats = tuple(replace(seat, side=side) for seat, side in zip(seats, sides, strict=True))
    setup = Setup("ott", seats, 0, arena, frozenset(house), frozenset(off))
    return MODES["ott"].rules(tables, setup)


def stage(tables, *specs, at=((0, 0), (1, 0), FAR), locks=(), terrain=(), litter=(), **more):
    """The sand is bare but for `terrain` and `litter`, unless an `arena` is named."""
    prepare = more.pop("prepare", lambda world: None)
    world = rules_for(tables, *specs, **more).begin()
    fighters = list(world[Fighter])
    if "arena" not in more:
        for piece in list(world[Terrain]):
            world.destroy(piece)
    for kind, radius, start, *end in terrain:
        footprint = Footprint(Point(*start), Point(*(end[0] if end else start)), radius)
        name = Name(kind.replace("_", " ").capitalize())
        world.spawn(Terrain(kind, footprint), Position(footprint.start), name)
    for item, spot in litter:
        world.spawn(Item(item), Name(item), Position(Point(*spot)))
    for fighter, spot in zip(fighters, at, strict=False):
        world.put(fighter, Position(Point(*spot)))
    for one, other in locks:
        lock(world, fighters[one], fighters[other])
    order = TurnOrder(tuple(fighters), tuple(fighters[1:]))
    world.put(FIGHT, Round(1), order, Turn(fighters[0], move_of(world, fighters[0])))
    prepare(world)
    return Staged(world)


def duel(tables, a="sword", b="sword", **more):
    """A and B touch, and a third fighter stands far off."""
    return stage(tables, a, b, "sword", **more)


def apart(tables, a="sword", b="sword", inches=6, **more):
    """As `duel`, with so many inches between the centres."""
    return duel(tables, a, b, at=((0, 0), (inches, 0), FAR), **more)


def beset(tables, a="sword", b="sword", c="sword", **more):
    """A brawls with both B and C."""
    return stage(tables, a, b, c, at=((0, 0), (1, 0), (-1, 0)), locks=[(0, 1), (0, 2)], **more)
