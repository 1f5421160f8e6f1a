"""The ladder in the window."""
