from dataclasses import replace

import pygame
import pytest

from game.bots.simulation.series import Series
from game.careers.tournament.career import CAREER
from game.careers.tournament.components import Entrant, Points, Reputation
from game.careers.tournament.rules import camp, growth, mercy
from game.careers.tournament.rules.bouts import next_fighters
from game.careers.tournament.rules.bracket import Bracket
from game.careers.tournament.rules.entry import ENTER, NEXT, SUCCESSOR
from game.careers.tournament.rules.form import form_of
from game.engine.questions import END, Fought, Pick
from game.engine.rules import Result
from game.engine.setup import HUMAN, Setup, read_spec
from game.engine.world import FIGHT
from game.modes.almurzani.components import Beaten, Fate, Picks, duellists
from game.modes.almurzani.history import Seen
from game.modes.starting import fill_seats, start
from game.ui.careers.run import Run
from game.ui.careers.tournament.screen import TournamentScreen
from tests.tournament.test_tournament import decide, staged, wounds
from tests.ui.driver import Driver

ME = 1
ALL = ("gambits", "breath", "camp", "mercy", "growth")


def rules_of(tables, house, spec="", seed=1):
    seats = fill_seats((HUMAN,), [read_spec(spec)])
    return CAREER.rules(tables, Setup(CAREER.id, seats, seed, None, frozenset(house)))


def my_turn(match):
    while match.bout and ME not in next_fighters(match.world):
        decide(match)
    return match


def begin(tables, *house, spec=""):
    return my_turn(start(rules_of(tables, house, spec)))


def win_it(match, camping="scout"):
    while not (match.choice and match.choice.kind == NEXT):
        decide(match, ME) if match.bout else match.answer(Pick(camping))


def test_resting_heals_one_major_wound_and_fills_the_lungs(tables):
    match = begin(tables, "camp", "breath", spec="minor_wounds=2,major_wounds=2,permanent_wounds=1")
    match.answer(Pick("rest"))
    assert wounds(match, ME) == ["permanent", "major"]
    assert [reading.breath for reading in staged(match).rules.scene(staged(match)).readings] == [
        6,
        4,
    ]


def test_training_lasts_for_one_tournament_and_stops_at_the_highest(tables):
    match = begin(tables, "camp", spec="agility=3")
    match.answer(Pick("agility"))
    decide(match, ME)
    assert [option.id for option in my_turn(match).choice.barred] == ["agility"]
    assert form_of(match.world, ME).rating("agility") == 4
    win_it(match)
    match.answer(Pick(ENTER))
    assert form_of(match.world, ME).rating("agility") == 3


def test_scouting_is_an_advantage_for_one_bout_and_shows_a_habit_for_good(tables):
    match = begin(tables, "camp", "breath")
    foe = match.choice.against
    match.answer(Pick("scout"))
    scene = CAREER.mode.preview(tables, match.bout.setup)
    assert "Scouting" in [line.label for line in scene.ledgers[0].lines]
    assert scene.readings[1].past[0].leans
    decide(match, ME)
    history = form_of(match.world, ME, foe).history
    assert (history.earned, history.marks) == ((), ("scout",))


def test_a_rival_who_has_trained_keeps_their_renown(tables):
    match = begin(tables, "camp")
    foe = match.world[Entrant][match.choice.against].build
    match.answer(Pick("rest"))
    build = staged(match).rules.builds[1]
    assert (build.ready_made, sum(build.ratings)) == (foe.ready_made, sum(foe.ratings) + 1)


def test_a_bout_leaves_its_picks_and_what_came_of_mercy(tables):
    match = begin(tables, "breath", "mercy")
    foe, bout, seen = next_fighters(match.world)[1], staged(match), (Seen("hurt", "guard", 2),) * 40
    bout.put(duellists(bout)[1], Beaten("major_victory"), Fate("unhurt"), Picks(seen))
    bout.put(FIGHT, Result((0,), "", ""))
    match.answer(Fought(bout))
    assert form_of(match.world, foe).history.seen == seen[:32]
    assert form_of(match.world, foe).history.earned == ()
    assert form_of(match.world, foe, ME).history.earned == ("A grudge",)
    assert form_of(match.world, ME).history.earned == ("The crowd’s favour",) * 2
    decide(my_turn(match), ME)
    assert form_of(match.world, ME).history.earned == ()


def test_a_slayer_is_dreaded_until_they_spare_and_slaying_one_is_no_crime(tables):
    world = rules_of(tables, ["mercy"]).begin()
    mercy.judge(world, ME, 2, "death")
    mercy.judge(world, ME, 3, "major")
    history = form_of(world, ME).history
    assert (history.earned, history.marks) == (("Dread",), ("judged", "slayer"))
    avenged = world.copy()
    mercy.judge(avenged, 4, ME, "death")
    assert avenged[Reputation][4] == Reputation(favoured=True)
    mercy.judge(world, ME, 4, "unhurt")
    assert world[Reputation][ME] == Reputation(favoured=True)


def test_survivors_grow_by_their_wins_and_a_pupil_starts_afresh(tables):
    match = begin(tables, "growth", spec="cocky,permanent_wounds=1")
    before = {who: sum(about.build.ratings) for who, about in match.world[Entrant].items()}
    win_it(match)
    match.answer(Pick(ENTER))
    assert match.world[Points][ME].left == 3
    match.answer(Pick("mend"))
    assert "gain:thick_hide" in [option.id for option in match.choice.barred]
    match.answer(Pick("shed:cocky"))
    after = {who: about.build for who, about in match.world[Entrant].items()}
    assert (after[ME].traits, after[ME].wounds) == ((), ())
    assert all(sum(after[rival].ratings) >= before[rival] + 2 for rival in (2, 3, 4))
    win_it(match)
    match.answer(Pick(SUCCESSOR))
    assert list(match.world[Entrant].values())[-1].build.traits == ("cocky",)


@pytest.mark.parametrize("house", [ALL, *zip(ALL[1:])])
def test_bots_finish_under_each_house_rule(tables, house):
    series = Series(CAREER.id, tables, ("champion", "random", "brute"), 1)
    assert replace(series, house_rules=frozenset(house)).play(0).finished


def test_camp_and_growth_are_chosen_on_the_screen(tables):
    driver = Driver(tables)
    run = Run.begin(driver.app, rules_of(tables, ALL, "bonus=20"))
    driver.app.push(screen := TournamentScreen(driver.app, run))
    kinds = set()
    while growth.GROW not in kinds:
        driver.until(lambda: screen.choice or "To the sand" in driver.words)
        driver.until(lambda: not screen.news.telling)
        if not screen.choice:
            driver.click("settle", "yes")
            continue
        kinds.add(kind := screen.choice.kind)
        if kind == camp.CAMP:
            assert "Past picks" in driver.words
            assert not driver.cut_or_overlapping_text()
            driver.click("peek")
            assert "Winners" in driver.words
            driver.press(pygame.K_ESCAPE, pygame.K_1)
            assert driver.screen is screen
        else:
            driver.click(ENTER if kind == NEXT else "size")
    driver.until(lambda: screen.choice)
    driver.click(END)
    world = run.match.world
    assert (world.fact(Bracket).number, form_of(world, ME).rating("size")) == (2, 3)
    assert world[Points][ME] == Points(2, put_by=True)
