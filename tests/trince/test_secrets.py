"""The two secrets: alcohol, and the weak floor."""

import pytest

from game.bots.trince.veteran import veteran
from game.engine.dice import Rng
from game.engine.events import Rolled
from game.engine.questions import Pick
from game.modes.common.steps import effects
from game.modes.common.steps.interpreter import chart_of
from game.modes.trince.tables import EVENTS
from tests.trince.bout import Bout, face_of


def all_that_shows(tables, *event_dice):
    bout = Bout(tables, potions=True)
    bout.dummy(7, 5)
    bout.wound(bout.me, 9)
    bout.begin(1, *event_dice)
    scene, match = bout.scene, bout.script().match
    rules, view = match.world.rules, match.view()
    picks = [Pick(option.id) for option in match.choice.options]
    return (
        scene,
        [(event, event.line(scene.names.__getitem__)) for event in bout.events],
        match.choice.options,
        [match.choice.roaming.route(pick) for pick in picks],
        [rules.forecast(match.world, match.choice, pick, {}) for pick in picks],
        dict(view.world.stores()),
        veteran(view, Rng(1)),
    )


@pytest.mark.parametrize("square", [(4, 5), (5, 4)])
def test_alcohol_looks_like_a_potion_on_screen_in_the_log_in_the_odds_and_to_bots(tables, square):
    potion, alcohol = (all_that_shows(tables, roll, face_of(*square)) for roll in (3, 25))
    assert potion == alcohol


def test_nothing_shows_where_the_weak_floor_is(tables):
    here, there = (all_that_shows(tables, 55, face_of(*square)) for square in ((5, 5), (1, 1)))
    assert here == there


def test_other_rolls_on_the_table_are_shown(bout):
    bout.begin(1, 68)
    assert bout.heard(Rolled)[-1].faces == ((68,),)


def test_a_chant_does_not_give_alcohol_away_by_its_mood(modded):
    events = modded(events="alcohol: {mood: bad}")[EVENTS]
    assert "alcohol" in [line.value for line in chart_of(events, "good")]


def test_a_move_can_be_undone_unless_it_finds_the_weak_floor(bout):
    bout.event("weak_floor", face_of(5, 5))
    food, oil = bout.lay("food", 3, 5), bout.lay("oil", 6, 5)
    script = bout.script()
    assert script.pick(f"fetch:{food}").match.can_undo()
    assert not script.pick(f"fetch:{oil}").match.can_undo()
    assert effects.prevented_by(script.world, bout.me, "move")
