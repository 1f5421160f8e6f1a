"""The exact odds of an exchange between the Workshop's two fighters."""

from fractions import Fraction
from functools import lru_cache

from pygame import FRect

from game.content.tables import Tables
from game.engine.odds import TooManyOutcomes
from game.engine.setup import BadSetup, Spec
from game.modes.mode import Mode
from game.ui import theme
from game.ui.widgets.cards import percent
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_right, take_top

Odds = dict[str, Fraction | int]
_Frozen = tuple[tuple[str, ...], tuple[tuple[str, int], ...]]

_LABELS = {
    "a_wins": "A wins the brawl",
    "b_wins": "B wins the brawl",
    "a_kills": "A kills B",
    "b_kills": "B kills A",
    "a_takes_limb": "A takes a limb",
    "b_takes_limb": "B takes a limb",
    "a_disarms": "A disarms B",
    "b_disarms": "B disarms A",
    "a_major": "Major victory for A",
    "b_major": "Major victory for B",
    "a_win": "Victory for A",
    "b_win": "Victory for B",
    "a_modifier": "A’s modifier",
    "b_modifier": "B’s modifier",
    "hit": "Hits",
    "wound": "Forces an injury roll",
    "incapacitated": "Incapacitates",
    "hurts": "Wounds",
    "mean_damage": "Mean damage",
}
_LONGEST_FRACTION = 21  # characters


def draw_odds(
    gui: Gui, area: FRect, mode: Mode, tables: Tables, a: Spec, b: Spec, house: frozenset[str]
) -> None:
    found = _odds(mode, tables, _frozen(a), _frozen(b), house)
    if isinstance(found, str):
        gui.paragraph(found, area, theme.BODY.tinted(theme.BAD))
        return
    for title, odds in found.items():
        gui.rubric(title, area)
        for key, value in odds.items():
            row = take_top(area, 36)
            gui.text(_in_figures(key, value), take_right(row, 120, 8), theme.STRONG, "right")
            if isinstance(value, Fraction) and len(str(value)) <= _LONGEST_FRACTION:
                gui.text(str(value), take_right(row, 200, 8), theme.NOTE, "right")
            gui.text(_LABELS.get(key, key.replace("_", " ").capitalize()), row)
        take_top(area, 14)


def _in_figures(key: str, value: Fraction | int) -> str:
    if isinstance(value, int):
        return f"{value:+}"
    return f"{float(value):.2f}" if key.startswith("mean") else percent(float(value))


def _frozen(spec: Spec) -> _Frozen:
    return spec.ids, tuple(spec.settings.items())


@lru_cache(maxsize=1)
def _odds(
    mode: Mode, tables: Tables, a: _Frozen, b: _Frozen, house: frozenset[str]
) -> dict[str, Odds] | str:
    first, second = (Spec(ids, dict(settings)) for ids, settings in (a, b))
    try:
        odds = mode.odds(tables, first, second, house, False)
        if any(key.startswith("b_") for key in odds):
            return {"Exact odds of one exchange": odds}
        back = mode.odds(tables, second, first, house, False)
    except BadSetup as refusal:
        return str(refusal)
    except TooManyOutcomes as reason:
        return f"There are no exact odds: {reason}."
    return {"Exact odds: A attacks B once": odds, "Exact odds: B attacks A once": back}
