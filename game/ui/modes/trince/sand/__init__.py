"""What is drawn on the squares and over the figures of a run."""
