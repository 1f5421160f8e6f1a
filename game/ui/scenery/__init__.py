"""The amphitheatre: sand, wall, gates, crowd and terrain."""
