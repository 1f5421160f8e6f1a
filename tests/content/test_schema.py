"""What a table's author can rely on."""

from typing import Annotated

import pytest
from pydantic import ValidationError

from game.content.schema import Chart, Covers, Line, Row
from tests.content.armoury import WEAPONS, Bench, Effect, Weapon


class Odds(Row):
    two_dice: Annotated[Chart[int], Covers(2, 12)] | None = None
    any_span: Annotated[Chart[int], Covers(None, None)] | None = None


def test_a_chart_clamps_rolls_beyond_its_ends(bench: Bench) -> None:
    chart = bench.load()[WEAPONS]["sword"].chart
    expected = [Effect.NO_EFFECT] * 4 + [Effect.DISARM] + [Effect.LOSE_ARM] * 5
    assert [chart[roll] for roll in range(-1, 9)] == expected
    assert (chart.low, chart.high) == (1, 6)


def test_an_open_range_runs_to_the_end_of_what_the_chart_covers() -> None:
    odds = Odds.model_validate(
        {"two_dice": {"2-6": "0", "7+": "1"}, "any_span": {"-3--1": "0", "0+": "1"}}
    )
    assert odds.two_dice == Chart([Line(2, 6, 0), Line(7, 12, 1)])
    assert odds.any_span == Chart([Line(-3, -1, 0), Line(0, 0, 1)])


def test_rows_are_frozen_and_can_be_keys() -> None:
    odds = Odds.model_validate({"any_span": {1: 5}})
    assert {odds: "found"}[Odds(any_span=Chart([Line(1, 1, 5)]))] == "found"
    with pytest.raises(ValidationError):
        odds.any_span = None


def test_a_row_can_be_built_from_the_values_of_another(bench: Bench) -> None:
    sword = bench.load()[WEAPONS]["sword"]
    assert Weapon(**dict(sword)) == sword
