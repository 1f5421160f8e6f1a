"""The campaign of schools in the window."""
