"""The house rule `ranks`."""
