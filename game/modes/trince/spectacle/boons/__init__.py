"""The house rule `boons`."""
