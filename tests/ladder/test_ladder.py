"""The ladder's clauses. Each fight's outcome is written by the test, and none is played."""

from dataclasses import replace
from random import Random

import pytest

from game.bots.registry import BotRngs, bots_for
from game.careers.ladder.components import Bet, Character, Player, Treasury, character_of
from game.careers.ladder.rules.shop import price_of
from game.careers.registry import CAREERS, load_tables
from game.careers.stories import story_of
from game.content.faults import BadTables
from game.engine.body import ARMS, Base, Fighter, detach, limbs
from game.engine.gear import Held, Item
from game.engine.point import Point
from game.engine.questions import END, Fought, Illegal
from game.engine.rules import Result
from game.engine.setup import HUMAN, BadSetup, Setup, read_spec
from game.engine.world import FIGHT
from game.modes.ott.components import Slain, Tally
from game.modes.registry import MODES
from game.modes.starting import fill_seats
from tests.modding.folders import weapons, write
from tests.scripted import Script

LADDER = CAREERS["ladder"]


class Ladder(Script):
    def __init__(self, tables, gold=(0, 0, 0), fame=(), kit="sword", fights=8, house=(), off=()):
        seats = fill_seats([HUMAN] * len(gold), [read_spec("sword")] * len(gold))
        switches = frozenset(house), frozenset(off)
        setup = Setup("ladder", seats, 0, None, *switches, {"fights": fights})
        world = LADDER.rules(tables, setup).begin()
        self.players = list(world[Player])
        for player, amount in zip(self.players, gold, strict=True):
            world.put(player, replace(world[Player][player], gold=amount))
        characters = list(world[Character])
        for character, amount in zip(characters, fame, strict=False):
            world.put(character, replace(world[Character][character], fame=amount))
        world.put(
            characters[0], replace(world[Character][characters[0]], held=tuple(kit.split(",")))
        )
        super().__init__(world)

    def skip_to(self, kind=None):
        """Buys nothing, bets nothing and brings back the dead, up to this Choice or the fight."""
        while self.choice and self.choice.kind != kind:
            self.pick(END if END in self.offered else self.offered[0])
        return self

    def bet(self, *bets):
        """A seat to back and a stake, or None, for each player with gold."""
        self.skip_to("back")
        for bet in bets:
            if bet is None:
                self.pick(END)
                continue
            self.pick(f"back:{self.world[Player][self.players[bet[0]]].character}")
            if self.choice and self.choice.kind == "stake":
                self.pick(f"stake:{bet[1]}")
        return self

    def fight(self, champion, killers=None, limbs_taken=(), then=lambda world, fighters: None):
        """`killers` gives the seat that slew each seat."""
        setup, killers = self.skip_to().match.bout.setup, killers or {}
        world = MODES["ott"].rules(self.world.rules.tables, setup).begin()
        fighters = list(world[Fighter])
        for seat, fighter in enumerate(fighters):
            kills = list(killers.values()).count(seat)
            world.put(fighter, Tally(kills, dict(limbs_taken).get(seat, 0)))
            if seat in killers:
                world.strip(fighter, Base)
                world.put(fighter, Slain(fighters[killers[seat]]))
        then(world, fighters)
        world.put(FIGHT, Result((champion,), "Won", ""))
        self.match.answer(Fought(world))
        return self

    def character(self, seat):
        return character_of(self.world, self.players[seat])

    @property
    def gold(self):
        return [player.gold for player in self.world[Player].values()]

    @property
    def fame(self):
        return [self.character(seat).fame for seat in range(len(self.players))]

    @property
    def treasury(self):
        return self.world.fact(Treasury).gold


def begun(tables, spec):
    seats = fill_seats([HUMAN] * 2, [read_spec(spec)] * 2)
    return LADDER.rules(tables, Setup("ladder", seats, 0)).begin()


def test_a_new_character_has_a_build_a_sword_and_no_gold(tables):
    world = begun(tables, "agile")
    assert {
        (character.build, character.held, character.fame) for character in world[Character].values()
    } == {("agile", ("sword",), 0)}
    assert {player.gold for player in world[Player].values()} == {0}
    with pytest.raises(BadSetup, match="no choice of gear"):
        begun(tables, "flail")


def test_gold_is_ten_a_kill_five_for_dying_and_thirty_for_the_title(tables):
    assert Ladder(tables, [0] * 4).fight(0, {1: 0, 2: 1}).gold == [40, 15, 5, 0]


@pytest.mark.parametrize(("before", "after"), [(0, 0), (5, 0), (20, 15)])
@pytest.mark.parametrize("answers", [["bring_back"], ["replace", "brutal"]])
def test_a_new_life_costs_ten_gold_or_all_there_is(tables, before, after, answers):
    ladder = Ladder(tables, (before, 0), kit="flail,shield").fight(1, {0: 1})
    dead = ladder.world[Player][ladder.players[0]].character
    assert (ladder.character(0).alive, ladder.character(0).held) == (False, ())
    ladder.pick(*answers)
    assert (ladder.gold[0], ladder.character(0).held) == (after, ("sword",))
    replaced = ladder.world[Player][ladder.players[0]].character != dead
    assert replaced == (ladder.character(0).build == "brutal") == (answers[0] == "replace")
    assert len(story_of(ladder.world, dead)) == 1


def test_survivors_keep_what_they_hold_and_regain_their_limbs(tables):
    def rearm_and_maim(world, fighters):
        right, left = limbs(world, fighters[0], ARMS)
        world.put(next(i for i, held in world[Held].items() if held.arm == right), Item("flail"))
        detach(world, left, Point(0, 0))

    ladder = Ladder(tables).fight(1, then=rearm_and_maim).skip_to()
    assert ladder.match.bout.setup.seats[0].spec == read_spec("average,flail")


def test_gold_buys_a_second_weapon_and_armour_between_fights(tables):
    ladder = Ladder(tables, (79, 0)).pick("buy:trident")
    assert ladder.gold[0] == 59
    with pytest.raises(Illegal, match="twin"):
        Ladder(tables, (200, 0)).pick("buy:armour", "buy:armour")
    ladder.pick("buy:armour")
    assert (ladder.gold[0], ladder.choice.kind) == (9, "back")
    assert ladder.skip_to().match.bout.setup.seats[0].spec.ids[1:] == ("sword", "trident", "armour")


def test_what_is_too_dear_says_so(tables):
    with pytest.raises(Illegal, match="costs 25 gold, and there is 24"):
        Ladder(tables, (24, 0)).pick("buy:flail")


def test_nothing_is_sold_and_nothing_is_given_up_unasked(tables):
    ladder = Ladder(tables, (30, 0), kit="sword,shield").pick("buy:sword", END)
    assert (ladder.character(0).held, ladder.gold[0]) == (("sword", "shield"), 30)
    ladder.pick("buy:axe", "sword:axe")
    assert (ladder.character(0).held, ladder.gold[0]) == (("axe", "shield"), 15)


def test_the_shop_follows_the_extras(tables):
    ladder = Ladder(tables, (30, 0), off=["two_weapons"]).pick("buy:axe", "sword:axe")
    assert ladder.character(0).held == ("axe",)
    assert Ladder(tables, (30, 0), off=["builds_and_gear"]).choice.kind == "back"


def paid_for(tables, item):
    return 99 - Ladder(tables, (99, 0), house=["fair_prices"]).pick(f"buy:{item}").gold[0]


def test_a_fair_price_may_be_of_removed_gear_but_not_of_misspelt_gear(tmp_path):
    mod = weapons(tmp_path, "hammer: {remove: true}")
    write(mod, "ladder/house_rules.yaml", "fair_prices: {prices: {swrod: 5}}")
    with pytest.raises(BadTables, match="Did you mean 'sword'") as refusal:
        load_tables([mod], CAREERS["ladder"])
    assert len(refusal.value.faults) == 1


def test_fair_prices_make_the_hammer_the_cheapest_weapon_and_the_trident_the_dearest(tables):
    prices = {
        weapon: paid_for(tables, weapon)
        for weapon in ("axe", "hammer", "spear", "trident", "flail")
    }
    assert (min(prices, key=prices.get), max(prices, key=prices.get)) == ("hammer", "trident")


def test_gear_with_no_fair_price_costs_what_is_written(tmp_path):
    (tmp_path / "ott").mkdir()
    (tmp_path / "ott" / "weapons.yaml").write_text("pike: {like: spear, name: Pike, cost: 77}\n")
    assert paid_for(load_tables([tmp_path], LADDER), "pike") == 77


def test_a_bet_is_one_gold_or_more_up_to_all_on_anyone(tables):
    ladder = Ladder(tables, (3, 0, 0)).skip_to("back")
    assert len(ladder.offered) == 4
    assert ladder.pick(ladder.offered[0]).offered == ["stake:1", "stake:2", "stake:3"]
    assert ladder.pick("stake:3").match.bout


@pytest.mark.parametrize(
    ("bets", "house", "gold", "treasury"),
    [
        ([(3, 1), (3, 6), (0, 8)], [], [13, 13, 1], 0),
        ([(3, 1), (3, 6), (0, 7)], [], [12, 12, 2], 1),
        ([(3, 1), (3, 6), (0, 8)], ["fair_odds"], [10, 15, 1], 1),
        ([(0, 4), None, (1, 9)], [], [5, 9, 0], 13),
        ([(3, 4), None, (3, 9)], [], [9, 9, 9], 0),
    ],
)
def test_the_losers_stakes_go_to_the_winners_or_the_treasury(tables, bets, house, gold, treasury):
    ladder = Ladder(tables, (9, 9, 9, 0), house=house).bet(*bets).fight(3)
    assert (ladder.gold[:3], ladder.treasury) == (gold, treasury)


@pytest.mark.parametrize("house", [[], ["fair_odds"]])
def test_gold_is_conserved_through_every_bet(tables, house):
    for seed in range(40):
        random = Random(seed)
        purses = [random.choice((1, 2, 9, 70)) for _ in range(random.randint(2, 8))]
        bets = [(random.randrange(len(purses)), random.randint(1, gold)) for gold in purses]
        ladder = Ladder(tables, purses, house=house).bet(*bets)
        staked = sum(bet.stake for bet in ladder.world[Bet].values())
        assert (staked, sum(ladder.gold)) == (sum(n for _, n in bets), sum(purses) - staked)
        ladder.fight(random.randrange(len(purses)))
        assert sum(ladder.gold) + ladder.treasury == sum(purses) + 30
        assert min(ladder.gold) >= 0
        assert not ladder.world[Bet]


def test_fame_is_two_a_kill_one_a_limb_and_five_for_the_title(tables):
    ladder = Ladder(tables).fight(0, {2: 0}, {0: 3, 1: 1})
    assert ladder.fame == [10, 1, 0]


def test_a_killer_is_lifted_to_the_victims_fame_from_before_and_then_the_dead_are_reset(tables):
    ladder = Ladder(tables, [0] * 4, fame=(1, 6, 20, 9)).fight(3, {1: 0, 2: 1})
    assert ladder.fame == [8, 0, 0, 14]
    assert ladder.world[Player][ladder.players[1]].best_fame == 0


def test_killing_someone_less_famous_lifts_nobody_down(tables):
    assert Ladder(tables, fame=(9, 2)).fight(2, {1: 0}).fame[0] == 11


def test_the_highest_fame_ever_reached_wins(tables):
    ladder = Ladder(tables, fights=2).fight(0, {}, {0: 9})
    assert ladder.match.result is None
    ladder.fight(1, {0: 2, 2: 1})
    assert (ladder.fame, ladder.match.result.winners) == ([0, 7, 0], (0,))


@pytest.mark.parametrize(("gold", "winners"), [((0, 31), (1,)), ((0, 30), (0, 1))])
def test_gold_breaks_a_tie(tables, gold, winners):
    assert Ladder(tables, gold, fights=1).fight(0, {}, {1: 5}).match.result.winners == winners


def test_a_bout_has_the_ladders_ott_house_rules_and_dice_of_its_own(tables):
    ladder = Ladder(tables, house=["crawl", "fair_odds"])
    first = ladder.match.bout.setup
    second = ladder.fight(0).skip_to().match.bout.setup
    assert first.house_rules == {"crawl"}
    assert first.seed != second.seed
    assert replace(second, seed=first.seed) == first


@pytest.mark.parametrize("house", [[], ["fair_prices"]])
def test_a_rich_veteran_arms_itself_and_leaves_the_shop(tables, house):
    ladder = Ladder(tables, (500, 0), house=house)
    bot_rngs = BotRngs(ladder.world.rules.setup)
    for _ in range(12):
        if ladder.choice:
            ladder.match.answer(bots_for("ladder")["veteran"](ladder.match.view(), bot_rngs.next()))
    assert ladder.match.bout
    assert "trident" in ladder.character(0).held


@pytest.mark.parametrize(
    "house", [(), ("all_out", "crawl"), ("footwork", "perils", "favour", "styles", "fair_odds")]
)
def test_a_fight_has_the_house_rules_that_the_ladder_began_with(tables, house):
    bout = Ladder(tables, house=house).skip_to().match.bout
    assert bout.setup.house_rules == set(house) - {"fair_odds"}


@pytest.mark.parametrize(
    ("house", "price"), [(["styles"], 20), (["fair_prices"], 10), (["fair_prices", "styles"], 27)]
)
def test_2_4_a_hammer_with_a_style_is_fairly_priced_as_a_sword(tables, house, price):
    assert price_of(Ladder(tables, house=house).world.rules, "hammer") == price


def test_a_death_that_nobody_dealt_is_not_told_as_the_victims_own_deed(tables):
    ladder = Ladder(tables).fight(0, {1: 1, 2: 0})
    (entry,) = story_of(ladder.world, ladder.world[Player][ladder.players[1]].character)
    assert entry.words.startswith("Killed by the arena.")
