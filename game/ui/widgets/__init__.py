"""A small immediate-mode widget layer that scales, and that a mouse, keys or a gamepad can work."""
