"""What opens over a fight: the pause menu, the results and the review."""
