"""A game with a module here has a judge of its own. Any other is played out to its end."""
