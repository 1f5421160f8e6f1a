"""What the modes measured in inches share: arenas, moving, contact, slides."""
