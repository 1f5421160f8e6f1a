"""How a fight ends."""

import pytest

from game.engine.body import Base, Fighter
from game.engine.events import FightEnded
from game.engine.questions import END
from game.engine.rules import Result, Round
from game.engine.setup import BadSetup
from game.engine.world import FIGHT
from game.modes.common.contact import leave_the_fight
from game.modes.ott.components import LastHarm, Tally
from game.modes.ott.events import CrowdWillPick
from game.modes.ott.rules.ending import end_if_won
from tests.ott.fights import (
    HEAD,
    LEG,
    WIN,
    apart,
    duel,
    rules_for,
    stage,
)


def test_the_last_side_standing_wins_with_its_dead(tables):
    fight = stage(tables, "sword", "sword", "sword", sides=[0, 1, 0])
    assert f"attack:{fight.c}" not in fight.offered
    fight.brawl(WIN, HEAD, then=[END])
    assert fight.result.winners == (0, 2)
    with pytest.raises(BadSetup, match="one side"):
        rules_for(tables, "sword", "sword", sides=[0, 0])


def test_the_last_one_alive_is_champion(tables):
    fight = stage(tables, "sword", "sword").brawl(WIN, HEAD, then=[END])
    assert (fight.result.winners, fight.result.capped) == ((0,), False)


def at_round(number, last_harm=0, tallies=()):
    def prepare(world):
        world.put(FIGHT, Round(number), LastHarm(last_harm))
        for fighter, tally in zip(world[Fighter], tallies, strict=False):
            world.put(fighter, Tally(*tally))

    return prepare


@pytest.mark.parametrize(
    ("tallies", "dice", "merit"),
    [
        ([(0, 3, 9), (1, 0, 0)], [], "most kills"),
        ([(1, 0, 9), (1, 1, 0)], [], "most limbs"),
        ([(1, 1, 2), (1, 1, 3), (0, 9, 9)], [], "most brawls"),
        ([(1, 1, 1), (1, 1, 1)], [3, 3, 2, 5], "luck of the die"),
    ],
)
def test_after_twenty_quiet_rounds_the_crowd_picks(tables, tallies, dice, merit):
    fight = apart(tables, prepare=at_round(23, 4, tallies)).pick(END, END, END)
    assert fight.result is None
    fight.pick(END, END, END, dice=dice)
    assert (fight.result.winners, fight.result.capped) == ((1,), False)
    assert merit in fight.result.reason
    assert all(map(fight.alive, (fight.a, fight.b, fight.c)))


def test_the_warning_comes_after_fifteen_quiet_rounds_and_blood_lifts_it(tables):
    fight = duel(tables, prepare=at_round(15))
    assert not fight.world.rules.scene(fight.world).warning
    fight.pick(END, END, END)
    assert "in 5 rounds" in fight.world.rules.scene(fight.world).warning
    fight.brawl(WIN, LEG, then=[fight.cut("left_leg")])
    assert not fight.world.rules.scene(fight.world).warning


@pytest.mark.parametrize(
    ("a", "b", "more", "harmless"),
    [
        ("arms=0", "arms=0", {"litter": [("axe", (0, 2))]}, True),
        ("sword,legs=0", "sword,legs=0", {}, True),
        ("shield", "average", {}, True),
        ("shield", "average", {"litter": [("axe", (0, 2))]}, False),
        ("shield", "average", {"house": ["wall_slam"]}, False),
        ("sword,axe,legs=0", "sword,legs=0", {}, False),
        ("sword,axe,legs=0", "sword,legs=0", {"terrain": [("pillar", 0.7, (3, 0))]}, True),
        ("sword,legs=0", "sword,legs=0", {"house": ["crawl"]}, False),
        ("shield", "average", {"litter": [("shield", (0, 2))]}, True),
        ("shield", "average", {"terrain": [("spike_pit", 1, (0, 4))]}, False),
        ("shield", "average", {"terrain": [("pillar", 1, (0, 4))]}, True),
        ("sword,legs=0", "arms=0", {}, False),
        ("legs=0", "legs=0", {"litter": [("axe", (0, 0.75))]}, False),
        ("legs=0", "legs=0", {"litter": [("axe", (0, 0.8))]}, True),
        ("legs=0", "legs=0", {"litter": [("axe", (0, 0.75))], "off": ["throwing"]}, True),
    ],
)
def test_the_crowd_picks_when_nobody_can_harm_another(tables, a, b, more, harmless):
    fight = stage(tables, a, b, at=((0, 0), (6, 0)), prepare=at_round(1, 0, [(1,)]), **more)
    assert bool(fight.pick(END).result) == harmless


def test_the_round_cap_is_no_end_by_the_rules(tables):
    fight = apart(tables, prepare=at_round(500, 499, [(1,)])).pick(END, END, END)
    assert fight.result.capped


def test_the_legless_can_harm_whom_they_touch(tables):
    assert stage(tables, "sword,legs=0", "sword,legs=0").pick(END).result is None


def test_the_crowd_says_why_it_picks(tables):
    fight = apart(tables, prepare=at_round(20, 0, [(1,)])).pick(END, END, END)
    assert fight.heard(CrowdWillPick) == [CrowdWillPick(FIGHT, "20 rounds pass with no blood.")]


def test_the_round_cap_waits_for_the_end_of_its_round(tables):
    assert apart(tables, prepare=at_round(500, 499)).pick(END, END).result is None
    assert apart(tables, prepare=at_round(499, 499)).pick(END, END, END).result is None


@pytest.mark.parametrize(
    ("sides", "headline", "reason"),
    [
        ([0, 1], "Maxima is champion", "The last one alive."),
        ([0, 1, 0], "Maxima’s side wins", "The last side alive."),
    ],
)
def test_the_result_names_the_champion_or_the_side(tables, sides, headline, reason):
    fight = stage(tables, *["sword"] * len(sides), sides=sides).brawl(WIN, HEAD, then=[END])
    assert (fight.result.headline, fight.result.reason) == (headline, reason)
    assert fight.heard(FightEnded)[0].champions == tuple(fight.world[Base])


def test_nobody_wins_if_nobody_is_left(tables):
    world = rules_for(tables, "sword", "sword").begin()
    for fighter in world[Fighter]:
        leave_the_fight(world, fighter)
    end_if_won(world)
    assert world.fact(Result).winners == ()


def test_a_crawler_with_a_weapon_can_harm_those_who_cannot_move(tables):
    fight = stage(tables, "sword,legs=0", "legs=0", at=((0, 0), (6, 0)), house=["crawl"])
    assert fight.pick(END).result is None


def test_one_enemy_who_can_come_close_or_be_hit_is_enough(tables):
    far_apart = ((-5, 0), (0, 0), (10, 0))
    assert stage(tables, "sword,legs=0", "legs=0", "arms=0", at=far_apart).pick(END).result is None
    assert (
        stage(tables, "axe,axe,legs=0", "legs=0", "legs=0", at=far_apart).pick(END).result is None
    )
