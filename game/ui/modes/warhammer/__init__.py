"""Warhammer-stat bouts in the window."""
