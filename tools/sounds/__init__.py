"""The recipe of every sound."""
