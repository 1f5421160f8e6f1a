"""YAML to typed tables: reading, merging mods, and errors that name their place."""
