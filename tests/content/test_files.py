"""Files that are not YAML, are too big, or are not where they belong."""

import os
import sys
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.content.faults import BadTables
from tests.content.armoury import BASE, WEAPONS, Bench

needs_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links and pipes")


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("axe:\n  cost: 1\n  cost: 2", "3:3", "'cost' is a duplicate: it is already on line 2."),
        ("big_axe: {like: axe}\nBig Axe: {like: axe}", "2:1", "is a duplicate"),
        ("axe:\n  name: Axe: the return", "2:12", "Text that holds a ':' needs quotes"),
        ("axe:\n  cost: 1\n  name Axe\nnet: {}", "3:3", "needs a ':' and a space"),
        ("axe:\n    cost: 1\n  name: Axe", "3:3", "Line it up with its neighbours"),
        ("axe:\n  name: 'Axe\nnet: {}", "2:9", "This quote is never closed."),
        ('axe:\n  art: "art\\club.svg"', "2:12", "Use 'single quotes'."),
        ("axe:\n  tags: [a, b\nnet: {}", "2:9", "This '[' needs a ']'"),
        ("axe:\n  cost:15", "1:1", "with a space after the ':'"),
        ("axe:\n", "1:1", "needs its fields on the lines below it"),
        ("axe:\n  cost: 1\n\xa0\xa0name: Axe", "3:1", "special spaces"),
        ("axe:\n  name:\xa0Axe\n  cost: 1", "2:8", "This is a no-break space."),
        ("```yaml\naxe: {}", "1:1", "came along with pasted text"),
        ("- axe", "1:1", "should be made of 'name: value' lines"),
        ("axe: {}\n---\nnet: {}", "3:1", "A file holds one table."),
        ("[a, b]: {}", "1:1", "must be a plain name"),
        ("a/b: {like: axe}", "1:1", "'a/b' cannot be an id."),
        ("axe: !!python/object:os.system {}", "1:6", "Tags that start with '!' are not allowed."),
        ("axe: !%ED%A0%80 {}", "1:1", "Tags that start with '!' are not allowed."),
        ("axe: *nothing", "1:6", "'*nothing' repeats the value marked '&nothing'"),
        ("axe: &a {reach: *a}", "1:17", "must be finished earlier"),
        ("axe: &a {}\nnet: &a {}", "2:6", "is already used above"),
        ("axe: {<<: net}", "1:11", "as in '<<: *sword'"),
        (b"axe:\n  name: a\0", "2:10", "invisible control character"),
        ("axe:\n  name: Épée\n".encode("cp1252"), "2:10", "save it as UTF-8"),
        ("axe: {}".encode("utf-16-le"), "1:2", "save it as UTF-8"),
    ],
)
def test_a_badly_written_file(bench: Bench, text: str | bytes, place: str, words: str) -> None:
    (fault,) = bench.weapon_faults(text)
    assert fault.startswith(f"{place}: ")
    assert words in fault


def test_every_line_indented_with_a_tab_is_named(bench: Bench) -> None:
    advice = "This line is indented with a tab. Use spaces, two for each level."
    assert bench.weapon_faults("axe:\n\tcost: 1\nnet:\n  \tcost: 2") == [
        f"2:1: {advice}",
        f"4:3: {advice}",
    ]


def test_a_file_may_be_one_megabyte_and_no_more(bench: Bench) -> None:
    assert bench.load(bench.weapons("#" * 2**20))[WEAPONS]
    assert bench.weapon_faults("#" * (2**20 + 1)) == [
        "1:1: The file is larger than the limit of 1 MB. Make it smaller."
    ]


def test_nesting_may_be_32_deep_and_no_more(bench: Bench) -> None:
    assert "nested" not in bench.weapon_faults("a: " + "[" * 31 + "]" * 31)[0]
    (fault,) = bench.weapon_faults("a: " + "[" * 32 + "]" * 32)
    assert fault.startswith("1:35: This is nested more than 32 levels deep.")
    assert "more than 32 levels deep" in bench.weapon_faults("a: " + "[" * 100_000)[0]


def test_nesting_is_counted_through_aliases(bench: Bench) -> None:
    chain = "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(40))
    (fault,) = bench.weapon_faults(f"a0: &a0 []\n{chain}")
    assert fault.startswith("32:12: This is nested more than 32 levels deep.")


def test_aliases_may_not_multiply_without_end(bench: Bench) -> None:
    levels = "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]\n" for n in range(9))
    (fault,) = bench.weapon_faults(f"a0: &a0 x\n{levels}")
    assert fault.startswith("7:10: The file is too large once every *alias is written out")


def test_aliases_may_not_multiply_long_text(bench: Bench) -> None:
    (fault,) = bench.weapon_faults(f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 100}]")
    assert "too large once every *alias" in fault


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("duel/wepons.yaml", "The game has no such table. Did you mean 'duel/weapons.yaml'?"),
        ("weapons.yaml", "Did you mean 'duel/weapons.yaml'?"),
        ("arena/pit.yaml", "Did you mean 'arenas/pit.yaml'?"),
        ("mods.yaml", "Did you mean 'mod.yaml'?"),
        ("duel/weapons.yaml.txt", "Rename it 'weapons.yaml'."),
        ("duel/weapons.txt", "Rename it 'weapons.yaml'."),
    ],
)
def test_a_file_that_would_do_nothing(bench: Bench, name: str, words: str) -> None:
    (fault,) = bench.faults(bench.write("mod", {name: ""}))
    assert fault.startswith(f"mod/{name}:1:1: ")
    assert fault.endswith(words)


def test_a_table_may_not_be_both_yaml_and_yml(bench: Bench) -> None:
    assert bench.faults(bench.write("mod", {"duel/fight.yaml": "", "duel/fight.yml": ""})) == [
        "mod/duel/fight.yml:1:1: 'fight.yaml' is here too. Keep one of the two."
    ]


def test_a_folder_is_not_a_table(bench: Bench) -> None:
    (fault,) = bench.faults(bench.write("mod", {"duel/fight.yaml/x": ""}))
    assert fault.startswith("mod/duel/fight.yaml:1:1: This is a folder")


def test_a_mod_must_be_a_folder_or_a_zip(bench: Bench) -> None:
    missing, archive = bench.faults(bench.root / "a", bench.write("b", {"c.rar": ""}) / "c.rar")
    assert missing.startswith("a:1:1: There is no such folder.")
    assert archive.startswith("b/c.rar:1:1: This is a file.")


@needs_posix
def test_pipes_and_broken_or_circular_links_do_not_hang(bench: Bench) -> None:
    mod = bench.weapons("")
    os.mkfifo(mod / "mod.yaml")
    (mod / "duel/fight.yaml").symlink_to("nowhere")
    (mod / "duel/again").symlink_to(mod)
    broken, pipe = bench.faults(mod)
    assert broken.startswith("mod/duel/fight.yaml:1:1: The file cannot be read")
    assert pipe.startswith("mod/mod.yaml:1:1: This is not an ordinary file.")


def test_a_missing_base_file_is_named(bench: Bench) -> None:
    (bench.root / "rules/duel/fight.yaml").unlink()
    assert bench.faults() == ["rules/duel/fight.yaml:1:1: This file is missing 'rounds'. Add it."]


SLIPS = [*"\t\n :-[]{},&*!|>'\"#?~\0é9", "<<: ", "like: ", "remove: ", "null", "[]", "{}", ""]


@settings(
    max_examples=60,
    deadline=None,
    database=None,
    derandomize=True,
    suppress_health_check=list(HealthCheck),
)
@given(name=st.sampled_from(list(BASE)), data=st.data())
def test_no_slip_of_the_hand_gives_a_traceback(
    bench: Bench, name: str, data: st.DataObject
) -> None:
    text = BASE[name]
    for slip in data.draw(st.lists(st.sampled_from(SLIPS), min_size=1, max_size=3)):
        at = data.draw(st.integers(0, len(text)))
        text = text[:at] + slip + text[at + data.draw(st.integers(0, 6)) :]
    with suppress(BadTables):
        bench.load(bench.write("mod", BASE | {name: text}))
