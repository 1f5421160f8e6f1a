"""One vocabulary: the same steps do the same in each mode, and each mode refuses another's."""

import json
from dataclasses import replace

import pytest

from game.board.physics import solve
from game.board.terrain import Terrain
from game.bots.simulation.series import Series
from game.careers.registry import GAMES, SCHEMAS, load_tables
from game.content.export import json_schema
from game.content.faults import BadTables
from game.content.loader import load
from game.engine.body import Base, Position, place, standing
from game.engine.point import Point
from game.engine.questions import Motion
from game.engine.rules import Round
from game.engine.world import FIGHT
from game.modes.common.steps import effects, moments
from game.modes.common.steps.components import Chain, gained
from game.modes.common.steps.events import EffectBegan, Happened
from game.modes.common.steps.interpreter import MOST_DEPTH, MOST_STEPS, happen, trigger
from tests.modding.folders import EXAMPLES, write
from tests.scripted import LoadedDice

IN_INCHES = ("ott", "warhammer")
WITH_STEPS = (*IN_INCHES, "trince")
MARK = {"do": "start", "effect": "mark"}
# For each mode, a moment and a step that brings it round again.
NUDGE = "contact", {"do": "push", "inches": 0.001}
LOOPS = {"ott": NUDGE, "warhammer": NUDGE, "trince": ("burnt", {"do": "hurt", "wounds": 1})}


def event(*steps):
    return {"name": "E", "text": "T", "weight": 0, "mood": "bad", "steps": steps}


def effect(**when):
    return {"name": "E", "help": "H", "when": when}


@pytest.fixture(scope="module")
def chains(tmp_path_factory):
    mod = tmp_path_factory.mktemp("chains")
    for mode, (moment, again) in LOOPS.items():
        more = {"fire": True, "unmodified": True} if mode == "trince" else {}
        events = {
            "echo": event({"do": "event", "event": "echo"}),
            "swarm": event(*[{"do": "event", "event": "swarm"}] * 30),
        }
        rows = {"mark": effect(), "loop": effect(**{moment: [MARK, again | more]})}
        if mode in IN_INCHES:
            catch = {"do": "start", "effect": "catching", "who": "other"}
            rows["catching"] = effect(contact=[catch])
            rows["near_foes"] = effect(turn_start=[MARK | {"who": "foes", "within": 2}])
            rows["touching"] = effect(turn_start=[MARK | {"who": "neighbours"}])
        write(mod, f"{mode}/events.yaml", json.dumps(events))
        write(mod, f"{mode}/effects.yaml", json.dumps(rows))
    return load_tables([mod])


@pytest.fixture(scope="module")
def earthquake():
    return load_tables([EXAMPLES / "earthquake"])


class Sand:
    """In inches: a row of four, with gaps of 0, 1.5 and 5. The first two are allies."""

    def __init__(self, mode, tables):
        seats, arena = (4, "great_oval") if mode in IN_INCHES else (1, None)
        setup = Series(mode, tables, ("random",) * seats, 0, arena=arena).setup(0)
        allies = (replace(seat, side=0) for seat in setup.seats[:2])
        setup = replace(setup, seats=(*allies, *setup.seats[2:]))
        self.world = world = GAMES[mode].rules(tables, setup).begin()
        self.row, self.events = standing(world), []
        world.listener = lambda event, world: self.events.append(event)
        for index, who in enumerate(self.row if mode in IN_INCHES else ()):
            x = 2 * index * world[Base][who].radius + (0, 0, 1.5, 6.5)[index]
            world.put(who, Position(Point(x - 4, 0)))

    def run(self, rule, *faces):
        dice, answer = LoadedDice(), None
        dice.faces += faces
        try:
            while True:
                asked = rule.send(answer)
                is_motion = isinstance(asked, Motion)
                answer = solve(asked) if is_motion else tuple(map(dice.roll, asked.dice))
        except StopIteration:
            assert not dice.faces

    def heard(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def under(self, effect_id):
        return [index for index, who in enumerate(self.row) if effect_id in gained(self.world, who)]


@pytest.mark.parametrize("mode", WITH_STEPS)
@pytest.mark.parametrize(("event_id", "more"), [("echo", MOST_DEPTH), ("swarm", MOST_STEPS)])
def test_events_that_call_each_other_stop(chains, mode, event_id, more):
    sand = Sand(mode, chains)
    sand.run(happen(sand.world, event_id))
    assert len(sand.heard(Happened)) == 1 + more
    assert sand.world.fact(Chain) == Chain(0, 0)


@pytest.mark.parametrize("mode", WITH_STEPS)
def test_an_effect_that_sets_itself_off_stops_at_depth_8(chains, mode):
    sand = Sand(mode, chains)
    effects.start(sand.world, sand.row[0], "loop")
    other = sand.row[1] if mode in IN_INCHES else None
    sand.run(trigger(sand.world, LOOPS[mode][0], sand.row[0], other))
    assert len(sand.heard(EffectBegan)) - 1 == MOST_DEPTH == 8


@pytest.mark.parametrize("mode", IN_INCHES)
@pytest.mark.parametrize(("effect_id", "marked"), [("near_foes", [2]), ("touching", [0])])
def test_who_is_measured_from_base_to_base(chains, mode, effect_id, marked):
    sand = Sand(mode, chains)
    effects.start(sand.world, sand.row[1], effect_id)
    sand.run(trigger(sand.world, "turn_start", sand.row[1]))
    assert sand.under("mark") == marked


@pytest.mark.parametrize("mode", IN_INCHES)
def test_what_is_passed_on_by_contact_is_not_passed_straight_back(chains, mode):
    sand = Sand(mode, chains)
    effects.start(sand.world, sand.row[0], "catching")
    sand.run(moments.make_contact(sand.world, sand.row[0]))
    assert (sand.under("catching"), len(sand.heard(EffectBegan))) == ([0, 1], 2)


@pytest.mark.parametrize("mode", IN_INCHES)
def test_no_event_die_is_rolled_as_written(tables, mode):
    sand = Sand(mode, tables)
    sand.run(moments.open_round(sand.world, event_on=6))
    assert sand.events == []


@pytest.mark.parametrize("mode", IN_INCHES)
def test_the_earthquakes_stone_falls_in_round_3(earthquake, mode):
    sand = Sand(mode, earthquake)
    world, (_, neighbour, victim, far_off) = sand.world, sand.row
    before = {who: place(world, who) for who in sand.row}
    world.put(FIGHT, Round(3))
    harmless = {"ott": [1], "warhammer": [1, 1]}[mode]  # the chart; the save and the roll to wound
    sand.run(moments.open_round(world, event_on=1), 3, *harmless, 6)  # whom it hits, and no event
    assert sand.under("dazed") == [2]
    assert place(world, neighbour).x == pytest.approx(before[neighbour].x - 2, abs=0.05)
    assert place(world, far_off) == before[far_off]
    assert [*world[Terrain].values()][-1].footprint.start == before[victim]
    words = world.rules.describe(world.rules.events["falling_stone"].steps, "nobody")
    assert words.startswith("For a random fighter, each neighbour within 2″ is pushed 2″")


@pytest.mark.parametrize(
    ("mode", "when", "word", "why"),
    [
        ("ott", "hits: [{do: knock}]", "knock", "is a step of trince, and cannot"),
        ("ott", "hits: [{do: heal}]", "heal", "is a step of trince and warhammer, and cannot"),
        ("warhammer", "hits: [{do: lose_leg}]", "lose_leg", "is a step of ott, and cannot"),
        ("trince", "hits: [{do: push}]", "push", "is a step of ott and warhammer, and cannot"),
        ("trince", "hits: [{do: drift, who: foes}]", "foes", "is a 'who' of ott and warhammer"),
        ("ott", "burnt: []", "burnt", "is a moment of trince, and cannot"),
        ("ott", "hits: [{do: psuh}]", "psuh", "not one of the choices here. Did you mean 'push'?"),
    ],
)
def test_a_word_of_another_mode_is_refused_as_that(tmp_path, mode, when, word, why):
    line = f"odd: {{name: Odd, help: Odd, when: {{{when}}}}}"
    with pytest.raises(BadTables) as caught:
        load(SCHEMAS, [write(tmp_path, f"{mode}/effects.yaml", line)], only=())
    (fault,) = caught.value.faults
    assert (fault.line, fault.column) == (1, line.index(word) + 1)
    assert why in fault.message


def test_each_editor_schema_offers_only_its_own_modes_steps():
    def verbs(name):
        schema = json_schema(next(table for table in SCHEMAS if table.name == name))
        fields = [row.get("properties", {}) for row in schema["definitions"].values()]
        return {verb for row in fields if "do" in row for verb in row["do"]["anyOf"][0]["enum"]}

    shared = verbs("terrain")
    assert verbs("warhammer/effects") - shared == {"hurt", "heal", "disarm"}
    assert "lose_leg" in verbs("ott/effects") - verbs("warhammer/effects")
    assert shared - verbs("trince/effects") == {"harm", "push"}
