"""The bots of the campaign of schools."""
