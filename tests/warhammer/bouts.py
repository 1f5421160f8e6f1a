"""Stages bouts that stop before each roll for initiative and each verdict, for scripted dice."""

from dataclasses import replace

from game.board.physics import solve
from game.careers.registry import load_tables
from game.engine.body import Base, Fighter, Position
from game.engine.events import Rolled
from game.engine.match import Match
from game.engine.point import Point
from game.engine.questions import Choice, Option
from game.engine.rules import Round
from game.engine.setup import HUMAN, Setup, read_spec
from game.engine.world import FIGHT
from game.modes.common.contact import lock
from game.modes.registry import MODES
from game.modes.starting import fill_seats
from game.modes.warhammer import kit
from game.modes.warhammer.components import Agenda, Health
from game.modes.warhammer.events import AttackBegan
from game.modes.warhammer.fight import WarhammerRules
from game.modes.warhammer.odds import square_up
from game.modes.warhammer.ruleset import CROWD_FAVOUR, tables_of
from tests.scripted import Script

GO = "go"
A_FIRST, B_FIRST = [6, 1], [1, 6]  # rolls for initiative
MISS = [1]
WOUND = [6, 5]  # to hit and to wound, where there is no parry or save
GLANCE, DEFT, DOWN, HAMPER, STUN, OUT = ([*WOUND, face] for face in range(1, 7))


class _Pausing(WarhammerRules):
    def step(self, world):
        before, rule = world.fact(Round), super().step(world)
        question = next(rule, None)
        if question and (world.fact(Round) != before or world.fact(Agenda).phase == "verdicts"):
            yield Choice(0, FIGHT, "pause", "", (Option(GO, GO, "Go"),))
        try:
            while question:
                question = rule.send((yield question))
        except StopIteration:
            return


class Staged(Script):
    """`a`, `b` and `c` are the first three fighters."""

    def __init__(self, world):
        self.a, self.b, self.c, *_ = *world[Fighter], None
        super().__init__(world)

    def play(self, *dice, picks=()):
        """One round, or one verdict. Only its own events are kept."""
        self.events.clear()
        return self.pick(GO, *picks, dice=[face for group in dice for face in group])

    def health(self, fighter):
        return self.world[Health][fighter]

    def profile(self, fighter):
        return self.health(fighter).profile

    def stands(self, fighter):
        return fighter in self.world[Base]

    def figure(self, fighter):
        return self.world.rules.scene(self.world).figure(fighter)

    @property
    def attackers(self):
        return [event.who for event in self.heard(AttackBegan)]

    @property
    def rolls(self):
        """Each roll after those for initiative, with what it needed."""
        rolled = [event for event in self.heard(Rolled) if event.need != "highest"]
        return [f"{event.title} {event.need}".strip() for event in rolled]


def stage(tables, *specs, house=(), at=None, arena=None, sides=None, locks=(), favour=False):
    seats = fill_seats([HUMAN] * len(specs), [read_spec(spec) for spec in specs])
    if sides:
        seats = tuple(replace(seat, side=side) for seat, side in zip(seats, sides, strict=True))
    setup = Setup("warhammer", seats, 0, arena, frozenset(house), dials={CROWD_FAVOUR: favour})
    world = _Pausing(tables, setup).begin()
    fighters = list(world[Fighter])
    for fighter, spot in zip(fighters, at or (), strict=False):
        world.put(fighter, Position(Point(*spot)))
    for one, other in locks:
        lock(world, fighters[one], fighters[other])
    return Staged(world)


def locked(tables, a="hand_weapon", b="hand_weapon", at=((0, 0), (1, 0)), **more):
    """Two fighters in contact, neither having charged."""
    return stage(tables, a, b, at=at, locks=[(0, 1)], **more)


def beset(tables, a="hand_weapon", b="hand_weapon", c="hand_weapon", **more):
    """A stands between B and C."""
    return stage(tables, a, b, c, at=((0, 0), (1, 0), (-1, 0)), locks=[(0, 1), (0, 2)], **more)


def charge(tables, a, b, *dice, **more):
    """A wins the initiative and charges B, and the round is fought."""
    bout = stage(tables, a, b, at=((-3, 0), (3, 0)), **more)
    return bout.play(A_FIRST, *dice, picks=[f"attack:{bout.b}"])


def kit_of(tables, spec):
    return kit.kit_from(tables_of(tables), read_spec(spec))


def modded(folder, mode="warhammer", **files):
    (folder / "warhammer").mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / "warhammer" / f"{name}.yaml").write_text(text, encoding="utf-8")
    return load_tables([folder], mode and MODES[mode])


def spar(tables, a_kit, b_kit, rng):
    """Fights a whole bout toe to toe, where there is nothing to choose. Gives the winning seat."""
    match = Match(square_up(tables, a_kit, b_kit)[0], solve, rng)
    match.settle()
    assert match.result
    return match.result.winners
