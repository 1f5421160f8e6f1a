"""The house rule `tells`."""
