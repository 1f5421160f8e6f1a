"""§17 Ranks, levels, the daily games and a run's story."""

from dataclasses import replace
from datetime import date

import pytest

from game.bots.simulation.series import Series
from game.engine.setup import BadSetup, read_spec
from game.modes.starting import fill_seats
from game.modes.trince import progress
from game.modes.trince.components import Profile
from game.modes.trince.mode import MODE
from game.modes.trince.rules import ending, injuries
from game.modes.trince.rules.between_waves import boons
from game.modes.trince.rules.effects import run_out, trigger_all
from game.modes.trince.rules.rivals import releases
from game.modes.trince.showing.story import story_of
from tests.trince.runs import answer, asked, at_the_gates, bout_of, slay_all

DAY = date(2027, 1, 31)


def ranked(tables, settings, *house, **more):
    return bout_of(tables, "ranks", *house, spec=f"dwarf,{settings}", **more)


def test_each_rank_differs_from_the_one_before_in_what_is_seen(tables):
    seen = []
    for rank in range(1, 6):
        bout = ranked(tables, f"rank={rank}", "tells", potions=True)
        bout.run(releases.release_wave(bout.world))
        twists = [twist.name for twist in bout.scene.rank.twists]
        seen.append((twists, len(bout.present), len(bout.carried)))
    assert seen == [
        (["Tended"], 1, 4),
        (["Tended", "Captain"], 2, 4),
        (["Hardened", "Captain"], 2, 4),
        (["Hardened", "Captain", "Fleet", "Vengeful"], 2, 4),
        (["Hardened", "Captain", "Fleet", "Vengeful", "Savage", "Noon sun"], 2, 2),
    ]
    assert all("twist:savage" in bout.under(who) for who in bout.present)


def test_a_high_rank_adds_a_big_monster_to_late_waves_only(tables):
    world = ranked(tables, "rank=4").world
    added = [releases.added_by_rank(world, number) for number in (5, 6)]
    assert [[world.rules.monsters[kind].level for kind in wave] for wave in added] == [[1], [1, 3]]


@pytest.mark.parametrize(("rank", "answered"), [(4, True), (5, False)])
def test_the_crowd_answers_no_call_of_a_legend(tables, rank, answered):
    bout = ranked(tables, f"rank={rank}", "boons")
    bout.dummy()
    bout.world.put(bout.arena, replace(bout.score, excited=20))
    assert ("crowd:potion" in bout.offered) == answered


def test_the_noon_sun_wounds_after_the_third_turn_of_a_wave_and_not_beyond_it(tables):
    bout, lost = ranked(tables, "rank=5", "tells"), []
    bout.run(releases.release_wave(bout.world))
    for number in range(6):
        if number == 5:
            slay_all(bout)
        before = bout.wounds()
        bout.run(trigger_all(bout.world, "turn_end"))
        bout.run(run_out(bout.world))
        bout.set(turn=bout.progress.turn + 1)
        lost.append(before - bout.wounds())
    assert lost == [0, 0, 0, 2, 2, 0]


def test_a_recruit_is_tended_after_a_wave(tables):
    bout = ranked(tables, "rank=1", "tells")
    bout.run(releases.release_wave(bout.world))
    bout.wound(bout.me, 10)
    slay_all(bout)
    assert bout.wounds() == 12


def test_a_rank_takes_a_victory_in_the_one_before_and_a_level(tables):
    def highest(level, won):
        return max(n for n in range(1, 6) if progress.rank_is_open(tables, n, level, won))

    assert [highest(1, 0), highest(5, 0), highest(2, 1), highest(3, 4)] == [1, 1, 2, 3]


def test_levels_open_boons_and_add_no_strength(tables):
    low, top, unnamed = (ranked(tables, text, "boons") for text in ("level=1", "level=5", "rank=1"))
    opened = [set(boons.open_to(bout.world)) for bout in (low, top, unnamed)]
    assert opened[0] < opened[1] == opened[2]
    assert low.world[Profile][low.me] == top.world[Profile][top.me]
    assert [progress.level_of(tables, points) for points in (0, 4, 5, 999)] == [1, 1, 2, 5]


@pytest.mark.parametrize(("cleared", "experience"), [(4, 12), (10, 45), (14, 45)])
def test_experience_is_releases_and_victory_times_the_rank(tables, cleared, experience):
    bout = ranked(tables, "rank=3")
    bout.set(cleared=cleared)
    assert progress.experience_of(bout.world, 0) == experience


@pytest.mark.parametrize(
    ("settings", "why"),
    [
        ("rank=6", "'rank' is from 1 to 5, not 6"),
        ("level=0", "'level' is from 1 to 5, not 0"),
        ("experience=-1", "0 or more"),
        ("level=2,experience=9", "Leave out 'level'"),
    ],
)
def test_a_bad_setting_is_refused(tables, settings, why):
    with pytest.raises(BadSetup, match=why):
        ranked(tables, settings)


def test_a_spec_of_only_a_rank_takes_the_warriors_in_turn(tables):
    series = Series("trince", tables, ("brute",), 1, (read_spec("rank=5"),))
    specs = [series.setup(game).seats[0].spec for game in range(4)]
    assert len({spec.ids for spec in specs}) == 4 and specs[0].settings == {"rank": 5}


def test_the_daily_games_are_the_dates_and_have_no_guild(tables):
    setup = progress.daily_setup(tables, DAY, fill_seats(["human"], [read_spec("elf,gold=900")]))
    assert (setup.seed, setup.seats[0].spec.settings) == (20270131, {})
    assert setup.house_rules == MODE.choose_house_rules(tables, ["spectacle"])
    assert progress.day_of(tables, setup) == DAY
    assert progress.day_of(tables, replace(setup, house_rules=frozenset())) is None
    assert progress.day_of(tables, replace(setup, seed=7)) is None
    assert list(ending.make_offer(MODE.rules(tables, setup).begin())) == []


def test_one_seed_gives_the_same_draws_however_the_run_went(tables):
    def draws(seed, turn):
        bout = bout_of(tables, "choose_the_gate", "boons", "scenery", seed=seed)
        bout.set(turn=turn)
        offer = at_the_gates(bout, 4).options
        answer(bout, offer[turn % 3].id)
        asked(bout)
        return offer, bout.scene.gates.offers, bout.scene.scenery.name

    assert draws(1, 9) == draws(1, 31) != draws(2, 9)


def test_the_story_tells_the_best_turn_the_killer_and_the_build(tables):
    bout = ranked(tables, "experience=3", "boons")
    boons.give(bout.world, "cleave")
    ogre, orc = bout.add("ogre", 1, 1), bout.add("orc", 2, 2)
    for turn, victim, wounds in (2, ogre, 4), (3, ogre, 2), (3, orc, 9), (4, ogre, 1):
        bout.set(turn=turn, released=3, cleared=2)
        bout.run(injuries.hurt(bout.world, victim, wounds, bout.me, cause=f"Spikes {turn}"))
    assert bout.scene.story is None
    bout.run(injuries.hurt(bout.world, bout.me, 99, ogre, cause="Slam"))
    (story,) = bout.scene.story.stories
    assert (story.best_turn_number, story.best_turn) == (
        3,
        "5 wounds dealt and 1 monster slain, in release 3. With spikes 3.",
    )
    assert story.killer == ("Ogre", "Slam, in release 3.", "ogre")
    assert [boon.name for boon in story.boons] == ["Cleave"]
    assert story.opened[0] == "Level 2" and "Boon: Grudge" in story.opened
    assert not any(line.startswith("Rank") for line in story.opened)


def test_a_victory_opens_the_next_rank_once(tables):
    for won, lines in (0, ["Rank 2: Swordhand"]), (1, []):
        bout = ranked(tables, f"experience=100,won={won}")
        bout.set(cleared=10)
        assert list(story_of(bout.world, 0).opened) == lines


def test_the_guilds_whole_stock_is_shown_with_its_offer(tables):
    bout = bout_of(tables, "ranks", spec="dwarf,rune_of_wrath,gold=500")
    bout.set(ending="retired")
    bout.run(ending.make_offer(bout.world), 1)
    wares = bout.scene.story.guild
    assert len(wares) == 7
    assert [ware.id for ware in wares if ware.owned] == ["rune_of_wrath"]
    assert [ware.id for ware in wares if ware.offered] == ["rune_of_might"]
    assert [ware.id for ware in wares if ware.affordable] == ["ring_of_haste"]
