"""What footwork asks and refuses."""

SHOVE = "Shove {}"
NOT_BESIDE = "Stand next to {} first: a shove goes straight away from you."
SHOVED_ALREADY = "{} has been shoved once this turn."
COLLISION = "Collision"
