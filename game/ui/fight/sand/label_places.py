"""Where each name plate goes, so that it hides nobody and cannot be taken for another's."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import inf

from pygame import FRect, Vector2

Box = tuple[float, float, float, float]  # a rectangle that can be a cache's key
Size = tuple[float, float]

# What counts against a place, in design units of distance from the figure.
_ON_A_PLATE, _ON_A_FIGURE, _TAIL_CROSSES, _BY_ANOTHER = 9000, 1500, 400, 90
_SETTLED = 70  # a place that costs no more is not worth another try
_TRIES = 5


def box_of(area: FRect) -> Box:
    return round(area.x), round(area.y), round(area.width), round(area.height)


@lru_cache(maxsize=4)
def arrange(
    sizes: tuple[Size, ...], bodies: tuple[Box, ...], others: tuple[Box, ...], room: Box
) -> tuple[Box, ...]:
    """A place for the plate of each body. Whoever came off worst chooses first in the next try."""
    figures, things = [FRect(body) for body in bodies], [FRect(other) for other in others]
    order, tries = list(range(len(bodies))), []
    for _ in range(_TRIES):
        costs: dict[int, float] = {}
        plates: dict[int, FRect] = {}
        for index in order:
            rest = figures[:index] + figures[index + 1 :]
            taken = [plate.inflate(4, 4) for plate in plates.values()]
            tails = [tail(plate, figures[owner]) for owner, plate in plates.items()]
            costs[index], plates[index] = _best(
                sizes[index], figures[index], FRect(room), rest, things, taken, tails
            )
        tries.append((sum(costs.values()), tuple(box_of(plates[index]) for index in sorted(order))))
        worst = max(order, key=costs.__getitem__, default=None)
        if worst is None or costs[worst] <= _SETTLED or worst == order[0]:
            break
        order.sort(key=lambda index: index != worst)
    return min(tries)[1]


def tail(area: FRect, body: FRect) -> tuple[Vector2, Vector2]:
    """The shortest line from just inside a plate to just inside its figure."""
    tip = FRect(area.center, (0, 0)).clamp(body.inflate(-body.width * 0.7, -12))
    return Vector2(tip.clamp(area.inflate(-22, -14)).topleft), Vector2(tip.topleft)


def _best(
    size: Size,
    body: FRect,
    room: FRect,
    figures: Sequence[FRect],
    things: Sequence[FRect],
    plates: Sequence[FRect],
    tails: Sequence[tuple[Vector2, Vector2]],
) -> tuple[float, FRect]:
    least, best = inf, body
    hidden, crossed = [body, *figures, *things], [*figures, *plates]
    # A figure at the very top may have its plate there too. At the bottom are the buttons.
    room = room.union(FRect(room.x, min(body.y, room.y), 1, 1))
    for far, area in _places(size, body):
        if far >= least:
            break
        area.clamp_ip(room)
        cost = far + _ON_A_PLATE * len(area.collidelistall(plates))
        cost += _ON_A_FIGURE * len(area.collidelistall(hidden))
        if cost < least:
            line, near = tail(area, body), area.inflate(30, 30)
            cost += _TAIL_CROSSES * sum(bool(box.clipline(*line)) for box in crossed)
            cost += _TAIL_CROSSES * sum(bool(area.clipline(*other)) for other in tails)
            if not near.colliderect(body) and near.collidelist(figures) >= 0:
                cost += _BY_ANOTHER
            if cost < least:
                least, best = cost, area
    return least, best


def _places(size: Size, body: FRect) -> Iterator[tuple[float, FRect]]:
    """The nearest first: under the base, over the head, beside the body, and then further off."""
    area = FRect((0, 0), size)
    under = area.move_to(midtop=(body.centerx, body.bottom + 2))
    over = area.move_to(midbottom=(body.centerx, body.top - 2))
    left = area.move_to(midright=(body.left - 14, body.bottom - 24))
    right = area.move_to(midleft=(body.right + 14, body.bottom - 24))
    for out in range(0, 330, 22):
        for aside in (0, -0.15, 0.15, -0.3, 0.3, -0.45, 0.45):
            yield out + 30 * abs(aside), under.move(aside * area.width, out)
            yield out + 30 * abs(aside), over.move(aside * area.width, -out)
        for up in (34, 0, 68, 102):
            yield out + 20, left.move(-out, -up)
            yield out + 20, right.move(out, -up)
