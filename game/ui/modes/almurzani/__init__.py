"""The Almurzani in the window."""
