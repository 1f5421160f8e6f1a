"""The one rule for where a card or a floating plate goes: near by, and over nothing in play."""

from collections.abc import Sequence

from pygame import FRect

_PLACES = 40  # that are tried, across and down
_COVERING = 20_000  # how far a plate would rather move than cover one whole thing


def clear_of(kept: Sequence[FRect], area: FRect, within: FRect, near: FRect | None = None) -> FRect:
    """The area, if it covers nothing that is kept. Else the nearest place that covers least."""
    if area.collidelist(kept) < 0:
        return area
    import numpy as np  # only now, since the title's first frame must not wait for it

    lefts = np.linspace(within.left, within.right - area.width, _PLACES)[:, None]
    tops = np.linspace(within.top, within.bottom - area.height, _PLACES)[:, None]
    x, y, width, height = np.array([tuple(box) for box in kept]).T
    across = np.minimum(lefts + area.width, x + width) - np.maximum(lefts, x)
    down = np.minimum(tops + area.height, y + height) - np.maximum(tops, y)
    # Each thing counts by the share of it that is covered, so a small one counts in full.
    covered = (across.clip(0) / width.clip(1)) @ (down.clip(0) / height.clip(1)).T
    to_x, to_y = (near or area).center
    far = np.hypot(lefts + area.width / 2 - to_x, tops.T + area.height / 2 - to_y)
    column, row = divmod(int((_COVERING * np.sqrt(covered) + far).argmin()), _PLACES)
    return area.move_to(topleft=(float(lefts[column, 0]), float(tops[row, 0])))
