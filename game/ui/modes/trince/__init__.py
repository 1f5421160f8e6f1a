"""Trince’s Arena in the window."""
