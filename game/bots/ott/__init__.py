"""The bots of Gladiator OTT."""
