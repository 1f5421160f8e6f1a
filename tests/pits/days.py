"""Stages a career in the pits, with scripted dice and bouts whose ends are given."""

from dataclasses import replace

from game.careers.pits.components import Attendant, Gladiator, living
from game.careers.pits.rules.popularity import popularity
from game.careers.pits.rules.stable import match_id
from game.careers.registry import CAREERS, load_tables
from game.engine.body import Fighter
from game.engine.questions import END, Fought
from game.engine.rules import Result
from game.engine.setup import HUMAN, Setup, read_spec
from game.engine.world import FIGHT
from game.modes.starting import fill_seats
from game.modes.warhammer.components import Beaten, Health
from tests.scripted import Script

PITS = CAREERS["pits"]
KIND = ("kind_crowd",)
UNNOTICED = [6, 6]


def ended(rules, bout, winner=None, dead=(), beaten=None, lowered=()):
    """The world of a bout that ended so. The loser is beaten, unless `beaten` says otherwise."""
    world = rules.mode.rules(rules.tables, bout.setup).begin()
    fighters = list(world[Fighter])
    for seat in beaten if beaten is not None else () if winner is None else (1 - winner,):
        world.put(fighters[seat], Beaten(spared=seat not in dead))
    for stat in lowered:
        profile = world[Health][fighters[0]].profile.changed(stat, -1)
        world.put(fighters[0], replace(world[Health][fighters[0]], profile=profile))
    world.put(FIGHT, Result(() if winner is None else (winner,), "Over", ""))
    return Fought(world, "a-replay")


def modded(folder, **files):
    for name, text in files.items():
        path = folder / "mod" / "pits" / f"{name}.yaml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return load_tables([folder / "mod"], PITS)


class Days(Script):
    """`me` is the first stable's founder, whose record can be given as keywords."""

    def __init__(self, tables, spec="sword", house=(), seats=1, days=100, stage=None, **record):
        seated = fill_seats([HUMAN] * seats, [read_spec(spec)] * seats)
        setup = Setup("pits", seated, 5, house_rules=frozenset(house), dials={"days": days})
        self.rules = PITS.rules(tables, setup)
        world = self.rules.begin()
        self.me = living(world, 0)[0]
        world.put(self.me, replace(world[Gladiator][self.me], **record))
        self.house = list(world[Attendant])
        if stage:
            stage(world)
        super().__init__(world)

    @property
    def mine(self):
        return self.world[Gladiator][self.me]

    @property
    def ld(self):
        return popularity(self.rules, self.mine)

    @property
    def refusals(self):
        return {option.id: option.refusal for option in self.choice.barred}

    def opponents(self, gladiator=None):
        return [
            option.target for option in self.choice.options if option.item == (gladiator or self.me)
        ]

    def book(self, foe=None):
        self.foe = foe or self.opponents()[0]
        return self.pick(match_id(self.me, self.foe))

    def end(self, dice=(), **how):
        self.match.answer(ended(self.rules, self.match.bout, **how))
        return self.pick(dice=dice)

    def win(self, foe=None, dice=(1,), **how):
        """Stops at the call for an attendant, whom the house picks with `dice`."""
        return self.book(foe).end(dice, winner=0, **how)

    def lose(self, foe=None, **how):
        return self.book(foe).end(winner=1, **how).tomorrow()

    def tomorrow(self):
        """Nobody is called, and the rivals draw."""
        if self.choice and self.choice.kind == "call":
            self.pick(END)
        while self.match.bout and self.match.bout.offstage:
            self.end()
        return self

    def serve(self, service, patron=UNNOTICED, attendant=None):
        attendant = attendant or self.choice.options[0].target
        self.pick(f"call:{attendant}", dice=[*service, *patron])
        return self.world[Attendant][attendant]
