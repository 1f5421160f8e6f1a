"""The names, flags and JSON keys that scripts depend on."""

import json
import re
import signal
import subprocess
import sys
import time
from fractions import Fraction

import pygame
import pytest

from game.careers.registry import GAMES
from game.cli.arguments import open_game, read_specs
from game.cli.commands import run
from game.modes.registry import MODES
from game.storage import replays
from game.storage.replays import REPLAY
from tests.cli.conftest import ROOT

SIM_KEYS = {"games", "finished", "wins", "draws", "rounds_mean", "answers", "seconds", "digest"}
SIM_KEYS |= {"endings", "actions", "choices", "rolls"}
OWN_SIM_KEYS = {"trince": {"releases", "events", "victories", "boons"}, "ladder": {"bout_endings"}}
PATIENCE = 120  # seconds; only a hang takes so long


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (
            "ott --a sword --b sword",
            {"a_wins": "5/18", "stalemate": "4/9", "b_wins": "5/18", "a_kills": "5/108"},
        ),
        ("ott --a agile,trident,shield,armour,legs=1 --b arms=0", {"a_kills": "1", "b_kills": "0"}),
        ("ott --a trident,sword --b sword --throw", {"a_kills": "5/36", "b_kills": "0"}),
        (
            "warhammer --a hand_weapon --b hand_weapon",
            {"hit": "1/2", "wound": "1/4", "incapacitated": "1/24"},
        ),
        ("trince --a ws=4,s=4 --b t=3,w=50", {"hit": "2/3", "hurts": "2/3", "mean_damage": "3"}),
        (
            "almurzani --a zorai,major_wounds=1 --b rize,major_wounds=1",
            {"a_modifier": 6, "b_modifier": 1},
        ),
    ],
)
def test_odds_are_exact_fractions_in_strings(as_json, line, expected):
    assert as_json(f"odds {line}").items() >= expected.items()


def test_the_shares_of_an_opposed_roll_add_up(as_json):
    odds = as_json("odds almurzani --a bonus=2 --b zorai")
    assert sum(Fraction(odds[key]) for key in ("a_major", "a_win", "tie", "b_win", "b_major")) == 1


def test_odds_are_printed_for_people_too(harena):
    assert re.search(r"a_kills +5/108 +4.6%", harena("odds", "OTT", "--a", " Sword ", "--b", "axe"))


@pytest.mark.parametrize("game", [*MODES, "ladder"])
def test_sim_gives_its_keys(as_json, game):
    players = ",".join(["veteran", "random"][: max(1, GAMES[game].seats[0])])
    report = as_json(f"sim {game} --games 2 --jobs 1 --players {players} --house spectacle")
    assert report.keys() >= SIM_KEYS | OWN_SIM_KEYS.get(game, set())
    assert report["games"] == report["finished"] == sum(report["wins"]) + report["draws"] == 2
    assert len(report["wins"]) == len(report["actions"]) == len(players.split(","))
    assert sum(report["endings"].values()) == 2
    assert report["actions"][0]["strike"] > 0
    assert report["choices"] + report["rolls"] <= report["answers"] / 2


def test_sims_wins_follow_the_players_as_the_seats_rotate(as_json):
    report = as_json("sim ott --games 6 --jobs 1 --a arms=0,legs=1 --b trident")
    assert report["wins"] == [0, 6]
    assert [actions["strike"] for actions in report["actions"]] == [0, 6]
    assert report["endings"]["blow"] == 6


def test_sim_prints_endings_and_actions_for_people(harena):
    printed = harena(
        *[
            "sim",
            "ott",
            "--games",
            "2",
            "--jobs",
            "1",
            "--players",
            "brute,brute",
            "--a",
            "arms=0,legs=1",
        ]
    )
    assert re.search(r"endings +blow 100.0%", printed)
    assert re.search(r"strike +│ 0.00 +│ 1.00", printed)


def test_a_seed_gives_one_digest_in_any_process_for_any_number_of_jobs(as_json, launch):
    line = "sim ott --games 4 --players veteran,random,veteran --arena iron_gates --house spectacle"
    elsewhere = launch(f"{line} --seed 7 --jobs 2 --json", PYTHONHASHSEED="12345")
    here, other_seed = (as_json(f"{line} --seed {seed} --jobs 1") for seed in (7, 8))
    there = json.loads(elsewhere.communicate(timeout=PATIENCE)[0])
    assert {**there, "seconds": 0} == {**here, "seconds": 0}
    assert here["digest"] != other_seed["digest"]


@pytest.mark.parametrize(("game", "games", "fights"), [("ott", 2, 1), ("ladder", 1, 8)])
def test_sim_records_one_file_a_game_that_verify_checks(harena, tmp_path, game, games, fights):
    harena(
        *f"sim {game} --games {games} --jobs 1 --players veteran,veteran --record out/new".split()
    )
    *others, path = sorted((tmp_path / "out" / "new").iterdir())
    assert (len(others) + 1, len(replays.read(path))) == (games, fights)
    assert "the same" in harena("replay", path, "--verify")
    data = REPLAY.read(path)
    data["fights"][-1]["beats"].pop()
    REPLAY.write(path, data)
    with pytest.raises(SystemExit, match="differs from the rules"):
        harena("replay", path, "--verify")


@pytest.mark.parametrize("mode", MODES)
def test_shot_draws_a_screen_of_the_size_asked(harena, tmp_path, home, mode):
    harena(*f"shot {mode} --out new/shot.png --seed 2 --round 1 --size 800x450".split())
    picture = pygame.image.load(tmp_path / "new" / "shot.png")
    assert picture.size == (800, 450)
    assert len({tuple(picture.get_at((x, 225))) for x in range(800)}) > 100
    assert not list(home.glob("saves/*"))


def test_a_new_mod_passes_check_and_shows_only_where_it_is_named(harena, as_json, home):
    base = as_json("rules ott/weapons")
    harena("mod", "new", home / "mods" / "mine")
    assert "sound" in harena("check", home / "mods" / "mine")
    assert as_json("rules ott/weapons") == base
    modded = json.loads(harena("rules", "--json", "--mod", home / "mods" / "mine"))
    assert modded["ott/weapons"].keys() > base.keys()


def test_a_mod_may_be_named_before_the_command(harena, tmp_path):
    harena("mod", "new", "mine")
    assert harena("--mod", "mine", "rules") == harena("rules", "--mod", "mine") != harena("rules")
    assert harena("--mod", "mine", "check") == harena("check", "mine")


@pytest.mark.parametrize(
    "line",
    ["play ott --arena", "odds ott --house", "rules --mod", "sim ott --record", "check", "mod new"],
)
def test_an_empty_value_is_refused(harena, line):
    with pytest.raises(SystemExit, match="is empty"):
        harena(*line.split(), "")


def test_an_empty_spec_is_a_fighter_with_nothing(harena):
    assert re.search("a_kills +0 ", harena("odds", "ott", "--a", "", "--b", "sword"))


def test_a_word_that_a_career_has_no_use_for_is_named(capsys):
    line = "sim ladder --games 1 --jobs 1 --players random,random --a agile,sword"
    with pytest.raises(SystemExit, match="0"):
        run(line.split())
    assert capsys.readouterr().err.split(":")[0] == "'sword' in --a changes nothing"


def test_a_fight_is_staged_with_the_fighters_named():
    players = ["human"] * 3
    rules = open_game("ott", None, None).fight(players, None, 1, read_specs("axe", None, players))
    assert [seat.spec.ids[-1] for seat in rules.setup.seats] == ["axe", "sword", "axe"]


def test_a_second_recording_is_numbered_on_from_the_last(harena, launch, tmp_path):
    harena("sim", "ott", "--games", 3, "--jobs", 1, "--record", "out")
    (tmp_path / "out" / "game-0001.harena").unlink()
    before = {path: path.read_bytes() for path in (tmp_path / "out").iterdir()}
    second = launch("sim ott --games 2 --jobs 2 --seed 5 --record out --json")
    printed, said = second.communicate(timeout=PATIENCE)
    assert (json.loads(printed)["games"], "go on from 4" in said) == (2, True)
    names = sorted(path.stem for path in (tmp_path / "out").iterdir())
    assert names == [f"game-000{number}" for number in (2, 3, 4, 5)]
    assert all(path.read_bytes() == content for path, content in before.items())


def test_a_lone_warriors_deaths_are_printed_as_deaths(harena, as_json):
    line = "sim trince --games 2 --jobs 1 --players veteran --a ws=1,s=1,t=1,w=1"
    printed = harena(*line.split())
    assert re.search(r"deaths +2\nsurvived +0", printed)
    assert "draws" not in printed
    assert as_json(line)["draws"] == 2


@pytest.mark.skipif(sys.platform == "win32", reason="a signal cannot be sent there")
def test_ctrl_c_ends_a_long_simulation_quietly_and_leaves_whole_replays(launch, tmp_path):
    # A shell's background job ignores Ctrl+C, and would hand that on to the command.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = launch("sim ott --games 100000 --jobs 2 --record out")
    signal.signal(signal.SIGINT, before)
    while not list(tmp_path.glob("out/game-*")):
        assert process.poll() is None
        time.sleep(0.05)
    process.send_signal(signal.SIGINT)
    # The pipes close only when the workers have gone too.
    assert (*process.communicate(timeout=PATIENCE), process.returncode) == ("", "", 130)
    assert all(replays.read(path) for path in (tmp_path / "out").iterdir())


def test_workers_end_with_a_simulation_that_is_killed(launch, tmp_path):
    process = launch("sim ott --games 100000 --jobs 2 --record out")
    while not list(tmp_path.glob("out/game-*")):
        assert process.poll() is None
        time.sleep(0.05)
    process.kill()
    assert process.communicate(timeout=PATIENCE)[0] == ""  # the workers hold the pipe open


def test_ctrl_c_is_taken_care_of_before_the_slow_imports():
    script = "import sys, game.cli.main; sys.exit(bool({'typer', 'pydantic'} & set(sys.modules)))"
    assert subprocess.call([sys.executable, "-c", script], cwd=ROOT) == 0


def test_rules_takes_the_house_rules_of_careers_too(as_json):
    assert as_json("rules Ladder/Ladder --house fair_odds,crawl") == as_json("rules ladder/ladder")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("play ot", "Did you mean 'ott'"),
        ("play ladder", "no mode"),
        ("play ott --players human", "2 to 8"),
        ("play ott --players human,wizard", "no player"),
        ("play ott --arena moon", "no arena"),
        ("play trince --arena great_oval", "name no arena"),
        ("play ott --house nope", "no house rule"),
        ("play ott --mod nowhere", "nowhere"),
        ("--mod nowhere check", "nowhere"),
        ("--mod=nowhere rules", "nowhere"),
        ("--mod nowhere bench", "No such option"),
        ("sim ott --arena=", "--arena is empty"),
        ("sim ott --house ,", "--house is empty"),
        ("odds ott --a sword,axe,shield --b sword", "takes a hand"),
        ("odds ott --a legs=two --b sword", "whole number"),
        ("odds ott --a legs=1,legs=2 --b sword", "set twice"),
        ("odds ott --a shield --b sword --throw", "no weapon to throw"),
        ("odds ott --a sword", "Missing option '--b'"),
        ("sim ott --players human,veteran", "Only bots"),
        ("sim ott --games 0", "--games"),
        ("sim ott --jobs 0", "--jobs"),
        ("sim ott --seed many", "--seed"),
        ("sim trince --b elf", "only one"),
        ("sim ladder --a flail", "no choice of gear"),
        ("sim ott --games 1 --jobs 1 --record file/in", "could not be saved"),
        ("replay missing.harena", "cannot be read"),
        ("replay file --verify", "not a Harena replay"),
        ("replay . --verify", "cannot be read"),
        ("shot ott --out shot.jpg", "end in .png"),
        ("shot ott --out shot.png --size 10x10", "--size"),
        ("shot ott --out file/shot.png --round 0 --size 640x360", "cannot be written"),
        ("check file", "file"),
        ("rules ott/wepons", "ott/weapons"),
        ("mod new file", "file"),
        ("fight", "No such command"),
    ],
)
def test_bad_input_gets_a_message_and_a_failing_exit(harena, capsys, tmp_path, line, why):
    (tmp_path / "file").write_text("Not a folder, and not a replay.")
    with pytest.raises(SystemExit) as ended:
        harena(*line.split())
    printed = capsys.readouterr()
    assert why in f"{ended.value.code}{printed.err}"
    assert not printed.out


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_commands_that_need_one_say_so(harena, launch):
    harena("sim", "ott", "--games", 1, "--jobs", 1, "--record", ".")
    for process in [launch(line) for line in ("", "play ott", "replay game-0001.harena")]:
        printed, complaint = process.communicate(timeout=PATIENCE)
        assert (process.returncode, printed) == (1, "")
        assert "no display" in complaint
        assert "Traceback" not in complaint
