"""Random changes to the base tables and to the example mods.

For 20 of each: python -m tests.modding.mutating 20
"""

import json
import sys
import tempfile
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, replace
from itertools import product
from math import inf
from pathlib import Path
from random import Random
from typing import NamedTuple

from pydantic import ValidationError

from game.bots.registry import BotRngs
from game.bots.simulation.series import Series, answers_of_bots
from game.careers.registry import GAMES, SCHEMAS, load_tables
from game.content.faults import BadTables
from game.content.loader import load
from game.content.schema import Entries, Folder, Table, Tables
from game.engine.questions import Fought
from game.engine.setup import BadSetup, BeastStart, Spec
from game.modes.common.arenas import ARENAS
from game.modes.registry import MODES
from game.modes.scenarios.staging import stage
from game.modes.scenarios.table import SCENARIOS
from game.modes.starting import start
from tests.modding.folders import EXAMPLES, write

NUMBERS = [-1, 0, 0, 1, 1, 2, 3, 6, 7, 10, 20, 100, 1000, 0.5]
DICE = ["0", "1", "D2", "D20", "3D6-3", "D6-6", "10D100"]
PLAYERS = ("veteran", "random", *["veteran"] * 6)
WRONG = [None, "", "nonsense", [], {}, -(10**9), 10**9]


@dataclass(frozen=True)
class Short(Series):
    """A career at the least length that players may choose."""

    def setup(self, game):
        dials = GAMES[self.mode].dials(self.tables).items()
        least = {name: min(filter(None, dial.choices)) for name, dial in dials}
        return replace(super().setup(game), dials=least)


def places(data):
    """Each container, and each key or index in it."""
    for key, value in list(data.items() if isinstance(data, dict) else enumerate(data)):
        yield data, key
        if isinstance(value, dict | list):
            yield from places(value)


def changed(value, alike, rng):
    if rng.random() < 0.08:
        return rng.choice(WRONG)
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float):
        return rng.choice([*NUMBERS, value + 1, value - 1, value * 2, -value])
    if isinstance(value, list):
        return rng.choice([[], value[:1], value[::-1], value * 2, rng.choice(alike)])
    if isinstance(value, str) and value[:3].partition("D")[2][:1].isdigit():
        return rng.choice(DICE)
    return rng.choice(alike)


def fits(table, data, entry):
    try:
        table.row.model_validate(data[entry] if isinstance(table, Entries) else data)
    except ValidationError:
        return False
    return True


def mutate(table, data, entries, rng):
    """Gives the ids of the entries that it touched. Most mutants take back what does not fit."""
    everywhere, touched = list(places(deepcopy(data))), []
    careful = rng.random() < 0.75
    for _ in range(rng.randint(1, 12 if careful else 2)):
        touched.append(entry := rng.choice(entries))
        if isinstance(table, Entries) and rng.random() < 0.05:
            data[entry] = {"remove": True}
            continue
        inside = list(places(data[entry])) if isinstance(data[entry], dict | list) else []
        rules = [place for place in inside if place[1] not in ("name", "help", "text", "about")]
        holder, key = rng.choice(rules or inside or [(data, entry)])
        alike, before = [other[name] for other, name in everywhere if name == key], holder[key]
        holder[key] = deepcopy(changed(before, alike or [0], rng))
        if careful and not fits(table, data, entry):
            holder[key] = before
    return touched


def play(rules, tables, most_bouts=inf):
    match, bot_rngs, bouts = start(rules), BotRngs(rules.setup), 0
    while match.question and bouts < most_bouts:
        for _ in answers_of_bots(match, bot_rngs):
            pass
        if bout := match.bout:
            match.answer(
                Fought(play(MODES[bout.setup.mode].rules(tables, bout.setup), tables).world)
            )
            bouts += 1
    return match


class Subject(NamedTuple):
    """The entries of a table that a mutant may change: all the base's, or an example mod's own."""

    table: Table
    tables: Tables
    entries: list[str]

    @property
    def name(self):
        return " ".join([*(mod.folder.name for mod in self.tables.mods), self.table.name])


def subjects(base):
    found = [Subject(table, base, list(base.dump(table.name))) for table in SCHEMAS]
    for example in sorted(EXAMPLES.iterdir()):
        tables = load(SCHEMAS, [example], only=())
        found += [Subject(table, tables, own_entries(tables, table.name)) for table in SCHEMAS]
    return [subject for subject in found if subject.entries]


def own_entries(tables, name):
    return list(dict.fromkeys(path[0] for path in tables.origins(name)))


def without_drawings(data):
    """A dump holds the text of a mod's drawings, which no file may."""
    for holder, key in list(places(data)):
        if key == "art" and str(holder[key]).startswith(("<", "data:")):
            del holder[key]
    return data


def game_for(table, data, touched, rng):
    if table is SCENARIOS:
        return MODES[data[touched[0]]["mode"]]
    users = [game for game in GAMES.values() if table.name in {used.name for used in game.tables}]
    return rng.choice([user for user in users if user.id in MODES] or users)


def setup_for(game, tables, table, touched, rng):
    """One that brings what was changed into play: its gear, arena, beasts or scenario."""
    seed = rng.randrange(1000)
    left = [entry for entry in touched if entry in tables.dump(table.name)]
    if table is SCENARIOS and left:
        scenario = tables[SCENARIOS][left[0]]
        return replace(stage(tables, left[0], scenario, PLAYERS), seed=seed)
    seats = min(game.seats[-1], max(len(game.usual_players), game.seats[0]) + (rng.random() < 0.25))
    house_rules = frozenset(game.house_rules(tables) if rng.randrange(2) else ())
    own = [entry for used in game.tables for entry in own_entries(tables, used.name)]
    players = PLAYERS[rng.randrange(2) :][:seats]
    series = Short(game.id, tables, players, seed, house_rules=house_rules)
    if game.id in MODES:
        specs = [Spec((entry,)) for entry in own if can_be_fielded(series, entry)]
        series = replace(series, specs=tuple(specs))
    if ARENAS.name in {used.name for used in game.tables}:
        arenas = [
            name
            for name, arena in tables[ARENAS].items()
            if not {name, *(piece.kind for piece in arena.terrain.values())}.isdisjoint(own)
        ]
        series = replace(series, arena=rng.choice(arenas or [None]))
    beasts = tuple(map(BeastStart, left[:2] if table.name == "beasts" else ()))
    return replace(series.setup(seed), beasts=beasts)


def can_be_fielded(series, entry):
    try:
        replace(series, specs=(Spec((entry,)),)).rules(0)
    except BadSetup:
        return False
    return True


def try_mutant(subject, seed, mod, most_bouts=inf):
    """`refused`, `finished`, `capped` by the round limit, or `stopped` after the most bouts."""
    table, rng = subject.table, Random(f"{subject.name} {seed}")
    before = subject.tables.dump(table.name)
    data = without_drawings(deepcopy(before))
    touched = mutate(table, data, subject.entries, rng)
    name = f"{table.name}/all.yaml" if isinstance(table, Folder) else f"{table.name}.yaml"
    write(mod, name, json.dumps({entry: data[entry] for entry in touched}, indent=1))
    game, examples = game_for(table, before, touched, rng), subject.tables.mods
    mods = [*(example.folder for example in examples), mod]
    warns = rng.random() < 0.5  # looking for warnings costs more than the load does
    try:
        tables = load(SCHEMAS, mods, only=[used.name for used in game.tables], warns=warns)
    except BadTables as error:
        for fault in error.faults:
            assert any(map(fault.path.is_relative_to, mods)), fault
            line = fault.path.read_text("utf-8").splitlines()[fault.line - 1]
            assert line[fault.column - 1 :].strip(), fault
        return "refused"
    for warning in tables.warnings:
        assert any(map(warning.path.is_relative_to, mods)), warning
    setup = setup_for(game, tables, table, touched, rng)
    if setup.mode != game.id:  # a scenario that has changed its mode
        game, tables = GAMES[setup.mode], load(SCHEMAS, mods)
    game.preview(tables, setup)
    if not (result := play(game.rules(tables, setup), tables, most_bouts).result):
        return "stopped"
    return "capped" if result.capped else "finished"


if __name__ == "__main__":
    outcomes = Counter()
    for seed, subject in product(range(int(sys.argv[1])), subjects(load_tables())):
        with tempfile.TemporaryDirectory() as folder:
            outcomes[try_mutant(subject, seed, Path(folder))] += 1
    print(dict(outcomes))
