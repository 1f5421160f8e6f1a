"""The bots of the Almurzani."""
