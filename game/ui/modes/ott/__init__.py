"""Gladiator OTT in the window."""
