"""How missiles, nets, tricks and the track of Crowd Favour look."""

from dataclasses import replace
from math import atan2, degrees, pi, sin

from pygame import FRect

from game.engine.events import signed
from game.modes.warhammer import events
from game.modes.warhammer.scene import BoutScene
from game.ui import theme
from game.ui.art.gear import loose_item
from game.ui.art.svg import mix
from game.ui.camera import TILT, Camera
from game.ui.fight import flourishes, sheet
from game.ui.fight.animations import animate
from game.ui.fight.arena import ArenaView
from game.ui.fight.stage import Animation, Stage
from game.ui.widgets.cards import Card, percent
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, columns, take_left, take_right, take_top
from game.ui.widgets.painter import Painter

_SPEED = 24  # inches a second
_ANGLE_STEP = 4  # degrees; each angle is a picture to draw
_TRACK = 390, 108
_TRACK_HELP = (
    "An injury, a trick that comes off or showing off moves it your way. A round of backing away"
    " with no attack moves it against you.",
    "It is added to a loser’s plea for mercy. Whoever ends with it rolls for Prestige.",
)


@animate.register
def _loosed(event: events.Loosed, stage: Stage) -> Animation:
    start, end, figure = event.path[0], event.path[-1], stage.figure(event.who)
    assert figure
    shooter, colour = stage.actor(event.who), theme.seat_colour(figure.seat)
    stage.face(event.who, end)
    shooter.pose = "wind_up"
    yield from stage.pause(0.3)
    stage.sound("swish")
    heading, flown = degrees(atan2((start.y - end.y) * TILT, end.x - start.x)), 0.0
    # Whatever ends on the sand must not be seen there while it is still in the air.
    landed = stage.after
    stage.scene = replace(landed, litter=stage.scene.litter)

    def draw(painter: Painter, camera: Camera, _: float) -> None:
        if flown < 1:
            height = 1.7 + 0.7 * sin(pi * flown) - (0.2 if event.strikes else 1.6) * flown
            angle = heading + (0.5 - flown) * (30 if end.x > start.x else -30)
            sprite = loose_item(
                event.art, colour, camera.inch, round(angle / _ANGLE_STEP) * _ANGLE_STEP
            )
            sprite.draw(painter.surface, camera.pixel(start.blend(end, flown), height))

    seconds = 0.25 + start.distance(end) / _SPEED
    stage.flourish(4 * seconds, draw)
    for share in stage.span(seconds):
        flown = share
        yield
    stage.commit()
    stage.sound("thud")
    if event.strikes:
        stage.actor(event.target).pose, stage.shake = "flinch", 0.08
    else:
        stage.mark(end, "scuff", 0.6)
        stage.flourish(0.4, flourishes.spray(end, flourishes.DUST, 8, 0.1, 0.7))
    yield from stage.pause(0.15)


@animate.register
def _trick_came_off(event: events.TrickCameOff, stage: Stage) -> Animation:
    stage.commit()
    stage.sound("cheer")
    stage.rouse(0.8)
    if (at := stage.where(event.who)) and not stage.skipping:
        stage.flourish(1.3, flourishes.caption(f"{event.trick}!", at, theme.GOLD, 3.5))
    return stage.pause(0.35)


@animate.register
def _swayed(event: events.Swayed, stage: Stage) -> Animation:
    stage.commit()
    if event.by < 0:
        stage.sound("boo")
    if (at := stage.where(event.who)) and not stage.skipping:
        colour = theme.GOOD if event.by > 0 else theme.BAD
        stage.flourish(1.2, flourishes.caption(f"{signed(event.by)} Favour", at, colour, -1.9))
    return stage.pause(0.25)


def draw_nets(gui: Gui, view: ArenaView, scene: BoutScene) -> None:
    for figure in scene.figures:
        if figure.entity in scene.netted:
            at, camera = view.stage.where(figure.entity) or figure.at, view.camera
            lying = figure.posture in ("down", "dead")
            net = loose_item("net", theme.SAND, 2.3 * camera.inch, 0 if lying else 90)
            net.draw(gui.surface, camera.pixel(at, 0.3 if lying else 1.55))


def draw_track(gui: Gui, room: FRect, scene: BoutScene) -> None:
    """The first seat's end is on the left."""
    crowd, pair = scene.crowd, sorted(scene.figures, key=lambda each: each.seat or 0)[:2]
    assert crowd
    area = FRect((0, 0), _TRACK).move_to(right=room.right - 16, top=room.top + 164)
    gui.plate(area, opacity=0.93)
    gui.explain("favour", area, Card("Crowd Favour", _TRACK_HELP))
    area.inflate_ip(-20, -12)
    darling = pair[crowd.lean < 0]
    words = f"Favour {signed(abs(crowd.lean))}: {darling.name}" if crowd.lean else "Favour is level"
    gui.text(words, take_top(area, 26, 2), theme.STRONG.sized(20).tinted(theme.GOLD), "centre")
    row = take_top(area, 42, 2)
    for figure, end in zip(pair, (take_left(row, 42, 8), take_right(row, 42, 8)), strict=True):
        sheet.draw_portrait(gui, figure, end, bool(crowd.lean) and figure is darling)
    steps = range(crowd.reach, -crowd.reach - 1, -1)
    for step, cell in zip(steps, columns(row, len(steps), 3), strict=True):
        colour = theme.seat_colour(pair[step < 0].seat) if step else theme.SAND
        passed = step * crowd.lean >= 0 and abs(step) <= abs(crowd.lean)
        pip = centred((cell.width, 34 if step == crowd.lean else 18), cell.center)
        edge = theme.PARCHMENT if step == crowd.lean else None
        gui.plate(pip, colour if passed else mix(colour, theme.WELL, 0.7), edge, radius=5)
    left, right = columns(area, 2)
    gui.text(f"Spared {percent(crowd.mercy[0])}", left, theme.SMALL)
    gui.text(f"Spared {percent(crowd.mercy[1])}", right, theme.SMALL, "right")
