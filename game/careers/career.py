"""What every career offers. `ladder/` is the plainest example."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple

from game.content.tables import Tables
from game.engine.dice import Rng
from game.engine.questions import Bout
from game.engine.rules import Procedure
from game.engine.scene import Stat
from game.engine.setup import Seat, Setup
from game.engine.world import Entity, World
from game.modes.mode import Game, Mode


class Dossier(NamedTuple):
    """What a fighter's page shows, beside their chronicle."""

    seat: Seat  # as they would sit down to their next bout
    owner: int | None  # the career's seat; None for a rival
    standing: str
    stats: tuple[Stat, ...]
    alive: bool = True
    record: str = ""  # where the chronicle does not hold every bout


class CareerRules(Procedure):
    """Its steps ask Choices and Rolls as a fight's do, and Bouts too. A Result ends the career."""

    def __init__(self, career: "Career", tables: Tables, setup: Setup) -> None:
        self.mode, self.tables, self.setup = career.mode, tables, setup
        self.dials = {each: dial.usual for each, dial in career.dials(tables).items()}
        self.dials.update(setup.dials)

    @abstractmethod
    def status(self, world: World[Any]) -> str:
        """How far the career has got, for its heading and its save."""

    @abstractmethod
    def dossier(self, world: World[Any], fighter: Entity) -> Dossier: ...

    def owner(self, world: World[Any], entity: Entity) -> int | None:
        """The seat whose business this is, if any: its colour marks the news of it."""
        return None

    def liveries(self, world: World[Any], fighters: Sequence[Entity]) -> tuple[int, ...]:
        """Their owners' seats. Those whom nobody owns take seats that the career does not have."""
        spare, owners = count(len(self.setup.seats)), [self.owner(world, each) for each in fighters]
        return tuple(next(spare) if owner is None else owner for owner in owners)

    def bout(
        self, world: World[Any], seats: Sequence[Seat], title: str, fighters: Sequence[Entity] = ()
    ) -> Bout:
        """A bout under the career's own switches, with dice that no other bout has."""
        house_rules = self.setup.house_rules.intersection(self.mode.house_rules(self.tables))
        # Every bout leaves entries in the chronicle, so no two start from the same count.
        seed = Rng.of("bout", self.setup.seed, world.spawned).below(1 << 62)
        setup = replace(
            self.setup,
            mode=self.mode.id,
            seats=tuple(seats),
            seed=seed,
            house_rules=house_rules,
            dials={},
            liveries=self.liveries(world, fighters),
        )
        return Bout(setup, title)


class Career(Game):
    mode: Mode  # in which its bouts are fought; `tables` holds that mode's tables too

    @abstractmethod
    def rules(self, tables: Tables, setup: Setup) -> CareerRules: ...

    def usual_arena(self, tables: Tables) -> str | None:
        return self.mode.usual_arena(tables)
