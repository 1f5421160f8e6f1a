"""What a person's warrior keeps between runs: gold, fame, items, experience and bests."""

from dataclasses import dataclass, field, replace
from datetime import date

from pydantic import NonNegativeInt

from game.content.tables import Tables
from game.engine.events import counted
from game.engine.setup import HUMAN, Seat, Setup, Spec
from game.modes.trince import progress
from game.modes.trince import tables as schema
from game.modes.trince.arena import arena_for_seat
from game.modes.trince.components import Belongings, Run
from game.modes.trince.fighters import SAVINGS
from game.modes.trince.progress import EXPERIENCE, RANK, WON
from game.modes.trince.rules.ending import gold_in_hand
from game.modes.trince.rules.run.crowd import fame, is_victor, purse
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

    def __str__(self) -> str:
        return f"{counted(self.releases, 'release')}, {self.purse} gold"


@dataclass(slots=True)
class Warrior:
    gold: NonNegativeInt = 0
    fame: NonNegativeInt = 0
    runs: NonNegativeInt = 0
    wares: tuple[str, ...] = ()
    best: Feat | None = None
    seeds: tuple[int, ...] = ()  # of the latest runs, so that a reloaded save pays only once
    experience: NonNegativeInt = 0
    rank_won: NonNegativeInt = 0  # the highest

    def may_enter(self, tables: Tables, rank: int) -> bool:
        level = progress.level_of(tables, self.experience)
        exists = 1 <= rank <= len(progress.ranks(tables))
        return exists and progress.rank_is_open(tables, rank, level, self.rank_won)


@dataclass(slots=True)
class Roster:
    warriors: dict[str, dict[str, Warrior]] = field(default_factory=dict)  # by name, then kind
    daily: dict[date, dict[str, Feat]] = field(default_factory=dict)  # each day's best, by name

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

    def best_of_day(self, day: date) -> list[tuple[Feat, str]]:
        return sorted(
            ((feat, name) for name, feat in self.daily.get(day, {}).items()), reverse=True
        )

    def spec_for(self, tables: Tables, seat: Seat, kind: str, rank: int | None = None) -> Spec:
        """A rank that is shut gives way to a lower. An item of a mod that is off stays at home."""
        own = self.warrior(seat.name, kind) if seat.player == HUMAN else Warrior()
        wares = [ware for ware in dict.fromkeys(own.wares) if ware in tables[schema.GUILD]]
        settings = {SAVINGS: own.gold} if own.gold else {}
        if rank is not None:
            settings[RANK] = max(1, min(rank, len(progress.ranks(tables))))
        if rank is not None and seat.player == HUMAN:
            while settings[RANK] > 1 and not own.may_enter(tables, settings[RANK]):
                settings[RANK] -= 1
            settings |= {EXPERIENCE: own.experience, WON: own.rank_won}
        return Spec((kind, *wares), settings)

    def next_rank(self, world: TrinceWorld, seat: int) -> int:
        """For the run after this one: a first victory at a rank leads on to the next, if open."""
        tables, player = world.rules.tables, world.rules.setup.seats[seat]
        rank, own = (
            progress.rank_of(world, seat),
            self.warrior(player.name, kind_of(tables, player)),
        )
        first = is_victor(world, arena_for_seat(world, seat))
        first &= player.spec.settings.get(WON, 0) < rank
        return rank + 1 if first and own.may_enter(tables, rank + 1) else rank

    def note_daily(self, world: TrinceWorld, seat: int, day: date) -> str:
        name, feat = world.rules.setup.seats[seat].name, _feat_of(world, seat)
        others, bests = self.best_of_day(day), self.daily.setdefault(day, {})
        bests[name] = max(bests.get(name, feat), feat)
        return "The day’s best so far!" if not others or feat > others[0][0] else ""

    def credit(self, world: TrinceWorld, seat: int) -> str:
        """Adds a finished run to its warrior, and says what came of it."""
        setup, arena = world.rules.setup, arena_for_seat(world, seat)
        name, kind = setup.seats[seat].name, kind_of(world.rules.tables, setup.seats[seat])
        own, brought = self.warrior(name, kind), world[Belongings][arena]
        if setup.seed in own.seeds:
            return f"{name} has already been paid for this run."
        feat, ranked = _feat_of(world, seat), world.rules.ranks is not None
        won = progress.rank_of(world, seat) if ranked and is_victor(world, arena) else 0
        record = own.best is not None and feat > own.best
        self.warriors.setdefault(name, {})[kind] = own = Warrior(
            # The gain and not the total: other runs may have been fought since this one began.
            max(0, own.gold + gold_in_hand(world, arena) - brought.savings),
            own.fame + fame(world, arena),
            own.runs + 1,
            tuple(dict.fromkeys((*own.wares, *brought.wares))),
            max(own.best or feat, feat),
            (*own.seeds, setup.seed)[-_SEEDS_KEPT:],
            own.experience + progress.experience_of(world, seat),
            max(own.rank_won, won),
        )
        news = f"{name} now has {own.gold} gold and {own.fame} fame."
        return f"{news} A new best run!" if record else news


def _feat_of(world: TrinceWorld, seat: int) -> Feat:
    arena = arena_for_seat(world, seat)
    return Feat(world[Run][arena].cleared, purse(world, arena), date.today())


def kind_of(tables: Tables, seat: Seat) -> str:
    return next((spec_id for spec_id in seat.spec.ids if spec_id in tables[schema.WARRIORS]), "")


def open_roster() -> Kept[Roster]:
    """Read afresh each time, since another window may have finished a run."""
    return Kept(WARRIORS, Roster)


def _seats_counted(session: Session) -> list[int]:
    if session.progress().taken_over or session.setup.scenario:
        return []
    tables = session.match.world.rules.tables
    return [seat for seat in session.humans if kind_of(tables, session.seats[seat])]


def seats_paid(session: Session) -> list[int]:
    """Those whose warriors keep what this run wins."""
    is_daily = progress.day_of(session.match.world.rules.tables, session.setup)
    return [] if is_daily else _seats_counted(session)


def carry_over(gui: Gui, session: Session) -> Setup:
    world, setup, seats = session.match.world, session.setup, list(session.setup.seats)
    kept, tables, news = open_roster(), world.rules.tables, []
    roster, day = kept.value, progress.day_of(tables, setup)
    for number in _seats_counted(session):
        if day:
            news.append(roster.note_daily(world, number, day))
            continue
        news.append(roster.credit(world, number))
        rank = roster.next_rank(world, number) if world.rules.ranks else None
        spec = roster.spec_for(tables, seats[number], kind_of(tables, seats[number]), rank)
        seats[number] = replace(seats[number], spec=spec)
    kept.save()
    gui.notify(kept.trouble or " ".join(news))
    return replace(setup, seats=tuple(seats))
