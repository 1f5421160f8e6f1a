"""Tables that load, but would not do what they say."""

import pytest

from game.careers.registry import SCHEMAS
from game.content.loader import load

HEAD = "name: New, text: Something new, weight: 5, mood: bad"
LOW_HIGH = "{1-3: {says: Low}, 4-6: {says: High}}"


def event(step):
    return {"events": f"new: {{{HEAD}, steps: [{step}]}}"}


def rolling(dice, chart=LOW_HIGH, plus="nothing"):
    return f"{{do: roll, title: Roll, dice: {dice}, plus: {plus}, chart: {chart}}}"


@pytest.fixture
def warnings(tmp_path):
    def of(files):
        (tmp_path / "trince").mkdir()
        for name, text in files.items():
            (tmp_path / "trince" / f"{name}.yaml").write_text(text, encoding="utf-8")
        return load(SCHEMAS, [tmp_path], warns=True).warnings

    return of


@pytest.mark.parametrize(
    ("files", "why"),
    [
        (event(rolling("2D6")), "can total 7 to 12"),
        (event(rolling("D3")), "'4-6' cannot come up"),
        (event(rolling("D3", plus="repeats")), "'4-6' cannot come up"),
        (event(f"{{do: pick, who: monster, steps: [{rolling('D3')}]}}"), "cannot come up"),
        ({"items": f"food: {{steps: [{rolling('D8')}]}}"}, "can total 7 to 8"),
        (event("{do: hurt, who: other, wounds: 1}"), "has no 'other'"),
        (event("{do: strike}"), "only a monster strikes"),
        (event("{do: strike, who: warrior}"), "Only a monster strikes"),
        (event("{do: wear, effect: drunk}"), "no 'charges' to use"),
        ({"effects": "drunk: {when: {turn_end: [{do: drift, who: other}]}}"}, "has no 'other'"),
        ({"effects": "drunk: {charges: 3}"}, "Nothing uses these charges"),
        ({"effects": "healer: {when: {runs_out: [{do: drift}]}}"}, "never runs out"),
        ({"monsters": "orc: {traits: [held]}"}, "'orc' can never move"),
        ({"monsters": "zombie: {traits: [stiffening]}"}, "'zombie' can never attack"),
        ({"monsters": "orc: {missile: arrow}"}, "never shoots"),
        ({"warriors": "elf: {traits: [held]}"}, "'elf' can never move"),
        ({"spells": "heal: {power: 10}"}, "never has more than 9"),
        ({"items": "oil: {needs: [arena_empty]}"}, "can never be used"),
    ],
)
def test_it_gets_a_warning(warnings, files, why):
    assert any(why in warning.message for warning in warnings(files))


@pytest.mark.parametrize(
    "files",
    [
        event(rolling("2D6", "{2-6: {says: Low}, 7+: {says: High}}")),
        event(rolling("D6", "{6: {says: Low}, 7: {says: High}}", "initiative")),
        {"monsters": "centaur: {traits: [held], reach: 7}"},
    ],
)
def test_it_gets_none(warnings, files):
    assert not warnings(files)
