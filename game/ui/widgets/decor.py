"""What menus are drawn on: a stone wall, panels, and alcoves for miniatures."""

from random import Random

import pygame
from pygame import FRect

from game.ui import theme
from game.ui.art.svg import rasterise
from game.ui.colours import Colour, hex_code, mix
from game.ui.picture_cache import picture_cache
from game.ui.widgets.gui import Gui
from game.ui.widgets.painter import Painter

_STONE: Colour = (0x4A, 0x35, 0x28)
_COURSES = 18  # of stone, from the floor to the top of the window
_ARCH_STONES = 11


def draw_wall(gui: Gui, *panels: FRect) -> None:
    """Fills the window, with a panel over each area."""
    gui.surface.blit(_wall_with_panels(gui.surface.size, tuple(map(tuple, panels))))


def draw_panel(painter: Painter, area: FRect) -> None:
    painter.plate(area, radius=14, opacity=0.86)


def draw_alcove(gui: Gui, area: FRect, light: Colour = theme.GOLD, lit: bool = True) -> FRect:
    """A barred archway with sand before it. Gives the room in it for a miniature."""
    box = gui.pixels(area)
    gui.surface.blit(_alcove(box.size, light, lit), box)
    return area.inflate(-area.width * 0.08, -area.height * 0.14).move(0, area.height * 0.045)


@picture_cache(maxsize=2)
def _wall_with_panels(
    size: tuple[int, int], panels: tuple[tuple[float, ...], ...]
) -> pygame.Surface:
    """Painted once, because panels this large are slow to see through."""
    painter = Painter(_wall(size))
    for panel in panels:
        draw_panel(painter, FRect(panel))
    return painter.surface


def _wall(size: tuple[int, int]) -> pygame.Surface:
    (width, height), rng, stones = size, Random(7), []
    tall = height / _COURSES
    for course in range(_COURSES):
        x = -rng.uniform(0, 2) * tall
        while x < width:
            wide, shade = rng.uniform(1.5, 3) * tall, rng.uniform(0.05, 0.4)
            stones.append(
                f'<rect x="{x + 1:f}" y="{course * tall + 1:f}" width="{wide - 2:f}"'
                f' height="{tall - 2:f}" rx="{tall / 12:f}"'
                f' fill="{hex_code(mix(_STONE, theme.WELL, shade))}"/>'
            )
            x += wide
    dark = hex_code(theme.WELL)
    wall = pygame.Surface(size, 0, 32)
    wall.fill(theme.WELL)
    gloom = (
        '<defs><radialGradient id="g" cx="50%" cy="50%" r="75%">'
        f'<stop offset="0" stop-color="{dark}" stop-opacity="0"/>'
        f'<stop offset="1" stop-color="{dark}" stop-opacity="0.9"/></radialGradient></defs>'
        '<rect width="160" height="160" fill="url(#g)"/>'
    )
    wall.blit(rasterise("".join(stones), size))
    wall.blit(pygame.transform.smoothscale(rasterise(gloom, (160, 160)), size))
    return wall


@picture_cache(maxsize=24)
def _alcove(size: tuple[int, int], light: Colour, lit: bool) -> pygame.Surface:
    width, height = size
    jamb = min(width, height) * 0.075
    radius, floor = width / 2 - jamb, height * 0.8
    rise = min(radius, height * 0.36)
    spring = jamb + rise

    def arch(grow: float) -> str:
        left, across, up = jamb - grow, radius + grow, rise + grow
        return (
            f"M{left:f} {height}V{spring:f}A{across:f} {up:f} 0 0 1 {width - left:f} {spring:f}"
            f"V{height}Z"
        )

    def on_arch(degrees: float, grow: float) -> str:
        x, y = pygame.Vector2(1, 0).rotate(-degrees)
        return f"{width / 2 + x * (radius + grow):f} {spring + y * (rise + grow):f}"

    glow = mix(light, theme.WELL, 0.42 if lit else 0.86)
    stone = mix(theme.SAND, theme.INK, 0.5 if lit else 0.72)
    sand = mix(theme.SAND, theme.INK, 0.22 if lit else 0.72)
    angles = [180 * step / _ARCH_STONES for step in range(_ARCH_STONES + 1)]
    joints = [f"M{on_arch(angle, 0)}L{on_arch(angle, jamb)}" for angle in angles]
    for y in range(round(spring + jamb * 2.4), height, max(1, round(jamb * 2.4))):
        joints += [f"M0 {y}h{jamb:f}", f"M{width} {y}h{-jamb:f}"]
    bars = []
    for share in (-0.67, -0.33, 0, 0.33, 0.67):
        top = spring - rise * (1 - share * share) ** 0.5
        bars.append(f"M{width / 2 + share * radius:f} {top:f}V{floor:f}")
    bars += [f"M{jamb:f} {y:f}H{width - jamb:f}" for y in (spring, (spring + floor) / 2)]
    ink = hex_code(theme.WELL)
    return rasterise(
        '<defs><linearGradient id="a" x1="0%" y1="0%" x2="0%" y2="100%">'
        f'<stop offset="0" stop-color="{ink}"/><stop offset="0.8" stop-color="{hex_code(glow)}"/>'
        '</linearGradient><linearGradient id="s" x1="0%" y1="0%" x2="0%" y2="100%">'
        f'<stop offset="0" stop-color="{hex_code(sand)}"/>'
        f'<stop offset="1" stop-color="{hex_code(mix(sand, theme.INK, 0.55))}"/>'
        f'</linearGradient></defs><path d="{arch(jamb)}" fill="{hex_code(stone)}"/>'
        f'<path d="{"".join(joints)}" stroke="{ink}" stroke-opacity="0.6" fill="none"/>'
        f'<path d="{arch(0)}" fill="url(#a)" stroke="{ink}"/>'
        f'<path d="{"".join(bars)}" stroke="{ink}" stroke-opacity="0.55" fill="none"'
        f' stroke-width="{jamb * 0.3:f}"/>'
        f'<rect x="{jamb:f}" y="{floor:f}" width="{2 * radius:f}" height="{height - floor:f}"'
        ' fill="url(#s)"/>',
        size,
    )
