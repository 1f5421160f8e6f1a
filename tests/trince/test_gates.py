"""§15 Choose the gate."""

import pytest

from game.engine.body import place
from game.engine.bounds import check_bounds
from game.engine.setup import Spec
from game.modes.trince import grid
from game.modes.trince.components import Profile
from game.modes.trince.rules import injuries
from game.modes.trince.rules.tells import aiming
from game.modes.trince.spectacle.gates.components import GatesDue
from game.modes.trince.spectacle.gates.events import PrizeLost
from game.modes.trince.spectacle.gates.table import PRIZES, TWISTS
from tests.scripted import Script
from tests.trince.bout import grid as floor
from tests.trince.bout import rules_for
from tests.trince.runs import answer, asked, at_the_gates, bout_of, slay_all

GATES = "choose_the_gate"


def opened(tables, *house, **changes):
    """The second release has come through a hard fight's gate, with these changes to it."""
    bout = bout_of(tables, GATES, *house)
    at_the_gates(bout, 2)
    first, hard, _ = bout.world[GatesDue][bout.arena].offers
    hard = hard._replace(**{"twist": None, "monsters": ("orc", "ogre"), **changes})
    bout.world.put(bout.arena, GatesDue((first, hard)))
    answer(bout, "gate:2")
    return bout


def test_the_first_gate_is_picked_in_turn_1_before_any_die(tables):
    script = Script(rules_for(tables, Spec(("dwarf",)), house=[GATES]).begin())
    assert (script.choice.kind, script.offered) == ("gate", ["gate:1", "gate:2"])


def test_a_riskier_gate_never_pays_less(tables):
    for release in 1, 2, 3, 4, 6, 7, 8, 9:
        bout = bout_of(tables, GATES)
        at_the_gates(bout, release)
        rows = bout.world.rules.monsters
        paid = [
            gate.gold + sum(rows[monster].gold for monster in gate.monsters)
            for gate in bout.world[GatesDue][bout.arena].offers
        ]
        assert paid == sorted(set(paid))


def test_riskier_gates_have_a_twist_a_prize_and_then_more_monsters(tables):
    bout = bout_of(tables, GATES)
    at_the_gates(bout, 4)
    offers = bout.scene.gates.offers
    levels = [[monster.level for monster in gate.monsters] for gate in offers]
    assert levels == [[1, 2, 1, 3], [1, 2, 1, 3], [1, 2, 1, 3, 3]]
    assert [(bool(gate.twist), bool(gate.prize)) for gate in offers] == [
        (False, False),
        (True, True),
        (True, True),
    ]
    assert len({gate.side for gate in offers}) == 3 and offers[1].twist != offers[2].twist


def test_what_was_shown_comes_through_that_gate_at_once_with_no_roll(tables):
    bout = bout_of(tables, GATES)
    at_the_gates(bout, 4)
    shown = bout.scene.gates.offers[0]
    answer(bout, "gate:1")
    assert [bout.world[Profile][who].id for who in bout.present] == [m.id for m in shown.monsters]
    gate = floor.ground.gates[grid.GATES.index(shown.side)]
    assert all(gate.distance(place(bout.world, who)) < 2 * grid.INCHES for who in bout.present)
    assert bout.progress.released == 4 and not bout.scene.gates.offers


@pytest.mark.parametrize("release", [5, 10])
def test_a_champions_release_is_a_choice_of_two_champions(tables, release):
    bout = bout_of(tables, GATES)
    at_the_gates(bout, release)
    first, second = (gate.monsters[0] for gate in bout.scene.gates.offers)
    assert first.champion and second.champion and first.id != second.id and first.blows
    assert bout.scene.next_release.value == "A champion"


def test_endless_releases_have_gates_too(tables):
    bout = bout_of(tables, GATES)
    at_the_gates(bout, 13)
    assert [sum(m.level for m in gate.monsters) for gate in bout.scene.gates.offers] == [9, 9, 12]


def test_a_twist_is_on_its_bearers_until_the_wave_is_cleared(tables):
    bout = opened(tables, twist="armoured")
    assert all("twist:armoured" in bout.under(who) for who in bout.present)
    bout = opened(tables, twist="giant")
    assert ["twist:giant" in bout.under(who) for who in bout.present] == [False, True]
    bout = opened(tables, twist="deep_sand")
    assert "twist:deep_sand" in bout.under()
    slay_all(bout)
    assert "twist:deep_sand" not in bout.under()


def test_an_ambush_comes_through_several_gates(tables):
    bout = opened(tables, twist="ambush")
    assert grid.apart(*(place(bout.world, who) for who in bout.present)) > 2


def test_a_volatile_monster_bursts_on_all_beside_it(tables):
    bout = opened(tables, twist="volatile")
    orc, ogre = bout.present
    bout.put(orc, 5, 5)
    bout.put(ogre, 6, 5)
    bout.run(injuries.hurt(bout.world, orc, 3, bout.me))
    assert (bout.wounds(), bout.wounds(ogre)) == (19 - 2, 14 - 2)


@pytest.mark.parametrize(("late", "carried", "gold"), [(0, ["healing_potion"], 30), (1, [], 0)])
def test_the_prize_is_lost_by_dawdling(tables, late, carried, gold):
    bout = opened(tables, prize="potion", gold=30, turns=6)
    assert bout.scene.gates.prize_turns == 6
    bout.set(turn=1 + 6 + late)
    assert bool(bout.scene.gates.prize) != late
    slay_all(bout)
    assert asked(bout) is None
    assert (bout.carried, bout.score.gold) == (carried, 55 + 350 + gold)
    assert len(bout.heard(PrizeLost)) == late


def test_a_rare_boon_is_picked_after_the_usual_one(tables):
    bout = bout_of(tables, GATES, "boons")
    at_the_gates(bout, 1)
    gate = bout.world[GatesDue][bout.arena].offers[0]._replace(prize="rare_boon")
    bout.world.put(bout.arena, GatesDue((gate, gate)))
    answer(bout, "gate:1")
    slay_all(bout)
    for _ in range(2):
        answer(bout, asked(bout).options[0].id)
    assert [boon.rare for boon in bout.scene.boons.held] == [False, True]
    assert asked(bout) is None


def test_every_prize_helps_this_run_and_none_needs_a_rule_that_is_off(tables):
    assert all(prize.steps or prize.boon for prize in tables[PRIZES].values())
    assert not any(prize.boon for prize in bout_of(tables, GATES).world.rules.prizes.values())
    assert sum(twist.at_gates for twist in tables[TWISTS].values()) >= 8


def test_the_crowd_cares_nothing_for_a_summoned_monster(tables):
    bout = bout_of(tables, GATES)
    for gold in 0, 20:
        bout.run(injuries.hurt(bout.world, bout.add("goblin", 1, 1, gold=gold), 2, fire=True))
        assert bout.score.excited == bool(gold)


def test_a_mod_may_remove_what_a_prize_gives(modded):
    tables = modded(items="poison: {remove: true}", events="poison: {remove: true}")
    bout = opened(tables, prize="knives")
    slay_all(bout)
    asked(bout)
    assert bout.carried == ["throwing_knife"]


def test_scenes_with_gates_and_tells_are_fit_for_a_replay(tables):
    bout = bout_of(tables, GATES, "tells", "boons", "ranks")
    at_the_gates(bout, 1)
    check_bounds(bout.scene)
    answer(bout, "gate:1")
    bout.add("ogre", 5, 5)  # its great blow has no run-up
    bout.run(aiming.take_places(bout.world))
    assert not all(threat.path for threat in bout.scene.tells.threats)
    check_bounds(bout.scene)
