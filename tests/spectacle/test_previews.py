"""The ghosts and named endings of a forecast."""

from fractions import Fraction

import pytest

from game.board.geometry import disc
from game.board.physics import solve
from game.engine.body import Name, Position, name_of
from game.engine.dice import D6
from game.engine.odds import Exchange
from game.engine.point import Point
from game.engine.questions import Roll
from game.modes.common.marks import Marked
from game.modes.common.slides import drive_back
from game.modes.common.spectacle.footwork.shoving import give_ground
from game.modes.common.spectacle.previews import place_notes, preview
from tests.ott.fights import FAR, duel

ON = {"house": ["footwork"]}


def previewed(fight):
    """On a 1, B shoves A; on a 2 or a 3, B gives ground; on more, A shoves B."""
    a, b = fight.a, fight.b

    def rule(world):
        ((face,),) = yield Roll((D6,), lambda total: total)
        if face in (2, 3):
            give_ground(world, a, b, 1)
            return "stalemate"
        by, victim = (b, a) if face == 1 else (a, b)
        yield from drive_back(world, by, victim, fight.at(by), 3)
        return "lost" if face == 1 else "won"

    return preview(Exchange(fight.world, rule, solve), a, b)


def test_each_slide_has_a_ghost_and_the_odds_are_the_rules_own(tables):
    fight = duel(tables, terrain=[("spike_pit", 0.5, (4.6, 0)), ("pillar", 0.5, (-3, 0))], **ON)
    seen, foe = previewed(fight), name_of(fight.world, fight.b)
    assert seen.odds.shares == {
        "lost": Fraction(1, 6),
        "stalemate": Fraction(1, 3),
        "won": Fraction(1, 2),
    }
    assert [(ghost.label, ghost.tone, ghost.tracks[0].path[-1].x) for ghost in seen.ghosts] == [
        (f"{foe} in the spike pit", "good", 3.598),
        (f"{foe} on open sand", "even", 2),
        ("You end against the pillar", "bad", -1.998),
    ]
    assert [ghost.share for ghost in seen.ghosts] == pytest.approx([1 / 2, 1 / 3, 1 / 6])
    assert seen.endings == (
        (f"{foe} in the spike pit", 1 / 2, "good"),
        ("You end against the pillar", 1 / 6, "bad"),
    )


def test_giving_ground_can_leave_the_foe_cornered(tables):
    fight = duel(tables, terrain=[("low_wall", 0.25, (3.5, -1), (3.5, 1))], **ON)
    foe = name_of(fight.world, fight.b)
    assert previewed(fight).endings == (
        (f"{foe} against the low wall", 1 / 2, "good"),
        (f"{foe} cornered", 1 / 3, "good"),
    )


def test_one_who_is_knocked_on_waits_their_turn_in_the_ghost(tables):
    fight = duel(tables, at=((0, 0), (1, 0), (3.5, 0)), **ON)
    ghost = previewed(fight).ghosts[0]
    assert ghost.label == f"{name_of(fight.world, fight.c)} knocked on"
    assert [[round(point.x, 1) for point in path] for _, path in ghost.tracks] == [
        [1, 2.5, 2.5],
        [3.5, 3.5, 5],
    ]


def test_slides_as_written_have_ghosts_too(tables):
    fight = duel(tables, at=((0, 0), (1, 0), (3, 0)), terrain=[("brazier", 0.5, (5.5, 0))])
    ghost = previewed(fight).ghosts[0]
    assert ghost.label == f"{name_of(fight.world, fight.c)} against the brazier"
    assert len({len(path) for _, path in ghost.tracks}) == 1


def test_a_place_tells_who_is_cornered_there(tables):
    terrain = [("pillar", 0.5, (1, 1.8)), ("pillar", 0.5, (1, -2.8))]
    fight = duel(tables, at=((0, 0), (1, 0), FAR), terrain=terrain, **ON)
    before, after, foe = fight.world, fight.world.copy(), name_of(fight.world, fight.b)
    assert place_notes(before, after, fight.a, fight.b) == ()
    after.put(fight.a, Position(Point(1, -1)))
    assert place_notes(before, after, fight.a, fight.b) == (
        f"{foe} is cornered from here: +1 to you.",
        f"You are cornered here: +1 when {foe} attacks.",
    )


def test_a_mark_is_named_as_an_ending_and_in_the_notes_of_a_place(tables):
    fight = duel(tables, **ON)
    before, foe = fight.world, name_of(fight.world, fight.b)
    before.spawn(Marked("trapdoor", disc(Point(2.5, 0), 1), turns=2), Name("Trapdoor"))
    seen = previewed(fight)
    assert seen.endings == ((f"{foe} on the trapdoor", 1 / 2, "good"),)
    assert seen.ghosts[0].tracks[0].path[-1] == (2.5, 0)
    after = before.copy()
    after.put(fight.a, Position(Point(2, 0)))
    assert place_notes(before, after, fight.a, fight.b) == (
        "You stand on the trapdoor, which strikes after 2 turns.",
    )
    assert place_notes(after, before, fight.a, fight.b) == ("You step clear of the trapdoor.",)
