"""Section 5 of the ladder's rules."""

from dataclasses import replace
from fractions import Fraction

from game.bots.registry import bots_for
from game.careers.ladder.components import Bet, Character, Player
from game.careers.ladder.events import PurseThrown
from game.careers.ladder.rules.bookmaker import odds_on, rating
from game.careers.registry import CAREERS
from game.engine.dice import Rng
from game.engine.setup import HUMAN, Setup, Spec
from game.modes.common.arenas import ARENAS
from game.modes.starting import fill_seats
from tests.ladder.test_ladder import Ladder


def test_5_1_everyone_starts_with_gold(tables):
    seats = fill_seats([HUMAN] * 2, [Spec()] * 2)
    setup = Setup("ladder", seats, 0, house_rules=frozenset({"starting_gold"}))
    world = CAREERS["ladder"].rules(tables, setup).begin()
    assert [player.gold for player in world[Player].values()] == [30, 30]


def test_5_2_all_who_are_last_get_a_purse_that_the_fee_does_not_touch(tables):
    ladder = Ladder(tables, house=["last_purse"]).skip_to()
    assert not ladder.heard(PurseThrown)
    assert ladder.fight(0, {1: 0, 2: 0}).skip_to().gold == [50, 15, 15]
    ladder.fight(1, {0: 1, 2: 1}).skip_to()
    assert [purse.name for purse in ladder.heard(PurseThrown)] == ["Brennus", "Afer", "Afer"]


def test_5_3_the_arenas_come_in_turn(tables):
    def arenas(house):
        ladder = Ladder(tables, house=house)
        return [ladder.fight(0).skip_to().match.bout.setup.arena for _ in range(2)]

    assert arenas(["arenas_in_turn"]) == list(tables[ARENAS])[1:3]
    assert arenas([]) == [None, None]


def test_5_4_the_bookmaker_rates_gear_and_fame(tables):
    ladder = Ladder(tables, house=["bookmaker"])

    def rated(**changes):
        return rating(ladder.world.rules, replace(ladder.character(0), **changes))

    assert (rated(), rated(held=()), rated(held=("sword", "axe"))) == (100, 70, 130)
    assert rated(held=("sword", "shield"), worn=("armour",)) == 210
    assert (rated(fame=10), rated(fame=99)) == (130, 175)


def test_5_5_he_pays_what_he_promised_whatever_the_others_stake(tables):
    ladder = Ladder(tables, (10, 15, 500), fame=(20, 0, 0), house=["bookmaker", "fair_odds"])
    odds = [odds_on(ladder.world, character) for character in ladder.world[Character]]
    assert odds == [1, Fraction(22, 10), Fraction(22, 10)]
    ladder.bet((0, 10), (1, 13))
    ladder.pick(ladder.offered[1])
    assert ladder.offered[-1] == "stake:100"
    ladder.pick("stake:1")
    assert [bet.to_win for bet in ladder.world[Bet].values()] == [10, 28, 2]
    ladder.fight(1)
    assert (ladder.gold, ladder.treasury) == ([0, 15 + 28 + 30, 502], 10)


def test_5_6_renown_adds_up_so_the_last_fight_alone_does_not_decide(tables):
    def winners(house):
        ladder = Ladder(tables, (0, 0), fights=4, house=house)
        for champion in (0, 0, 0, 1):
            ladder.fight(champion, {1 - champion: champion})
        return ladder.match.result.winners, [one.renown for one in ladder.world[Player].values()]

    assert winners([]) == ((1,), [0, 0])
    assert winners(["renown"]) == ((0,), [7 + 14 + 21, 28])


def test_5_6_a_kill_adds_to_the_renown_of_one_who_then_falls(tables):
    ladder = Ladder(tables, (0, 0, 0), fame=(0, 9, 0), house=["renown"])
    ladder.fight(0, {2: 1, 1: 0})
    assert [one.renown for one in ladder.world[Player].values()] == [9 + 2 + 5, 2, 0]


def test_fame_and_bets_are_on_the_scoreboard(tables):
    ladder = Ladder(tables, (10, 5, 0), fame=(0, 7, 0)).bet((1, 10), (1, 2))
    scores = ladder.world.rules.scoreboard(ladder.world).scores
    assert [[score.number for score in seat] for seat in scores] == [[0, 0], [7, 12], [0, 0]]
    assert scores[1][1].words == "Backed by Maxima (10) and Brennus (2)"


def test_the_champion_backs_the_rival_of_an_overrated_star(tables):
    ladder = Ladder(tables, (20, 0), fame=(25, 0), house=["bookmaker"]).skip_to("back")
    pick = bots_for("ladder")["champion"](ladder.match.view(), Rng(1))
    assert ladder.choice.option(pick).label == "Brennus"
