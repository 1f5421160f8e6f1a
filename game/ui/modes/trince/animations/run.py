"""The events of any run, with or without house rules."""

from math import pi, sin

from game.board.geometry import length
from game.engine.events import Entered, Struck, signed
from game.engine.point import Point
from game.modes.trince import events
from game.ui import theme
from game.ui.colours import Colour
from game.ui.fight.playing import flourishes
from game.ui.fight.playing.animations import animate
from game.ui.fight.playing.movements import bleed, hop, march, raise_dust
from game.ui.fight.playing.stage import Animation, Stage, ease
from game.ui.modes.trince.aiming import trince_scene
from game.ui.modes.trince.animations.strokes import FIRE, fly, rising
from game.ui.sound import Cue

_PACE = 13.0  # inches a second
_ARMS_LENGTH = 1.35  # inches between two who trade blows
# How a thing sounds and bursts where it lands, if not with a thud and some dust.
_IMPACTS: dict[str, tuple[Cue, Colour]] = {
    "bolt": ("magic", (150, 200, 255)),
    "heart": ("cheer", theme.GOOD),
    "firebomb": ("fire", FIRE),
    "torch": ("fire", FIRE),
    "fruit": ("thud", (190, 60, 40)),
    "knife": ("slice", flourishes.SPARKS),
}


def _in_the_stands(stage: Stage, toward: Point) -> Point:
    """On the side that is further off, so that the flight can be followed."""
    return Point(
        (stage.scene.ground.width / 2 + 2.5) * (-1 if toward.x > 0 else 1), toward.y / 2 - 1
    )


@animate.register
def _released(event: events.Released, stage: Stage) -> Animation:
    stage.tray.close()
    after = trince_scene(stage.after)
    bosses = [after.names[track.entity] for track in event.tracks if track.entity in after.bosses]
    if after.tells and after.tells.champions:
        stage.sound("drums")  # a champion is announced once it is in
    elif bosses and not stage.skipping:
        stage.sound("drums")
        stage.rouse(1)
        flourishes.hang_banner(stage, 2.6, bosses[0], theme.BLOOD)
    elif event.number and not stage.skipping:
        flourishes.hang_banner(stage, 1.6, f"Release {event.number}", theme.WALL)
    yield from animate.dispatch(Entered)(event, stage)
    stage.sound("roar")


@animate.register
def _wave_cleared(event: events.WaveCleared, stage: Stage) -> Animation:
    stage.commit()
    stage.sound("fanfare" if event.victory else "cheer")
    victory = "Victory! Retire, or fight on" if trince_scene(stage.scene).endless else "Victory!"
    words = victory if event.victory else f"Release {event.number} cleared"
    seconds = 2.4 if event.victory else 0.7
    if not stage.skipping:
        flourishes.hang_banner(stage, seconds + 0.6, words, theme.RAISED)
    for t in stage.span(seconds):
        stage.rouse(1.0)
        warrior = stage.actor(event.who)
        warrior.pose, warrior.height = "cheer", 0.25 * abs(sin(2 * pi * t))
        yield


@animate.register
def _marched(event: events.Marched, stage: Stage) -> Animation:
    longest = max(length(track.path) for track in event.tracks)
    return march(stage, event.tracks, 0.15 + longest / _PACE)


@animate.register
def _swung(event: events.Swung, stage: Stage) -> Animation:
    """Squares are wider than a blade is long, so the attacker steps in and back."""
    home, target = stage.where(event.who), stage.where(event.victim)
    assert home and target
    striker, close = stage.actor(event.who), target.toward(home, _ARMS_LENGTH)
    for t in stage.span(0.08):
        striker.at = home.blend(close, ease(t))
        yield
    yield from animate.dispatch(Struck)(event, stage)
    for t in stage.span(0.08):
        striker.at = close.blend(home, ease(t))
        yield


@animate.register
def _flew(event: events.Flew, stage: Stage) -> Animation:
    start, end = event.start or _in_the_stands(stage, event.end), event.end
    high, arc = (1.6, 0.5) if event.start else (3.5, 3.0)
    low = 1.4 if stage.figure(event.who) else 0.0
    if event.start:
        stage.face(event.who, end)
        stage.actor(event.who).pose = "strike"
    yield from fly(stage, event.art, start, [end], (high, arc, low))
    cue, colour = _IMPACTS.get(event.art, ("thud", flourishes.DUST))
    stage.sound(cue)
    stage.flourish(0.5, flourishes.spray(end, colour, 16, low, 1.2))


@animate.register
def _landed(event: events.Landed, stage: Stage) -> Animation:
    stage.commit()
    yield from hop(stage, stage.actor(event.who), 0.4, 0.25)


@animate.register
def _used(event: events.Used, stage: Stage) -> Animation:
    stage.commit()
    stage.tray.close()
    stage.sound("pickup")
    stage.actor(event.who).pose = "cheer"
    if at := stage.seen(event.who):
        stage.flourish(0.8, rising(event.art, at))
    return stage.pause(0.3)


@animate.register
def _item_gone(event: events.ItemGone, stage: Stage) -> Animation:
    stage.commit()
    if event.broken_at:
        stage.sound("steel")
        stage.flourish(0.6, flourishes.spray(event.broken_at, theme.BAD, 18, 0.2))
    return stage.pause(0.35 if event.broken_at else 0)


@animate.register
def _hurt(event: events.Hurt, stage: Stage) -> Animation:
    stage.commit()
    at, victim = stage.where(event.who), stage.actor(event.who)
    if at and event.wounds:
        victim.pose, victim.flash = "flinch", True
        stage.shake = min(0.2, 0.03 * event.wounds)
        if event.fire:
            stage.sound("fire")
            stage.flourish(0.6, flourishes.spray(at, FIRE, 24))
        else:
            bleed(stage, at, min(1.3, 0.3 + 0.12 * event.wounds))
    yield from stage.pause(0.08)
    victim.flash = False
    yield from stage.pause(0.22)


@animate.register
def _healed(event: events.Healed, stage: Stage) -> Animation:
    stage.commit()
    if at := stage.seen(event.who):
        stage.flourish(0.7, flourishes.spray(at, theme.GOOD, 14, speed=0.9))
    return stage.pause(0.25)


@animate.register
def _hazard_shown(event: events.HazardShown, stage: Stage) -> Animation:
    stage.commit()
    burning = event.art == "flame"
    stage.sound("fire" if burning else "slam")
    stage.shake = 0.22
    stage.rouse(0.8)
    for square in event.squares:
        stage.mark(square, "scorch" if burning else "scuff", 1.3)
        stage.flourish(0.7, flourishes.spray(square, FIRE if burning else flourishes.DUST, 14, 0.2))
    for t in stage.span(0.55):
        if event.sprung:
            faller = stage.actor(event.who)
            faller.pose, faller.height = "flinch", -0.5 * sin(pi * t)
        yield


@animate.register
def _tumbled_in(event: events.TumbledIn, stage: Stage) -> Animation:
    stage.commit()
    stage.sound("gasp")
    faller, start = stage.actor(event.who), _in_the_stands(stage, event.at)
    for t in stage.span(0.9):
        faller.at, faller.pose = start.blend(event.at, t), "flinch"
        faller.height = 3 * (1 - t) + 2 * sin(pi * t)
        stage.facing_left[event.who] = bool(int(t * 8) % 2)
        yield
    stage.sound("thud")
    stage.shake = 0.12
    raise_dust(stage, event.at)
    yield from stage.pause(0.3)


@animate.register
def _crowd_stirred(event: events.CrowdStirred, stage: Stage) -> Animation:
    stage.commit()
    pleased = event.points > 0
    stage.sound("cheer" if pleased else "boo")
    stage.rouse(0.9 if pleased else 0)
    if at := stage.seen(event.who):
        art, colour = ("thumb_up", theme.GOLD) if pleased else ("thumb_down", theme.BAD)
        stage.flourish(1.2, rising(art, at, signed(event.points), colour))
    return stage.pause(0.3)


@animate.register
def _offered(event: events.Offered, stage: Stage) -> Animation:
    stage.commit()
    stage.sound("magic")
    offer = trince_scene(stage.scene).offer
    # One who can afford it is about to be asked, and needs no time to read.
    return stage.pause(0.3 if offer and offer.price <= offer.gold else 3.0)
