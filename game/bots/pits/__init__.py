"""The bots of the pits, between bouts."""
