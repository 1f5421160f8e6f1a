"""The bots judge an item or a spell that they have never met by what its steps do."""

import pytest

from game.bots.trince.judge import TrinceJudge
from game.bots.trince.veteran import veteran
from game.engine.dice import Rng
from game.modes.common.steps import effects
from tests.trince.bout import Bout

EFFECTS = """
venom: {name: Venom, help: Hurts., when: {turn_end: [{do: hurt, wounds: 10, unmodified: true}]}}
wasps:
  name: Wasps
  help: Sting.
  to_hit: -1
  when: {turn_end: [{do: hurt, wounds: 1, unmodified: true}]}
fuse: {name: Fuse, help: Bursts., when: {runs_out: [{do: hurt, wounds: 3D6, unmodified: true}]}}
coated: {name: Coated, help: Poisons., when: {hits: [{do: start, who: other, effect: venom}]}}
thorns: {name: Thorns, help: Prick., when: {attacked: [{do: hurt, who: other, wounds: 9}]}}
"""
AIMED = "aim: in_sight, "


def facing(modded, fields, step, at=(5, 5)):
    item = f"new: {{name: New, help: New., {fields}steps: [{step}]}}"
    bout = Bout(modded(items=item, effects=EFFECTS))
    bout.give("new")
    bout.dummy(*at, wounds=20, strength=6, attacks=2)
    return bout


def uses(bout):
    return veteran(bout.script().match.view(), Rng.of(0)).id.startswith("use:new")


@pytest.mark.parametrize(
    ("fields", "step"),
    [
        (AIMED, "{do: start, effect: venom, turns: 5}"),
        (AIMED + "takes: one_attack, ", "{do: start, effect: wasps, turns: D3+1}"),
        (AIMED + "takes: all_attacks, ", "{do: start, effect: venom, turns: 2}"),
        (AIMED, "{do: start, effect: down, turns: 1}"),
        (AIMED, "{do: start, effect: disarmed}"),
        (AIMED, "{do: start, effect: fuse, turns: 2}"),
        ("", "{do: hurt, who: monsters, wounds: 2D6, unmodified: true}"),
        ("", "{do: hurt, who: monster, wounds: D6+6}, " * 4),
        ("takes: one_attack, ", "{do: start, who: monsters, effect: venom}"),
        ("", "{do: start, effect: coated, turns: 3}"),
        ("", "{do: start, effect: thorns, turns: 3}"),
        ("", "{do: pick, who: warrior, steps: [{do: start, effect: berserk}]}"),
    ],
)
def test_the_veteran_uses_what_helps(modded, fields, step):
    assert uses(facing(modded, fields, step))


@pytest.mark.parametrize(
    ("fields", "step"),
    [
        ("", "{do: start, effect: venom, turns: 5}"),
        ("", "{do: start, effect: blinded, turns: 5}"),
        ("", "{do: start, who: monsters, effect: stone_skin}"),
        ("", "{do: release, monster: troll}"),
        (AIMED, "{do: start, effect: berserk}"),
        (AIMED, "{do: hurt, wounds: 1, unmodified: true}, {do: hurt, who: warrior, wounds: 30}"),
        (AIMED + "takes: all_attacks, ", "{do: hurt, wounds: 1, unmodified: true}"),
    ],
)
def test_the_veteran_leaves_what_harms_or_is_worse_than_attacking(modded, fields, step):
    assert not uses(facing(modded, fields, step))


def test_a_dose_is_not_wasted_on_a_monster_that_has_had_one(modded):
    bout = facing(modded, AIMED, "{do: start, effect: venom, turns: 5}")
    effects.start(bout.world, bout.present[0], "venom", 5)
    assert not uses(bout)


def test_a_cure_is_taken_only_by_the_sick(modded):
    assert not uses(facing(modded, "", "{do: end, effect: venom}"))
    bout = facing(modded, "", "{do: end, effect: venom}")
    effects.start(bout.world, bout.me, "venom", 5)
    assert uses(bout)


def test_oil_is_kept_until_there_is_a_flame(tables):
    for belt, first in ((["oil"], "attack"), (["oil", "torch"], "use:oil")):
        bout = Bout(tables)
        bout.give(*belt)
        bout.dummy()
        assert veteran(bout.script().match.view(), Rng.of(0)).id.startswith(first)


def test_the_champion_counts_the_wounds_that_an_effect_will_do(modded):
    bout, judge = facing(modded, AIMED, "{do: start, effect: venom, turns: 5}"), TrinceJudge()
    bout.set(released=1)
    before = judge.worth(bout.world, 0)
    effects.start(bout.world, bout.present[0], "venom", 2)
    assert judge.worth(bout.world, 0) > before


def test_a_run_looks_likelier_to_be_won_with_footwork_than_toe_to_toe(tables):
    plain, nimble = (Bout(tables, house=house) for house in ((), ["footwork"]))
    assert TrinceJudge().chance(nimble.world, 0) > TrinceJudge().chance(plain.world, 0) + 0.1
