"""Below the near wall: a long bar of wounds for each boss, with a champion's phases."""

from pygame import FRect

from game.engine.scene import Figure
from game.modes.trince.scene import TrinceScene
from game.modes.trince.showing.tells import ChampionShown
from game.ui import theme
from game.ui.art.trinkets import trinket_icon
from game.ui.fight.figures.miniatures import portrait
from game.ui.fight.sand.arena import OVER_THE_BAR
from game.ui.widgets.focus import Reach
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, columns, take_left, take_right, take_top

_WIDTH, _MOST = 700, 3


def draw(gui: Gui, scene: TrinceScene, room: FRect) -> None:
    champions = {shown.who: shown for shown in scene.tells.champions} if scene.tells else {}
    bosses = [figure for figure in scene.figures if figure.entity in (*champions, *scene.bosses)]
    bosses = sorted(bosses, key=lambda boss: boss.entity not in champions)[:_MOST]
    size = min(room.width, _WIDTH * len(bosses)), 60
    area = centred(size, (room.centerx, room.bottom - OVER_THE_BAR - 13))
    for boss, plate in zip(bosses, columns(area, len(bosses), 10), strict=True):
        gui.sense(("plate", boss.entity), plate, Reach.POINTER)
        gui.plate(plate, edge=theme.GOLD, radius=12, edge_width=2, opacity=0.93)
        _draw_boss(gui, boss, champions.get(boss.entity), plate.inflate(-20, -12))


def _draw_boss(gui: Gui, boss: Figure, champion: ChampionShown | None, area: FRect) -> None:
    face = portrait(boss, gui.px(50)) if champion else trinket_icon("skull", gui.px(44))
    gui.picture(face, take_left(area, 50, 8).center)
    line, whole = take_top(area, 32), boss.wounds[1] if boss.wounds else 1
    gui.text(f"{boss.wounds_left} of {whole}", take_right(line, 96), theme.STRONG, "right")
    if champion:
        phase = f"{champion.phase_name} ({champion.phase} of {len(champion.thresholds) + 1})"
        gui.text(phase, take_right(line, line.width / 2), theme.NOTE, "right")
    gui.text(boss.name, line, theme.NAME.sized(25).tinted(theme.GOLD))
    bar = take_top(area, 15)
    gui.bar(bar, boss.wounds_left / whole, theme.BLOOD)
    for wounds in champion.thresholds if champion else ():
        notch = centred((6, 21), (bar.x + bar.width * wounds / whole, bar.centery))
        colour = theme.GOLD if boss.wounds_left > wounds else theme.FAINT
        gui.plate(notch, colour, theme.INK, radius=3, edge_width=1)
