"""What a bout reports, in what order, and whom it asks."""

import pytest

from game.engine.body import Base
from game.engine.events import Entered, Fell, FightEnded, Rolled, RoundBegan, Struck, TurnBegan
from game.engine.questions import Pick
from game.engine.rules import Result
from game.engine.world import FIGHT
from game.modes.almurzani import events
from game.modes.almurzani.components import Beaten, Secret, Wounds
from game.modes.almurzani.rules import gambits
from game.modes.almurzani.rules.options import AGREE, FIGHT_ON, OFFER, SURRENDER
from tests.almurzani.duels import TIE, A, B, duel, modded, rules_of
from tests.scripted import Script

CLASH = [Struck(A, B, "clashes"), Struck(B, A, "clashes")]


def ending(bout):
    (ended,) = bout.heard(FightEnded)
    return bout.match.result, ended.champions


def test_each_fighter_salutes_the_other_before_the_first_exchange(tables):
    bout = Script(rules_of(tables).begin())
    assert len(bout.heard(Entered)) == 1
    for seat, fighter, foe in ((0, A, B), (1, B, A)):
        assert not bout.heard(RoundBegan)
        choice = bout.choice
        assert (choice.kind, choice.seat, choice.who, choice.against) == (
            "salute",
            seat,
            fighter,
            foe,
        )
        bout.pick(FIGHT_ON, dice=(*TIE, 1, 2) if seat else ())
    assert bout.heard(Struck) == [*CLASH, Struck(B, A, "misses"), Struck(A, B, "lands")]
    bout.pick(FIGHT_ON, FIGHT_ON, dice=(*TIE, 1, 1))
    assert bout.heard(RoundBegan) == [RoundBegan(FIGHT, 1), RoundBegan(FIGHT, 2)]


def test_a_victor_rolls_for_wounds_first_and_floors_the_loser(tables):
    bout = duel(tables, "", "bonus=3", dice=(*TIE, 2, 1))
    assert [(rolled.who, rolled.result) for rolled in bout.heard(Rolled)] == [
        (A, "Victory for Brennus"),
        (B, "Minor wound"),
        (A, "Unhurt"),
    ]
    assert bout.heard(events.Wounded) == [events.Wounded(B, *bout.world[Wounds][B].taken)]
    assert bout.heard(events.Floored) == [events.Floored(A, B)]
    assert bout.world[Beaten] == {A: Beaten("victory")}
    assert ending(bout) == (Result((1,), "Brennus wins", "A clear victory."), (B,))


@pytest.mark.parametrize(
    ("fate", "event"), [("unhurt", events.Spared(B, A)), ("minor", Struck(A, B, "lands"))]
)
def test_a_major_victor_floors_the_loser_before_picking_a_fate(tables, fate, event):
    bout = duel(tables, "bonus=6", dice=TIE)
    assert bout.events[-2:] == [Struck(A, B, "barges"), events.Floored(B, A)]
    assert (bout.choice.against, bout.choice.prompt) == (B, "Brennus is at Maxima’s mercy.")
    bout.events.clear()
    assert bout.pick(fate).events[0] == event
    assert bout.world[Beaten] == {B: Beaten("major_victory")}
    assert ending(bout) == (Result((0,), "Maxima wins", "A major victory."), (A,))


def test_the_dying_strike_their_own_blow_before_they_fall(tables):
    bout = duel(tables, "minor_wounds=6", dice=(*TIE, 6, 2))
    (fell,) = bout.heard(Fell)
    assert (fell.who, fell.by, list(bout.world[Base])) == (A, B, [B])
    assert bout.events.index(Struck(A, B, "lands")) < bout.events.index(fell)
    assert ending(bout) == (Result((1,), "Brennus wins", "Maxima is dead."), (B,))


def test_a_winner_rolls_while_any_face_is_not_death(tables):
    rolled = duel(tables, "bonus=3,minor_wounds=14", dice=(*TIE, 2, 1, 1))
    assert not rolled.heard(events.WinnerSurvived)
    unrolled = duel(tables, "bonus=3,minor_wounds=16", dice=(*TIE, 1))
    assert unrolled.heard(events.WinnerSurvived) == [events.WinnerSurvived(A)]


def test_descriptions_of_wounds_come_round_again(tmp_path):
    tables = modded(tmp_path / "mod", wounds="minor: {descriptions: [a nick]}")
    bout = duel(tables, dice=(*TIE, 2, 1)).pick(FIGHT_ON, FIGHT_ON, dice=(*TIE, 2, 1))
    assert [wound.words for wound in bout.world[Wounds][A].taken] == ["a nick"] * 2


def test_a_surrender_is_a_defeat(tables):
    bout = duel(tables, dice=(*TIE, 1, 1)).pick(SURRENDER)
    assert bout.heard(events.Surrendered) == [events.Surrendered(A)]
    assert bout.world[Beaten] == {A: Beaten("surrender")}
    assert ending(bout) == (Result((1,), "Brennus wins", "Maxima surrenders."), (B,))


def test_an_offer_to_stop_is_agreed_or_refused(tables):
    agreed = duel(tables, dice=(*TIE, 1, 1)).pick(OFFER, AGREE)
    assert agreed.events[-3:-1] == [events.StopOffered(A), events.StopAgreed(B)]
    assert ending(agreed) == (Result((), "A draw", "They agree to stop."), ())
    refused = duel(tables, dice=(*TIE, 1, 1)).pick(OFFER, FIGHT_ON)
    assert [option.refusal for option in refused.choice.barred] == ["It has been turned down."]
    refused.pick(FIGHT_ON, dice=(*TIE, 1, 1))
    assert refused.heard(events.StopRefused) == [events.StopRefused(B)]


def test_a_bout_is_called_off_after_exactly_so_many_exchanges(tmp_path):
    bout = duel(modded(tmp_path / "mod", bout="round_cap: 2"), dice=(*TIE, 1, 1))
    bout.pick(FIGHT_ON, FIGHT_ON, dice=(*TIE, 1, 1))
    assert ending(bout) == (Result((), "A draw", "The bout is called off.", capped=True), ())


def test_gambits_are_shown_together(tables):
    rules = rules_of(tables, house=["gambits"])
    bout = Script(rules.begin())
    assert (bout.choice.who, bout.choice.against) == (A, B)
    notes = rules.forecast(bout.world, bout.choice, Pick("press"), {}).notes
    assert [note.split(":")[0] for note in notes[:3]] == [
        "Meets press",
        "Beats feint",
        "Loses to guard",
    ]
    bout.pick("press", "guard", dice=(*TIE, 1, 1))
    shown = events.GambitsShown(FIGHT, ((A, "Press"), (B, "Guard")), B)
    assert bout.heard(events.GambitsShown) == [shown]
    assert bout.events[bout.events.index(shown) + 1] == TurnBegan(FIGHT)


def test_showing_gambits_gives_away_a_secret(tables):
    world = rules_of(tables, house=["gambits"]).begin()
    world.put(A, Secret("press"))
    world.put(B, Secret("feint"))
    assert list(gambits.show(world)) == []
    assert world.secret_shown


def test_a_winner_rolls_if_even_the_highest_face_spares_them(tmp_path):
    tables = modded(tmp_path / "mod", wounds="chart: {1-5: death, 6: minor, 7: death}")
    bout = duel(tables, "bonus=3", dice=(*TIE, 5, 6, 6))
    assert not bout.heard(events.WinnerSurvived)
    assert duel(tables, "bonus=3,minor_wounds=12", dice=(*TIE, 6)).heard(events.WinnerSurvived)
