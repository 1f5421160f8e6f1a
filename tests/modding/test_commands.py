"""`check`, `mod new`, `sim` and `balance`."""

import json
import re
from copy import copy

import pygame
import pytest

from game.bots.simulation.balance import Entrant, Rate, RoundRobin, fields_of
from game.bots.simulation.series import Series
from game.careers.registry import load_tables
from game.engine.setup import Spec
from game.modes.ott.tables import WEAPONS
from game.modes.registry import MODES
from tests.modding.folders import weapons

FEATHER = "feather: {name: Feather, cost: 0, chart: {1-6: no_effect}}\n"
DOOM = "doom: {name: Doom, cost: 0, chart: {1-6: impale}}\n"


def test_check_reports_a_fault_that_a_later_mod_hides(harena, tmp_path):
    weapons(tmp_path / "a", "sword: {cost: -5}\naxe: {cost: x}")
    weapons(tmp_path / "b", "sword: {cost: 5}")
    with pytest.raises(SystemExit) as refusal:
        harena("check", "a", "b")
    shown, hidden = str(refusal.value).replace("\\", "/").splitlines()
    assert shown.startswith("a/ott/weapons.yaml:2:13: ")
    assert hidden.startswith("a/ott/weapons.yaml:1:15: ")
    assert hidden.endswith("(A later mod hides this fault.)")


def test_check_lets_a_mod_name_what_a_later_one_adds_and_names_clashes(harena, tmp_path):
    weapons(tmp_path / "a", "sword: {cost: 1}")
    (tmp_path / "a/ott/fight.yaml").write_text("usual_weapon: doom")
    weapons(tmp_path / "b", DOOM + "sword: {cost: 2}")
    clash, verdict = harena("check", "a", "b").splitlines()
    assert "sword.cost is set by both 'a' and 'b'" in clash
    assert verdict.endswith("tables are sound, with 'a' and 'b'.")


def test_the_starter_is_sound_with_every_hint_in_it_taken_up(harena, tmp_path):
    harena("mod", "new", "No: #1")
    mod = tmp_path / "No: #1"
    for path in mod.rglob("*.yaml"):
        schema = path.read_text("utf-8").splitlines()[0].partition("$schema=")[2]
        assert json.loads((path.parent / schema).read_text("utf-8"))["title"].endswith(path.stem)
    text = (mod / "ott/weapons.yaml").read_text("utf-8")
    tables = load_tables([weapons(mod, re.sub(r"(?m)^# (\w+:$|  )", r"\1", text))], MODES["ott"])
    assert tables.mods[0].name == "No: #1"
    assert {"club", "pike", "flail"} & tables[WEAPONS].keys() == {"club", "pike"}
    assert tables[WEAPONS]["sword"].cost == 12


def test_a_new_mod_never_writes_over_anything(harena, tmp_path):
    mod = weapons(tmp_path / "mine", "# precious")
    for place, why in ((mod, "already there"), (mod / "ott/weapons.yaml/x", "cannot be written")):
        with pytest.raises(SystemExit, match=why):
            harena("mod", "new", place)
    assert [path.name for path in mod.rglob("*")] == ["ott", "weapons.yaml"]


def test_balance_ranks_a_modded_weapon_and_draws_it(harena, tmp_path):
    mod = weapons(tmp_path / "mod", FEATHER + DOOM)
    command = ["balance", "ott", "--mod", mod, "--only", "feather,doom,sword", "--games", 4]
    found = json.loads(harena(*command, "--jobs", 1, "--json"))
    assert list(found["win_rate"]) == ["doom", "sword", "feather"]
    assert found["wins"]["doom"]["feather"] == 4
    assert pygame.image.load(tmp_path / "balance-ott-weapons.png").width == 1920
    rows = harena(*command, "--jobs", 2).splitlines()[2:5]
    for row, share in zip(rows, found["win_rate"].values(), strict=True):
        assert f"{share:.1%}  " in row


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["ott", "wepons"], "Did you mean 'weapons'"),
        (["ott", "--only", "sword"], "takes 2 to 40 weapons, not 1"),
        (["ott", "--only", "sord,axe"], "Did you mean 'sword'"),
        (["ott", "--out", "a.jpg"], "must end in .png"),
        (["ott", "--bot", "human"], "Only bots"),
    ],
)
def test_balance_refuses_plainly(harena, arguments, why):
    with pytest.raises(SystemExit, match=why):
        harena("balance", *arguments)


def test_every_entrant_of_every_field_can_be_staged(tables):
    newcomer = copy(MODES["warhammer"])
    newcomer.id = "new"
    for mode, known_as in [*MODES.items(), ("warhammer", newcomer)]:
        for field in fields_of(known_as).values():
            table = RoundRobin(list(field(tables)))
            series = table.series(Series(mode, tables, ("veteran", "veteran"), 0))
            assert len({pair.rules(0).setup.seed for pair in series}) == len(table.pairs) > 0


def test_a_round_robin_counts_draws_against_both():
    table = RoundRobin([Entrant(name, name, Spec()) for name in "abc"])
    for series, winners in [(0, (0,)), (0, ()), (0, (0, 1)), (2, (1,))]:
        table.score(series, winners)
    assert (table.rate(0, 1), table.rate(1, 0), table.overall(2)) == ((1, 3), (0, 3), (1, 1))
    assert table.ranking() == [2, 0, 1]


def test_the_interval_is_wilsons():
    assert Rate(50, 100).range_in_words == "40.4% to 59.6%"
    assert Rate(0, 10).range_in_words == "0.0% to 27.8%"


def test_sim_prints_intervals_and_plays_the_same_games_on_any_number_of_cores(harena):
    command = ["sim", "ott", "--games", 6, "--seed", 3]
    alone = json.loads(harena(*command, "--jobs", 1, "--json"))
    text = harena(*command, "--jobs", 2)
    assert alone["digest"] in text
    assert Rate(alone["wins"][0], 6).range_in_words in text
