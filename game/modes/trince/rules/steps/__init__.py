"""How this arena follows the steps of its tables."""
