"""The bots of the ladder, between bouts."""
