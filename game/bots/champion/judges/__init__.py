"""What the champion makes of a world short of the end, game by game."""
