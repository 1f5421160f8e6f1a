"""The house rule `favour`: tokens that each fighter earns from the crowd, and spends."""
