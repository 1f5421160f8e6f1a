"""A campaign of schools, from the first recruit to its winner."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from game.careers.career import NO_LIMIT, Career, Dossier, length_dial
from game.careers.schools import tables as schema
from game.careers.schools import words
from game.careers.schools.components import (
    Agenda,
    Contenders,
    Gladiator,
    Job,
    Ledger,
    School,
    Task,
    type_of,
)
from game.careers.schools.rules import aftermath, draft, ending, profiles, stables
from game.careers.schools.ruleset import Ruleset, SchoolsWorld
from game.careers.standings import Placing
from game.careers.stories import Entry
from game.content.tables import Tables
from game.engine.body import Name, name_of
from game.engine.dice import Rng
from game.engine.questions import Bout, CareerRule
from game.engine.rules import Round
from game.engine.scene import Scene, Stat
from game.engine.setup import HUMAN, BadSetup, Seat, Setup, Spec
from game.engine.world import FIGHT, Entity, World
from game.modes.mode import Dial, Switch, require
from game.modes.registry import MODES

_LENGTHS = (1, 2, 4, 6, 8, 12, 20)
_TARGETS = (5, 10, 15, 20, 30, 50)
_OWNERS_CLOTHES = ("tunic", "greek_cloak")
_FATES = {"serving": "", "dead": ", dead", "freed": ", freed"}
_JOBS: dict[Job, Callable[[SchoolsWorld, Entity], CareerRule[None]]] = {
    "recruit": stables.recruit,
    "open": lambda world, _: draft.open_games(world),
    "put_forward": draft.put_forward,
    "challenge": draft.challenge,
    "bout": lambda world, _: aftermath.next_bout(world),
    "publicity": aftermath.publicity,
    "improve": aftermath.improve,
    "close": lambda world, _: ending.close_games(world),
    "decide": lambda world, _: ending.decide(world),
}


class SchoolsRules(Ruleset):
    def __init__(self, career: Career, tables: Tables, setup: Setup) -> None:
        super().__init__(career, tables, setup)
        if not any(self.dials.values()):
            raise BadSetup("A campaign needs an end: set a number of Games, or a Prestige.")
        for seat in setup.seats:
            if seat.spec.settings:
                raise BadSetup("A stable is a list of types, with no settings.")
            for place, kind in enumerate(seat.spec.ids):
                require(kind, self.types, "type of gladiator")
                if reason := stables.why_not_take(self, seat.spec.ids[:place], kind):
                    raise BadSetup(reason)

    def begin(self) -> SchoolsWorld:
        world, tasks = World(self), list[Task]()
        schools = [world.spawn(Name(s.name), School(n)) for n, s in enumerate(self.setup.seats)]
        for school, seat in zip(schools, self.setup.seats, strict=True):
            for kind in seat.spec.ids:
                stables.enrol(world, school, kind)
            tasks += [Task("recruit", school)] * (self.campaign.stable - len(seat.spec.ids))
        world.put(FIGHT, Round(1), Ledger(), Agenda((*tasks, Task("open"))))
        return world

    def step(self, world: SchoolsWorld) -> CareerRule[None]:
        (job, who), *later = world.fact(Agenda).tasks
        world.put(FIGHT, Agenda(tuple(later)))
        if job == "rudis":
            aftermath.award_rudis(world, who)
        else:
            yield from _JOBS[job](world, who)

    def bout(
        self, world: World[Any], seats: Sequence[Seat], title: str, fighters: Sequence[Entity] = ()
    ) -> Bout:
        bout = super().bout(world, seats, title, fighters)
        setup = profiles.with_crowd_favour(bout.setup)
        return bout._replace(setup=profiles.with_earned_mercy(self, setup))

    def setup_between(self, world: SchoolsWorld, fighters: Sequence[Entity]) -> Setup:
        seats = [profiles.seat_for(world, fighter) for fighter in fighters]
        return self.bout(world, seats, "", fighters).setup

    def placings(self, world: SchoolsWorld) -> list[Placing]:
        wins = Counter(entry.fighter for entry in world[Entry].values() if entry.won)
        gladiators, rows = world[Gladiator], []
        for school, about in world[School].items():
            own = [who for who in gladiators if gladiators[who].school == school]
            if not own:  # it has yet to recruit
                continue
            star = max(own, key=lambda who: (gladiators[who].fate != "dead", wins[who]))
            shown = ("Prestige", about.prestige), ("Wins", about.wins), ("Freed", about.rudes)
            name, rank = name_of(world, school), ending.rank_of(world, school)
            note = f"led by {name_of(world, star)}"
            rows.append(Placing(school, name, about.seat, star, shown, rank, note))
        return rows

    def round_title(self, number: int) -> str:
        return f"After Games {number}"

    def owner(self, world: SchoolsWorld, entity: Entity) -> int | None:
        about = world[Gladiator].get(entity)
        school = world[School].get(about.school if about else entity)
        return school.seat if school else None

    def status(self, world: SchoolsWorld) -> str:
        if world[Contenders]:
            return words.DECIDING_BOUT
        games, target = self.dials["games"], self.dials["prestige"]
        of_games = f" of {games}" if games else ""
        to_target = f", to {target} Prestige" if target else ""
        return f"Games {world.fact(Round).number}{of_games}{to_target}"

    def dossier(self, world: SchoolsWorld, fighter: Entity) -> Dossier:
        about, row = world[Gladiator][fighter], type_of(world, fighter)
        scores = "/".join(map(str, profiles.scores_of(world, fighter).values()))
        stats = (
            Stat("Attributes", scores, "Speed, Attack and Defence, which set the profile."),
            Stat("Survived", str(about.survived), f"{self.campaign.rudis_after} earn the rudis."),
        )
        wounds = Stat("Wounds", str(about.wounds), "Each takes 1 W, until rest heals it.")
        standing = f"{row.name} of {name_of(world, about.school)}{_FATES[about.fate]}"
        seat = profiles.seat_for(world, fighter)
        shown = (*stats, wounds) if about.wounds else stats
        return Dossier(seat, seat.side, standing, shown, about.fate != "dead")


class Schools(Career):
    id = "schools"
    name = "The Schools"
    mode = MODES["warhammer"]
    tables = (
        *mode.tables,
        schema.TYPES,
        schema.SCALES,
        schema.CAMPAIGN,
        schema.HOUSE_RULES,
        schema.SPECTACLE,
        schema.EXTRAS,
    )
    seats = range(2, 9)
    usual_players = (HUMAN, "veteran", "veteran", "veteran")

    def rules(self, tables: Tables, setup: Setup) -> SchoolsRules:
        self.check_seats(len(setup.seats))
        rules = SchoolsRules(self, tables, setup)
        self.mode.rules(tables, self._owners_setup(setup))  # refuses an unknown arena
        return rules

    def preview(self, tables: Tables, setup: Setup) -> Scene:
        self.rules(tables, setup)
        scene = self.mode.preview(tables, self._owners_setup(setup))
        robed = [
            replace(
                figure,
                stats=(),
                outfit=replace(figure.outfit, worn=(*_OWNERS_CLOTHES, *figure.outfit.worn)),
            )
            for figure in scene.figures
        ]
        return replace(scene, figures=tuple(robed))

    def _owners_setup(self, setup: Setup) -> Setup:
        """The owners themselves, who carry no arms."""
        seats = [replace(seat, side=n, spec=Spec()) for n, seat in enumerate(setup.seats)]
        return replace(setup, mode=self.mode.id, seats=tuple(seats), dials={})

    def house_rules(self, tables: Tables) -> Mapping[str, Switch]:
        """§8.1, §8.2 Stances are always on, and so are not offered."""
        bouts = {id: row for id, row in self.mode.house_rules(tables).items() if id != "stances"}
        return {**dict(tables[schema.HOUSE_RULES]), **dict(tables[schema.SPECTACLE]), **bouts}

    def extras(self, tables: Tables) -> Mapping[str, Switch]:
        return dict(tables[schema.EXTRAS])

    def dials(self, tables: Tables) -> Mapping[str, Dial]:
        return {
            "games": length_dial("Games", tables[schema.CAMPAIGN].games, _LENGTHS, endless=True),
            "prestige": Dial("Prestige", NO_LIMIT, (NO_LIMIT, *_TARGETS)),
        }

    def usual_specs(self, tables: Tables, seats: int, game: int, rng: Rng) -> list[Spec]:
        """Empty stables, which their players fill as the campaign opens."""
        return [Spec()] * seats

    def tally(self, world: World[Any]) -> Ledger:
        return world.fact(Ledger)

    def summarise(self, tables: Tables, tallies: Sequence[Ledger]) -> dict[str, Any]:
        bouts, wins = Counter[str](), Counter[str]()
        for kind, fought, won in (row for ledger in tallies for row in ledger.types):
            bouts[kind] += fought
            wins[kind] += won
        pleas = sum(ledger.pleas for ledger in tallies)
        return {
            "types": {kind: wins[kind] / max(1, bouts[kind]) for kind in tables[schema.TYPES]},
            "spared": sum(ledger.spared for ledger in tallies) / max(1, pleas),
        }


CAREER = Schools()
