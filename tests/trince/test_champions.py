"""§11.14 and §11.15: the champions."""

import pytest

from game.content.faults import BadTables
from game.modes.trince.components import Profile
from game.modes.trince.rules.run import champions
from game.modes.trince.rules.tells.outlook import outlook
from game.modes.trince.spectacle.champions.events import ChampionEntered, PhaseBegan
from game.modes.trince.spectacle.champions.table import CHAMPIONS
from game.modes.trince.spectacle.tells.events import BlowLanded
from tests.trince.bout import Bout, grid

GATES = ("choose_the_gate",)


def test_three_champions_may_come_in_release_5_and_three_in_release_10(tables):
    rules = Bout(tables, house=GATES).world.rules
    assert [len(champions.for_release(rules, number)) for number in (4, 5, 10)] == [0, 3, 3]
    assert ("champion_cyclops", "wolf", "wolf", "wolf") in champions.for_release(rules, 10)


def test_there_is_no_champion_without_the_house_rule(tables):
    assert "champion_lich" not in Bout(tables, house=("tells",)).world.rules.monsters


def test_an_escort_that_a_mod_has_removed_stays_away(modded):
    rules = Bout(modded(monsters="wolf: {remove: true}"), house=GATES).world.rules
    assert ("champion_cyclops",) in champions.for_release(rules, 10)


def test_each_champion_makes_an_entrance_and_winds_up_a_blow_even_without_tells(tables):
    for champion, row in tables[CHAMPIONS].items():
        bout = Bout(tables, house=GATES)
        who = bout.add(champion, 8, 5)
        bout.unasked()
        assert [event.title for event in bout.heard(ChampionEntered)] == [row.title]
        assert bout.scene.bosses == (who,)
        assert "blow" in [threat.kind for threat in outlook(bout.world).against(bout.me)], champion


def test_a_phase_begins_only_once_the_champion_has_done_what_it_showed(tables):
    bout = Bout(tables, house=(*GATES, "tells"))
    hydra = bout.add("champion_hydra", 5, 5)
    bout.unasked()
    shown = [threat.name for threat in outlook(bout.world).threats]
    bout.wound(hydra, bout.scene.tells.champions[0].thresholds[0])
    bout.monsters()
    assert [event.name for event in bout.heard(BlowLanded)] == shown
    assert not bout.heard(PhaseBegan)
    bout.end()
    assert [event.number for event in bout.heard(PhaseBegan)] == [2]
    assert bout.world[Profile][hydra].attacks == 3
    assert [threat.name for threat in outlook(bout.world).threats] == ["Wildfire"]


def test_a_second_blow_bars_a_way_out_and_does_not_pile_on_the_first(tables):
    bout = Bout(tables, house=GATES)
    bout.add("champion_hydra", 5, 5)
    bout.unasked()
    first, second = outlook(bout.world).threats
    assert first.victims and set(first.squares).isdisjoint(second.squares)
    assert second.squares[0] in grid.neighbours(grid.square(4, 5))


def test_phases_out_of_order_are_refused(modded):
    phase = "{name: A, says: B, at: 50, turns: [[]]}"
    with pytest.raises(BadTables, match="first phase"):
        modded(champions=f"champion_lich: {{phases: [{phase}]}}")
