"""The house rule `perils`: dangers that are marked on the sand, and then strike."""
