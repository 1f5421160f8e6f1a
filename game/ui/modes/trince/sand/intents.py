"""Over the figures: what each monster means to do, and the wounds that each would lose."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import cos, pi, prod, sin
from typing import NamedTuple

import pygame
from pygame import FRect

from game.engine.events import signed
from game.engine.point import Point
from game.engine.scene import Figure, Scene
from game.engine.world import Entity
from game.modes.trince.scene import TrinceScene
from game.modes.trince.spectacle.tells.outlook import Threat
from game.ui import theme
from game.ui.art.svg import rasterise
from game.ui.art.trinkets import trinket_icon
from game.ui.colours import Colour, hex_code
from game.ui.fight.figures.miniatures import miniature
from game.ui.fight.sand.arena import UNDER_THE_DICE, ArenaView, floating_plates
from game.ui.modes.trince.sand.squares import COLOURS
from game.ui.modes.trince.sand.threats import chip_of, marks_in, threats_in, threats_on
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, columns, take_left

_WOUNDS, _COUNT = (74, 20), theme.STRONG.sized(18)
_GREAT, _PLAIN = 52, 36  # design units across a sign
_WELCOME: Colour = (44, 110, 52)  # a monster's loss, or the warrior's safety
_PREFERENCE = 0.2  # of a thing, that a sign or a toll hides rather than take the next place
_POINTS = 12  # of a great blow's star
_LOSS = theme.STRONG.sized(22)


class Toll(NamedTuple):
    """What a creature stands to lose before the warrior's next turn."""

    wounds: int  # for certain
    fatal: bool
    attacks: int  # plain ones, which the dice settle
    marked: bool = False  # a mark may do more than wound, so no shield makes it safe


def toll_on(who: Entity, now: TrinceScene, then: TrinceScene) -> Toll:
    """`then` is the scene after a pick that is being considered, or else `now` itself."""
    before, after = now.figure(who), then.figure(who)
    if before is None or before.posture == "dead":
        return Toll(0, False, 0)
    if after is None or after.posture == "dead":
        return Toll(before.wounds_left, True, 0)
    losses = [loss for loss in then.tells.losses if loss.who == who] if then.tells else []
    return Toll(
        max(0, before.wounds_left - after.wounds_left) + sum(loss.harm for loss in losses),
        any(loss.fatal for loss in losses),
        sum(threat.attacks for threat in threats_on(who, then)),
        any(threat.kind != "strike" for threat in threats_on(who, then)),
    )


def signs(gui: Gui, view: ArenaView, scene: TrinceScene) -> list[tuple[Threat, FRect]]:
    """Over each monster's head, or wherever else about it least is hidden."""
    stage, placed = view.stage, list[tuple[Threat, FRect]]()
    bodies, kept = _in_sight(gui, view, stage.scene)
    for who, body in bodies.items():
        threats = [threat for threat in threats_in(scene) if threat.source == who]
        threats = [threat for threat in threats if threat.kind == "blow"] or threats[:1]
        if not threats or who in stage.actors:
            continue
        size = _GREAT if threats[0].kind == "blow" else _PLAIN
        row = FRect(0, 0, size * len(threats), size)
        places = (
            row.move_to(midbottom=(body.centerx, body.top + 2)),
            row.move_to(topright=(body.left + 6, body.top)),
            row.move_to(topleft=(body.right - 6, body.top)),
            row.move_to(bottomright=(body.left + 6, body.bottom - 16)),
            row.move_to(bottomleft=(body.right - 6, body.bottom - 16)),
        )
        kept.append(row := clearest(places, kept))
        placed += zip(threats, columns(row, len(threats), 0), strict=True)
    return placed


def draw_signs(gui: Gui, view: ArenaView, scene: TrinceScene) -> None:
    for threat, area in signs(gui, view, scene):
        if threat.kind == "blow":
            area = area.move(0, 3 * sin(gui.sway * 4))
            gui.picture(_star(gui.px(area.height)), area.center)
        else:
            edge = COLOURS["strike"] if threat.victims else theme.FAINT
            gui.plate(area, theme.PANEL, edge, radius=_PLAIN, opacity=0.94, edge_width=3)
        glyph = trinket_icon(threat.art, gui.px(area.height * 0.66))
        gui.picture(glyph, area.center, 255 if threat.victims or threat.kind == "blow" else 170)


def card_at(gui: Gui, view: ArenaView, scene: TrinceScene) -> tuple[Card, FRect] | None:
    """For the sign under the pointer. It is no hotspot, so a click still reaches the sand."""
    for threat, area in signs(gui, view, scene) if gui.focus.pointing else ():
        if area.collidepoint(gui.focus.pointer):
            return Card(f"{scene.names[threat.source]}: {threat.name}", (threat.help,)), area
    return None


def tolls(
    gui: Gui, view: ArenaView, now: TrinceScene, then: TrinceScene, knobs: Sequence[FRect]
) -> Iterator[tuple[Entity, Toll, FRect]]:
    """Over the head of each, where it would stand, or wherever else about it least is hidden."""
    (_, kept), (_, with_ghosts) = _in_sight(gui, view, now), _in_sight(gui, view, then)
    kept += [box for box in with_ghosts if box not in kept]
    kept += [*knobs, *(area for _, area in signs(gui, view, then))]
    marked = {square for _, threat in marks_in(then) for square in threat.squares}
    kept += [chip_of(gui, view, square) for square in marked]
    for figure in now.figures:
        toll = toll_on(figure.entity, now, then)
        # A pick that leaves the warrior safe says so.
        weighed = figure.entity == now.warrior and then is not now and threats_in(then)
        if (any(toll) or weighed) and figure.entity not in view.stage.actors:
            moved = then.figure(figure.entity) or figure
            body, bar = _body(gui, view, moved), _bar_of(gui, view, _drawn_at(view, moved))
            area = FRect(0, 0, sum(width for _, _, width in _entries(gui, toll)) + 14, 30)
            places = (
                area.move_to(midbottom=(body.centerx, body.top - 7)),
                area.move_to(midtop=bar.midbottom),
                area.move_to(midleft=bar.midright),
                area.move_to(midright=bar.midleft),
                area.move_to(midleft=body.midright),
                area.move_to(midright=body.midleft),
            )
            kept.append(area := clearest(places, kept))
            yield figure.entity, toll, area


def draw_tolls(gui: Gui, placed: Iterable[tuple[Entity, Toll, FRect]], warrior: Entity) -> None:
    for who, toll, area in placed:
        fill, edge = _WELCOME, theme.PARCHMENT
        if toll.attacks and not toll.wounds:
            fill, edge = theme.PANEL, COLOURS["strike"]
        elif any(toll) and who == warrior:
            fill = theme.BLOOD
        gui.plate(area, fill, edge, radius=16, edge_width=2, opacity=0.96)
        area.inflate_ip(-14, 0)
        for art, words, width in _entries(gui, toll):
            entry = take_left(area, width)
            if art:
                gui.picture(trinket_icon(art, gui.px(24)), take_left(entry, 26).center)
            gui.text(words, entry, _LOSS, "centre")


def draw_wounds(gui: Gui, view: ArenaView, now: TrinceScene, then: TrinceScene) -> None:
    """A small bar on the front of each base. What is sure to be lost is red."""
    for figure in now.figures:
        actor = view.stage.actors.get(figure.entity)
        hidden = actor and (actor.alpha < 255 or actor.sunk)
        if figure.posture == "dead" or hidden or not figure.wounds:
            continue
        left, whole = figure.wounds_left, max(figure.wounds)
        area, mine = _bar_of(gui, view, view.stage.drawn_at(figure)), figure.entity == now.warrior
        edge = theme.seat_colour(figure.seat) if mine else theme.EDGE
        gui.plate(area, theme.INK, edge, radius=8, opacity=0.94, edge_width=2 if mine else 1)
        colour = theme.GOOD if left * 3 > whole else theme.BAD
        gui.text(str(left), take_left(area, 28).move(1, 0), _COUNT, "centre")
        draw_bar(
            gui,
            area.inflate(-8, -11).move(-2, 0),
            figure,
            toll_on(figure.entity, now, then),
            colour,
        )


def draw_bar(gui: Gui, area: FRect, figure: Figure, toll: Toll, colour: Colour) -> None:
    left, whole = figure.wounds_left, max(figure.wounds or (1,))
    gui.plate(area, theme.RAISED, None, radius=3)
    for wounds, paint in ((left, theme.BLOOD), (left - toll.wounds, colour)):
        if wounds > 0:
            part = FRect(area.topleft, (area.width * wounds / whole, area.height))
            gui.plate(part, paint, None, radius=3, sheen=0.15)


def _entries(gui: Gui, toll: Toll) -> list[tuple[str, str, float]]:
    """The icon, the words and the width of each."""
    entries = []
    if toll.wounds or toll.fatal:
        entries.append(("skull" if toll.fatal else "", signed(-toll.wounds)))
    if toll.attacks:
        entries.append(("tell_strike", f"×{toll.attacks}"))
    entries = entries or [("", "Hit" if toll.marked else "Safe")]
    return [(art, words, gui.width_of(words, _LOSS) + (30 if art else 6)) for art, words in entries]


def _bar_of(gui: Gui, view: ArenaView, at: Point) -> FRect:
    return centred(_WOUNDS, view.spot(gui, at.shifted(0, 0.68)))


def _drawn_at(view: ArenaView, figure: Figure) -> Point:
    """At rest, so that its sign keeps still. A ghost is not drawn aside as its figure is."""
    real = view.stage.scene.figure(figure.entity)
    stays = real is not None and real.at == figure.at
    return figure.at.shifted(*view.stage.spacing.shift(figure.entity)) if stays else figure.at


def _body(gui: Gui, view: ArenaView, figure: Figure) -> FRect:
    stage, inch, (x, y) = view.stage, view.figure_inch, view.spot(gui, _drawn_at(view, figure))
    left = stage.facing_left.get(figure.entity, False)
    size = (stage.spacing.size if figure.entity in stage.spacing.crowded else 1) / gui.unit
    tall = miniature(figure, inch, "stand", stage.settings.gore, left).anchor[1] * size
    half = 0.6 * inch * size
    return FRect(x - half, y - tall, 2 * half, tall + half / 2)


def _in_sight(gui: Gui, view: ArenaView, scene: Scene) -> tuple[dict[Entity, FRect], list[FRect]]:
    """The bodies of the living, and what to keep clear of: those, their bars, dice and plates."""
    living = [figure for figure in scene.figures if figure.posture != "dead"]
    bodies = {figure.entity: _body(gui, view, figure) for figure in living}
    bars = [_bar_of(gui, view, _drawn_at(view, figure)) for figure in living]
    dice = FRect(0, 0, gui.screen.width, UNDER_THE_DICE)
    return bodies, [*bodies.values(), *bars, dice, *floating_plates(gui)]


def clearest(places: Sequence[FRect], kept: Sequence[FRect]) -> FRect:
    """An earlier place may hide more. Each overlap counts as a share of the smaller box."""

    def hidden(place: FRect) -> float:
        boxes = [kept[index] for index in place.collidelistall(kept)]
        return sum(
            prod(box.clip(place).size) / min(prod(box.size), prod(place.size)) for box in boxes
        )

    return min(enumerate(places), key=lambda pair: hidden(pair[1]) + _PREFERENCE * pair[0])[1]


@lru_cache(maxsize=4)
def _star(size: int) -> pygame.Surface:
    corners = [
        (radius * cos(pi * number / _POINTS), radius * sin(pi * number / _POINTS))
        for number, radius in enumerate((47, 37) * _POINTS)
    ]
    star = f'<polygon points="{" ".join(f"{x:.1f},{y:.1f}" for x, y in corners)}"'
    return rasterise(
        f'<g transform="scale({size / 104}) translate(52 52)" stroke-linejoin="round">'
        f'{star} stroke="{hex_code(theme.INK)}" stroke-width="9"/>'
        f'{star} fill="{hex_code(COLOURS["blow"])}" stroke="{hex_code(theme.GOLD)}"'
        ' stroke-width="3"/></g>',
        (size, size),
    )
