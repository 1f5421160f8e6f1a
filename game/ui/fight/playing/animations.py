"""How each event looks and sounds. A mode registers its own events with `animate.register`."""

from functools import singledispatch
from math import pi, sin

from game.board.geometry import length
from game.engine import events
from game.engine.point import Point
from game.engine.questions import Track
from game.engine.scene import Figure
from game.engine.world import Entity, Event
from game.modes.common.events import DrivenBack
from game.modes.common.spectacle.perils import words as peril_words
from game.ui import theme
from game.ui.fight.playing import flourishes
from game.ui.fight.playing.movements import (
    along,
    bleed,
    cry_out,
    heading_of,
    hop,
    march,
    raise_dust,
    skitter,
    square_up,
)
from game.ui.fight.playing.stage import Animation, Stage, ease, ease_out
from game.ui.sound import Cue

_PACE = 9.0  # inches a second
_LUNGE = 0.25  # inches
_POUNCE, _AFAR = 0.45, 0.3  # inches: how high a beast springs, and the gap of a blow from afar
_TRIUMPH = 2.8  # seconds
_IMPACTS: dict[events.Outcome, Cue] = {
    "lands": "thud",
    "clashes": "steel",
    "misses": "swish",
    "barges": "shield",
}


@singledispatch
def animate(event: Event, stage: Stage) -> Animation:
    """An event with no animation of its own waits for its caption to be read."""
    stage.commit()
    return stage.pause(0.45 if event.caption() else 0)


@animate.register
def _entered(event: events.Entered, stage: Stage) -> Animation:
    stage.commit()
    gates = stage.scene.ground.gates
    used = {min(gates, key=track.path[0].distance) for track in event.tracks}
    opened = [index for index, gate in enumerate(gates) if gate in used]
    for track in event.tracks:
        stage.actor(track.entity).alpha = 0
    stage.sound("horn")
    stage.sound("chains")
    for t in stage.span(0.7):
        stage.gates = dict.fromkeys(opened, ease(t))
        yield
    stage.rouse(0.7)
    yield from march(stage, event.tracks, 0.8, fade_in=True)
    for t in stage.span(0.2):
        stage.gates = dict.fromkeys(opened, 1 - t * t)
        yield
    stage.sound("slam")
    stage.shake = 0.08


@animate.register
def _turn_began(event: events.TurnBegan, stage: Stage) -> Animation:
    stage.commit()
    stage.tray.close()
    figure = stage.figure(event.who)
    if figure and stage.is_human(event.who) and len(stage.humans) > 1:
        _proclaim(stage, figure, "your turn", 1.1)
    return stage.pause(0.15)


def _proclaim(stage: Stage, figure: Figure, words: str, seconds: float) -> None:
    words = f"{theme.numeral(figure.seat)}  {figure.name}, {words}"
    flourishes.hang_banner(stage, seconds, words, theme.seat_colour(figure.seat))


@animate.register
def _round_began(event: events.RoundBegan, stage: Stage) -> Animation:
    stage.commit()
    stage.tray.close()
    return stage.pause(0)


@animate.register
def _rolled(event: events.Rolled, stage: Stage) -> Animation:
    stage.commit()
    throw = stage.tray.add(event, stage.scene)
    if throw.opposed:
        square_up(stage, *(cast.by for cast in event.casts))
    stage.sound("dice")
    for t in stage.span(0.45):
        throw.settled = t
        yield
    # A peril's mark follows at once, and tells what its die has said.
    yield from stage.pause(0 if event.title == peril_words.TABLE else 0.4)


@animate.register
def _walked(event: events.Walked, stage: Stage) -> Animation:
    stage.tray.close()
    return march(stage, [Track(event.who, event.path)], 0.15 + length(event.path) / _PACE)


@animate.register
def _struck(event: events.Struck, stage: Stage) -> Animation:
    start, target = stage.where(event.who), stage.where(event.victim)
    here, there = stage.seen(event.who), stage.seen(event.victim)
    if not (start and target and here and there):
        return
    # The lunge also makes up the room that the two were drawn apart by.
    lunge = _LUNGE + max(0.0, here.distance(there) - start.distance(target) - _LUNGE)
    aim = start.shifted(there.x - here.x, there.y - here.y)
    square_up(stage, event.who, event.victim)
    striker, victim = stage.actor(event.who), stage.actor(event.victim)
    barging, figure = event.outcome == "barges", stage.figure(event.who)
    wild = bool(figure and figure.cry)
    striker.pose, striker.off_hand = "guard" if barging else "wind_up", event.off_hand
    for t in stage.span(0.2):
        striker.at = start.toward(aim, -0.3 * ease_out(t))
        yield
    striker.pose = "guard" if barging else "strike"
    if afar := _is_from_afar(stage, event):
        stage.flourish(0.4, flourishes.lash(here.toward(there, 0.6), there))
    for t in stage.span(0.16 if wild else 0.07):
        striker.at = start.toward(aim, -0.3 + (0.3 + lunge) * t)
        striker.height = _POUNCE * sin(pi * t) if wild else striker.height
        yield
    _impact(stage, event, there if afar else here.toward(there, lunge).blend(there, 0.5))
    if wild and event.outcome == "lands":
        stage.flourish(0.5, flourishes.claw_marks(there, there.x < here.x))
    victim.at = target.toward(start, -0.3 if event.outcome == "misses" else -0.12)
    yield from stage.pause(0.13)
    victim.flash = False
    if (parried := event.outcome in ("clashes", "misses")) or lunge > _LUNGE:
        for t in stage.span(0.2 if parried else 0.1):
            striker.at = start.toward(aim, lunge * (1 - ease(t)))
            yield


def _is_from_afar(stage: Stage, event: events.Struck) -> bool:
    striker, victim = stage.figure(event.who), stage.figure(event.victim)
    if not (striker and victim and striker.reach):
        return False
    return striker.at.distance(victim.at) > striker.radius + victim.radius + _AFAR


def _impact(stage: Stage, event: events.Struck, at: Point) -> None:
    stage.sound(_IMPACTS[event.outcome])
    stage.mark(at, "scuff")
    if event.outcome == "clashes":
        stage.flourish(0.35, flourishes.spray(at, flourishes.SPARKS, 14, speed=1.1))
        stage.shake = 0.05
    elif event.outcome != "misses":
        victim = stage.actor(event.victim)
        victim.pose, victim.flash = "flinch", True
        stage.shake = 0.13
        stage.rouse(0.35)


@animate.register
def _blocked(event: events.Blocked, stage: Stage) -> Animation:
    stage.actor(event.who).pose = "guard"
    stage.sound("gasp")
    return stage.pause(0.4)


@animate.register
def _pushed(event: events.Pushed, stage: Stage) -> Animation:
    stage.sound("swish")
    scuffed = 0.0
    for t in stage.span(0.45):
        for entity, path in event.tracks:
            actor = stage.actor(entity)
            actor.at, actor.pose = along(path, ease_out(t)), "flinch"
        if t > scuffed + 0.12 and (at := stage.seen(event.who)):
            scuffed = t
            stage.mark(at, "scuff", 0.8)
            stage.flourish(0.4, flourishes.spray(at, flourishes.DUST, 5, 0.1, 0.7))
        yield
    stage.sound("thud")
    stage.rouse(0.3)


@animate.register
def _driven_back(event: DrivenBack, stage: Stage) -> Animation:
    stage.sound("step")
    for t in stage.span(0.4):
        for entity, path in event.tracks:
            actor = stage.actor(entity)
            actor.at = along(path, ease(t))
            actor.pose = "step_right" if entity == event.who else "step_left"
        yield


@animate.register
def _item_thrown(event: events.ItemThrown, stage: Stage) -> Animation:
    start, end = event.path[0], event.path[-1]
    thrower = stage.actor(event.who)
    stage.face(event.who, end)
    if start == stage.where(event.who):  # not a wild throw that is flying on
        thrower.pose = "wind_up"
        yield from stage.pause(0.25)
        thrower.pose = "strike"
    stage.commit()
    stage.sound("swish")
    missile = stage.actor(event.item)
    heading = heading_of(start, end)
    stage.rouse(0.5)
    for t in stage.span(0.2 + start.distance(end) / 16):
        before = missile.at or start, missile.height or 1.6
        missile.at, missile.height = start.blend(end, t), 1.6 + 0.7 * sin(pi * t) - 0.4 * t
        stage.flourish(0.2, flourishes.streak(before, (missile.at, missile.height)))
        missile.angle = heading + (0.5 - t) * (40 if end.x > start.x else -40)
        yield
    for t in stage.span(0.12):
        missile.height = 1.2 * (1 - t * t)
        yield
    stage.sound("thud")


@animate.register
def _item_fell(event: events.ItemFell, stage: Stage) -> Animation:
    stage.actor(event.who).pose = "flinch"
    from_hand = event.start == stage.where(event.who) and stage.seen(event.who)
    yield from skitter(stage, event.item, from_hand or event.start)
    stage.sound("pickup")


@animate.register
def _item_taken(event: events.ItemTaken, stage: Stage) -> Animation:
    start, end = stage.where(event.item), stage.seen(event.who)
    stage.sound("pickup")
    if start and end:
        item = stage.actor(event.item)
        for t in stage.span(0.22):
            item.at, item.height = start.blend(end, ease(t)), 1.3 * ease_out(t)
            yield


@animate.register
def _limb_lost(event: events.LimbLost, stage: Stage) -> Animation:
    at = stage.where(event.who)
    assert at
    stage.actor(event.who).pose = "flinch"
    stage.sound("slice")
    stage.sound("gasp")
    stage.rouse(0.7)
    bleed(stage, at)
    for _ in skitter(stage, event.limb, stage.seen(event.who) or at, 1.8, slowness=1.8):
        limb = stage.actor(event.limb)
        if limb.at and limb.height > 0.3 and stage.settings.gore:
            stage.flourish(0.3, flourishes.spray(limb.at, theme.BLOOD, 1, limb.height, 0.3))
        yield
    stage.mark(stage.where(event.limb) or at, "blood", 0.6)


@animate.register
def _fell(event: events.Fell, stage: Stage) -> Animation:
    at = stage.where(event.who)
    if at is None:  # down a pit
        stage.sound("cheer")
        stage.rouse(1.0)
        return
    fallen = stage.actor(event.who)
    fallen.pose = "flinch"
    bleed(stage, at, 1.6)
    cry_out(stage, event.who)
    yield from hop(stage, fallen, 0.35, 0.3)
    stage.commit()
    fallen.pose = None
    stage.shake = 0.18
    raise_dust(stage, stage.seen(event.who) or at)
    stage.sound("thud")
    stage.sound("cheer")
    stage.rouse(1.0)
    if event.by != event.who:
        stage.actor(event.by).pose = "cheer"
        cry_out(stage, event.by)
    yield from stage.pause(0.7)


@animate.register
def _lever_pulled(event: events.LeverPulled, stage: Stage) -> Animation:
    stage.actor(event.who).pose = "strike"
    stage.sound("pickup")
    return _swing(stage, event.lever, 0.3)


@animate.register
def _portcullis_moved(event: events.PortcullisMoved, stage: Stage) -> Animation:
    stage.sound("chains")
    yield from _swing(stage, event.who, 0.6 if event.raised else 0.2)
    if not event.raised:
        stage.sound("slam")
        stage.shake = 0.15


def _swing(stage: Stage, entity: Entity, seconds: float) -> Animation:
    rising = any(fixture.raised for fixture in stage.after.fixtures if fixture.entity == entity)
    for t in stage.span(seconds):
        stage.raised[entity] = ease(t) if rising else 1 - t * t
        yield


@animate.register
def _fight_ended(event: events.FightEnded, stage: Stage) -> Animation:
    stage.commit()
    stage.sound("fanfare" if event.champions else "drums")
    if len(event.champions) == 1 and (victor := stage.figure(event.champions[0])):
        _proclaim(stage, victor, "victorious!", _TRIUMPH)
    if event.champions and not stage.settings.reduced_motion:
        stage.flourish(_TRIUMPH + 0.6, flourishes.petals())
    for t in stage.span(_TRIUMPH if event.champions else 1.2):
        stage.rouse(1.0 if event.champions else 0.3)
        for champion in event.champions:
            actor = stage.actor(champion)
            actor.pose, actor.height = "cheer", 0.25 * abs(sin(5 * pi * t))
        yield
