"""The house rule `trophies`."""
