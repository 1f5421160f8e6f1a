"""The bots of the tournament, between bouts."""
