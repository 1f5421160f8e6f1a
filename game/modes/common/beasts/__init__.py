"""Beasts: creatures on no side, which the rules play, in the two modes measured in inches."""
