"""The rulebook's words for what steps do."""

import pytest

from game.modes.trince.tables import EVENTS
from game.rulebook.charts.trince import charts


def told(tables):
    rows = charts(tables)["events"].rows
    return dict(zip(tables[EVENTS], rows, strict=True))


@pytest.mark.parametrize(
    ("event_id", "words"),
    [
        ("healing_potion", "the user heals D6 wounds"),
        ("alcohol", "“Drunk” for D6+2 turns"),
        ("rock", "On 1–4, the warrior loses D6+2 wounds, less toughness and armour"),
        ("firebomb", "D6+3 wounds to fire, unmodified"),
        ("illusion", "with none, the warrior gets “Illusion” for 2D6 turns"),
        ("spectator", "2–3 faints"),
        ("water", "up to 2 times"),
    ],
)
def test_the_event_table_says_what_an_event_does_beside_its_flavour(tables, event_id, words):
    _, flavour, does = told(tables)[event_id]
    assert tables[EVENTS][event_id].text in flavour
    assert words in does


def test_the_event_table_follows_a_mod(modded):
    rows = told(
        modded(
            events="rock: {steps: [{do: drift, who: monsters, times: 2}, {do: event, mood: good}]}",
            items="food: {steps: [{do: heal, wounds: 7}, {do: drop, item: food}]}",
        )
    )
    assert rows["rock"][2] == "Each monster drifts 2 times. A good event follows."
    assert "heals 7 wounds" in rows["food"][2]
