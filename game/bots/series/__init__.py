"""The bots of a series, at the rack."""
