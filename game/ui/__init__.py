"""The window. It draws scenes and answers Choices, and holds no rule."""
