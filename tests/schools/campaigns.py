"""Runs a campaign with scripted dice, and with bouts that end as a test says."""

from dataclasses import replace

from game.careers.registry import CAREERS
from game.careers.schools.components import Gladiator, Pairing, School, stable_of
from game.engine.questions import Fought
from game.engine.rules import Result
from game.engine.setup import HUMAN, Setup, read_spec
from game.engine.world import FIGHT
from game.modes.common.sides import fighter_in
from game.modes.starting import fill_seats
from game.modes.warhammer.components import Beaten, Crowd
from tests.scripted import Script

SCHOOLS = CAREERS["schools"]
STABLES = ("retiarius,secutor,myrmillo,cestus", "velite,thraex,crupellarius,secutor") * 4


def rules_for(tables, stables=STABLES[:2], players=None, **terms):
    specs = [read_spec(stable) for stable in stables]
    setup = Setup("schools", fill_seats(players or [HUMAN] * len(specs), specs), 0)
    return SCHOOLS.rules(tables, replace(setup, **terms))


def ended(tables, bout, winner, favour=0, spared=True):
    """`winner` is a seat of the bout, or None, and `favour` is that of its first seat."""
    world = SCHOOLS.mode.rules(tables, bout.setup).begin()
    world.put(FIGHT, Result(() if winner is None else (winner,), "", ""), Crowd(favour))
    if winner is not None:
        world.put(fighter_in(world, 1 - winner), Beaten(spared=spared))
    return Fought(world)


class Campaign(Script):
    def __init__(self, tables, stables=STABLES[:2], dice=(6, 1), **terms):
        self.tables = tables
        super().__init__(rules_for(tables, stables, **terms).begin(), dice)
        self.schools = list(self.world[School])

    def school(self, seat):
        return self.world[School][self.schools[seat]]

    def of(self, seat, kind):
        stable = stable_of(self.world, self.schools[seat])
        return next(
            gladiator for gladiator in stable if self.world[Gladiator][gladiator].type == kind
        )

    def put_forward(self, *kinds):
        for kind in kinds:
            self.pick(f"put_forward:{self.of(self.choice.seat, kind)}")
        return self

    def challenge_id(self, kind, rival):
        posted = [pairing.posted for pairing in self.world[Pairing].values()]
        theirs = next(e for e in posted if self.world[Gladiator][e].school == self.schools[rival])
        return f"challenge:{self.of(self.choice.seat, kind)}:{theirs}"

    def draft(self):
        """Of two schools: the retiarius meets the thraex, and the myrmillo the velite."""
        kinds = (("retiarius", "myrmillo"), ("velite", "thraex"))
        for _ in range(2):
            self.put_forward(kinds[self.choice.seat][0])
        for _ in range(2):
            self.pick(self.challenge_id(kinds[self.choice.seat][1], 1 - self.choice.seat))
        return self

    def bout(self, winner, favour=0, spared=True, dice=()):
        self.match.answer(ended(self.tables, self.match.bout, winner, favour, spared))
        return self.pick(dice=dice)
