"""How bots play Spectacle, written once for both modes that have it."""
