"""Tables that a modder has changed either say what is wrong, or play to an end."""

from collections import Counter

import pytest
import yaml

from game.bots.simulation.series import Series, summarise
from game.content.faults import BadTables
from game.engine.dice import Rng
from game.modes.common.steps.events import Happened
from game.modes.common.steps.interpreter import MOST_DEPTH, MOST_STEPS, chart_of
from game.modes.trince.tables import EFFECTS, EVENTS, HAZARDS, ITEMS, SHOWS, SPELLS
from tests.trince.bout import Bout

HEAD = "name: New, text: Something new, weight: 5, mood: bad"


def test_a_new_event_needs_no_python_and_widens_the_die(modded):
    tables = modded(
        events=f"quake: {{{HEAD}, steps: [{{do: start, who: everyone, effect: down, turns: 1}}]}}"
    )
    bout = Bout(tables)
    orc = bout.dummy()
    bout.begin(1, 105)
    assert bout.under() == bout.under(orc) == ["down"]


def test_a_chain_of_events_stops_at_depth_8(modded):
    bout = Bout(modded(events=f"echo: {{{HEAD}, steps: [{{do: event, event: echo}}]}}"))
    bout.event("echo")
    assert len(bout.heard(Happened)) == 1 + MOST_DEPTH == 9


def test_a_chain_that_multiplies_is_cut_short(modded):
    steps = ", ".join(["{do: event, event: echo}"] * 30)
    bout = Bout(modded(events=f"echo: {{{HEAD}, steps: [{steps}]}}"))
    bout.event("echo")
    assert len(bout.heard(Happened)) == 1 + MOST_STEPS


@pytest.mark.parametrize(
    ("name", "text", "why"),
    [
        ("events", "rock: {steps: [{do: hrut, wounds: 1}]}", "hurt"),
        ("events", "rock: {steps: [{do: start, effect: drunken}]}", "drunk"),
        ("events", "rock: {steps: [{do: hurt, wounds: D6-3}]}", "less than 0"),
        ("events", "rock: {steps: [{do: check}]}", "either 'that' or 'under'"),
        ("events", "rock: {steps: [{do: event, event: oil, mood: bad}]}", "not both"),
        ("events", "food: {looks_like: alcohol}", "in disguise too"),
        ("effects", "rain: {when: {dawn: []}}", "turn_start"),
        ("effects", "rain: {absorbs: true}", "needs 'charges'"),
        ("effects", "rain: {remove: true}", "rain"),
        ("items", "food: {rolls_to_hit: true}", "needs an 'aim'"),
        ("arena", "releases: [[9]]", "No monster is of level 9"),
        ("monsters", "elf: {like: orc}", "also an id"),
    ],
)
def test_a_bad_table_says_what_is_wrong(modded, name, text, why):
    with pytest.raises(BadTables, match=why):
        modded(**{name: text})


def steps_in(data):
    if isinstance(data, dict):
        yield from [data] if "do" in data else []
        data = list(data.values())
    for part in data if isinstance(data, list) else ():
        yield from steps_in(part)


@pytest.mark.parametrize("seed", range(8))
def test_any_steps_anywhere_play_to_an_end(tables, modded, seed):
    rng = Rng.of("mutation", seed)
    known = [
        step for table in (EVENTS, EFFECTS, ITEMS) for step in steps_in(tables.dump(table.name))
    ]
    whos = ["target", "other", "warrior", "monster", "neighbour", "monsters", "everyone"]
    moments = sorted({moment for effect in tables[EFFECTS].values() for moment in effect.when})

    def one_of(among):
        return among[rng.below(len(among))]

    def some_steps():
        steps = [one_of(known) for _ in range(2)]
        return [{**step, "who": one_of(whos)} if "who" in step else step for step in steps]

    files = {
        table.name.split("/")[1]: {entry: {"steps": some_steps()} for entry in tables[table]}
        for table in (EVENTS, ITEMS, SPELLS, SHOWS, HAZARDS)
    }
    files["effects"] = {
        effect: {"when": {one_of(moments): some_steps()}} for effect in tables[EFFECTS]
    }
    files["arena"] = {"event_on": 4, "round_cap": 8}
    mutated = modded(**{name: yaml.safe_dump(data) for name, data in files.items()})
    report = Series("trince", mutated, ("veteran", "random"), seed).play(seed)
    assert 0 < report.rounds <= 8


def test_a_run_that_cannot_end_is_stopped_by_the_round_cap(modded):
    tables = modded(arena="{round_cap: 3, event_on: 0}")
    assert not Series("trince", tables, ("veteran",), 1).play(0).finished


def test_a_simulation_reports_releases_and_events(tables):
    series = Series("trince", tables, ("veteran",), 5)
    summary = summarise(series, list(series.reports(8, 1)))
    assert summary["finished"] == len(summary["releases"]) == 8
    assert sorted(summary["releases"])[4] >= 6
    assert list(summary["events"]) == list(tables[EVENTS])
    assert Counter(summary["events"]).most_common(1)[0][0] == "healing_potion"


def test_an_event_of_weight_0_is_not_on_the_chart(modded):
    chart = chart_of(modded(events="healing_potion: {weight: 0}")[EVENTS])
    assert (chart.lines[0].value, chart.high) == ("food", 83)
