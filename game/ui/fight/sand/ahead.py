"""Paints the pictures that the next beats will need, since each takes a fifth of a frame."""

from collections.abc import Iterator, Sequence
from itertools import product

from game.engine.scene import Figure, Scene
from game.ui.art.figures import Pose
from game.ui.fight.figures.miniatures import miniature, pose_of
from game.ui.fight.sand import ghosts, marks
from game.ui.fight.sand.arena import ArenaView

_ACTING: tuple[Pose, ...] = "step_left", "step_right", "wind_up", "strike", "flinch"


def paint(view: ArenaView, scenes: Sequence[Scene]) -> Iterator[object]:
    """Pauses after each picture. They go into the caches that drawing reads."""
    gore, sides = view.stage.settings.gore, (False, True)
    for scene in scenes:
        for figure, left in product(scene.figures, sides):
            yield miniature(figure, view.figure_inch, pose_of(figure, None), gore, left)
        for mark in scene.marks:
            yield marks.lid_of(mark, view.camera.inch)
            yield marks.patch_of(mark, view.camera.inch)
    if view.stage.is_human(scenes[-1].active) and view.stage.spacing.exact:
        for figure, left in product(scenes[-1].figures, sides):
            yield figure.posture == "dead" or ghosts.ghost_of(view, figure, left)
    for scene in scenes:
        for figure, pose, left in product(_engaged(scene), _ACTING, sides):
            yield miniature(figure, view.figure_inch, pose_of(figure, pose), gore, left)


def _engaged(scene: Scene) -> list[Figure]:
    """Whoever's turn it is, and their foes."""
    return [one for one in scene.figures if scene.active in (one.entity, *one.locked_with)]
