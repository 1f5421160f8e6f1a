"""Cutting areas into smaller ones."""

from pygame import FRect


def take_top(area: FRect, height: float, gap: float = 0) -> FRect:
    """Cuts a strip off the area, which shrinks by it and by the gap."""
    strip = FRect(area.x, area.y, area.width, height)
    area.y += height + gap
    area.height -= height + gap
    return strip


def take_bottom(area: FRect, height: float, gap: float = 0) -> FRect:
    area.height -= height + gap
    return FRect(area.x, area.bottom + gap, area.width, height)


def take_left(area: FRect, width: float, gap: float = 0) -> FRect:
    strip = FRect(area.x, area.y, width, area.height)
    area.x += width + gap
    area.width -= width + gap
    return strip


def take_right(area: FRect, width: float, gap: float = 0) -> FRect:
    area.width -= width + gap
    return FRect(area.right + gap, area.y, width, area.height)


def columns(area: FRect, count: int, gap: float = 8) -> list[FRect]:
    width = (area.width - gap * (count - 1)) / max(count, 1)
    return [FRect(area.x + n * (width + gap), area.y, width, area.height) for n in range(count)]


def take_grid(area: FRect, count: int, across: int, height: float, gap: float = 8) -> list[FRect]:
    """Cuts off as many rows as these cells need."""
    rows = [take_top(area, height, gap) for _ in range(-(-count // across))]
    return [cell for row in rows for cell in columns(row, across, gap)][:count]


def centred(size: tuple[float, float], on: tuple[float, float]) -> FRect:
    return FRect((0, 0), size).move_to(center=on)
