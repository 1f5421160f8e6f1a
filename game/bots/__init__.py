"""Players that answer Choices."""
