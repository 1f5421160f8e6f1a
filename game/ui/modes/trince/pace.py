"""How fast a run is played: routine flies by, and the blows that may end it do not."""

from game.engine.events import Fell, Rolled, TurnBegan
from game.engine.world import Event
from game.modes.trince import events
from game.modes.trince.scene import TrinceScene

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
