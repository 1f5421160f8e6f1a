"""What footwork says to the player."""

CIRCLE = "Circle {} to {}"
ARRIVE = "Come at {} from {}"
O_CLOCK = "{:g} o'clock"
FOE_CORNERED = "foe cornered"
JUST_THROWN = "Nobody picks up a weapon in the turn in which they threw it."


def shove_label(foe: str, degrees: int) -> str:
    if not degrees:
        return f"Shove {foe}"
    return f"Shove {foe} {abs(degrees)}° to the {'right' if degrees > 0 else 'left'}"
