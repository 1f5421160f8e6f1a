"""A series in the window."""
