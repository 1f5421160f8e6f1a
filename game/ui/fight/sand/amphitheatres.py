"""The amphitheatres that were last painted, so that a rematch or the title starts at once."""

from game.engine.appearance import Ground
from game.ui.camera import Camera
from game.ui.memory import give_back_freed_memory
from game.ui.picture_cache import forget_pictures
from game.ui.scenery.amphitheatre import Amphitheatre

_MOST, _MOST_PIXELS = 2, 2 * 1920 * 1080  # a larger one is kept alone

_kept: dict[tuple[Ground, Camera], Amphitheatre] = {}  # the last used comes last


def amphitheatre_for(ground: Ground, camera: Camera) -> Amphitheatre:
    """They are large, so old ones go before a new one is painted. Nothing else should keep one."""
    found = _kept.pop((ground, camera), None)
    while not found and _kept and not _has_room_for(camera):
        del _kept[next(iter(_kept))]
        forget_pictures()
    if not found:
        give_back_freed_memory()
        found = Amphitheatre(ground, camera)
        give_back_freed_memory()  # painting takes as much again as the result
    _kept[ground, camera] = found
    return found


def _has_room_for(camera: Camera) -> bool:
    sizes = [camera.size, *(kept.size for _, kept in _kept)]
    return len(sizes) <= _MOST and sum(width * height for width, height in sizes) <= _MOST_PIXELS
