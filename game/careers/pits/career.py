"""A career in the pits, from a stable's first rookie to the Overseer's title."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Any

from game.careers.career import Career, Dossier
from game.careers.pits import tables as schema
from game.careers.pits.components import (
    Agenda,
    Attendant,
    Booking,
    Fallen,
    Gladiator,
    PitsWorld,
    Ruleset,
    Serving,
    Stable,
    Task,
    Tasks,
    overseer,
    points_spent,
    seat_for,
)
from game.careers.pits.rules import attendants, rivals, stable, training
from game.careers.pits.rules.aftermath import reckon
from game.content.tables import Tables
from game.engine.body import Name, name_of
from game.engine.dice import Rng
from game.engine.events import Announced, RoundBegan, counted
from game.engine.questions import CareerRule, Fought
from game.engine.rules import Result, Round, end_fight
from game.engine.scene import Scene, Stat
from game.engine.setup import HUMAN, Setup, Spec
from game.engine.stored import stored
from game.engine.world import FIGHT, Entity, World
from game.modes.mode import Dial, Switch
from game.modes.registry import MODES
from game.modes.warhammer.kit import read_spec, spec_of
from game.modes.warhammer.ruleset import tables_of

_LENGTHS = (10, 25, 50, 100, 250, 500)
_ENDLESS = 0
_CHORES = {
    "stable": stable.manage,
    "recruit": stable.recruit,
    "train": training.train,
    "hire": attendants.hire,
    "teach": attendants.teach,
    "attend": attendants.attend,
}


@stored("pits.DayBegan")
class DayBegan(RoundBegan):
    def line(self, name: object) -> str:
        return f"Day {self.round}"


class PitsRules(Ruleset):
    def begin(self) -> PitsWorld:
        world = World(self)
        for number, seat in enumerate(self.setup.seats):
            world.spawn(Name(f"{seat.name}’s stable"), Stable(number))
            stable.enrol(world, number, seat.name, seat.look, read_spec(self.book, seat.spec))
        rivals.appoint_an_overseer(world)
        for wins in self.pits.rivals.wins_at_start:
            rivals.bring_in(world, wins)
        attendants.staff_the_house(world)
        world.put(FIGHT, Round(0), Agenda(()))
        return world

    def step(self, world: PitsWorld) -> CareerRule[None]:
        if not (tasks := world.fact(Agenda).tasks):
            self._next_day(world)
            return
        chore, who = tasks[0]
        if chore == "bout":
            following = yield from self._fight(world)
        elif chore == "rivals":
            following = rivals.pair_off(world)
        else:
            following = yield from _CHORES[chore](world, who)
        world.put(FIGHT, Agenda((*following, *tasks[1:])))

    def status(self, world: PitsWorld) -> str:
        days = self.dials["days"]
        return f"Day {world.fact(Round).number}" + f" of {days}" * (days != _ENDLESS)

    def owner(self, world: PitsWorld, entity: Entity) -> int | None:
        if entity in world[Attendant]:
            serving = world[Serving].get(entity)
            entity = serving.gladiator if serving else world[Attendant][entity].master or FIGHT
        about = world[Gladiator].get(entity) or world[Stable].get(entity)
        return about.seat if about else None

    def dossier(self, world: PitsWorld, fighter: Entity) -> Dossier:
        about, fallen = world[Gladiator][fighter], world[Fallen].get(fighter)
        homes = {each.seat: name_of(world, entity) for entity, each in world[Stable].items()}
        if about.seat is None:
            standing = f"A rival: {self.styles[about.style].name.lower()}"
        else:
            standing = f"Of {homes[about.seat]}"
        if fallen:
            standing = f"Fell to {fallen.by} on day {fallen.day}"
        elif fighter == overseer(world):
            standing = "Overseer of the Pits"
        stats = (
            Stat("Experience", str(about.experience), "Earned by winning, and by living."),
            Stat("Points spent", str(points_spent(world, fighter)), "Rivals are matched by this."),
            Stat("To spend", str(about.points), "Experience, and building points left over."),
        )
        record = f"{about.wins} won of {about.wins + about.losses + about.draws}"
        return Dossier(seat_for(world, fighter), about.seat, standing, stats, not fallen, record)

    def _next_day(self, world: PitsWorld) -> None:
        day = world.fact(Round).number
        if day and day == self.dials["days"]:
            _name_the_winner(world)
            return
        tasks: list[Task] = [("stable", each) for each in world[Stable]]
        tasks += [("rivals", FIGHT)] * self.pits.rivals.bouts_a_day
        world.put(FIGHT, Round(day + 1), Agenda(tuple(tasks)))
        if not day:
            words = (
                f"{name_of(world, overseer(world))} is Overseer of the Pits, and will meet anyone"
                f" who has won {self.milestones.overseer} bouts."
            )
            world.emit(Announced(FIGHT, words))
        world.emit(DayBegan(FIGHT, day + 1))

    def _fight(self, world: PitsWorld) -> CareerRule[Tasks]:
        booking = world.fact(Booking)
        pair = booking.challenger, booking.opponent
        title = "For the title" if overseer(world) in pair else f"Day {world.fact(Round).number}"
        seats = [seat_for(world, each, side) for side, each in enumerate(pair)]
        bout = self.bout(world, seats, title, pair)
        unowned = all(world[Gladiator][each].seat is None for each in pair)
        fought: Fought = yield bout._replace(offstage=unowned)
        world.strip(FIGHT, Booking)
        following, holder = reckon(world, booking, fought), overseer(world)
        about = world[Gladiator][holder]
        if about.seat is None or self.dials["days"] == _ENDLESS:
            return following
        reason = f"{about.wins} wins, by day {world.fact(Round).number}."
        headline = f"{name_of(world, holder)} is Overseer of the Pits"
        end_fight(world, Result((about.seat,), headline, reason), ())
        return ()


def wins_of(world: PitsWorld, seat: int) -> tuple[int, int]:
    """Those of the stable's best gladiator, living or dead, and those of them all."""
    wins = [about.wins for about in world[Gladiator].values() if about.seat == seat]
    return max(wins), sum(wins)


def _margin(ranked: list[tuple[int, int]]) -> str:
    """What decided the season, from each stable's `wins_of`."""
    (best, total), *others = ranked
    if not others:
        return f"Its best gladiator had {counted(best, 'win')}, and the stable {total} in all."
    next_best, next_total = others[0]
    if best > next_best:
        return f"Its best gladiator had {counted(best, 'win')}, to the next stable’s {next_best}."
    level = f"The best gladiators are level on {counted(best, 'win')}"
    if total > next_total:
        return f"{level}, so all wins count: {total} to {next_total}."
    return f"{level}, and their stables on {total}."


def _name_the_winner(world: PitsWorld) -> None:
    scores = {each: wins_of(world, about.seat) for each, about in world[Stable].items()}
    ranked = sorted(scores.values(), reverse=True)
    winners = [stable for stable, score in scores.items() if score == ranked[0]]
    reason = _margin(ranked)
    if len(scores) == 1:
        result = Result((), "The season ends with the title not won", reason)
    elif len(winners) > 1:
        result = Result((), "The season ends level", reason)
    else:
        headline = f"The season goes to {name_of(world, winners[0])}"
        result = Result((world[Stable][winners[0]].seat,), headline, reason)
    end_fight(world, result, ())


class Pits(Career):
    id = "pits"
    name = "The Pits"
    mode = MODES["warhammer"]
    tables = (
        *mode.tables,
        schema.PITS,
        schema.STYLES,
        schema.NAMES,
        schema.ATTENDANTS,
        schema.TRADES,
        schema.LESSONS,
        schema.HOUSE_RULES,
    )
    seats = range(1, mode.seats.stop)
    usual_players = (HUMAN,)

    def rules(self, tables: Tables, setup: Setup) -> PitsRules:
        self.check_seats(len(setup.seats))
        self.preview(tables, setup)  # a bad arena is refused now, and not at the first bout
        return PitsRules(self, tables, setup)

    def preview(self, tables: Tables, setup: Setup) -> Scene:
        seats = setup.seats * 2 if len(setup.seats) == 1 else setup.seats
        seats = tuple(replace(seat, side=side) for side, seat in enumerate(seats))
        return self.mode.preview(tables, replace(setup, mode=self.mode.id, seats=seats))

    def house_rules(self, tables: Tables) -> Mapping[str, Switch]:
        return {**self.mode.house_rules(tables), **dict(tables[schema.HOUSE_RULES])}

    def dials(self, tables: Tables) -> Mapping[str, Dial]:
        usual = tables[schema.PITS].days
        return {"days": Dial("Days", usual, [*sorted({*_LENGTHS, usual}), _ENDLESS])}

    def usual_specs(self, tables: Tables, seats: int, game: int, rng: Rng) -> list[Spec]:
        """One ready-made build for all, since a random one may be no start for a career."""
        book = tables_of(tables)
        kits = list(stable.ready_made(book).values())
        return [spec_of(book, kits[rng.below(len(kits))])] * seats

    def tally(self, world: PitsWorld) -> tuple[bool, int, int]:
        ours = {g: about for g, about in world[Gladiator].items() if about.seat is not None}
        fallen = sum(each in world[Fallen] for each in ours)
        return overseer(world) in ours, fallen, max(about.wins for about in ours.values())

    def summarise(self, tables: Tables, tallies: Sequence[Any]) -> dict[str, Any]:
        titles, fallen, wins = zip(*tallies, strict=True)
        return {"titles": sum(titles), "fallen_mean": fmean(fallen), "best_wins_mean": fmean(wins)}


CAREER = Pits()
