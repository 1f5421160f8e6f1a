"""Gladiator OTT, by Mark Paterson."""
