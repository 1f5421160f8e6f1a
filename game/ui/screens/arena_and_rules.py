"""The set-up screen's choice of arena, house rules and optional rules."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

import pygame
from pygame import FRect

from game.content.faults import listed
from game.engine.appearance import Ground
from game.engine.events import counted
from game.engine.scene import Fixture, Scene
from game.modes.common.arenas import ARENAS, Arena
from game.modes.common.terrain import TERRAIN
from game.modes.mode import Switch
from game.ui import theme
from game.ui.art.svg import rasterise
from game.ui.colours import Colour, hex_code
from game.ui.menus.draft import Draft
from game.ui.menus.frame import PRESET_HELP, PRESETS
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_grid, take_right, take_top

_ROW, _INDENT, _FEW = 33, 38, 3
_MOST_IN_A_COLUMN = 6
_KEPT_FREE = 160  # for the switches that follow
_COLOURS = {
    "pillar": "#f7efdc",
    "low_wall": "#9b8566",
    "spike_pit": "#3a2418",
    "brazier": "#f0761e",
    "lever": "#b3261a",
    "portcullis": "#4d5663",
}


def edit(gui: Gui, area: FRect, draft: Draft, scene: Scene) -> None:
    if ARENAS in draft.mode.tables:
        _edit_arena(gui, area, draft, scene)
    if house_rules := draft.mode.house_rules(draft.tables):
        gui.rubric("House rules", area)
        presets = {frozenset[str](): PRESETS[False], frozenset(house_rules): PRESETS[True]}
        helps = dict(zip(presets, PRESET_HELP.values(), strict=True))
        row, chosen = take_top(area, 44, 6), frozenset(draft.house_rules)
        chosen = gui.segments("preset", row, presets, chosen, helps)
        draft.house_rules = _edit_switches(gui, area, house_rules, set(chosen))
    if extras := draft.mode.extras(draft.tables):
        gui.rubric("Optional rules", area)
        on = _edit_switches(gui, area, extras, set(extras) - draft.switched_off)
        draft.switched_off = set(extras) - on


def _edit_switches(gui: Gui, area: FRect, switches: Mapping[str, Switch], on: set[str]) -> set[str]:
    """A few are explained in place, if there is room. The rest wait to be pointed at."""
    width, was_on, on = area.width - _INDENT, on, set()
    height = sum(
        _ROW + gui.height_of(switch.help, width, theme.NOTE) for switch in switches.values()
    )
    explained = len(switches) <= _FEW and height < area.height - _KEPT_FREE
    in_pairs = len(switches) > _MOST_IN_A_COLUMN or len(switches) * _ROW > area.height
    cells = iter(take_grid(area, len(switches), 2, _ROW, 0) if in_pairs else ())
    for name, switch in switches.items():
        help, cell = "" if explained else switch.help, next(cells, None) or take_top(area, _ROW)
        if gui.checkbox(name, cell, switch.name, name in was_on, help):
            on.add(name)
        if explained:
            words = take_top(area, gui.height_of(switch.help, width, theme.NOTE), 8)
            gui.paragraph(switch.help, take_right(words, width), theme.NOTE)
    take_top(area, 6)
    return on


def _edit_arena(gui: Gui, area: FRect, draft: Draft, scene: Scene) -> None:
    arenas = draft.tables[ARENAS]
    ids = list(arenas)
    current = draft.arena or draft.mode.usual_arena(draft.tables) or ids[0]
    gui.rubric("Arena", area)
    if step := gui.stepper("arena", take_top(area, 44, 8), arenas[current].name):
        draft.arena = ids[(ids.index(current) + step) % len(ids)]
    plan = take_top(area, 184, 6)
    starts = tuple(
        (figure.at.x, figure.at.y, theme.seat_colour(figure.seat)) for figure in scene.figures
    )
    gui.picture(_plan(scene.ground, scene.fixtures, starts, gui.pixels(plan).size), plan.center)
    lines = gui.lines(arenas[current].about or "", area.width, theme.NOTE)[:2]
    added = _added_pieces(draft, arenas[current])
    about = take_top(area, 24 * max(2, len(lines) + bool(added)), 8)
    for line in lines:
        gui.text(line, take_top(about, 24), theme.NOTE, "centre")
    if added:
        gui.text(added, take_top(about, 24), theme.NOTE.tinted(theme.GOLD), "centre")


def _added_pieces(draft: Draft, arena: Arena) -> str:
    """An arena's own line tells of it as written."""
    kinds = draft.tables[TERRAIN]
    added = Counter(
        kinds[piece.kind].name.lower()
        for piece in arena.terrain.values()
        if piece.only_with in draft.house_rules
    )
    pieces = [counted(number, name) for name, number in added.items()]
    return f"House rules add {listed(pieces)}." if pieces else ""


def _colour_of(piece: Fixture) -> str:
    return _COLOURS.get(piece.picture, "#7d6238" if piece.underfoot else "#9b8566")


@lru_cache(maxsize=8)
def _plan(
    ground: Ground,
    fixtures: tuple[Fixture, ...],
    starts: tuple[tuple[float, float, Colour], ...],
    size: tuple[int, int],
) -> pygame.Surface:
    """The arena from straight above, with where each seat starts."""
    inch = min(size[0] / (ground.width + 1), size[1] / (ground.depth + 1))
    marks = [
        f'<ellipse rx="{ground.width / 2}" ry="{ground.depth / 2}" fill="{hex_code(theme.SAND)}"'
        f' stroke="{hex_code(theme.WALL)}" stroke-width="0.7"/>'
    ]
    pieces = [
        (piece.footprint.start, piece.footprint.end, piece.footprint.radius, _colour_of(piece))
        for piece in fixtures
    ]
    spots = [((x, y), (x, y), 0.5, hex_code(colour)) for x, y, colour in starts]
    for (x, y), (to_x, to_y), radius, colour in (*pieces, *spots):
        for paint, width in ((hex_code(theme.INK), 2 * radius + 0.24), (colour, 2 * radius)):
            marks.append(
                f'<path d="M{x} {y}L{to_x + 0.05} {to_y}" stroke="{paint}" stroke-width="{width}"'
                ' stroke-linecap="round"/>'
            )
    view = f"translate({size[0] / 2} {size[1] / 2}) scale({inch})"
    return rasterise(f'<g transform="{view}">{"".join(marks)}</g>', size)
