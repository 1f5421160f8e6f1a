"""Random changes to the base tables. For 20 of each: python -m tests.modding.mutating 20"""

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

from pydantic import ValidationError

from game.bots.registry import BotRngs
from game.bots.simulation.series import Series, answers_of_bots
from game.careers.registry import GAMES, SCHEMAS, load_tables
from game.content.faults import BadTables
from game.content.loader import load
from game.content.schema import Entries, Folder
from game.engine.questions import Fought
from game.modes.common.arenas import ARENAS
from game.modes.registry import MODES
from game.modes.starting import start
from tests.modding.folders import write

NUMBERS = [-1, 0, 0, 1, 1, 2, 3, 6, 7, 10, 20, 100, 1000, 0.5]
DICE = ["0", "1", "D2", "D20", "3D6-3", "D6-6", "10D100"]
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


def mutate(table, data, rng):
    """Gives the ids of the entries that it touched. Most mutants take back what does not fit."""
    everywhere, touched = list(places(deepcopy(data))), []
    careful = rng.random() < 0.75
    for _ in range(rng.randint(1, 12 if careful else 2)):
        touched.append(entry := rng.choice(list(data)))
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


def try_mutant(base, table, seed, mod, most_bouts=inf):
    """`refused`, `finished`, `capped` by the round limit, or `stopped` after the most bouts."""
    rng = Random(f"{table.name} {seed}")
    data = base.dump(table.name)
    touched = mutate(table, data, rng)
    name = f"{table.name}/all.yaml" if isinstance(table, Folder) else f"{table.name}.yaml"
    write(mod, name, json.dumps({entry: data[entry] for entry in touched}, indent=1))
    users = [game for game in GAMES.values() if table.name in {used.name for used in game.tables}]
    game = rng.choice([user for user in users if user.id in MODES] or users)
    try:
        tables = load(SCHEMAS, [mod], only=[used.name for used in game.tables], warns=True)
    except BadTables as error:
        lines = (mod / name).read_text("utf-8").splitlines()
        for fault in error.faults:
            assert fault.path == mod / name, fault
            assert lines[fault.line - 1][fault.column - 1 :].strip(), fault
        return "refused"
    assert all(warning.path == mod / name for warning in tables.warnings), tables.warnings
    arenas = tables[ARENAS] if table.name == ARENAS.name else ()
    arena = next((entry for entry in touched if entry in arenas), None)
    seats = min(game.seats[-1], max(len(game.usual_players), game.seats[0]) + rng.randrange(2))
    players = ("veteran", "random", "veteran", "veteran")[:seats] + ("veteran",) * (seats - 4)
    house_rules = frozenset(game.house_rules(tables) if rng.randrange(2) else ())
    series = Short(game.id, tables, players, seed, (), arena, house_rules)
    game.preview(tables, series.setup(seed))
    if not (result := play(series.rules(seed), tables, most_bouts).result):
        return "stopped"
    return "capped" if result.capped else "finished"


if __name__ == "__main__":
    base, outcomes = load_tables(), Counter()
    for seed, table in product(range(int(sys.argv[1])), SCHEMAS):
        with tempfile.TemporaryDirectory() as folder:
            outcomes[try_mutant(base, table, seed, Path(folder))] += 1
    print(dict(outcomes))
