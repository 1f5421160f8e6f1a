from collections import Counter

import pytest

from game.bots.simulation.series import Series, answers_of_bots, summarise
from game.careers.stories import story_of
from game.careers.tournament.career import CAREER
from game.careers.tournament.components import Entrant
from game.careers.tournament.rules.agreements import pick_of
from game.careers.tournament.rules.bouts import next_fighters
from game.careers.tournament.rules.bracket import Bracket
from game.careers.tournament.rules.entry import ENTER, RETIRE, SUCCESSOR
from game.engine.body import name_of
from game.engine.dice import Rng
from game.engine.questions import END, Fought, Illegal, Pick
from game.engine.rules import Result
from game.engine.setup import HUMAN, BadSetup, Setup, read_spec
from game.engine.world import FIGHT
from game.modes.almurzani.components import Beaten, Slain, Wounds, duellists
from game.modes.almurzani.fighters import Agreed
from game.modes.almurzani.mode import MODE
from game.modes.almurzani.rules.injuries import suffer
from game.modes.almurzani.rules.options import FIGHT_ON, OFFER
from game.modes.starting import fill_seats, start
from tests.almurzani.duels import TIE, modded, modifiers
from tests.saving import through_json
from tests.scripted import Script


def begin(tables, fighters=4, players=("veteran",), specs=(), seed=1):
    specs = [read_spec(spec) for spec in (*specs, *[""] * len(players))]
    setup = Setup(CAREER.id, fill_seats(players, specs), seed, dials={"fighters": fighters})
    return start(CAREER.rules(tables, setup))


def staged(match):
    return MODE.rules(match.world.rules.tables, match.bout.setup).begin()


def decide(match, winner=None, harms=None):
    """Ends the bout that is due as told. Gives its winner and its loser."""
    pair, world = next_fighters(match.world), staged(match)
    winner = winner if winner in pair else pair[0]
    for fighter, on_sand in zip(pair, duellists(world), strict=True):
        if harms and fighter in harms:
            suffer(world, on_sand, harms[fighter])
        if fighter != winner:
            world.put(on_sand, Beaten("victory"))
    world.put(FIGHT, Result(() if len(world[Slain]) == 2 else (pair.index(winner),), "", ""))
    match.answer(Fought(world))
    return winner, pair[pair[0] == winner]


def until(match, half, winner=None):
    while match.bout and match.world.fact(Bracket).due.half != half:
        decide(match, winner)


def wounds(match, fighter):
    return [wound.severity for wound in match.world[Entrant][fighter].build.wounds]


@pytest.mark.parametrize("size", range(4, 17))
def test_every_size_ends_by_double_elimination_however_many_die(tables, size):
    for seed in range(12):
        match, rng, losses, dead = begin(tables, size, seed=seed), Rng(seed), Counter(), set()
        while match.bout:
            pair = next_fighters(match.world)
            assert not any(fighter in dead or losses[fighter] > 1 for fighter in pair)
            winner, fate = pair[rng.below(2)], rng.below(12)
            dying = (
                pair
                if fate < seed // 2
                else [fighter for fighter in pair if fighter != winner and fate < seed]
            )
            losses[decide(match, winner, dict.fromkeys(dying, "death"))[1]] += 1
            dead.update(dying)
        bracket = match.world.fact(Bracket)
        left = [fighter for fighter in bracket.seeds if fighter not in dead and losses[fighter] < 2]
        assert len(set(bracket.seeds)) == size
        assert left == ([bracket.champion] if bracket.champion else [])
        assert match.result.winners == ((0,) if bracket.champion == 1 else ())


def test_the_unbeaten_finalist_must_lose_twice(tables):
    match = begin(tables)
    until(match, "final", winner=1)
    challenger, _ = decide(match, next_fighters(match.world)[1])
    assert match.bout.title == "The second final"
    decide(match, challenger)
    assert match.world.fact(Bracket).champion == challenger


def test_there_is_no_second_final_for_the_beaten_or_the_dead(tables):
    for winner, harms in ((0, {}), (1, {1: "death"})):
        match = begin(tables)
        until(match, "final", winner=1)
        champion, _ = decide(match, next_fighters(match.world)[winner], harms)
        assert match.result.headline == f"{name_of(match.world, champion)} is champion"


def test_a_double_death_in_the_final_leaves_the_title_vacant(tables):
    match = begin(tables)
    until(match, "final", winner=1)
    decide(match, harms=dict.fromkeys(next_fighters(match.world), "death"))
    assert (match.result.headline, match.result.winners) == ("The title is vacant", ())


def test_minor_wounds_last_one_more_bout_and_major_ones_the_tournament(tables):
    match, carried = begin(tables, 8), []
    harms = iter(["minor", "major", "unhurt", "unhurt"])
    while match.bout:
        if 1 in next_fighters(match.world):
            carried.append([wound.severity for wound in staged(match)[Wounds][1].carried])
            decide(match, 1, {1: next(harms)})
        else:
            decide(match)
    assert carried == [[], ["minor"], ["major"], ["major"]]


def test_the_dead_leave_a_bye_which_heals(tables):
    match = begin(tables)
    _, beaten = decide(match, harms=dict.fromkeys(next_fighters(match.world), "minor"))
    assert wounds(match, beaten) == ["minor"]
    decide(match, harms={next_fighters(match.world)[1]: "death"})
    assert match.bout.title == "Winners’ final"
    assert wounds(match, beaten) == []


def test_there_are_no_agreed_stops(tables):
    match = begin(tables, players=("veteran",) * 4)
    bout = Script(staged(match)).pick(FIGHT_ON, FIGHT_ON, dice=(*TIE, 1, 1))
    assert OFFER not in bout.offered


def test_a_survivor_enters_again_with_permanent_wounds_and_a_story(tables):
    match, harms = begin(tables, players=(HUMAN,)), iter(["permanent", "major", "minor"])
    while match.bout:
        mine = 1 in next_fighters(match.world)
        decide(match, 1, {1: next(harms)} if mine else {next_fighters(match.world)[1]: "death"})
    before = match.world.fact(Bracket).seeds
    match.answer(Pick(ENTER))
    world, story = match.world, story_of(match.world, 1)
    assert wounds(match, 1) == ["permanent"]
    assert story[0].scars == (world[Entrant][1].build.wounds[0].words,)
    assert story[0].scars[0] in story[0].words
    seeds = world.fact(Bracket).seeds
    assert len(seeds) == 4
    assert set(seeds) & set(before) == {
        fighter for fighter in before if world[Entrant][fighter].alive
    }
    until(match, "", winner=1)
    match.answer(Pick(RETIRE))
    assert (match.result.winners, match.result.reason) == ((0,), "Of 2 Almurzanis, Maxima won 2.")


def test_the_dead_send_a_pupil_and_the_worn_out_retire(tables):
    match = begin(tables, players=(HUMAN, "veteran"), specs=("rize", "permanent_wounds=2"))
    while match.bout:
        pair = next_fighters(match.world)
        decide(match, pair[1], {1: "death"})
    assert [option.id for option in match.choice.options] == [SUCCESSOR, RETIRE]
    match.answer(Pick(SUCCESSOR))
    entrants = match.world[Entrant]
    seated = {entrants[fighter].seat: fighter for fighter in match.world.fact(Bracket).seeds}
    assert entrants[seated[0]].build.ratings == entrants[1].build.ratings
    assert (entrants[2].retired, wounds(match, seated[1])) == (True, [])


def test_a_fighter_of_renown_in_a_seat_is_not_also_a_rival(tables):
    world = begin(tables, 16, specs=("zorai",)).world
    assert len({entrant.build.ready_made for entrant in world[Entrant].values()}) == 16


def test_two_people_agree_on_an_advantage_for_one_bout(tables):
    match = begin(tables, players=(HUMAN,) * 4)
    match.answer(pick_of(1, Agreed("extreme_advantage", "A bribe: paid")))
    for pick in (pick_of(0, Agreed("minor_disadvantage", "a bribe: paid")), Pick("2:x"), Pick("")):
        with pytest.raises(Illegal):
            match.answer(pick)
    match = through_json(match)
    match.answer(Pick(END))
    assert modifiers(staged(match)) == (0, 2)
    while match.question and not (match.choice and match.choice.kind != "terms"):
        decide(match)
        if match.choice.kind == "terms":
            match.answer(Pick(END))
            assert modifiers(staged(match)) == (0, 0)


def test_terms_that_could_not_meet_are_refused_at_the_start(tables):
    with pytest.raises(BadSetup, match="counts once"):
        begin(tables, 4, (HUMAN,) * 3, ("minor_advantage:mud", "", "major_disadvantage:mud"))


def test_bots_play_whole_tournaments_to_the_death(tables):
    frail = (read_spec("minor_wounds=14"),)
    series = Series(
        CAREER.id, tables, ("veteran", "random") * 8, 3, frail, None, frozenset(["gambits"])
    )
    report = summarise(series, list(series.reports(6, 1)))
    assert report["finished"] == sum(report["wins"]) + report["vacant_titles"] == 6
    assert report["deaths_mean"] > 4


def test_a_bout_that_is_called_off_still_moves_the_bracket_on(tmp_path):
    files = {"bout": "{dice: 3, victory: 50, major_victory: 50, round_cap: 2}"}
    match = begin(modded(tmp_path / "mod", CAREER, **files, wounds="chart: {1: unhurt}"))
    while match.bout:
        bout = start(MODE.rules(match.world.rules.tables, match.bout.setup))
        list(answers_of_bots(bout))
        match.answer(Fought(bout.world))
    assert (match.result.capped, match.result.winners) == (True, (0,))
