"""How `harena sim` tells what ended a game, and what was chosen in it."""

import pytest

from game.bots.simulation.monsters import MonsterSeries
from game.bots.simulation.observer import Observer
from game.bots.simulation.series import Series, summarise
from game.engine.questions import Pick
from game.engine.setup import read_spec
from game.modes.falls import Causes
from tests.ott import fights
from tests.ott.fights import BLANK, HEAD, TIE, WIN
from tests.trince.bout import Bout, face_of
from tests.warhammer import bouts
from tests.warhammer.bouts import A_FIRST, B_FIRST, MISS, OUT

PIT = ("spike_pit", 1, (3, 0))


def observed(script):
    """From now on."""
    observer, answer = Observer(script.world.rules.setup.mode), script.match.answer

    def seen(given):
        if isinstance(given, Pick):
            observer.see(script.world, script.choice, given)
        answer(given)

    script.match.answer = seen
    script.match.listener = script.world.listener = observer.hear
    return observer


@pytest.mark.parametrize(
    ("spec", "play", "ending", "action"),
    [
        ("sword", lambda fight: fight.brawl(WIN, HEAD, then=["end"]), "blow", "strike"),
        ("sword", lambda fight: fight.brawl(WIN, 4, mine="push"), "terrain", "shove"),
        ("shield", lambda fight: fight.brawl(WIN, 4), "terrain", "shove"),
        ("sword,axe", lambda fight: fight.throw("sword", WIN, HEAD), "throw", "throw"),
    ],
)
def test_an_ott_kill_is_put_down_to_its_cause(tables, spec, play, ending, action):
    fight = fights.stage(tables, spec, "sword", terrain=[PIT])
    observer = observed(fight)
    play(fight)
    assert observer.ending(fight.world) == ending
    attacks = {kind: observer.actions[0, kind] for kind in ("strike", "shove", "throw")}
    assert attacks == {kind: int(kind == action) for kind in attacks}


def test_first_out_is_the_share_of_turns_before_the_first_fall(tables):
    fight = fights.stage(tables, "", "sword", "sword", at=((0, 0), (1, 0), (2, 0)))
    observer = observed(fight)
    fight.pick("end").brawl(WIN, HEAD, foe=fight.a).pick("end")
    fight.brawl(TIE, foe=fight.b).pick("end").brawl(WIN, BLANK, foe=fight.c).pick("end")
    assert observer.first_out == 1 / 4


def test_a_melee_counts_each_fighters_attacks_as_a_strike_and_a_turn(tables):
    bout = bouts.locked(tables, "hand_weapon,a=2")
    observer = observed(bout)
    bout.play(A_FIRST, MISS, MISS, MISS).play(A_FIRST, OUT).play([1, 2])
    assert (observer.actions[0, "strike"], observer.actions[1, "strike"]) == (2, 1)
    assert (observer.ending(bout.world), observer.first_out) == ("blow", 1)


def test_a_bout_may_end_by_yielding(tables):
    bout = bouts.locked(tables, house=["stances"])
    observer = observed(bout)
    bout.play(B_FIRST, picks=["yield"]).play([1, 2])
    assert (observer.ending(bout.world), observer.actions[0, "yield"]) == ("yield", 1)


def test_fire_is_terrain_in_trince(tables):
    bout, causes = Bout(tables), Causes()
    bout.dummy(7, 2)
    bout.event("firebomb", face_of(7, 2), 2)
    for event in bout.events:
        causes.hear(event, bout.names.__getitem__, lambda name: False)
    assert causes.latest.kind == "terrain"


@pytest.mark.parametrize("mode", ["ott", "warhammer"])
def test_a_beast_has_an_ending_of_its_own_and_counts_as_the_winner(tables, mode):
    helpless = {"ott": "arms=0,legs=1", "warhammer": "ws=1,s=1,t=1,w=1"}[mode]
    specs = read_spec(helpless), read_spec("bear")
    report = MonsterSeries(mode, tables, ("brute", "brute"), 1, specs).play(0)
    assert (report.notes.ending, report.winners) == ("beast", (1,))


def test_a_mods_event_is_a_peril(tmp_path):
    event = "{name: Rockfall, text: Rocks fall., mood: bad, weight: 0, round: 1, steps: [STEP]}"
    step = "{do: hurt, who: everyone, wounds: 9}"
    tables = bouts.modded(tmp_path, events=f"rockfall: {event.replace('STEP', step)}")
    assert Series("warhammer", tables, ("brute", "brute"), 1).play(0).notes.ending == "peril"


def test_fighters_who_cannot_fight_are_stopped_by_the_crowd(tables):
    series = Series("ott", tables, ("brute",) * 3, 1, (read_spec("arms=0"),))
    summary = summarise(series, [series.play(0)])
    assert (summary["endings"]["crowd"], summary["first_out"], summary["choices"]) == (1, 1, 0)


def test_a_careers_actions_follow_its_players_and_leave_out_rivals(tables):
    series = Series("tournament", tables, ("brute", "random"), 2)
    summary = summarise(series, [series.play(game) for game in range(4)])
    brute, at_random = summary["actions"]
    assert "surrender" not in brute
    assert at_random["surrender"] == summary["bout_endings"]["yield"] > 0
