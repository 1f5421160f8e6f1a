"""The corner of the arena that is kept for the purse of favour."""

from pygame import FRect

OVER_TWO_ROWS = 148  # design units from the bottom, which clear a bar of two rows
_SIZE = 216, 212


def purse_corner(room: FRect) -> FRect:
    """Of a purse with all its rows."""
    return FRect((0, 0), _SIZE).move_to(bottomright=(room.right - 16, room.bottom - OVER_TWO_ROWS))
