"""Finds the line of the log that best says what an action did to the fight."""

from typing import Any

from game.engine.body import Name
from game.engine.events import (
    Fell,
    FightEnded,
    ItemTaken,
    LimbLost,
    Rolled,
    RoundBegan,
    Struck,
    Walked,
)
from game.engine.scene import Scene
from game.engine.world import Event, World

_WEIGHTS = {ItemTaken: 1, LimbLost: 2, FightEnded: 3, Fell: 4}
_LEADS_UP = (Rolled, RoundBegan, Walked)  # these come before the line that gives the effect


def _has_turned(before: Scene, after: Scene) -> bool:
    """Whether anyone has come in, lost or gained a wound, or been stunned or laid low."""
    for figure in after.figures:
        was = before.figure(figure.entity)
        if not was or was.wounds != figure.wounds:
            return True
        if figure.posture not in (was.posture, "standing"):
            return True
    return False


class Summariser:
    """It goes by the scenes and the engine's own events, and so it serves for any mode."""

    def __init__(self, world: World[Any]) -> None:
        self._scene: Scene = world.rules.public_scene(world)
        self._weight, self._words = 0, ""
        self._landed = False

    def hear(self, event: Event, world: World[Any]) -> None:
        if isinstance(event, Struck) and event.outcome in ("lands", "barges"):
            # Where wounds are counted, they tell whether a blow that lands has done anything.
            victim = self._scene.figure(event.victim)
            self._landed = victim is not None and victim.wounds is None
        names, weight = world[Name], 0
        if not (words := event.line(lambda who: names[who].text if who in names else "")):
            return
        if not isinstance(event, _LEADS_UP):
            before, self._scene = self._scene, world.rules.public_scene(world)
            turned = self._landed or _has_turned(before, self._scene)
            weight, self._landed = _WEIGHTS.get(type(event), int(turned)), False
        if weight >= self._weight:
            self._weight, self._words = weight, words

    def told(self, world: World[Any]) -> tuple[str, bool]:
        """The line for the action that has just ended, and whether it is more than a miss."""
        told = self._words, bool(self._weight)
        self._scene = world.rules.public_scene(world)
        self._weight, self._words, self._landed = 0, "", False
        return told
