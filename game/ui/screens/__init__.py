"""The screens around a fight."""
