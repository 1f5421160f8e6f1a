"""How the events of a Warhammer-stat bout look and sound."""

from dataclasses import replace
from math import pi, sin

from game.engine.events import signed
from game.modes.warhammer import events
from game.modes.warhammer.spectacle.events import CriticalStruck, LimbDisabled, UntanglingBegan
from game.ui import theme
from game.ui.art.gear import loose_item
from game.ui.camera import Camera
from game.ui.fight.playing import flourishes
from game.ui.fight.playing.animations import animate
from game.ui.fight.playing.movements import bleed, caption, heading_of, hop, square_up
from game.ui.fight.playing.stage import Animation, Stage, ease
from game.ui.modes.warhammer.tray import tray_of
from game.ui.widgets.painter import Painter

_SPEED = 24  # inches a second
_ANGLE_STEP = 4  # degrees; each angle is a picture to draw


@animate.register
def _attack_began(event: events.AttackBegan, stage: Stage) -> Animation:
    stage.commit()
    tray_of(stage).begin(event, stage.scene)
    if event.weapon:
        square_up(stage, event.who, event.victim)
    else:
        stage.sound("gasp")
    return stage.pause(0.25 if event.weapon else 0.6)


@animate.register
def _shove_began(event: events.ShoveBegan, stage: Stage) -> Animation:
    stage.commit()
    square_up(stage, event.who, event.target)
    return stage.pause(0.25)


@animate.register
def _injured(event: events.Injured, stage: Stage) -> Animation:
    at = stage.where(event.who)
    assert at
    if event.harmed:
        stage.sound("slice")
        stage.rouse(0.6)
        bleed(stage, at, 0.7)
        caption(stage, event.who, event.losses, theme.GOLD, 2.1)
        victim = stage.actor(event.who)
        victim.pose = "flinch"
        yield from hop(stage, victim, 0.15, 0.25)
        victim.pose = None
    stage.commit()
    yield from stage.pause(0.6)


@animate.register
def _healed(event: events.Healed, stage: Stage) -> Animation:
    stage.commit()
    at = stage.where(event.who)
    assert at
    stage.flourish(0.7, flourishes.spray(at, theme.GOOD, 14, 1.2, 0.8))
    return stage.pause(0.7)


@animate.register
def _yielded(event: events.Yielded, stage: Stage) -> Animation:
    stage.commit()
    stage.sound("boo")
    return stage.pause(0.9)


@animate.register
def _mercy_asked(event: events.MercyAsked, stage: Stage) -> Animation:
    stage.commit()
    tray = tray_of(stage)
    tray.begin(event, stage.scene)
    assert tray.plea
    stage.sound("drums")
    for t in stage.span(0.5):
        tray.plea.shown = ease(t)
        yield
    for _ in stage.span(2.4):
        stage.rouse(0.5)
        yield


@animate.register
def _judged(event: events.Judged, stage: Stage) -> Animation:
    tray, at = tray_of(stage), stage.where(event.who)
    assert tray.plea
    assert at
    plea = tray.plea
    plea.spared = event.spared
    stage.sound("cheer" if event.spared else "boo")
    for t in stage.span(1.1):
        plea.turned = min(1.0, 2 * t)
        stage.rouse(1.0)
        yield
    stage.commit()
    if not event.spared:
        stage.sound("slice")
        stage.sound("thud")
        stage.shake = 0.2
        bleed(stage, at, 1.8)
    yield from stage.pause(1.3)
    for t in stage.span(0.3):
        plea.shown = 1 - ease(t)
        yield
    tray.plea = None
    tray.close()


@animate.register
def _loosed(event: events.Loosed, stage: Stage) -> Animation:
    end, figure = event.path[-1], stage.figure(event.who)
    assert figure
    start, end = stage.drawn_at(figure), (event.strikes and stage.seen(event.target)) or end
    shooter, colour = stage.actor(event.who), theme.seat_colour(figure.seat)
    stage.face(event.who, end)
    shooter.pose = "wind_up"
    yield from stage.pause(0.3)
    stage.sound("swish")
    heading, flown = heading_of(start, end), 0.0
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
    caption(stage, event.who, f"{event.trick}!", theme.GOLD, 3.5)
    return stage.pause(0.35)


@animate.register
def _swayed(event: events.Swayed, stage: Stage) -> Animation:
    stage.commit()
    if event.by < 0:
        stage.sound("boo")
    colour = theme.GOOD if event.by > 0 else theme.BAD
    caption(stage, event.who, f"{signed(event.by)} Favour", colour, -1.9)
    return stage.pause(0.25)


@animate.register
def _limb_disabled(event: LimbDisabled, stage: Stage) -> Animation:
    at, victim = stage.seen(event.who), stage.actor(event.who)
    assert at
    stage.sound("gasp")
    stage.rouse(0.8)
    stage.shake, victim.pose = 0.14, "flinch"
    colour = theme.BLOOD if stage.settings.gore else flourishes.SPARKS
    stage.flourish(0.6, flourishes.spray(at, colour, 16, 0.5 if event.limb == "leg" else 1.4))
    yield from hop(stage, victim, 0.12, 0.2)
    stage.commit()
    if event.limb == "leg":
        for _ in range(2):
            victim.pose = "step_left"
            yield from hop(stage, victim, 0.2, 0.22)
    yield from stage.pause(0.35)


@animate.register
def _critical_struck(event: CriticalStruck, stage: Stage) -> Animation:
    at, victim = stage.seen(event.who), stage.actor(event.who)
    assert at
    stage.commit()
    stage.sound("slam")
    stage.rouse(0.9)
    stage.shake, victim.pose, victim.flash = 0.2, "flinch", True
    stage.flourish(0.5, flourishes.spray(at, theme.GOLD, 28, 1.4, 1.6))
    yield from stage.pause(0.15)
    victim.flash = False
    yield from stage.pause(0.55)


@animate.register
def _untangling_began(event: UntanglingBegan, stage: Stage) -> Animation:
    stage.commit()
    victim = stage.actor(event.who)
    for pose in ("flinch", "guard", "flinch"):
        stage.sound("swish")
        victim.pose = pose
        yield from hop(stage, victim, 0.08, 0.18)
