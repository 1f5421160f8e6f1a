"""All who come in against the warrior: their release, and their own phase."""
