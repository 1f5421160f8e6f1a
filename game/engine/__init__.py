"""The world, the three questions that rules ask, and the match that gets them answered."""
