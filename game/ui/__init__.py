"""The window. It draws scenes and answers Choices, and holds no rule."""

import os

# Otherwise pygame greets on standard output, which --json keeps for itself.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
