"""How a peril is marked and strikes, and how terrain comes and goes."""

from math import pi, sin
from typing import get_args

from game.board.geometry import clearance, middle
from game.engine.appearance import Footprint
from game.engine.point import Point
from game.engine.scene import Figure
from game.engine.world import Entity
from game.modes.common.events import TerrainGone, TerrainLaid
from game.modes.common.spectacle.perils import events
from game.ui import theme
from game.ui.fight.playing import flourishes, machines
from game.ui.fight.playing.animations import animate
from game.ui.fight.playing.stage import Animation, Stage, ease_out
from game.ui.sound import Cue

_EMBERS = 255, 168, 52
_HOOFS = 0.09  # seconds between the scuffs that a chariot leaves


@animate.register
def _marked(event: events.PerilMarked, stage: Stage) -> Animation:
    stage.commit()
    stage.sound("warning")
    stage.rouse(0.45)
    for mark in stage.scene.marks:
        if mark.entity == event.who and not stage.skipping:
            stage.flourish(0.7, flourishes.ripples(middle(mark.footprint), 0.2))
    for t in stage.span(0.45):
        stage.appearing[event.who] = t
        yield
    stage.tray.close()


@animate.register
def _struck(event: events.PerilStruck, stage: Stage) -> Animation:
    stage.tray.close()
    machine = machines.machine_for(event.art, event.footprint)
    let_machines_go(stage)
    stage.machines.append(machine)
    if not machine.run:
        stage.commit()  # a lane stays marked until the blow lands
    caught = {who: at for who in event.caught if (at := stage.where(who))}
    for who in caught:
        stage.face(who, event.footprint.start)
        stage.actor(who).pose = "guard"
    _set_going(stage, machine)
    yield from _until(stage, machine, machine.heard_at)
    stage.sound(next((cue for cue in get_args(Cue) if cue == event.sound), "thud"))
    if isinstance(machine, machines.FireVent):
        yield from _until(stage, machine, 0.25)
        _burn(stage, machine.footprint)
        for who in caught:
            stage.actor(who).pose = "flinch"
    yield from _until(stage, machine, machine.lands(next(iter(caught.values()), None)))
    stage.commit()
    if isinstance(machine, machines.Chariot):
        caught = dict(list(caught.items())[:1])
    _land(stage, machine, list(caught.values()))
    drops = isinstance(machine, machines.Trapdoor)
    for t in stage.span(0.4 if drops or not caught else 0.08):
        for who in caught:
            actor = stage.actor(who)
            actor.pose, actor.flash = "flinch", t < 0.3 or not drops
            actor.height = -0.45 * sin(pi * t) if drops else 0
        yield


def run_machines(stage: Stage) -> None:
    """Once a frame, whatever event is being played."""
    for machine in stage.machines:
        before = machine.age
        machine.go_on(stage.elapsed)
        if isinstance(machine, machines.Chariot) and machine.age // _HOOFS > before // _HOOFS:
            stage.flourish(0.6, flourishes.billow(machine.at.shifted(0, 0.1), 0.6))
            stage.mark(machine.at, "scuff")
            stage.shake = max(stage.shake, 0.04)
    stage.machines = [machine for machine in stage.machines if machine.age < machine.ends]


def hole_under(stage: Stage, figure: Figure) -> Point | None:
    """The middle of the open trapdoor that a dead or beaten figure has fallen into."""
    if figure.posture != "dead" and (figure.wounds is None or figure.wounds[0] > 0):
        return None
    holes = [piece.footprint for piece in stage.scene.fixtures if piece.art == "open_trapdoor"]
    holes += [
        machine.footprint
        for machine in stage.machines
        if isinstance(machine, machines.Trapdoor) and machine.age >= machine.lands(None)
    ]
    return next(
        (middle(hole) for hole in holes if clearance(hole, figure.at) < figure.radius), None
    )


def let_machines_go(stage: Stage) -> None:
    """What they did has been played out."""
    for machine in stage.machines:
        machine.held = False
    if stage.skipping:
        stage.machines = []


def until_run_down(stage: Stage, who: Entity) -> Animation:
    """Before a slide: a chariot's later victims stand until it reaches them."""
    for machine in stage.machines:
        at = stage.where(who)
        in_its_way = at and machine.held and clearance(machine.footprint, at) < 0
        if at and in_its_way and machine.age < machine.lands(at):
            yield from _until(stage, machine, machine.lands(at))
            _land(stage, machine, [at])


def _until(stage: Stage, machine: machines.Machine, age: float) -> Animation:
    while machine.age < age and not stage.skipping:
        yield
    machine.age = max(machine.age, age)


def _set_going(stage: Stage, machine: machines.Machine) -> None:
    stage.rouse(0.6)
    footprint = machine.footprint
    if isinstance(machine, machines.Chariot):
        stage.sound("whip")
    elif not isinstance(machine, machines.Trapdoor | machines.FireVent):
        stage.sound("chains")
        stage.shake = 0.07
        at = footprint.start if isinstance(machine, machines.CrackedPillar) else middle(footprint)
        stage.flourish(0.9, flourishes.billow(at, 1.3))


def _burn(stage: Stage, footprint: Footprint) -> None:
    at = middle(footprint)
    stage.flourish(1.1, flourishes.spray(at, _EMBERS, 40, 2.2, 2.4))
    stage.mark(at, "scorch", 2.2 * footprint.radius)
    stage.shake = 0.16


def _land(stage: Stage, machine: machines.Machine, victims: list[Point]) -> None:
    if isinstance(machine, machines.Trapdoor | machines.CrackedPillar):
        stage.shake = machine.jolt
        for at in _spots(machine.footprint, 1.1):
            stage.flourish(0.9, flourishes.billow(at, 1.5 * machine.footprint.radius))
            stage.mark(at, "scuff", 1.6)
    if victims:
        stage.shake = machine.jolt
        stage.sound("thud")
        stage.sound("gasp")
        stage.rouse(0.85)
    for at in victims:
        stage.flourish(0.45, flourishes.spray(at, theme.PARCHMENT, 14, 1.3, 1.8))


def _spots(footprint: Footprint, apart: float) -> list[Point]:
    gaps = round(footprint.start.distance(footprint.end) / apart)
    return [footprint.start.blend(footprint.end, gap / (gaps or 1)) for gap in range(gaps + 1)]


@animate.register
def _laid(event: TerrainLaid, stage: Stage) -> Animation:
    stage.commit()
    footprint = next(piece.footprint for piece in stage.scene.fixtures if piece.entity == event.who)
    if makers := [machine for machine in stage.machines if machine.held]:
        # It takes the place of the peril that leaves it.
        for t in stage.span(0.2):
            stage.appearing[event.who] = t
            yield
        stage.machines = [machine for machine in stage.machines if machine not in makers]
        return
    for t in stage.span(0.3):
        stage.appearing[event.who] = t
        stage.actor(event.who).height = 1.5 * (1 - t * t)
        yield
    stage.sound("thud")
    stage.shake = 0.08
    for at in _spots(footprint, 1.5):
        stage.flourish(0.7, flourishes.billow(at, footprint.radius + 0.4))
    yield from stage.pause(0.2)


@animate.register
def _gone(event: TerrainGone, stage: Stage) -> Animation:
    for piece in stage.scene.fixtures:
        for at in _spots(piece.footprint, 1.5) if piece.entity == event.who else ():
            stage.flourish(0.7, flourishes.billow(at, piece.footprint.radius + 0.2))
    for t in stage.span(0.3):
        stage.appearing[event.who] = 1 - ease_out(t)
        yield
