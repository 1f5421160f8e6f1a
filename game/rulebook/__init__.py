"""The rules in words, for the game and for the docs, with figures from the live tables."""
