"""A chart's line as a name, a list of names or a row, with steps built from generic rows."""

import json
import pickle
from typing import Annotated, Literal

import pytest
from pydantic import Field

from game.content.export import json_schema
from game.content.loader import load
from game.content.schema import Chart, Entries, Row
from tests.content import shared_steps
from tests.content.armoury import SCHEMAS, Effect


class Outcome(shared_steps.Outcome["Step"]):
    pass


Result = Effect | tuple[Effect, ...] | Outcome


class Roll(shared_steps.Roll[Result]):
    pass


class Pick(shared_steps.Pick["Step"]):
    pass


class Maim(Row):
    do: Literal[Effect.DISARM, Effect.LOSE_ARM]
    times: int = 1


Step = Annotated[Roll | Pick | Maim, Field(discriminator="do")]


class Whip(Row):
    chart: Chart[Result]


WHIPS = Entries("whips", Whip)


def whips(bench, line):
    return bench.write("rules", {"whips.yaml": f"viper:\n  chart:\n    1+: {line}\n"})


def test_each_form_of_line_loads_and_survives_a_dump_and_a_worker(bench):
    inner = "{1-2: Lose Arm, 3-4: [Disarm, no-effect], 5+: {says: Ow, steps: [{do: Lose Arm}]}}"
    steps = f"[{{Do: Pick, steps: [{{do: roll, chart: {inner}}}]}}]"
    tables = load((*SCHEMAS, WHIPS), base=whips(bench, f"{{says: No, steps: {steps}}}"))
    whip = tables[WHIPS]["viper"]
    assert [line.value for line in whip.chart[1].steps[0].steps[0].chart] == [
        Effect.LOSE_ARM,
        (Effect.DISARM, Effect.NO_EFFECT),
        Outcome(says="Ow", steps=(Maim(do=Effect.LOSE_ARM),)),
    ]
    assert Whip.model_validate(tables.dump("whips")["viper"]) == whip
    assert pickle.loads(pickle.dumps(whip)) == whip


def test_two_games_share_a_generic_row_but_not_their_steps():
    Pick.model_validate({"do": "pick", "steps": [{"do": "disarm"}]})
    heal = {"do": "pick", "steps": [{"do": "heal", "wounds": "−1"}]}
    assert shared_steps.Repeat.model_validate(heal).steps[0].wounds == -1
    with pytest.raises(ValueError, match="does not match any of the expected tags"):
        Pick.model_validate(heal)


@pytest.mark.parametrize(
    ("line", "at", "words"),
    [
        ("disram", "disram", "Did you mean 'disarm'?"),
        ("[disarm, lose_am]", "lose_am", "Did you mean 'lose_arm'?"),
        ("[{do: disarm}]", "{do", "should be one of 'no_effect', 'disarm' or 'lose_arm'"),
        ("{sasy: Ow}", "sasy", "Did you mean 'says'?"),
        ("{says: Ow, steps: disarm}", "disarm", "'steps' should be a list"),
        ("{says: Ow, steps: [{do: lose_am}]}", "lose_am", "Did you mean 'lose_arm'?"),
        ("{says: Ow, steps: [{do: disarm, times: x}]}", "x}", "'times' should be a whole number"),
        ("{says: Ow, steps: [{do: pick}]}", "{do", "is missing 'steps'"),
        ("{says: Ow, steps: [{do: roll, chart: {1+: [zap]}}]}", "zap", "Choose from: no_effect,"),
        ("{says: Ow, steps: [{do: roll, chart: {2+: disarm}}]}", "2+", "covers a roll of 1."),
        ("{says: Ow, steps: [{do: roll, chart: {1+: {steps: []}}}]}", "1+", "is missing 'says'"),
    ],
)
def test_a_bad_line_has_one_fault_in_its_place(bench, line, at, words):
    whips(bench, line)
    (fault,) = bench.faults(schemas=(*SCHEMAS, WHIPS))
    assert fault.startswith(f"rules/whips.yaml:3:{9 + line.index(at)}: ")
    assert words in fault


def test_every_fault_inside_a_line_is_found(bench):
    whips(bench, "{sasy: Ow, steps: [{do: zap}, {do: roll, chart: {1: zip, 3+: [zop]}}]}")
    assert len(bench.faults(schemas=(*SCHEMAS, WHIPS))) == 5


def test_the_editor_schema_has_the_notes_of_a_generic_row():
    schema = json_schema(WHIPS)
    assert set(schema["definitions"]) == {"Effect", "Outcome", "Roll", "Pick", "Maim"}
    assert "What follows." in json.dumps(schema["definitions"]["Outcome"])
