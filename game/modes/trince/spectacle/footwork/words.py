"""What footwork asks, refuses and forecasts."""

SHOVE = "Shove {}"
NOT_BESIDE = "Stand next to {} first: a shove goes straight away from you."
SHOVED_ALREADY = "{} has been shoved once this turn."
COLLISION = "Collision"
FREE_STEP = "A free step: it takes no escape roll."
SURE = "It takes one attack, and no roll."
