"""The bots of Trince's Arena. Every number that they weigh comes from running the rules."""
