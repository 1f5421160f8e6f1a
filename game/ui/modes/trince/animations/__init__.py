"""How the events of a run look and sound. Importing it registers them all."""

from game.ui.modes.trince.animations import blows, boons, champions, floor, run, trophies

__all__ = ["blows", "boons", "champions", "floor", "run", "trophies"]
