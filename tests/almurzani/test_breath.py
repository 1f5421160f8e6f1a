from itertools import product

import pygame
import pytest

from game.bots.champion.search import advise, champion
from game.bots.games import VETERANS
from game.bots.simulation.series import answers_of_bots
from game.content.faults import BadTables
from game.engine.dice import Rng
from game.engine.events import Rolled
from game.engine.questions import Pick
from game.engine.setup import HUMAN, BadSetup
from game.modes.almurzani.components import Beaten, Condition, Habit
from game.modes.almurzani.events import GambitsMet, Played
from game.modes.almurzani.fighters import read_spec, spec_of
from game.modes.almurzani.rules.chances import odds_of_blows
from game.modes.almurzani.rules.options import FATE, FIGHT_ON, SURRENDER
from game.modes.starting import start
from game.ui.fight.dialogs.results import ResultsScreen
from game.ui.fight.playing.animations import animate
from game.ui.fight.playing.stage import Stage
from game.ui.settings import Settings
from tests.almurzani.duels import TIE, A, B, modded, rules_of, taken
from tests.scripted import Script
from tests.ui.driver import Driver

SPECTACLE = ("breath", "gambits")
A_LEADS, A_LEADS_GREATLY = (4, 3, 3, 3), (6, 6, 3, 3)


def duel(tables, a="", b="", house=("breath",), conditions=(), **terms):
    world = rules_of(tables, a, b, house=house, **terms).begin()
    for fighter, condition in zip((A, B), conditions, strict=False):
        world.put(fighter, Condition(*condition))
    return Script(world)


def conditions(script):
    return [(condition.breath, condition.poise) for condition in script.world[Condition].values()]


def test_a_gambit_costs_breath_and_its_blow_takes_poise(tables):
    script = duel(tables).pick("press", "press", dice=A_LEADS)
    assert conditions(script) == [(3, 5), (3, 3)]
    assert not taken(script, A) + taken(script, B)
    assert conditions(script.pick("feint", "feint", dice=A_LEADS)) == [(2, 5), (1, 2)]


def test_two_guards_roll_nothing_and_breath_has_a_limit(tables):
    script = duel(tables, conditions=[(5, 5), (1, 5)]).pick("guard", "guard")
    assert conditions(script) == [(6, 5), (3, 5)]


def test_a_winded_fighter_can_only_guard_and_has_no_secret(tables):
    script = duel(tables, conditions=[(3, 5)]).pick("smash", "smash", dice=TIE)
    assert (script.offered, script.choice.secret) == (["guard", SURRENDER], False)
    assert script.pick("guard").offered == ["press", "feint", "guard", SURRENDER]
    assert script.choice.secret


@pytest.mark.parametrize(("house", "edge"), [(("breath",), 3), (SPECTACLE, 4)])
def test_the_better_pick_is_an_opening_and_under_gambits_a_major_advantage_too(tables, house, edge):
    script = duel(tables, house=house).pick("guard", "press", dice=TIE)
    assert [cast.bonus for cast in script.heard(Rolled)[0].casts] == [edge, 0]
    assert conditions(script) == [(6, 5), (3, 4)]


@pytest.mark.parametrize(("poise", "dice", "wounds"), [(5, (), []), (4, (2,), ["minor"])])
def test_only_the_last_blow_wins_and_an_untouched_winner_is_unhurt(tables, poise, dice, wounds):
    script = duel(tables, conditions=[(4, poise)]).pick("smash", "smash", dice=A_LEADS_GREATLY)
    assert (taken(script, B), script.match.result) == (["minor"], None)
    script.pick("press", "press", dice=(*A_LEADS, *dice, 5))
    assert script.world[Beaten][B].by == "victory"
    assert (taken(script, A), taken(script, B)) == (wounds, ["minor", "major"])


def test_a_great_last_blow_gives_the_losers_fate(tables):
    script = duel(tables, conditions=[(4, 5), (4, 2)]).pick("press", "press", dice=A_LEADS_GREATLY)
    assert script.choice.kind == FATE


def test_one_may_surrender_after_the_first_exchange_unless_a_slayer(tables):
    script = duel(tables, "mark:slayer")
    assert SURRENDER not in script.pick("guard").offered
    assert SURRENDER not in script.pick("guard").offered
    assert script.pick("press", SURRENDER).match.result.winners == (0,)


def test_the_odds_are_those_of_the_dice(tables):
    world = duel(tables, house=SPECTACLE, conditions=[(4, 2)]).world
    odds = odds_of_blows(world, {A: "feint", B: "press"})
    assert (
        odds.of(lambda blow: blow.by == B and blow.ends_it) * 1296 == 1090
    )  # a lead of −3 or more
    assert odds.of(lambda blow: A in blow.slain) * 1296 == 435  # and of 2 or more


def test_no_scene_odds_or_bot_depends_on_a_secret_pick_or_habit(tables):
    answers = set()
    for habit, gambit in (("bully", "press"), ("wary", "smash")):
        rules = rules_of(tables, f"habit:{habit}", house=SPECTACLE, players=("veteran", HUMAN))
        view = Script(rules.begin()).pick(gambit).match.view()
        shown = rules.scene(view.world), rules.forecast(view.world, view.choice, Pick("guard"), {})
        bots = champion, advise, VETERANS["almurzani"]
        answers.add(repr((shown, [bot(view, Rng(seed)) for bot in bots for seed in range(4)])))
    assert len(answers) == 1


def test_a_rival_of_renown_keeps_a_habit_which_a_scout_can_see(tables):
    rules = rules_of(tables, "mark:scout", "bloodaxe", house=SPECTACLE, players=(HUMAN, "veteran"))
    assert rules.begin()[Habit] == {B: Habit("butcher")}
    reading = rules.scene(rules.veil(rules.begin(), 0)).readings[1]
    assert (reading.habit, reading.past[0].leans.name) == ("Butcher", "Smash")


@pytest.mark.parametrize(("seen", "answer"), [("smash", "feint"), ("press", "guard")])
def test_the_veteran_follows_its_habit_and_the_champion_reads_it(tables, seen, answer):
    habit = {"smash": "butcher", "press": "bully"}[seen]
    past = ",".join([f"habit:{habit}", *[f"seen:opening/{seen}/4"] * 6])
    script = duel(tables, "", past, SPECTACLE, players=(HUMAN, "veteran"))
    assert champion(script.match.view(), Rng(1)).id == answer
    view = script.pick(answer).match.view()
    assert sum(VETERANS["almurzani"](view, Rng(n)).id == seen for n in range(300)) >= 125


def test_past_picks_are_sorted_by_moment_without_the_forced_ones(tables):
    script = duel(tables, conditions=[(3, 5)]).pick("smash", "smash", dice=A_LEADS)
    script.pick("guard", "guard")
    a, b = script.world.rules.scene(script.world).readings
    assert [[token.name for token in row.picks] for row in a.past] == [["Smash"], [], [], []]
    assert [len(row.picks) for row in b.past] == [1, 0, 1, 0]
    assert [row.is_now for row in b.past] == [False, False, False, True]


def test_a_history_survives_its_spec_and_a_bad_one_is_refused(tables):
    rules = rules_of(
        tables, "habit:wary,seen:hurt/guard/3,earned:dread,mark:rested", house=SPECTACLE
    )
    build = rules.builds[0]
    assert read_spec(rules.tables, spec_of(rules.tables, build)) == build
    assert rules.begin()[Condition][A].breath == 6
    for word in ("habit:shy", "seen:hurt", "seen:late/guard/3", "earned:", "mark:x"):
        with pytest.raises(BadSetup):
            rules_of(tables, word)


def test_a_mod_must_leave_a_winded_fighter_a_gambit(tmp_path):
    with pytest.raises(BadTables, match="must cost no breath"):
        modded(tmp_path, stakes="guard: {breath: -1}")


def test_bots_finish_with_a_new_gambit_and_without_a_rival_whom_a_habit_names(tmp_path):
    kick = "kick: {name: Kick, breath: 0, force: 0, winds: 3, beats: [guard], motion: dart}"
    tables = modded(tmp_path, stakes=kick, fighters="zorai: {remove: true}")
    match = start(rules_of(tables, house=SPECTACLE, players=("veteran", "champion")))
    for _ in answers_of_bots(match):
        pass
    assert not match.result.capped


def test_each_pair_of_gambits_has_its_own_clash_which_ends_where_it_began(tables):
    rules, clashes = rules_of(tables, house=SPECTACLE), set()
    scene = rules.scene(rules.begin())
    for a, b in product(rules.tables.stakes.values(), repeat=2):
        stage = Stage(scene, Settings(), lambda cue: None, [], elapsed=0.05)
        event = GambitsMet(0, (Played(A, a.name, a.motion), Played(B, b.name, b.motion)), None)
        clashes.add(tuple(repr(stage.actors) for _ in animate(event, stage)))
        assert all(stage.where(figure.entity).rounded() == figure.at for figure in scene.figures)
    assert len(clashes) == 16


def test_two_people_pick_behind_the_curtain_and_then_read_each_other(tables):
    driver = Driver(tables, rules_of(tables, house=SPECTACLE))
    for key in (pygame.K_1, pygame.K_4):
        driver.until(lambda: "Only I am looking" in driver.hotspots)
        assert "Past picks" not in driver.words
        driver.click("Only I am looking")
        assert driver.words.count("Breath 4") == 2
        driver.press(key)
    driver.until(lambda: "Only I am looking" in driver.hotspots)
    driver.click("Only I am looking")
    driver.until(lambda: not driver.screen.stage.flourishes)
    assert "Breath 3" in driver.words
    assert not driver.cut_or_overlapping_text()
    driver.click(SURRENDER, "yes")
    driver.until(lambda: isinstance(driver.screen, ResultsScreen))


@pytest.mark.parametrize(
    ("foe", "fate"), [("", "unhurt"), ("mark:slayer", "death"), ("bonus=1", "death")]
)
def test_the_champion_spares_a_weaker_foe_unless_they_are_a_slayer(tables, foe, fate):
    script = Script(rules_of(tables, "mark:judged,bonus=1", foe).begin())
    script.pick(FIGHT_ON, FIGHT_ON, dice=(6, 6, 1, 1))
    assert script.choice.kind == FATE
    assert champion(script.match.view(), Rng(1)).id == fate
