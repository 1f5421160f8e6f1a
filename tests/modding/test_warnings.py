"""What loads, but will not do what its writer meant."""

import pytest

from game.careers.registry import GAMES, SCHEMAS
from game.content.loader import load
from game.modes.ott.tables import WEAPONS
from tests.modding.folders import EXAMPLES, weapons, write

ARENA = "cut:\n  name: Cut\n  width: 24\n  depth: 17\n  terrain:\n"
ACROSS = "at: [2, -7.8], to: [2, 7.8], radius: 0.25"
WALL = f"    wall: {{kind: low_wall, {ACROSS}}}\n"
GATE = f"    gate: {{kind: portcullis, {ACROSS}}}\n"
LATE = "late: {round: 1999, name: Late, text: Late, weight: 0, mood: bad, steps: []}"
LEVER = "    lever: {kind: lever, at: [-3, 3], radius: 0.3, works: [gate]}\n"


def warnings(*mods):
    return [str(warning) for warning in load(SCHEMAS, mods, only=(), warns=True).warnings]


def test_the_game_and_its_examples_have_none(harena):
    assert "are sound" in harena("check", "--strict", *sorted(EXAMPLES.iterdir()))


@pytest.mark.parametrize(
    ("name", "text", "place", "words"),
    [
        ("arenas/cut.yaml", ARENA + WALL, "5:3", "seat 1 cannot reach seat 2"),
        ("ott/fight.yaml", "move: 0", "1:7", "nobody can reach anybody"),
        ("ott/builds.yaml", "agile: {move: -7}", "1:15", "cannot reach each other"),
        ("ott/fight.yaml", "entry: 40", "1:8", "past the middle"),
        ("ott/events.yaml", LATE, "1:15", "No fight lasts past round"),
        ("warhammer/events.yaml", LATE, "1:15", "No fight lasts past round"),
        ("warhammer/bout.yaml", "entry: 40", "1:8", "past the middle"),
        ("warhammer/bout.yaml", "duel_distance: 90", "1:16", "No arena is wide enough"),
        ("almurzani/bout.yaml", "dice: D2", "1:7", "cannot settle an even bout"),
        ("almurzani/wounds.yaml", "dice: 2D6\nchart: {1-6: minor}", "2:1", "can total 7 to 12"),
        ("ott/weapons.yaml", "sword: {art: '<svg/>'}", "1:14", "shows nothing"),
    ],
)
def test_a_warning_is_located_in_the_mod(tmp_path, name, text, place, words):
    (warning,) = warnings(write(tmp_path, name, text))
    assert warning.startswith(f"{tmp_path / name}:{place}: ")
    assert words in warning


def test_a_gate_with_a_lever_divides_nobody(tmp_path):
    assert warnings(write(tmp_path, "arenas/cut.yaml", ARENA + GATE + LEVER)) == []


def test_a_patch_before_its_entry_is_warned_of(tmp_path):
    patch = weapons(tmp_path / "patch", "club: {cost: 40}")
    clubs = weapons(tmp_path / "clubs", "club: {name: Club, cost: 5, chart: {1-6: disarm}}")
    assert "'club' does not exist yet" in warnings(patch, clubs)[0]
    assert warnings(clubs, patch) == []


def test_a_copy_is_named_from_its_id(tmp_path):
    only = [table.name for table in GAMES["ott"].tables]
    tables = load(SCHEMAS, [weapons(tmp_path, "short_sword: {like: sword}")], only=only)
    assert tables[WEAPONS]["short_sword"].name == "Short sword"


def test_only_a_strict_check_fails_on_a_warning(harena, tmp_path):
    mod = write(tmp_path / "still", "ott/fight.yaml", "move: 0")
    assert "fight.yaml:1:7: warning: " in harena("check", mod)
    with pytest.raises(SystemExit, match="1"):
        harena("check", "--strict", mod)
