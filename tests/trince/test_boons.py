"""§16 Boons, and spending the crowd's excitement."""

import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from game.engine.questions import Pick
from game.modes.common.steps import effects
from game.modes.common.steps.components import Chain
from game.modes.common.steps.general import steps_within
from game.modes.common.steps.interpreter import roll_event, trigger
from game.modes.trince.arena import alive
from game.modes.trince.mode import MODE
from game.modes.trince.rules import injuries, turn
from game.modes.trince.rules.between_waves import boons
from game.modes.trince.rules.floor.walking import squares_left
from game.modes.trince.rules.rivals import releases
from game.modes.trince.spectacle.boons.components import Boons
from game.modes.trince.spectacle.boons.events import BoonFired
from game.modes.trince.spectacle.boons.table import BOONS
from game.modes.trince.tables import WARRIORS
from tests.trince.bout import CHEERING, EXHAUSTION
from tests.trince.runs import answer, asked, bout_of, slay_all

HOUSE = "boons", "footwork", "trophies"


def holding(tables, *held, spec="m=4,ws=4,s=4,t=4,w=20,a=2", house=HOUSE, **more):
    bout = bout_of(tables, *house, spec=spec, **more)
    for boon in held:
        boons.give(bout.world, boon)
    return bout


def after_a_wave(bout, points=0):
    bout.set(released=bout.progress.cleared + 1, cleared=bout.progress.cleared + 1)
    excite(bout, points)
    return asked(bout)


def excite(bout, points):
    bout.world.put(bout.arena, replace(bout.score, excited=points))


def offered(bout):
    return [boon.id for boon in bout.scene.boons.offered]


def state(world):
    return {kind: dict(store) for kind, store in world.stores() if kind not in (Boons, Chain)}


def test_every_boon_does_something(tables):
    idle = []
    for boon_id, boon in tables[BOONS].items():
        bout = holding(tables, boon_id)
        bout.put(bout.me, 1, 5)
        column = 4 if "unengaged" in boon.only_if else 2
        other, _ = bout.dummy(column, 5), bout.dummy(column, 4)
        bout.wound(bout.me, 19 if "hale" in boon.only_if else 5)
        bout.note(attacks=1)
        if boon.against:
            effects.start(bout.world, other, boon.against)
        before = state(bout.world)
        for moment in boon.when:
            bout.run(trigger(bout.world, moment, bout.me, other))
        if state(bout.world) == before:
            idle.append(boon_id)
    assert idle == ["cleave"]  # it has no steps, and a test of its own


def test_there_are_three_dozen_and_each_warrior_has_three_or_more(tables):
    owners = Counter(boon.warrior for boon in tables[BOONS].values())
    assert owners[None] >= 36 and min(owners[warrior] for warrior in tables[WARRIORS]) >= 3


def test_no_boon_pays_for_keeping_a_monster_alive(tables):
    for boon in tables[BOONS].values():
        for moment, steps in boon.when.items():
            if any(step.do in ("heal", "crowd", "give") for _, step in steps_within(steps, ())):
                assert boon.once_a == "wave" or moment.startswith("wave_"), boon.name


def test_one_of_three_is_picked_after_a_wave_and_kept(tables):
    bout = holding(tables)
    assert asked(bout) is None
    choice = after_a_wave(bout)
    first = offered(bout)[0]
    assert (choice.kind, len(choice.options), choice.barred[0].id) == ("boon", 3, "redraw")
    answer(bout, f"boon:{first}")
    assert f"boon:{first}" in bout.under() and asked(bout) is None
    assert first not in boons.open_to(bout.world)


def test_a_victor_is_offered_a_boon_only_on_going_on(tables):
    bout = holding(tables, house=["boons", "choose_the_gate"])
    bout.set(cleared=9)
    assert after_a_wave(bout) is None
    bout.run(releases.release_wave(bout.world))
    answer(bout, asked(bout).options[0].id)
    assert asked(bout).kind == "gate" and MODE.tally(bout.world).boons == []


def test_what_can_be_offered(tables):
    bout = holding(tables, spec="elf", house=["boons"])
    can = set(boons.open_to(bout.world))
    assert {"skirmisher", "sparks"} <= can and can.isdisjoint({"anvil", "brand", "wildfire"})
    boons.give(bout.world, "sparks")
    assert "wildfire" in boons.open_to(bout.world)


def test_an_offer_has_no_rare_boon_and_one_that_combines(tables):
    bout = holding(tables, "butcher")
    for _ in range(6):
        after_a_wave(bout)
        shown = bout.scene.boons.offered
        assert not any(boon.rare for boon in shown) and shown[0].goes_with
        answer(bout, f"boon:{shown[-1].id}")


def test_with_no_boon_left_the_run_goes_on(tables):
    bout = holding(tables, *tables[BOONS])
    assert after_a_wave(bout, points=9) is None


def test_drawing_again_costs_points_and_gives_other_boons(tables):
    bout = holding(tables)
    after_a_wave(bout, points=3)
    before = offered(bout)
    answer(bout, "redraw")
    assert bout.score.excited == 1 and set(before).isdisjoint(offered(bout))
    assert asked(bout).barred[0].refusal == "That takes 2 excited points, and you have 1."


def test_a_simulation_counts_offers_picks_and_victories(tables):
    bout = holding(tables)
    after_a_wave(bout)
    taken, passed, _ = offered(bout)
    answer(bout, f"boon:{taken}")
    lost = MODE.tally(bout.world)
    bout.set(cleared=10)
    counts = MODE.summarise(tables, [lost, MODE.tally(bout.world)])["boons"]
    assert counts[taken] == {"offered": 2, "taken": 2, "victories": 1}
    assert counts[passed] == {"offered": 2, "taken": 0, "victories": 0}


def test_a_call_brings_an_item_once_a_wave(tables):
    bout = holding(tables)
    excite(bout, 6)
    assert "crowd:potion" not in bout.offered  # the arena is empty
    bout.dummy()
    assert "you have 6" in bout.refusal("crowd:potion")
    excite(bout, 10)
    bout.do("crowd:potion")
    assert (bout.carried, bout.score.excited) == (["healing_potion"], 3)
    assert "no more calls" in bout.refusal("crowd:knife")
    bout.set(released=1)
    assert "crowd:knife" in bout.offered


@pytest.mark.parametrize(
    ("points", "face", "picks", "wounds", "left"),
    [
        (3, EXHAUSTION, ["avert"], 20, 0),
        (3, EXHAUSTION, ["endure"], 19, 3),
        (2, EXHAUSTION, [], 19, 2),
        (3, CHEERING, [], 22, 3),
    ],
)
def test_a_bad_event_can_be_turned_aside(tables, points, face, picks, wounds, left):
    bout = holding(tables)
    excite(bout, points)
    bout.run(roll_event(bout.world), face, picks=map(Pick, picks))
    assert (bout.wounds(), bout.score.excited) == (wounds, left)


def test_once_a_turn_and_never_on_the_dead(tables):
    bout = holding(tables, "sparks", "butcher")
    first, second = bout.dummy(), bout.dummy(3, 5)
    bout.do(f"attack:{first}", 1)
    bout.do(f"attack:{second}", 1)
    assert (bout.under(first), bout.under(second)) == (["burning"], [])
    assert [boon.spent for boon in bout.scene.boons.held] == [True, False]
    bout.set(turn=2)
    bout.note(attacks=0)
    bout.wound(second, 1)
    bout.do(f"attack:{second}", 5, 6)
    assert [boon.spent for boon in bout.scene.boons.held] == [False, False]


def test_boons_combine_a_shove_lights_a_monster_whose_death_spreads_the_fire(tables):
    bout = holding(tables, "brand", "wildfire", "rampage")
    near, far = bout.dummy(wounds=2), bout.dummy(8, 4)
    bout.do(f"shove:{near}")
    bout.run(trigger(bout.world, "turn_end", near))
    assert not alive(bout.world, near)
    assert (bout.wounds(far), bout.under(far)) == (49, ["burning"])
    assert [fired.boon for fired in bout.heard(BoonFired)] == ["brand", "wildfire"]


def test_a_boons_kill_is_the_warriors(tables):
    bout = holding(tables, "anvil", "rampage")
    orc = bout.dummy(wounds=2)
    bout.note(attacks=2)
    bout.run(injuries.hurt(bout.world, bout.me, 1, orc))
    assert not alive(bout.world, orc) and bout.turn.killed and bout.turn.attacks == 1


@pytest.mark.parametrize(("held", "steps"), [(["onward"], 4), (["onward", "cleave"], 6)])
def test_with_cleave_killing_a_hurt_monster_is_a_death_blow(tables, held, steps):
    bout = holding(tables, *held)
    orc = bout.dummy()
    bout.wound(orc, 1)
    bout.do(f"attack:{orc}", 5, 6)
    assert squares_left(bout.world) == steps


def test_the_numbers_of_boons_reach_shoves_spells_and_fire(tables):
    bout = holding(tables, "battering_ram", "blink", "salamander", spec="wizard")
    bout.put(bout.me, 1, 5)
    orc = bout.dummy(2, 5)
    bout.do(f"shove:{orc}")
    assert bout.square(orc) == (5, 5) and turn.power_left(bout.world) == 3 + 3 + 1
    assert bout.run(injuries.hurt(bout.world, bout.me, 5, fire=True)) == 0


def test_spells_items_shows_saves_and_waves_have_their_moments(tables):
    held = ["fire_bolt", "fighting_draught", "showman", "mirror_step", "knife_seller", "darling"]
    bout = holding(tables, *held, spec="wizard")
    orc = bout.dummy()
    bout.give("poison")
    bout.do(f"cast:bolt:{orc}", 1)
    bout.do("use:poison")
    bout.do("show:taunt", 1)
    bout.monsters(5, 6)
    bout.run(releases.begin_wave(bout.world, ["goblin"], gate=0))
    slay_all(bout)
    assert [fired.boon for fired in bout.heard(BoonFired)] == ["knack:afterglow", *held]


def test_the_guides_boon_loads_and_is_offered_after_its_feeder(modded):
    guide = (Path(__file__).parents[2] / "docs/modding/trince-boons.md").read_text("utf-8")
    tables = modded(boon_list=re.search(r"```yaml\n(.*?)```", guide, re.DOTALL)[1])
    assert "cinders" in boons.open_to(holding(tables, "brand").world)
