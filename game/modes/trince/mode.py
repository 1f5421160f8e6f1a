"""Trince's Arena, as the rest of the game sees it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from game.content.tables import Tables
from game.engine.dice import Rng
from game.engine.setup import HUMAN, BadSetup, Setup, Spec
from game.modes.mode import Mode, Switch
from game.modes.trince import progress
from game.modes.trince import tables as schema
from game.modes.trince.components import Run, TableRolls
from game.modes.trince.fight import TrinceRules
from game.modes.trince.fighters import read_spec
from game.modes.trince.odds import default_rules, one_attack
from game.modes.trince.rules.run.crowd import is_victor, purse
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.boons.components import Boons


class Tally(NamedTuple):
    releases: list[int]
    purses: list[int]
    events: dict[str, int]
    victories: int
    boons: list[tuple[str, bool, bool]]  # each offered, whether taken, and whether the run was won


def _boon_counts(tallies: Sequence[Tally]) -> dict[str, dict[str, int]]:
    counts: dict[str, dict[str, int]] = {}
    for boon, taken, won in sorted(offer for tally in tallies for offer in tally.boons):
        count = counts.setdefault(boon, {"offered": 0, "taken": 0, "victories": 0})
        count["offered"] += 1
        count["taken"] += taken
        count["victories"] += taken and won
    return counts


class Trince(Mode):
    id = "trince"
    name = "Trince’s Arena"
    tables = schema.ALL
    seats = range(1, 5)
    usual_players = (HUMAN,)

    def rules(self, tables: Tables, setup: Setup) -> TrinceRules:
        self.check_seats(len(setup.seats))
        return TrinceRules(tables, setup)

    def house_rules(self, tables: Tables) -> Mapping[str, Switch]:
        spectacle = {name: tables[table] for name, table in schema.SPECTACLE.items()}
        return {**dict(tables[schema.HOUSE_RULES]), **spectacle}

    def extras(self, tables: Tables) -> Mapping[str, Switch]:
        return dict(tables[schema.EXTRAS])

    def usual_specs(self, tables: Tables, seats: int, game: int, rng: Rng) -> list[Spec]:
        warriors = list(tables[schema.WARRIORS])
        return [Spec((warriors[(game + seat) % len(warriors)],)) for seat in range(seats)]

    def completed(self, named: Spec, usual: Spec) -> Spec:
        """One that sets only a rank or a level is for the usual warrior."""
        only_standing = named.settings and set(named.settings) <= set(progress.SETTINGS)
        return Spec(usual.ids, named.settings) if only_standing and not named.ids else named

    def odds(
        self, tables: Tables, a: Spec, b: Spec, house_rules: frozenset[str], throw: bool
    ) -> dict[str, Fraction | int]:
        if throw:
            raise BadSetup("The odds of trince are those of one attack. Leave out --throw.")
        rules = default_rules(tables)
        odds = one_attack(
            tables, read_spec(rules, a).profile, read_spec(rules, b).profile
        ).exactly()
        return {
            "hit": odds.of(lambda outcome: outcome.hit),
            "hurts": odds.of(lambda outcome: outcome.lost > 0),
            "mean_damage": odds.mean(lambda outcome: outcome.lost),
        }

    def tally(self, world: TrinceWorld) -> Tally:
        return Tally(
            [run.cleared for run in world[Run].values()],
            [purse(world, arena) for arena in world[Run]],
            dict(world.fact(TableRolls).counts),
            sum(is_victor(world, arena) for arena in world[Run]),
            [
                (boon, taken, is_victor(world, arena))
                for arena, boons in world[Boons].items()
                for boon, taken in boons.history
            ],
        )

    def summarise(self, tables: Tables, tallies: Sequence[Tally]) -> dict[str, Any]:
        events = sum((Counter(tally.events) for tally in tallies), Counter[str]())
        return {
            "releases": [cleared for tally in tallies for cleared in tally.releases],
            "victories": sum(tally.victories for tally in tallies),
            "boons": _boon_counts(tallies),
            "purses": [gold for tally in tallies for gold in tally.purses],
            "events": {event: events[event] for event in tables[schema.EVENTS]},
        }


MODE = Trince()
