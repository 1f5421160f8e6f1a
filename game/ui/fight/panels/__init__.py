"""What is shown round the arena."""
