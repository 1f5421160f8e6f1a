"""The tells on the sand: each mark with its harm, a line from its source, and the drift."""

from collections import Counter
from collections.abc import Iterator
from math import pi, sin

from pygame import FRect

from game.engine.point import Point
from game.engine.world import Entity
from game.modes.trince import grid
from game.modes.trince.scene import TrinceScene
from game.modes.trince.spectacle.tells.outlook import Threat
from game.ui import theme
from game.ui.art.trinkets import trinket, trinket_icon
from game.ui.colours import Colour, mix
from game.ui.fight.playing.movements import heading_of
from game.ui.fight.sand import guides
from game.ui.fight.sand.arena import ArenaView
from game.ui.modes.trince.sand.squares import (
    COLOURS,
    Tile,
    arrowhead,
    bead,
    cell_of,
    lay,
    middle_of,
    picture,
    tint,
)
from game.ui.widgets import lettering
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred

_DRIFT: Colour = (150, 214, 240)
_PIP: Colour = (255, 138, 24)
_HARM, _HARM_CHIP = theme.STRONG.sized(20), (116, 16, 12)
_LOBBED = "tell_shoot", "tell_boulder", "tell_web"
_MORE_THAN_HARM = "tell_web", "tell_summon"
_MOST_PIPS = 5
_DIMMED = 110  # the opacity of other marks, while one monster is pointed at
_THROUGH_A_FIGURE = 130
_BASE, _ARROWS_SLIDE, _BEADS_APART = 0.7, 0.8, 0.42  # inches


def threats_in(scene: TrinceScene) -> tuple[Threat, ...]:
    return scene.tells.threats if scene.tells else ()


def threats_on(who: Entity, scene: TrinceScene) -> list[Threat]:
    return [threat for threat in threats_in(scene) if any(hit.who == who for hit in threat.victims)]


def marks_in(scene: TrinceScene) -> Iterator[tuple[Tile, Threat]]:
    """What will land with no roll."""
    for threat in threats_in(scene):
        if threat.kind == "blow" or threat.kind == "thrown":
            yield threat.kind, threat


def draw_under(gui: Gui, view: ArenaView, scene: TrinceScene, pointed_at: Entity | None) -> None:
    marks = list(marks_in(scene))
    singled_out = any(threat.source == pointed_at for _, threat in marks)
    # Once each, since a pile of them would hide the spikes below.
    tiles, icons = dict[tuple[Tile, Point], int](), dict[tuple[str, Point], int]()
    for tile, threat in sorted(marks, key=lambda mark: mark[1].source == pointed_at):
        dimmed = singled_out and threat.source != pointed_at
        alpha = _DIMMED if dimmed else round(232 + 23 * sin(gui.sway * 4))
        tiles |= {(tile, square): alpha for square in threat.squares}
        if threat.art in _MORE_THAN_HARM:
            icons |= {(threat.art, square): alpha for square in threat.squares}
    for (tile, square), alpha in tiles.items():
        lay(gui, view, tile, square, alpha)
    for (art, square), alpha in icons.items():
        icon = trinket_icon(art, round(view.camera.inch * 1.1))
        gui.picture(icon, view.spot(gui, square), alpha * 3 // 4)
    for _, threat in marks:
        if (source := scene.figure(threat.source)) and not _is_lobbed(source.at, threat):
            _draw_arrows(gui, view, source.at, threat)


def draw_reach(gui: Gui, view: ArenaView, scene: TrinceScene, pointed_at: Entity | None) -> None:
    """Plain attacks: a pip on each square that one can reach, and a line to its victim."""
    colour, pips = COLOURS["strike"], Counter[Point]()
    for threat in threats_in(scene):
        source = scene.figure(threat.source)
        if threat.kind != "strike" or source is None:
            continue
        if threat.source == pointed_at:
            tint(gui, view, threat.squares, colour, 0.2, colour)
        for square in threat.squares:
            cell, pips[square] = cell_of(gui, view, square), pips[square] + 1
            spot = cell.x + 17 * min(pips[square], _MOST_PIPS), cell.bottom - 16
            gui.picture(arrowhead(gui.px(24), _PIP, 90), spot)
        for victim in filter(None, (scene.figure(hit.who) for hit in threat.victims)):
            lay(gui, view, "strike", victim.at)
            _draw_beads(gui, view, source.at.toward(victim.at, _BASE), victim.at, colour, 0, 9)


def draw_drift(gui: Gui, view: ArenaView, scene: TrinceScene) -> None:
    warrior, to = scene.figure(scene.warrior), scene.tells and scene.tells.drift
    if warrior and to and to != warrior.at:
        start, end = warrior.at.toward(to, _BASE), to.toward(warrior.at, 0.25)
        view.ring(gui, to, 0.5, _DRIFT, 0.2, 220)
        guides.draw_line(gui, view, (start, end), _DRIFT, 5)
        head = arrowhead(gui.px(30), _DRIFT, _heading(start, end))
        gui.picture(head, view.spot(gui, end))


def draw_frames(gui: Gui, view: ArenaView, scene: TrinceScene) -> None:
    """Round each mark that a figure in front of it would hide."""
    living = [figure for figure in view.stage.scene.figures if figure.posture != "dead"]
    marked = {square: tile for tile, threat in marks_in(scene) for square in threat.squares}
    for square, tile in marked.items():
        if any(grid.onward(square, "south") == figure.at for figure in living):
            frame = picture(tile, round(grid.INCHES * view.camera.inch), hollow=True)
            gui.picture(frame, view.spot(gui, square), _THROUGH_A_FIGURE)


def draw_over(gui: Gui, view: ArenaView, scene: TrinceScene) -> None:
    """What will come through the air, and the harm on each square, which nothing may hide."""
    for tile, threat in marks_in(scene):
        if not threat.squares:
            continue
        aim, source = middle_of(threat.squares), scene.figure(threat.source)
        if source is None:
            high = 0.75 + 0.12 * sin(gui.sway * 3)
            beside = aim.shifted(-0.62, -0.1)  # so that whoever stands there is not hidden
            sprite = trinket(threat.art, view.camera.inch * 0.95)
            sprite.draw(gui.surface, view.camera.pixel(beside, high))
        elif _is_lobbed(source.at, threat):
            colour = mix(COLOURS[tile], theme.PARCHMENT, 0.15)
            _draw_beads(gui, view, source.at.toward(aim, 0.5), aim, colour, 1.7, 13)
    _draw_harm(gui, view, scene)


def cards_for(scene: TrinceScene, square: Point) -> Iterator[Card]:
    for _, threat in marks_in(scene):
        if square in threat.squares:
            source = scene.figure(threat.source)
            yield Card(f"{source.name if source else 'The crowd'}: {threat.name}", (threat.help,))
    if scene.tells and scene.tells.drift == square:
        yield Card("The drift", ("When the turn ends, the fight carries you to this square.",))


def chip_of(gui: Gui, view: ArenaView, square: Point) -> FRect:
    """Where a square's harm is written."""
    cell = cell_of(gui, view, square)
    return centred((26, 24), (cell.right - 16, cell.top + 15))


def _draw_harm(gui: Gui, view: ArenaView, scene: TrinceScene) -> None:
    """A mark that does none, such as a web, has its icon instead."""
    harm, arts = Counter[Point](), {}
    for _, threat in marks_in(scene):
        harm.update(dict.fromkeys(threat.squares, threat.harm))
        arts.update(dict.fromkeys(threat.squares, threat.art))
    for square, wounds in harm.items():
        chip = chip_of(gui, view, square)
        gui.plate(chip, _HARM_CHIP, None, radius=6)
        number = lettering.line(str(wounds), _HARM.face, gui.px(_HARM.size), _HARM.colour)
        gui.picture(number if wounds else trinket_icon(arts[square], gui.px(21)), chip.center)


def _is_lobbed(source: Point, threat: Threat) -> bool:
    apart = all(grid.apart(source, square) > 1 for square in threat.squares)
    rings = threat.art == "tell_wail"
    return threat.lobbed or threat.art in _LOBBED or (apart and not (threat.path or rings))


def _heading(start: Point, end: Point) -> int:
    return round(heading_of(start, end) / 5) * 5


def _draw_arrows(gui: Gui, view: ArenaView, source: Point, threat: Threat) -> None:
    """One on each square, which slides away from the source."""
    slide = gui.sway * 0.9 % 1
    alpha = round(255 * min(1.0, 0.3 + 4 * slide, 0.3 + 4 * (1 - slide)))
    for square in (at for at in threat.squares if at != source):
        head = arrowhead(gui.px(32), theme.PARCHMENT, _heading(source, square))
        at = square.toward(source, _ARROWS_SLIDE * (0.5 - slide))
        gui.picture(head, view.spot(gui, at), alpha)


def _draw_beads(
    gui: Gui, view: ArenaView, start: Point, end: Point, colour: Colour, height: float, size: int
) -> None:
    """From a hand `height` inches up they fly in an arc, and otherwise they lie on the sand."""
    count = max(2, round((start.distance(end) + height) / _BEADS_APART))
    for number in range(count):
        share = (number + gui.sway * 1.5 % 1) / count
        up = height * (1 - share + sin(pi * share))
        gui.picture(bead(gui.px(size), colour), view.spot(gui, start.blend(end, share), up))
