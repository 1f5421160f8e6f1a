"""What the bots make of marks, hazards, favour and the stands."""

import pytest

from game.board.geometry import disc
from game.bots.champion.search import advise
from game.bots.registry import bots_for
from game.bots.simulation.series import Series
from game.engine.body import place
from game.engine.dice import Rng
from game.engine.point import Point
from game.modes.common.contact import gap
from game.modes.common.laying import put_down
from game.modes.common.marks import Marked, danger
from game.modes.common.spectacle.favour.state import Tokens
from game.modes.common.spectacle.footwork.endings import foresee
from game.modes.common.spectacle.footwork.shoving import aim_of
from game.modes.registry import MODES
from tests.ott.fights import apart, duel, stage
from tests.spectacle.perils import ground, put_mark
from tests.spectacle.test_footwork_in_warhammer import begun

BOTH_MODES = pytest.mark.parametrize("mode", ["ott", "warhammer"])


def toe_to_toe(tables, mode, pit=None, mark=None):
    """A is at (0, 0) and has the turn, and B is at (1, 0)."""
    if mode == "warhammer":
        fight = begun(tables)
    else:
        fight = duel(tables, locks=[(0, 1)], house=["footwork"])
    world = fight.match.checkpoint.copy()
    if pit:
        put_down(world, "spike_pit", disc(Point(*pit), 0.6))
    if mark:
        put_mark(world, "trapdoor", ground(mark, radius=0.9))
    return restarted(fight, world)


def restarted(fight, world):
    match = fight.match
    fight.match = type(match)(world, match.solver, match.rng)
    return fight


def picks(fight, bot):
    answer = bots_for(fight.world.rules.setup.mode)[bot]
    return fight.choice.option(answer(fight.match.view(), Rng(0)))


def ending(fight, shove):
    assert shove.verb == "shove"
    return foresee(fight.world, fight.a, fight.b, aim_of(shove), 3)[0].where


@BOTH_MODES
@pytest.mark.parametrize("bot", ["veteran", "champion"])
def test_a_bot_strikes_on_open_sand_and_shoves_into_a_pit(tables, mode, bot):
    assert picks(toe_to_toe(tables, mode), bot).verb == "attack"
    fight = toe_to_toe(tables, mode, pit=(2.7, 0))
    assert ending(fight, picks(fight, bot)) == "hazard"


@BOTH_MODES
@pytest.mark.parametrize("bot", ["veteran", "champion"])
def test_a_bot_steps_off_a_mark(tables, mode, bot):
    fight = toe_to_toe(tables, mode, mark=(-0.3, 0))
    fight.pick(picks(fight, bot).id)
    assert not danger(fight.world, place(fight.world, fight.a))


@BOTH_MODES
def test_only_the_champion_circles_to_put_a_pit_behind_its_foe(tables, mode):
    fight = toe_to_toe(tables, mode, pit=(1.4, 1.7))
    assert picks(fight, "veteran").verb == "attack"
    fight.pick(picks(fight, "champion").id)
    assert ending(fight, picks(fight, "champion")) == "hazard"


@BOTH_MODES
def test_the_brute_minds_neither_marks_nor_pits(tables, mode):
    fight = toe_to_toe(tables, mode, pit=(2.7, 0), mark=(-0.3, 0))
    assert picks(fight, "brute").verb == "attack"


@BOTH_MODES
def test_the_hint_ranks_a_shove_into_a_pit_over_a_strike(tables, mode):
    fight = toe_to_toe(tables, mode, pit=(2.7, 0))
    advice = advise(fight.match.view(), Rng(0))
    worths = {weighed.pick.id: weighed.worth for weighed in advice.weighed}
    assert advice.pick == advice.weighed[0].pick
    assert 0 < worths[f"attack:{fight.b}"] < worths[f"shove:{fight.b}:0"] < 1


@pytest.mark.parametrize("bot", ["veteran", "champion"])
def test_a_bot_with_no_weapon_calls_for_one(tables, bot):
    fight = duel(tables, "average", locks=[(0, 1)], house=["footwork", "favour"])
    world = fight.match.checkpoint.copy()
    world.put(fight.a, Tokens(2))
    fight = restarted(fight, world)
    assert picks(fight, bot).verb == "gift"
    fight.pick("gift")
    assert picks(fight, bot).id.partition(":")[2] in world.rules.weapons


def test_the_champion_cheers_an_ordinary_blow_and_does_not_hoard_its_token(tables):
    fight = duel(tables, locks=[(0, 1)], house=["footwork", "favour"])
    assert fight.world[Tokens][fight.a].count == 1
    assert picks(fight, "champion").verb == "cheer"


@pytest.mark.parametrize(("marked", "calls"), [(False, True), (True, False)])
def test_the_champion_lays_a_peril_under_the_legless_only_if_there_is_room(tables, marked, calls):
    house = ["footwork", "favour", "perils"]
    fight = duel(tables, "trident,shield", "sword,legs=0", locks=[(0, 1)], house=house)
    world = fight.match.checkpoint.copy()
    world.put(fight.a, Tokens(3))
    for mark in list(world[Marked]):
        world.destroy(mark)
    if marked:
        put_mark(world, "cage", ground((1, 0), radius=3), turns=3, beast="boar")
    advice = advise(restarted(fight, world).match.view(), Rng(0))
    worths = {weighed.pick.id: weighed.worth for weighed in advice.weighed}
    assert ("peril" in worths) == calls


@BOTH_MODES
def test_bots_fight_spectacle_to_the_end_and_play_on_from_the_stands(tables, mode):
    house = MODES[mode].choose_house_rules(tables, ["spectacle"])
    players = "champion", "veteran", "brute", "veteran"
    report = Series(mode, tables, players, 1, house_rules=house).play(0)
    assert report.finished
    assert "back" in {kind for _, kind in report.notes.actions}


def test_the_champion_keeps_a_second_weapon_that_the_veteran_throws(tables):
    fight = apart(tables, "trident,trident", house=["footwork", "styles"])
    assert picks(fight, "veteran").verb == "throw"
    assert picks(fight, "champion").verb != "throw"


@pytest.mark.parametrize(("inches", "waits"), [(11, True), (8.2, False)])
def test_the_champion_stops_out_of_reach_only_after_coming_nearer(tables, inches, waits):
    fight = stage(tables, "sword", "sword", at=((-5, 0), (inches - 5, 0)), house=["footwork"])
    while fight.choice.who == fight.a:
        fight.match.answer(bots_for("ott")["champion"](fight.match.view(), Rng(0)))
    assert (7 < gap(fight.world, fight.a, fight.b) < 7.5) == waits
