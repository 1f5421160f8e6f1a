"""The pits, as the rest of the game sees them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Any

from game.careers.career import NO_LIMIT, Career, Dossier, length_dial
from game.careers.pits import tables as schema
from game.careers.pits import words
from game.careers.pits.components import (
    Agenda,
    Attendant,
    Booking,
    Fallen,
    Gladiator,
    Serving,
    Stable,
    living,
    overseer,
    points_spent,
)
from game.careers.pits.rules import attendants, rivals, rounds, stable
from game.careers.pits.rules.bouts import bout_between, seat_for
from game.careers.pits.rules.ending import wins_of
from game.careers.pits.ruleset import PitsWorld, Ruleset
from game.careers.standings import Placing
from game.content.tables import Tables
from game.engine.body import Name, name_of
from game.engine.dice import Rng
from game.engine.questions import CareerRule
from game.engine.rules import Round
from game.engine.scene import Scene, Stat
from game.engine.setup import HUMAN, Setup, Spec
from game.engine.world import FIGHT, Entity, World
from game.modes.mode import Dial, Switch
from game.modes.registry import MODES
from game.modes.warhammer.kit import read_spec, spec_of
from game.modes.warhammer.ruleset import tables_of

_LENGTHS = (10, 25, 50, 100, 250, 500)
_DAYS_A_ROUND = 5  # a day is one bout, which is too little to stop for standings
_RIVALS_PLACED = 5


class PitsRules(Ruleset):
    def begin(self) -> PitsWorld:
        world = World(self)
        for number, seat in enumerate(self.setup.seats):
            world.spawn(Name(words.STABLE_NAME.format(seat.name)), Stable(number))
            stable.enrol(world, number, seat.name, seat.look, read_spec(self.warhammer, seat.spec))
        rivals.appoint_an_overseer(world)
        for wins in self.pits.rivals.wins_at_start:
            rivals.bring_in(world, wins)
        attendants.staff_the_house(world)
        world.put(FIGHT, Round(0), Agenda(()))
        return world

    def step(self, world: PitsWorld) -> CareerRule[None]:
        return rounds.step(world)

    def status(self, world: PitsWorld) -> str:
        day, days = words.DAY.format(world.fact(Round).number), self.dials["days"]
        return day if days == NO_LIMIT else f"{day} of {days}"

    def placings(self, world: PitsWorld) -> list[Placing]:
        """The stables. A lone one is placed among the best of its rivals."""
        about, holder, rows = world[Gladiator], overseer(world), []

        def renown(gladiator: Entity) -> tuple[bool, int, bool]:
            return gladiator == holder, about[gladiator].wins, gladiator not in world[Fallen]

        def placing(who: Entity, best: Entity, wins: tuple[int, int]) -> Placing:
            title = "Overseer" if best == holder else ""
            notes = ["" if who == best else name_of(world, best), title]
            shown = [("Most wins", wins[0]), ("All wins", wins[1])]
            rank = [best == holder, *wins]
            if self.challenges and len(world[Stable]) > 1:
                shown.insert(0, ("Renown", world[Stable][who].renown))
                rank.insert(1, world[Stable][who].renown)
            elif self.challenges and who in world[Stable]:  # its rivals have none to set beside it
                notes.append(f"{world[Stable][who].renown} renown")
            name, seat, note = name_of(world, who), about[best].seat, ", ".join(filter(None, notes))
            return Placing(who, name, seat, best, tuple(shown), tuple(rank), note)

        for home, kept in world[Stable].items():
            best = max((who for who in about if about[who].seat == kept.seat), key=renown)
            rows.append(placing(home, best, wins_of(world, kept.seat)))
        if len(rows) == 1:
            for rival in sorted(living(world, None), key=renown, reverse=True)[:_RIVALS_PLACED]:
                rows.append(placing(rival, rival, (about[rival].wins, about[rival].wins)))
        return rows

    def setup_between(self, world: PitsWorld, fighters: Sequence[Entity]) -> Setup:
        gladiator, foe = fighters
        return bout_between(world, (gladiator, foe)).setup

    def rounds_over(self, world: PitsWorld) -> int:
        return super().rounds_over(world) // _DAYS_A_ROUND

    def round_title(self, number: int) -> str:
        return f"After day {number * _DAYS_A_ROUND}"

    def owner(self, world: PitsWorld, entity: Entity) -> int | None:
        if entity in world[Attendant]:
            serving = world[Serving].get(entity)
            entity = serving.gladiator if serving else world[Attendant][entity].master or FIGHT
        about = world[Gladiator].get(entity) or world[Stable].get(entity)
        return about.seat if about else None

    def dossier(self, world: PitsWorld, fighter: Entity) -> Dossier:
        about, fallen = world[Gladiator][fighter], world[Fallen].get(fighter)
        homes = {home.seat: name_of(world, entity) for entity, home in world[Stable].items()}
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
        seat, booking = seat_for(world, fighter), world[Booking].get(FIGHT)
        if booking and fighter in (pair := (booking.challenger, booking.opponent)):
            seat = replace(self.setup_between(world, pair).seats[pair.index(fighter)], side=0)
        return Dossier(seat, about.seat, standing, stats, not fallen, record)


class Pits(Career):
    id = "pits"
    name = "The Pits"
    mode = MODES["warhammer"]
    tables = (*mode.tables, *schema.ALL)
    seats = range(1, mode.seats.stop)
    own_house_rules = schema.HOUSE_RULES
    usual_players = (HUMAN,)

    def rules(self, tables: Tables, setup: Setup) -> PitsRules:
        self.check_seats(len(setup.seats))
        self.preview(tables, setup)  # a bad arena is refused now, and not at the first bout
        return PitsRules(self, tables, setup)

    def preview(self, tables: Tables, setup: Setup) -> Scene:
        seats = setup.seats * 2 if len(setup.seats) == 1 else setup.seats
        seats = tuple(replace(seat, side=side) for side, seat in enumerate(seats))
        return super().preview(tables, replace(setup, seats=seats))

    def house_rules(self, tables: Tables) -> Mapping[str, Switch]:
        return {**super().house_rules(tables), **dict(tables[schema.SPECTACLE])}

    def dials(self, tables: Tables) -> Mapping[str, Dial]:
        lengths = (*_LENGTHS, tables[schema.SPECTACLE].short_season.days)
        return {"days": length_dial("Days", tables[schema.PITS].days, lengths, endless=True)}

    def dials_under(self, tables: Tables, house_rules: Collection[str]) -> Mapping[str, Dial]:
        if "short_season" not in house_rules:
            return self.dials(tables)
        most = tables[schema.SPECTACLE].short_season.days
        lengths = [days for days in self.dials(tables)["days"].choices if NO_LIMIT < days < most]
        return {"days": length_dial("Days", most, lengths, endless=True)}

    def points_astray(self, tables: Tables, spec: Spec) -> float:
        return self.mode.points_astray(tables, spec)

    def usual_specs(self, tables: Tables, seats: int, game: int, rng: Rng) -> list[Spec]:
        """One ready-made build for all, since a random one may be no start for a career."""
        warhammer = tables_of(tables)
        kits = list(stable.ready_made(warhammer).values())
        return [spec_of(warhammer, kits[rng.below(len(kits))])] * seats

    def tally(self, world: PitsWorld) -> tuple[bool, int, int]:
        ours = {who: about for who, about in world[Gladiator].items() if about.seat is not None}
        fallen = sum(gladiator in world[Fallen] for gladiator in ours)
        return overseer(world) in ours, fallen, max(about.wins for about in ours.values())

    def summarise(self, tables: Tables, tallies: Sequence[Any]) -> dict[str, Any]:
        titles, fallen, wins = zip(*tallies, strict=True)
        return {"titles": sum(titles), "fallen_mean": fmean(fallen), "best_wins_mean": fmean(wins)}


CAREER = Pits()
