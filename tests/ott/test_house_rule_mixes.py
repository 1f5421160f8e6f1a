"""Random bots under mixes of the house rules: fights end, and saves and forecasts hold."""

from itertools import combinations

import pytest

from game.bots.simulation.series import Series
from game.engine.dice import Rng
from game.engine.questions import Pick
from game.engine.setup import read_spec
from game.modes.common.arenas import ARENAS
from game.modes.registry import MODES
from game.modes.starting import start
from game.storage.slots import FIGHT
from tests.saving import SaveFile, through_json
from tests.test_conformance import an_answer, check_bases, check_items, state

MIXES = 7
KITS = ("hammer,flail", "spear,shield", "trident,agile", "axe,armour,brutal", "sword")
LOOK_ONE_IN = 20


def mix(tables, number):
    """The first has every rule on. Each rule is off in its own four of the other six."""
    rules = zip(MODES["ott"].house_rules(tables), combinations(range(1, MIXES), 4), strict=False)
    return frozenset(rule for rule, off_in in rules if number not in off_in)


def test_the_mixes_have_every_pair_of_rules_on_and_off_in_all_four_ways(tables):
    mixes = [mix(tables, number) for number in range(MIXES)]
    assert mixes[0] == set(MODES["ott"].house_rules(tables))
    for one, other in combinations(mixes[0], 2):
        assert len({(one in rules, other in rules) for rules in mixes}) == 4
    assert len(tables[ARENAS]) <= MIXES


def check_a_forecast(match, rng):
    choice = match.choice
    option = choice.options[rng.below(len(choice.options))]
    forecast = match.world.rules.forecast(match.world, choice, Pick(option.id), {})
    if option.verb in ("attack", "shove", "circle"):
        assert forecast.exact
        lines = [chance.share for chance in forecast.chances if chance.tone != "detail"]
        assert sum(lines) == pytest.approx(1)
        assert all(0 < ghost.share <= 1 for ghost in forecast.ghosts)


@pytest.mark.parametrize("number", range(MIXES))
def test_a_fight_ends_and_its_saves_and_replay_agree(tables, number):
    arena = list(tables[ARENAS])[number % len(tables[ARENAS])]
    specs = tuple(read_spec(KITS[(number + seat) % len(KITS)]) for seat in range(3))
    series = Series("ott", tables, ("random",) * 3, number, specs, arena, mix(tables, number))
    rules, rng = series.rules(0), Rng.of("mixes", number)
    match = start(rules)
    while match.question:
        if match.choice and not rng.below(LOOK_ONE_IN):
            check_bases(match.world)
            check_items(match.world, set(), set())
            check_a_forecast(match, rng)
            assert state(through_json(match)) == state(match)
        match.answer(an_answer(match, rng))
    assert not match.result.capped
    save = SaveFile(rules.setup, tables, FIGHT)
    assert state(save.reloaded(match, whole=True)) == state(match)
    save.close()
