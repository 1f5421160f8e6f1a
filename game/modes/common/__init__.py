"""What the modes measured in inches share: arenas, moves, contact, shoves and levers."""
