"""The screens of careers, and what they share."""
