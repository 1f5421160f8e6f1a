"""The pits in the window."""
