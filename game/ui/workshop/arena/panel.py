"""The editor's controls: the tray of things to add, and the fields beside the sand."""

from functools import lru_cache
from typing import get_args

import pygame
from pygame import FRect

from game.board.geometry import middle
from game.engine.appearance import Footprint, Light
from game.engine.events import inches
from game.engine.point import Point
from game.modes.arena_warnings import house_rules_of_arenas
from game.modes.common.arenas import DEPTHS, MOST_GATES, MOST_PIECES, WIDTHS
from game.modes.common.terrain import TERRAIN, TerrainKind
from game.ui import theme
from game.ui.scenery.terrain import Prop, terrain_sprite
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import columns, take_bottom, take_left, take_top
from game.ui.widgets.paging import paged
from game.ui.workshop.arena.draft import ArenaDraft
from game.ui.workshop.arena.hand import LENGTH_STEP, Hand
from game.ui.workshop.arena.view import start_sprites

ROW, GAP = 40, 6
BUTTON = theme.STRONG.sized(20)
_TILE = 112
_LONGEST_NAME, _LONGEST_ABOUT = 40, 90
_FULL = f"An arena holds {MOST_PIECES} pieces at most."
_START = Card("Start", ("Where a seat starts. Seats with none come in by the gates.",))


def draw_tray(gui: Gui, area: FRect, hand: Hand) -> None:
    draft = hand.draft
    kinds = draft.tables[TERRAIN]
    cell = take_left(area, _TILE, 24)
    refusal = "Every seat has a start." if len(draft.arena.starts) >= MOST_GATES else ""
    if gui.tile(("add", None), cell, refusal=refusal, card=_START):
        hand.take_new(gui, draft.add_start())
    _label(gui, cell, "Start")
    for sprite in start_sprites(min(len(draft.arena.starts), MOST_GATES - 1), 26 * gui.unit):
        sprite.draw(gui.surface, (cell.centerx * gui.unit, (cell.bottom - 10) * gui.unit))
    refusal = _FULL if len(draft.arena.terrain) >= MOST_PIECES else ""
    for kind_id in paged(gui, "kinds", area, list(kinds), int((area.width - 76) // (_TILE + GAP))):
        kind, cell = kinds[kind_id], take_left(area, _TILE, GAP)
        card = Card(kind.name, (f"{kind.description} {kind.slowing}".strip(),))
        if gui.tile(("add", kind_id), cell, refusal=refusal, card=card):
            hand.take_new(gui, draft.add_piece(kind_id))
        _label(gui, cell, kind.name)
        gui.picture(_icon(_sample(kind), gui.pixels(cell.inflate(-24, -12)).size), cell.center)


def _label(gui: Gui, cell: FRect, name: str) -> None:
    gui.text(
        name, take_bottom(cell, 30).inflate(-10, 0), theme.SMALL.tinted(theme.PARCHMENT), "centre"
    )


def _sample(kind: TerrainKind) -> Prop:
    half = 1.0 if kind.shape == "long" else 0.0
    footprint = Footprint(Point(-half, 0), Point(half, 0), min(kind.radius, 1))
    return Prop(kind.picture, footprint, kind.lies_flat)


@lru_cache(maxsize=64)
def _icon(prop: Prop, size: tuple[int, int]) -> pygame.Surface:
    image = terrain_sprite(prop, size[1] * 0.8).image
    return pygame.transform.smoothscale(image, image.get_rect().fit((0, 0), size).size)


def stepper(gui: Gui, area: FRect, label: str, value: str) -> int:
    """Takes a row off the top of the area."""
    row = take_top(area, ROW, GAP)
    gui.text(label, take_left(row, 96, GAP), theme.NOTE)
    return gui.stepper(label, row, value)


def draw_about(gui: Gui, row: FRect, draft: ArenaDraft) -> None:
    draft.change(about=gui.field("about", row, draft.arena.about or "", _LONGEST_ABOUT) or None)
    if not draft.arena.about and gui.editing != "about":
        gui.text("A line about it, for the set-up screen", row.inflate(-28, 0), theme.NOTE)


def draw_arena_fields(gui: Gui, area: FRect, draft: ArenaDraft) -> None:
    arena = draft.arena
    draft.change(name=gui.field("name", take_top(area, 48, GAP), arena.name, _LONGEST_NAME))
    for field, (least, most) in (("width", WIDTHS), ("depth", DEPTHS)):
        size = getattr(arena, field)
        if step := stepper(gui, area, field.capitalize(), inches(size)):
            draft.change(**{field: min(most, max(least, round(size) + step))})
    lights = {light: light.capitalize() for light in get_args(Light)}
    draft.change(light=gui.segments("light", take_top(area, ROW, 12), lights, arena.light))


def draw_chosen(gui: Gui, area: FRect, hand: Hand) -> None:
    draft, thing = hand.draft, hand.chosen
    if thing is None:
        gui.rubric("Nothing chosen", area)
        words = "Take something from the tray, or pick what is on the sand to change it."
        gui.paragraph(words, area, theme.NOTE)
        return
    head, (x, y) = take_top(area, 32, GAP), middle(draft.footprint(thing))
    gui.text(draft.name_of(thing), take_left(head, 250), theme.STRONG.tinted(theme.GOLD).sized(24))
    gui.text(f"{round(x, 2):g}, {round(y, 2):g}".replace("-", "−"), head, theme.NOTE, "right")
    if isinstance(thing, str):
        _draw_piece(gui, area, hand, thing)
    copy, delete = columns(take_top(area, ROW, GAP), 2, GAP)
    refusal = _FULL if len(draft.arena.terrain) >= MOST_PIECES else ""
    if isinstance(thing, str) and gui.button("Copy", copy, refusal=refusal, style=BUTTON):
        hand.take_new(gui, draft.copy(thing))
    if gui.button("Delete", delete, hint="Del", style=BUTTON):
        hand.delete()


def _draw_piece(gui: Gui, area: FRect, hand: Hand, piece_id: str) -> None:
    draft = hand.draft
    piece, mechanism = draft.arena.terrain[piece_id], draft.kind(piece_id).mechanism
    if step := stepper(gui, area, "Across", inches(2 * piece.radius)):
        hand.widen(step)
    if piece.to:
        length, angle = draft.bearing(piece_id)
        if step := stepper(gui, area, "Length", inches(length)):
            draft.reshape(piece_id, (round(length / LENGTH_STEP) + step) * LENGTH_STEP, angle)
        if step := stepper(gui, area, "Turn", f"{round(angle) % 180}°"):
            hand.turn(step)
    rules = house_rules_of_arenas(draft.tables)
    names: dict[str | None, str] = {None: "Always"}
    names.update((rule, f"With {switch.name}") for rule, switch in rules.items())
    if step := stepper(gui, area, "There", names.get(piece.only_with, "Never")):
        ids = list(names)
        index = ids.index(piece.only_with) if piece.only_with in ids else 0
        draft.change_piece(piece_id, only_with=ids[(index + step) % len(ids)])
    if mechanism == "portcullis":
        raised = gui.checkbox("raised", take_top(area, 32, GAP), "Starts raised", piece.raised)
        draft.change_piece(piece_id, raised=raised)
    elif mechanism == "lever":
        refusal = "" if draft.portcullises() else "Add a portcullis first."
        row, label = take_top(area, ROW, GAP), "Link or unlink a portcullis"
        if gui.button(label, row, key="link", chosen=hand.linking, refusal=refusal, style=BUTTON):
            hand.linking = not hand.linking
            gui.focus.key = "thing", draft.portcullises()[0]
