"""What the house rules put between two waves: a prize, a boon and a choice of gate."""
