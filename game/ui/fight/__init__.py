"""The fight screen, shared by every mode."""
