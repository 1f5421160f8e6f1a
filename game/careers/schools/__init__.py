"""The campaign of schools: stables, the draft, Crowd Favour and Prestige."""
