"""How fast a run is played: routine flies by, and the blows that may end it do not."""

from game.engine.events import Fell, Rolled, TurnBegan
from game.engine.world import Entity, Event
from game.modes.common.steps.events import EffectBegan
from game.modes.trince import events
from game.modes.trince.scene import TrinceScene
from game.modes.trince.spectacle.scenery.events import Swallowed
from game.modes.trince.spectacle.tells.events import BlowLanded, WoundUp

_ROUTINE = 4.5
_HASTE: dict[type[Event], float] = {
    Rolled: 2.0,
    TurnBegan: _ROUTINE,
    Fell: 1.6,
    events.Stepped: 1.8,
    events.Marched: 1.3,
    events.Swung: 1.4,
    events.Hurt: 1.4,
    events.Flew: 1.4,
    events.Released: 1.5,
}
_TOGETHER = events.Swung, events.Hurt, Fell, WoundUp, EffectBegan
_PERIL = 1 / 3  # of the warrior's wounds


def is_in_peril(scene: TrinceScene) -> bool:
    warrior = scene.figure(scene.warrior)
    assert warrior and warrior.wounds
    left, whole = warrior.wounds
    return left <= whole * _PERIL


def haste(event: Event, scene: TrinceScene) -> float:
    if scene.phase == "monsters" and is_in_peril(scene):
        return 1.0
    blows = scene.reach and scene.phase in ("warrior", "monsters")
    if isinstance(event, Rolled | events.Marched) and not blows:
        return _ROUTINE
    return _HASTE.get(type(event), 1.0)


def play_together(first: Event, second: Event) -> bool:
    """A wave's blows, and the wounds and falls of all who were caught by one."""
    alike = type(first) is type(second) and isinstance(first, _TOGETHER)
    return alike and first.who != second.who


def highlight(event: Event, before: TrinceScene) -> Entity | None:
    """A fall into a pit, a champion's fall, and a great blow that kills."""
    if isinstance(event, Swallowed):
        return event.who
    if before.tells is None:
        return None
    if isinstance(event, Fell):
        champions = (champion.who for champion in before.tells.champions)
        return event.who if event.who in champions else None
    if isinstance(event, BlowLanded):
        blows = (threat for threat in before.tells.threats if threat.source == event.who)
        hits = (hit for blow in blows if blow.name == event.name for hit in blow.victims)
        return next((hit.who for hit in hits if hit.fatal), None)
    return None
