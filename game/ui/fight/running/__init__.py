"""Running a match behind the window: bots, standing orders and the autosave."""
