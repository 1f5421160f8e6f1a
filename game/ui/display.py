"""What the window needs of a display. This imports no pygame, so any command may use it."""

SMALLEST, LARGEST = (640, 360), (7680, 4320)


class NoDisplay(Exception):
    pass
