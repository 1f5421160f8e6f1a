"""What every career offers. `ladder/` is the plainest example."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple

from game.careers.scoreboard import Scoreboard
from game.careers.standings import Placing
from game.careers.stories import Entry
from game.content.schema import Settings
from game.content.tables import Tables
from game.engine.appearance import Look
from game.engine.body import name_of
from game.engine.dice import Rng
from game.engine.questions import Bout
from game.engine.rules import Procedure, Round
from game.engine.scene import Scene, Stat
from game.engine.setup import HUMAN, Seat, Setup, Spec
from game.engine.world import Entity, World
from game.modes.mode import Dial, Game, Mode, Switch

NO_LIMIT = 0  # a setting of a dial
_RIVALS_BOT = "veteran"  # plays the fighters whom no seat owns


class Dossier(NamedTuple):
    """What a fighter's page shows, beside their story."""

    seat: Seat  # as they would sit down to their next bout
    owner: int | None  # the career's seat; None for a rival
    standing: str
    stats: tuple[Stat, ...]
    alive: bool = True
    record: str = ""  # where their story does not hold every bout


class CareerRules(Procedure):
    """Its steps ask Choices and Rolls as a fight's do, and Bouts too. A Result ends the career."""

    def __init__(self, career: "Career", tables: Tables, setup: Setup) -> None:
        self.mode, self.tables, self.setup = career.mode, tables, setup
        self.dials = {name: dial.usual for name, dial in career.dials(tables).items()}
        self.dials.update(setup.dials)

    @abstractmethod
    def status(self, world: World[Any]) -> str:
        """How far the career has got, for its heading and its save."""

    @abstractmethod
    def dossier(self, world: World[Any], fighter: Entity) -> Dossier: ...

    @abstractmethod
    def placings(self, world: World[Any]) -> list[Placing]:
        """The rows of the standings, in any order. Once it is over, the winners rank first."""

    def rounds_over(self, world: World[Any]) -> int:
        """Of games. The standings are shown each time that this rises."""
        return max(0, world.fact(Round).number - 1)

    @abstractmethod
    def round_title(self, number: int) -> str:
        """Heads the standings after that round of games, such as "After fight 2 of 5"."""

    def scoreboard(self, world: World[Any]) -> Scoreboard | None:
        """What is shown of the career during the bout that is due."""
        return None

    def remembered(self, world: World[Any]) -> list[Entity]:
        """Whose stories close the career: people's fighters first, and the most wins first."""
        wins = Counter({placing.fighter: 0 for placing in self.placings(world)})
        for entry in world[Entry].values():
            if entry.fighter in wins or self.owner(world, entry.fighter) is not None:
                wins[entry.fighter] += entry.won
        return sorted(wins, key=lambda who: (self.player_of(world, who) != HUMAN, -wins[who]))

    def setup_between(self, world: World[Any], fighters: Sequence[Entity]) -> Setup:
        """Of the bout that they would fight now, seated in this order. It is what is estimated."""
        seats = [self.dossier(world, fighter).seat for fighter in fighters]
        seats = [replace(seat, side=side) for side, seat in enumerate(seats)]
        return self.bout(world, seats, "", fighters).setup

    def owner(self, world: World[Any], entity: Entity) -> int | None:
        """The seat that it belongs to, if any. News of it is shown in that seat's colour."""
        return None

    def player_of(self, world: World[Any], fighter: Entity) -> str:
        owner = self.owner(world, fighter)
        return _RIVALS_BOT if owner is None else self.setup.seats[owner].player

    def seat(self, world: World[Any], fighter: Entity, side: int, look: Look, spec: Spec) -> Seat:
        """The fighter's seat in a bout."""
        return Seat(name_of(world, fighter), self.player_of(world, fighter), side, look, spec)

    def liveries(self, world: World[Any], fighters: Sequence[Entity]) -> tuple[int, ...]:
        """The seat whose colours each wears. Rivals take seats that the career does not have."""
        spare = count(len(self.setup.seats))
        owners = [self.owner(world, fighter) for fighter in fighters]
        return tuple(next(spare) if owner is None else owner for owner in owners)

    def bout(
        self, world: World[Any], seats: Sequence[Seat], title: str, fighters: Sequence[Entity] = ()
    ) -> Bout:
        """A bout under the career's own switches, with dice that no other bout has."""
        house_rules = self.setup.house_rules.intersection(self.mode.house_rules(self.tables))
        # Every bout leaves entries in the stories, so no two start from the same count.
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
    """Its set-up is that of its mode, but for what it overrides."""

    mode: Mode  # in which its bouts are fought; `tables` holds that mode's tables too
    rules_class: type[CareerRules]
    own_house_rules: Settings[Any] | None = None  # beside its mode's

    def rules(self, tables: Tables, setup: Setup) -> CareerRules:
        self.check_seats(len(setup.seats))
        return self.rules_class(self, tables, setup)

    def usual_arena(self, tables: Tables) -> str | None:
        return self.mode.usual_arena(tables)

    def usual_specs(self, tables: Tables, seats: int, game: int, rng: Rng) -> list[Spec]:
        return self.mode.usual_specs(tables, seats, game, rng)

    def house_rules(self, tables: Tables) -> Mapping[str, Switch]:
        own = dict(tables[self.own_house_rules]) if self.own_house_rules else {}
        return {**self.mode.house_rules(tables), **own}

    def preview(self, tables: Tables, setup: Setup) -> Scene:
        return self.mode.preview(tables, replace(setup, mode=self.mode.id))


def length_dial(name: str, usual: int, lengths: Iterable[int], endless: bool = False) -> Dial:
    """How long a career lasts. The tables' usual length is always among the choices."""
    choices = sorted({*lengths, usual})
    return Dial(name, usual, [*choices, NO_LIMIT] if endless else choices)
