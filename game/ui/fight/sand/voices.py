"""The banner of each fallen player who has a voice in the stands."""

from collections.abc import Iterator
from functools import lru_cache

import pygame
from pygame import FRect

from game.engine.scene import Figure
from game.ui import theme
from game.ui.art.svg import rasterise
from game.ui.colours import Colour, hex_code, mix
from game.ui.fight.figures import tokens
from game.ui.fight.figures.miniatures import portrait
from game.ui.fight.playing.crowd import place_in_the_stands
from game.ui.fight.sand.arena import OVER_THE_BAR, UNDER_THE_DICE, ArenaView
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred

_SIZE = 84, 112
_CHIP = theme.STRONG.sized(15)
_HELP = "On their turn they may give favour, throw in a weapon or place a peril."


@lru_cache(maxsize=16)
def _banner(width: int, colour: Colour) -> pygame.Surface:
    cloth, fold, gold, ink = map(
        hex_code, (colour, mix(colour, theme.INK, 0.35), theme.GOLD, theme.INK)
    )
    markup = (
        f'<g transform="scale({width / _SIZE[0]})" stroke-linejoin="round">'
        f'<path d="M10 7H74V108L42 94L10 108Z" fill="{cloth}" stroke="{ink}" stroke-width="3"/>'
        f'<path d="M62 9H72.5V105.5L62 101Z" fill="{fold}"/>'
        f'<path d="M14.5 12H69.5V101L42 89L14.5 101Z" fill="none" stroke="{gold}"'
        ' stroke-width="2"/>'
        f'<rect x="2" y="2" width="80" height="7" rx="3.5" fill="{gold}" stroke="{ink}"'
        ' stroke-width="2"/></g>'
    )
    return rasterise(markup, (width, round(width * _SIZE[1] / _SIZE[0])))


def draw(gui: Gui, view: ArenaView) -> None:
    for figure, area in _banners(gui, view):
        speaking = figure.entity == view.stage.scene.active
        edge = theme.PARCHMENT if speaking else theme.EDGE
        box = area.inflate(10, 14).move(0, 1)
        gui.plate(box, theme.INK, edge, radius=12, opacity=0.85, edge_width=4 if speaking else 2)
        gui.picture(_banner(gui.px(_SIZE[0]), theme.seat_colour(figure.seat)), area.center)
        gui.picture(portrait(figure, gui.px(50)), (area.centerx, area.y + 39))
        numeral = FRect(area.x + 14, area.y + 64, 56, 24)
        gui.text(theme.numeral(figure.seat), numeral, theme.STRONG.sized(19), "centre", outline=1.5)
        if backed := view.stage.scene.figure(figure.backs):
            chip = centred((80, 22), (area.centerx, area.bottom - 8))
            colour = theme.seat_colour(backed.seat)
            gui.plate(chip, mix(colour, theme.INK, 0.6), colour, radius=11, edge_width=2)
            gui.text(f"backs {theme.numeral(backed.seat)}", chip, _CHIP, "centre")


def room(gui: Gui, view: ArenaView) -> list[FRect]:
    """What name plates keep clear of."""
    return [area.inflate(10, 14) for _, area in _banners(gui, view)]


def explain(gui: Gui, view: ArenaView) -> None:
    """The banners, and the tokens on name plates. A click on either still reaches the sand."""
    if not gui.focus.pointing:
        return
    scene = view.stage.scene
    for figure, area in _banners(gui, view):
        if area.collidepoint(gui.focus.pointer):
            backed = scene.figure(figure.backs)
            backs = f"They back {backed.name}." if backed else ""
            gui.show(Card(f"{figure.name}, in the stands", (backs, _HELP)), area)
    for entity, plate in view.stage.plates.items():
        bearer = scene.figure(entity)
        if bearer and (card := tokens.card_at(bearer, plate, gui.focus.pointer)):
            gui.show(card, plate)


def _banners(gui: Gui, view: ArenaView) -> Iterator[tuple[Figure, FRect]]:
    scene, whole = view.stage.scene, gui.units(pygame.Rect((0, 0), view.camera.size))
    clear = FRect(
        10, UNDER_THE_DICE, whole.width - 20, whole.height - UNDER_THE_DICE - OVER_THE_BAR
    )
    for figure in scene.figures:
        if figure.in_stands and figure.seat is not None:
            area = centred(_SIZE, view.spot(gui, place_in_the_stands(scene.ground, figure.seat)))
            if area.colliderect(whole):
                yield figure, area.clamp(clear)
