"""What each mode adds to the shared screens."""
