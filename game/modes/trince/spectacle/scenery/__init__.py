"""The house rule `scenery`."""
