"""What a person's warrior keeps between runs: gold, fame, the guild's items and the best run."""

from dataclasses import dataclass, field, replace
from datetime import date

from pydantic import NonNegativeInt

from game.content.tables import Tables
from game.engine.setup import HUMAN, Seat, Setup, Spec
from game.engine.world import Entity
from game.modes.trince import tables as schema
from game.modes.trince.components import Belongings, Run
from game.modes.trince.fighters import SAVINGS
from game.modes.trince.rules.crowd import fame, purse
from game.modes.trince.rules.ending import gold_in_hand
from game.modes.trince.ruleset import TrinceWorld
from game.storage.files import Format
from game.storage.kept_files import Kept
from game.ui.fight.running.session import Session
from game.ui.widgets.gui import Gui

WARRIORS = Format("warriors", sealed=False)

_SEEDS_KEPT = 50


@dataclass(frozen=True, slots=True, order=True)
class Feat:
    releases: NonNegativeInt
    purse: NonNegativeInt
    day: date = field(compare=False)


@dataclass(slots=True)
class Warrior:
    gold: NonNegativeInt = 0
    fame: NonNegativeInt = 0
    runs: NonNegativeInt = 0
    wares: tuple[str, ...] = ()
    best: Feat | None = None
    seeds: tuple[int, ...] = ()  # of the latest runs, so that a reloaded save pays only once


@dataclass(slots=True)
class Roster:
    warriors: dict[str, dict[str, Warrior]] = field(default_factory=dict)  # by name, then kind

    def warrior(self, name: str, kind: str) -> Warrior:
        return self.warriors.get(name, {}).get(kind, Warrior())

    def best_runs(self) -> list[tuple[Feat, str, str]]:
        runs = [
            (warrior.best, name, kind)
            for name, kinds in self.warriors.items()
            for kind, warrior in kinds.items()
            if warrior.best
        ]
        return sorted(runs, reverse=True)

    def spec_for(self, tables: Tables, seat: Seat, kind: str) -> Spec:
        """An item of a mod that is off stays at home."""
        own = self.warrior(seat.name, kind) if seat.player == HUMAN else Warrior()
        wares = [ware for ware in dict.fromkeys(own.wares) if ware in tables[schema.GUILD]]
        return Spec((kind, *wares), {SAVINGS: own.gold} if own.gold else {})

    def credit(self, world: TrinceWorld, seat: int) -> str:
        """Adds a finished run to its warrior, and says what came of it."""
        setup, (arena, run) = world.rules.setup, _run_of(world, seat)
        name, kind = setup.seats[seat].name, _kind_of(world.rules.tables, setup.seats[seat])
        own, brought = self.warrior(name, kind), world[Belongings][arena]
        if setup.seed in own.seeds:
            return f"{name} has already been paid for this run."
        feat = Feat(run.cleared, purse(world, arena), date.today())
        record = own.best is not None and feat > own.best
        self.warriors.setdefault(name, {})[kind] = own = Warrior(
            # The gain and not the total: other runs may have been fought since this one began.
            max(0, own.gold + gold_in_hand(world, arena) - brought.savings),
            own.fame + fame(world, arena),
            own.runs + 1,
            tuple(dict.fromkeys((*own.wares, *brought.wares))),
            max(own.best or feat, feat),
            (*own.seeds, setup.seed)[-_SEEDS_KEPT:],
        )
        news = f"{name} now has {own.gold} gold and {own.fame} fame."
        return f"{news} A new best run!" if record else news


def _run_of(world: TrinceWorld, seat: int) -> tuple[Entity, Run]:
    return next(entry for entry in world[Run].items() if entry[1].seat == seat)


def _kind_of(tables: Tables, seat: Seat) -> str:
    return next((spec_id for spec_id in seat.spec.ids if spec_id in tables[schema.WARRIORS]), "")


def open_roster() -> Kept[Roster]:
    """Read afresh each time, since another window may have finished a run."""
    return Kept(WARRIORS, Roster)


def carry_over(gui: Gui, session: Session) -> Setup:
    world, setup, seats = session.match.world, session.setup, list(session.setup.seats)
    if session.progress().taken_over or setup.scenario:
        return setup
    kept, tables, news = open_roster(), world.rules.tables, []
    for number in session.humans:
        if kind := _kind_of(tables, seats[number]):
            news.append(kept.value.credit(world, number))
            spec = kept.value.spec_for(tables, seats[number], kind)
            seats[number] = replace(seats[number], spec=spec)
    kept.save()
    gui.notify(kept.trouble or " ".join(news))
    return replace(setup, seats=tuple(seats))
