"""Drawing the arena and all that is on its sand."""
