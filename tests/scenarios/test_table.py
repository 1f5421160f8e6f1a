"""The table of scenarios: what loads, what is refused, and the commands that take one."""

import json

import pytest

from game.careers.registry import GAMES, load_tables
from game.content.faults import BadTables
from game.engine.point import Point
from game.engine.setup import Setup, Spec
from game.engine.snapshot import dump, load
from game.modes.registry import MODES
from game.modes.scenarios.flaws import flaws_of
from game.modes.scenarios.rows import Scenario
from game.modes.scenarios.staging import stage, usual_players
from game.modes.scenarios.table import SCENARIOS, left_out
from tests.modding.conftest import harena as harena
from tests.modding.folders import weapons, write

IN_THE_PIT = """\
ambush:
  name: Ambush
  mode: ott
  arena: spike_pits
  house: [wall_slam]
  sides:
    - fighters:
        - {name: Ursa, spec: "brutal,flail,shield,armour", at: [0, 0]}
    - fighters: [{spec: sword}, {spec: spear}, {spec: axe}]
"""


def side(*fighters):
    return {"fighters": fighters}


def test_every_shipped_scenario_can_be_fought_and_its_set_up_stored(tables):
    assert len(tables[SCENARIOS]) >= 12
    for scenario_id, scenario in tables[SCENARIOS].items():
        assert flaws_of(tables, scenario) == [], scenario_id
        setup = stage(tables, scenario_id, scenario, usual_players(scenario))
        assert load(json.loads(json.dumps(dump(setup))), Setup) == setup


def test_a_place_in_a_pit_is_at_its_edge(tmp_path):
    mod = write(tmp_path, "scenarios/mine.yaml", IN_THE_PIT)
    tables = load_tables([mod], GAMES["ott"], scenarios=True)
    setup = stage(tables, "ambush", tables[SCENARIOS]["ambush"], ("human", "random"))
    assert (setup.sides, setup.house_rules) == ((0, 1, 1, 1), {"wall_slam"})
    assert [seat.player for seat in setup.seats] == ["human", "random", "random", "random"]
    ursa = next(figure for figure in MODES["ott"].preview(tables, setup).figures if not figure.seat)
    assert 2.1 < ursa.at.distance(Point(0, 0)) < 2.5


def test_all_of_a_mods_faults_are_told_at_their_lines(tmp_path):
    text = IN_THE_PIT.replace("slam", "slem").replace("spear", "speer").replace("0, 0", "0, 4.2")
    mod = write(tmp_path, "scenarios/mine.yaml", text + "  goal: {fell: Brenus}\n")
    with pytest.raises(BadTables) as refusal:
        load_tables([mod], GAMES["ott"])
    told = {fault.line: fault.message for fault in refusal.value.faults}
    wanted = {5: "'wall_slam'?", 8: "near_wall", 9: "'spear'?", 10: "'Brennus'?"}
    assert told.keys() == wanted.keys()
    assert all(words in told[line] for line, words in wanted.items())


@pytest.mark.parametrize(
    ("fields", "path", "words"),
    [
        ({"mode": "otr"}, ("mode",), "'ott'?"),
        ({"arena": "spike_pit"}, ("arena",), "'spike_pits'?"),
        ({"sides": [side({}, {})]}, ("sides",), "nobody to fight"),
        ({"sides": [side({}), side(*[{}] * 20)]}, ("sides",), "keep it to 8"),
        ({"sides": [side({"spec": "legs=x"}), side({})]}, ("spec",), "whole number"),
        ({"sides": [side({"at": [30, 0]}), side({})]}, ("at",), "outside"),
        ({"sides": [side({"at": [1, 0]})] * 2}, ("at",), "Somebody else"),
        ({"sides": [side({"name": "Rex"})] * 2}, ("name",), "Two fighters"),
        ({"goal": {"fell": "Maxima"}}, ("goal", "fell"), "Brennus"),
        ({"releases": [[1]]}, ("releases",), "has no"),
        ({"beasts": [{"beast": "lino"}]}, (0, "beast"), "'lion'?"),
        ({"mode": "trince"}, ("sides",), "one fighter"),
        ({"mode": "trince", "sides": [side({})], "releases": [[1, "ork"]]}, (0, 1), "'orc'?"),
        ({"mode": "trince", "sides": [side({})], "goal": {"survive": 3}}, ("goal",), "has no"),
    ],
)
def test_a_flaw_has_its_place_and_its_cause(tables, fields, path, words):
    scenario = Scenario(**{"name": "S", "mode": "ott", "sides": [side({}), side({})], **fields})
    (flaw,) = flaws_of(tables, scenario)
    assert flaw.path[-len(path) :] == path
    assert words in flaw.message


def test_a_shipped_scenario_that_a_mod_spoils_is_left_out(tmp_path, harena):
    mod = weapons(tmp_path / "mod", "flail: {remove: true}")
    reasons = left_out(load_tables([mod]))
    assert "'flail'" in reasons["last_stand"] and "run_rabbit" not in reasons
    with pytest.raises(SystemExit, match="left out"):
        harena("sim", "ott", "--scenario", "last_stand", "--mod", mod)


def test_a_simulation_has_one_player_a_side(harena):
    line = "sim ott --scenario two_on_one --players veteran,random --games 4 --jobs 1 --json"
    report = json.loads(harena(*line.split()))
    pair, loner = report["wins"]
    assert pair > loner and pair + loner + report["draws"] == 4


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("ott --scenario last_stnd", "'last_stand'"),
        ("ott --scenario rat_catcher", "of trince"),
        ("ott --scenario last_stand --players random", "2 sides"),
        ("ott --scenario last_stand --a axe", "drop --arena"),
    ],
)
def test_a_command_that_does_not_fit_its_scenario_is_refused(harena, line, words):
    with pytest.raises(SystemExit, match=words):
        harena("play", *line.split())


def test_play_takes_a_scenario_or_two_fighters(harena, monkeypatch):
    setups = []
    monkeypatch.setattr("game.ui.launch.fight", lambda mod_list, rules: setups.append(rules.setup))
    monkeypatch.setattr("game.cli.play.ModList", list)
    harena("play", "ott", "--scenario", "Last Stand", "--house", "crawl", "--seed", 7)
    harena("play", "ott", "--a", "axe", "--b", "agile,spear")
    staged, duel = setups
    assert (staged.scenario, staged.seed) == ("last_stand", 7)
    assert staged.house_rules == {"wall_slam", "crawl"}
    assert [seat.spec for seat in duel.seats] == [Spec(("axe",)), Spec(("agile", "spear"))]
