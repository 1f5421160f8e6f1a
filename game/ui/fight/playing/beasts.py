"""How a beast comes in, sets off, and is hurt."""

from math import pi, sin

from game.board.geometry import middle
from game.engine.point import Point
from game.engine.questions import Track
from game.engine.scene import Figure
from game.modes.common.beasts import events
from game.ui import theme
from game.ui.fight.playing import flourishes, machines
from game.ui.fight.playing.animations import animate
from game.ui.fight.playing.movements import bleed, cry_out, march, raise_dust
from game.ui.fight.playing.stage import Animation, Stage, ease

_ROAR = 0.9  # seconds


@animate.register
def _released(event: events.BeastReleased, stage: Stage) -> Animation:
    stage.commit()
    stage.tray.close()
    beast = stage.figure(event.who)
    assert beast
    stage.actor(event.who).alpha = 0
    stage.sound("drums")
    if event.gate:
        yield from _through_the_gate(stage, Track(event.who, (event.gate, beast.at)))
    elif cages := [machine for machine in stage.machines if isinstance(machine, machines.Cage)]:
        yield from _out_of_the_cage(stage, beast, cages[-1])
    else:
        yield from _up_from_below(stage, Track(event.who, (beast.at,)), beast.radius)
    if beast.prey:
        stage.face_up_to(event.who, beast.prey)
    if not stage.skipping:
        flourishes.hang_banner(stage, _ROAR + 0.7, f"{beast.name} on the sand!", theme.BLOOD)
        stage.flourish(_ROAR, flourishes.ripples(beast.at, beast.radius))
    cry_out(stage, event.who)
    stage.sound("gasp")
    stage.actor(event.who).pose = "cheer"
    for t in stage.span(_ROAR):
        stage.rouse(0.9)
        stage.shake = 0.09 * (1 - t)
        yield


def _through_the_gate(stage: Stage, track: Track) -> Animation:
    gates = stage.scene.ground.gates
    gate = gates.index(min(gates, key=track.path[0].distance))
    stage.sound("chains")
    for t in stage.span(0.8):
        stage.gates = {gate: ease(t)}
        yield
    yield from march(stage, [track], 0.6, fade_in=True)
    for t in stage.span(0.2):
        stage.gates = {gate: 1 - t * t}
        yield
    stage.sound("slam")


def _out_of_the_cage(stage: Stage, beast: Figure, cage: machines.Cage) -> Animation:
    actor, inside = stage.actor(beast.entity), middle(cage.footprint)
    actor.at, actor.pose = inside, "guard"
    for t in stage.span(0.4):
        actor.alpha = round(255 * t)
        yield
    cage.held = False
    stage.sound("chains")
    yield from stage.pause(machines.GATE_RISES)
    stage.sound("slam")
    for t in stage.span(0.45):
        actor.at = inside.blend(beast.at, t).shifted(0, 0.6 * sin(pi * t))
        actor.pose, actor.height = "strike", 0.7 * sin(pi * t)
        yield
    raise_dust(stage, beast.at)


def _up_from_below(stage: Stage, track: Track, radius: float) -> Animation:
    at: Point = track.path[0]
    actor = stage.actor(track.entity)
    stage.sound("slam")
    stage.mark(at, "scuff", 2 * radius)
    stage.flourish(0.8, flourishes.spray(at, flourishes.DUST, 36, 0.1, 1.5 + radius))
    for t in stage.span(0.55):
        actor.pose, actor.height = "wind_up", 1.1 * sin(pi * t)
        actor.alpha = round(255 * min(1.0, 3 * t))
        yield
    stage.sound("thud")
    raise_dust(stage, at)


@animate.register
def _hunts(event: events.BeastHunts, stage: Stage) -> Animation:
    stage.commit()
    stage.tray.close()
    stage.face_up_to(event.who, event.prey)
    stage.actor(event.who).pose = "guard"
    cry_out(stage, event.who)
    stage.rouse(0.5)
    return stage.pause(0.45)


@animate.register
def _wounded(event: events.BeastWounded, stage: Stage) -> Animation:
    stage.commit()
    stage.actor(event.who).pose = "flinch"
    stage.sound("slice")
    if at := stage.where(event.who):
        bleed(stage, at, 0.8)
    return stage.pause(0.45)
