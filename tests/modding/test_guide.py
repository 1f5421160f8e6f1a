"""The guide's examples, the example mods, and the promise that everything follows a table."""

import json
import re
import shlex
import shutil
from pathlib import Path
from typing import get_args

import pytest

from game.bots.simulation.series import Series
from game.careers.registry import GAMES, SCHEMAS, load_tables
from game.content.faults import BadTables
from game.content.restoring import keeping_removed, restore
from game.engine.setup import Spec
from game.modes.common.steps import inches
from game.modes.common.steps.inches import Maiming
from game.modes.ott import steps as ott_steps
from game.modes.ott.tables import WEAPONS
from game.modes.trince.steps import terms, union
from game.modes.trince.tables import EVENTS, MONSTERS
from game.modes.warhammer import steps as warhammer_steps
from game.storage.stored_tables import pack_tables, unpack_tables
from game.ui.art.creatures import creature_portrait
from game.ui.art.gear import icon
from tests.modding.folders import EXAMPLES, ROOT, weapons, write

GUIDE = ROOT / "docs" / "modding"
QUICKLY = {"sim": ["--games", 2, "--jobs", 1], "balance": ["--games", 1, "--jobs", 1]}
VETERANS = ("veteran", "veteran")


def follow(page, harena):
    """Writes each file of a page and runs each command, in order. Gives the mods that it made."""
    mods = {}
    for kind, text in re.findall(r"(?s)```(yaml|console)\n(.*?)```", page.read_text("utf-8")):
        if kind == "yaml":
            mod, _, name = text.splitlines()[0].removeprefix("# ").partition("/")
            mods[mod] = write(Path(mod), name, text)
            continue
        for command, *shown in (run.splitlines() for run in text.split("$ harena ")[1:]):
            arguments = shlex.split(command)
            try:
                printed = harena(*arguments, *QUICKLY.get(arguments[0], ()))
            except SystemExit as refusal:
                assert str(refusal).replace("\\", "/").splitlines() == shown
            else:
                assert set(shown) <= set(printed.splitlines())
    return list(mods.values())


def test_the_walk_through_does_what_it_says(harena, monkeypatch):
    fights = []
    monkeypatch.setattr("game.ui.launch.fight", lambda mod_list, rules: fights.append(rules))
    monkeypatch.setattr("game.cli.play.ModList", list)
    follow(GUIDE / "README.md", harena)
    assert fights[0].events["goose_grease"].weight == 4


def test_the_example_of_steps_is_played(harena):
    (mod,) = follow(GUIDE / "steps.md", harena)
    write(mod, "trince/arena.yaml", "starting_items: [honey_pot]\nround_cap: 12")
    tables = load_tables([mod], GAMES["trince"])
    assert sum(event.weight for event in tables[EVENTS].values()) == 103
    assert Series("trince", tables, ("random",), 0).play(0).rounds


def test_the_example_of_terrain_is_played(harena):
    tables = load_tables(follow(GUIDE / "arenas.md", harena), GAMES["warhammer"])
    assert Series("warhammer", tables, VETERANS, 0, (), "marsh").play(0).finished


def test_the_guide_names_every_step_and_effect():
    text = "".join((GUIDE / page).read_text("utf-8") for page in ("README.md", "steps.md"))
    unions = union.Step, ott_steps.Step, warhammer_steps.Step
    steps = [step for steps in unions for step in get_args(get_args(steps)[0])]
    kinds = [terms.Who, terms.Condition, terms.Moment, inches.Who, inches.Condition, inches.Moment]
    kinds += [step.model_fields["do"].annotation for step in steps]
    words = [*Maiming, *(word for kind in kinds for word in get_args(kind))]
    assert [word for word in words if f"`{word}`" not in text] == []


@pytest.fixture(scope="module")
def examples():
    return load_tables(sorted(EXAMPLES.iterdir()))


def test_the_example_mods_play_together(examples):
    assert (len(examples.mods), examples.clashes) == (len(list(EXAMPLES.iterdir())), ())
    kits = tuple(Spec((entry,)) for entry in ("khopesh", "war_scythe", "bull_mace"))
    assert Series("ott", examples, ("veteran",) * 8, 0, kits, "labyrinth").play(0).finished
    assert Series("warhammer", examples, VETERANS, 0, (), "labyrinth").play(0).finished
    assert Series("trince", examples, ("veteran",), 0).play(0).finished


def test_the_examples_drawings_are_drawn_and_not_stood_in_for(examples):
    arts = [
        examples[WEAPONS][entry].art for entry in ("khopesh", "war_scythe", "bull_mace", "sword")
    ]
    pictures = [icon(art, (200, 0, 0), 48) for art in arts]
    pictures += [
        creature_portrait(examples[MONSTERS][entry].art, 48) for entry in ("plague_toad", "orc")
    ]
    assert len({picture.get_buffer().raw for picture in pictures}) == 6


def test_carried_tables_keep_the_art_of_a_mod_that_has_gone(tmp_path):
    mod = shutil.copytree(EXAMPLES / "eastern_armoury", tmp_path / "mod")
    tables = load_tables([mod], GAMES["ott"])
    saved = json.dumps(pack_tables(tables, "ott"))
    shutil.rmtree(mod)
    carried = unpack_tables(json.loads(saved))
    assert carried[WEAPONS] == tables[WEAPONS]
    assert carried[WEAPONS]["khopesh"].picture.startswith("<svg")
    assert carried[MONSTERS]


@pytest.mark.parametrize(("dump", "why"), [({"axe": {"name": "A"}}, "axe.cost"), ([], "entries")])
def test_carried_tables_that_make_no_sense_are_bad_tables(tables, dump, why):
    dumped = {name: tables.dump(name) for name in tables.names} | {WEAPONS.name: dump}
    with pytest.raises(BadTables, match=why):
        restore(SCHEMAS, dumped)


def test_a_removal_waits_while_a_change_does_not(tables, tmp_path):
    mod = weapons(tmp_path, "axe: {remove: true}\nsword: {cost: 1}")
    now = keeping_removed(tables, load_tables([mod], GAMES["ott"]))[WEAPONS]
    assert (now["axe"].cost, now["sword"].cost) == (15, 1)
