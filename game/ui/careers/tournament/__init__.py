"""The tournament in the window."""
