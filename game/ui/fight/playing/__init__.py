"""Playing events back: animations, dice and the log."""
