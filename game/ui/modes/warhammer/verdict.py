"""The crowd's verdict as a scene: the odds, the dice and the thumbs."""

from functools import lru_cache
from math import cos, sin, tau

import numpy as np
import pygame
from pygame import FRect

from game.engine.dice import Dice
from game.engine.events import signed
from game.engine.point import Point
from game.modes.warhammer.events import MercyAsked
from game.modes.warhammer.scene import BoutScene
from game.modes.warhammer.words import VERDICT
from game.ui import theme
from game.ui.art.trinkets import trinket_icon
from game.ui.colours import Colour, mix
from game.ui.fight.playing.tray import DIE, Throw, draw_cast
from game.ui.fight.sand.arena import ArenaView
from game.ui.modes.warhammer.tray import Plea
from game.ui.widgets.cards import percent
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, columns, take_bottom, take_left, take_right, take_top

_THUMBS, _THUMB = 44, 70
_SCATTER = 0.618  # steps by this share of a turn never fall into a pattern
_BOX = 1080, 330
_SWAY = 36  # the height of the line that says what favour has done
_GLOOM = 120  # of 255, the light that is taken from all but the loser
_MOST_LABELS = 21  # under the bars of the totals


def draw_stands(gui: Gui, view: ArenaView, plea: Plea) -> None:
    """Dims all but the loser. The thumbs waver as the odds stand, and then all turn one way."""
    at, ground = view.stage.seen(plea.asked.who), view.stage.scene.ground
    assert at
    gloom = _gloom(view.camera.size, view.camera.pixel(at, 0.4), 2.6 * view.camera.inch)
    gloom.set_alpha(round(255 * plea.shown))
    gui.surface.blit(gloom)
    for index in range(_THUMBS):
        angle, phase = tau * index / _THUMBS, index * _SCATTER % 1
        out = 1.5 + 2.2 * phase
        seat = Point((ground.width / 2 + out) * cos(angle), (ground.depth / 2 + out) * sin(angle))
        up = (phase + gui.sway / 2) % 1 < _chance(plea.asked)
        decided = phase < plea.turned
        bob = abs(sin(gui.sway * (9 if decided else 3) + index)) * (0.4 if decided else 0.15)
        spot = view.spot(gui, seat, (1.5 if seat.y < 0 else 0.6) + bob)
        gui.picture(
            _thumb(gui, plea.spared if decided else up, _THUMB), spot, round(255 * plea.shown)
        )


def draw_box(gui: Gui, room: FRect, view: ArenaView, plea: Plea, throw: Throw | None) -> None:
    """On whichever half of the screen the loser is not."""
    asked, stage = plea.asked, view.stage
    figure = stage.figure(asked.who)
    assert figure
    if plea.shown < 0.5:
        return
    box = centred(_BOX, room.center)
    standings = stage.scene.standings if isinstance(stage.scene, BoutScene) else None
    if standings:
        box.height += _SWAY
    box.top = room.top + 150
    if view.spot(gui, figure.at)[1] < room.centery + 130:
        box.bottom = room.bottom - 40
    gui.plate(box, edge=theme.GOLD, radius=18, edge_width=2.5, opacity=0.96)
    box.inflate_ip(-56, -32)
    gui.text(VERDICT, take_top(box, 50), theme.DISPLAY.sized(40), "centre")
    gui.text(sum_words(figure.name, asked), take_top(box, 32, 12), theme.BODY.sized(23), "centre")
    if standings and figure.seat is not None:
        words, colour = sway_words(standings[figure.seat].unswayed, asked)
        style = theme.STRONG.sized(23).tinted(colour)
        gui.text(words, take_top(box, _SWAY).move(0, -10), style, "centre")
    still = throw is not None and throw.settled == 1
    rolled = throw.rolled if throw else None
    total = rolled.casts[0].total(rolled.faces[0]) if rolled and rolled.faces and still else None
    _draw_odds(gui, take_left(box, 540, 24), plea, total)
    _draw_outcome(gui, take_right(box, 190, 10), plea)
    _draw_dice(gui, box, asked.dice, throw)


def sum_words(name: str, asked: MercyAsked) -> str:
    reasons = "".join(f" {signed(n)} ({why.lower()})" for n, why in asked.favour)
    return f"{name} has LD {asked.ld}{reasons}, and is spared on {asked.most} or less."


def sway_words(unswayed: float, asked: MercyAsked) -> tuple[str, Colour]:
    was, now = percent(unswayed), percent(_chance(asked))
    if was == now:
        return "Favour leaves the chance of mercy as it was.", theme.MUTED
    verb, colour = ("raises", theme.GOOD) if _chance(asked) > unswayed else ("lowers", theme.BAD)
    return f"Favour {verb} the chance of mercy from {was} to {now}.", colour


def _chance(asked: MercyAsked) -> float:
    return sum(share for total, share in asked.spread if total <= asked.most)


def _thumb(gui: Gui, up: bool | None, size: float) -> pygame.Surface:
    return trinket_icon("thumb_up" if up else "thumb_down", gui.px(size))


def _draw_odds(gui: Gui, area: FRect, plea: Plea, rolled: int | None) -> None:
    chance, heading = _chance(plea.asked), take_top(area, 32, 4)
    style = theme.STRONG.sized(26)
    gui.text(f"Spared {percent(chance)}", heading, style.tinted(theme.GOOD))
    gui.text(f"Death {percent(1 - chance)}", heading, style.tinted(theme.BAD), "right")
    totals = dict(plea.asked.spread)
    labelled, tallest = len(totals) <= _MOST_LABELS, max(totals.values())
    cells = columns(area, len(totals), 6 if labelled else 0)
    for (total, share), cell in zip(totals.items(), cells, strict=True):
        lit = rolled in (None, total)
        label = take_bottom(cell, 28)
        if labelled:
            style = theme.STRONG.sized(20).tinted(theme.PARCHMENT if lit else theme.FAINT)
            gui.text(str(total), label, style, "centre")
        colour = theme.GOOD if total <= plea.asked.most else theme.BAD
        bar = take_bottom(cell, max(2.0, cell.height * share / tallest))
        edge = theme.PARCHMENT if total == rolled else None
        gui.plate(bar, colour if lit else mix(colour, theme.PANEL, 0.7), edge, radius=4, sheen=0.1)


def _draw_dice(gui: Gui, area: FRect, dice: Dice, throw: Throw | None) -> None:
    scale = min(1.7, (area.width - 70) / (dice.count * (DIE + 4)))
    row = centred((dice.count * (DIE + 4) * scale + 60, DIE), area.center)
    if throw and throw.rolled.faces:
        draw_cast(gui, throw, throw.rolled.casts[0], throw.rolled.faces[0], row, scale)
        return
    for _ in range(dice.count):
        cell = take_left(row, (DIE + 4) * scale)
        gui.die(None, dice.sides, centred((DIE * scale, DIE * scale), cell.center), theme.EDGE)


def _draw_outcome(gui: Gui, area: FRect, plea: Plea) -> None:
    if plea.spared is None:
        for up, cell in zip((True, False), columns(area, 2), strict=True):
            sway = 8 * sin(gui.sway * 5 + (3 if up else 0))
            gui.picture(_thumb(gui, up, 84), cell.move(0, sway).center, 150)
        return
    words, colour = ("Spared", theme.GOOD) if plea.spared else ("Death", theme.BAD)
    gui.text(words, take_bottom(area, 50), theme.DISPLAY.sized(42).tinted(colour), "centre")
    gui.picture(_thumb(gui, plea.spared, 150), area.center)


@lru_cache(maxsize=1)
def _gloom(size: tuple[int, int], centre: tuple[float, float], radius: float) -> pygame.Surface:
    """Dark but for a pool of light. It is worked out small, since it has no detail."""
    coarse = 8
    xs, ys = (np.arange(side // coarse + 1) * coarse for side in size)
    away = np.hypot(xs[:, None] - centre[0], (ys[None, :] - centre[1]) * 1.25) / radius
    image = pygame.Surface(away.shape, pygame.SRCALPHA)
    image.fill(theme.WELL)
    pygame.surfarray.pixels_alpha(image)[:] = _GLOOM * np.clip(away * 1.5 - 1, 0, 1)
    return pygame.transform.smoothscale(image, size)
